#include "render/voxel/backdrop.h"

#include "base/memory.h"
#include "base/random.h"

enum { STOPS = 4 };

/* The evening's skies; the morning has the same, in reverse. */
// clang-format off
static const struct moment {
    float hours_from_noon;
    color stops[STOPS]; /* from the horizon up */
    color indexed[STOPS], basic[STOPS]; /* the same in 256 colours, and in 16 */
    color sun, cloud, cloud_shade;
    float darkness;
    float sun_elevation; /* of its lower edge, in depths of the sky */
} MOMENTS[] = {
    {0, {0xd4ecf4, 0x98ccf0, 0x64a8e8, 0x3c80d4}, {0xafd7ff, 0x87d7ff, 0x87afff, 0x5f87ff},
     {ANSI_AQUA, ANSI_CYAN, ANSI_CYAN, ANSI_BLUE}, 0xfffce8, 0xffffff, 0xc8dcf0, 0, 0.5F},
    {2, {0xf0ecd8, 0xa4cce8, 0x64a0dc, 0x3870c0}, {0xd7d7d7, 0xafd7ff, 0x87afd7, 0x5f87d7},
     {ANSI_WHITE, ANSI_CYAN, ANSI_CYAN, ANSI_BLUE}, 0xfff8d8, 0xffffff, 0xc8d4ec, 0, 0.36F},
    {3.5F, {0xf8a870, 0xa85c88, 0x483c84, 0x181e50}, {0xffaf87, 0xd78787, 0x875faf, 0x5f5faf},
     {ANSI_YELLOW, ANSI_ORANGE, ANSI_MAGENTA, ANSI_BLUE}, 0xffeeb0, 0xffd8c0, 0xc8889c, 0.5F, -0.03F},
    {5.5F, {0xf88448, 0xa84068, 0x482c6c, 0x161a48}, {0xff875f, 0xd75f5f, 0x875f87, 0x5f5f87},
     {ANSI_ORANGE, ANSI_RED, ANSI_MAGENTA, ANSI_BLUE}, 0xffd080, 0xffb890, 0xa05878, 0.7F, -0.2F},
    {7, {0x84506c, 0x40346c, 0x242858, 0x141a40}, {0x875f87, 0x5f5f87, 0x00005f, 0x00005f},
     {ANSI_MAGENTA, ANSI_BLUE, ANSI_BLUE, ANSI_BLUE}, 0xffc080, 0x7c6c98, 0x484474, 1, -0.7F},
};
// clang-format on

static const float NOON = 12;

/* In few colours, the stripe at the horizon is narrower than the rest by this share of the sky. */
static const float INDEXED_GLOW = 0.12F;

/* Below the horizon of a world with no sea round it, the sky fades to ABYSS over ABYSS_DEPTH times
 * the sky's depth. */
static const color ABYSS = 0x242c58;
static const float ABYSS_DEPTH = 0.9F;

/* The sea reflects the horizon for this share of the sky's depth. */
static const float HAZE_DEPTH = 0.3F, HAZE = 0.4F;

/* As shares of the picture's width: how far the sun moves in an hour, and its least distance from
 * the summit, and how far it may be pushed from the middle. */
static const double SUN_SWING = 0.06, SUN_CLEARANCE = 0.17, SUN_REACH = 0.33;

/* The sky glows round the sun, in GLOW_STEPS rings. GLOW_WIDTH is in figures' units, and
 * GLOW_HEIGHT in depths of the sky. */
static const float GLOW = 0.5F, GLOW_WIDTH = 7, GLOW_HEIGHT = 0.55F, GLOW_STEPS = 7;

/* The sun's glitter on the sea is as wide as the sun at the horizon, and spreads by so many
 * figures' units over its length, which is in depths of the sky. */
static const float GLITTER_SPREAD = 2.2F, GLITTER_LENGTH = 1.1F;

/* Elevations, in depths of the sky. */
static const double LOWEST_CLOUD = 0.26, HIGHEST_CLOUD = 0.62;
/* Birds are abroad until it is this dark. */
static const float ROOSTING_DARKNESS = 0.3F;

/* The sky is cut into stretches, each with a cloud or birds. STRETCH is a share of the picture's
 * width. CLOUD_DRIFT and CLEAR_ROUND_SUN are shares of a stretch. */
static const double STRETCH = 0.24, CLOUD_DRIFT = 0.17, CLEAR_ROUND_SUN = 0.4;
enum { SHORTEST_STRETCH = 26 };

/* A figure's unit is FIGURE_SIZE of the picture's width, up to TALLEST_FIGURE of the sky's
 * depth. */
static const double FIGURE_SIZE = 0.028, TALLEST_FIGURE = 0.3;
enum { SMALLEST_FIGURE = 3, LEAST_ROWS_FOR_FAR = 3, LEAST_ROWS_FOR_NEAR = 7 };

static const float HALO_FADE = 0.55F;
/* The share of cells or pixels that have a star. In blocks a star is a whole cell wide. */
static const float STARS[] = {
    [MEDIUM_CHARACTERS] = 0.05F, [MEDIUM_BLOCKS] = 0.015F, [MEDIUM_PIXELS] = 0.0012F};
/* The first stars come out above this elevation, and the last at the horizon. */
static const float LOWEST_STAR = 0.6F;

// clang-format off
static const struct figure SUN = {
    .far = {{{" .----. ",  " lLLLLl "},
             {"/      \\", "lLLLLLLl"}}},
    .near = {{{"  .----.  ",  "  lLLLLl  "},
              {" /      \\ ", "lLLLLLLLLl"},
              {"|        |",  "LLLLLLLLLL"},
              {" \\      / ", "lLLLLLLLLl"},
              {"  `----'  ",  "  lLLLLl  "}}},
    .parts = {{SHAPE_OVAL, 0, 0, 0.85F, 1.7F, PAINT_STEM, PAINT_STEM},
              {SHAPE_OVAL, 0, 0.2F, 0.65F, 1.3F, PAINT_LIT, PAINT_LIT}},
};

static const struct figure CLOUDS[] = {
    {.far = {{{"  .-~-.   ", "  iiiii   "},
              {"(_______)-", "iiiiiiiiii"}}},
     .near = {{{"      .--.      ", "      iiii      "},
               {"  .-~(    )-.   ", "  iiii    iii   "},
               {"(_____________)-", "iiiiiiiiiiiiiiii"}}},
     .parts = {{SHAPE_DOME, 0.3F, 0, 2.1F, 0.45F, PAINT_SHADED, PAINT_SHADED},
               {SHAPE_DOME, 0.9F, 0.12F, 0.85F, 0.65F, PAINT_LIT, PAINT_LIT},
               {SHAPE_DOME, -0.1F, 0.12F, 0.85F, 1, PAINT_LIT, PAINT_LIT},
               {SHAPE_DOME, -1.1F, 0.12F, 0.8F, 0.5F, PAINT_LIT, PAINT_LIT}}},
    {.far = {{{"_.-~-._ ", "iiiiiii "}}},
     .near = {{{"   _.--._   ", "   iiiiii   "},
               {"-(________)-", "iiiiiiiiiiii"}}},
     .parts = {{SHAPE_DOME, 0.2F, 0, 1.7F, 0.3F, PAINT_SHADED, PAINT_SHADED},
               {SHAPE_DOME, 0.4F, 0.1F, 0.7F, 0.6F, PAINT_LIT, PAINT_LIT},
               {SHAPE_DOME, -0.5F, 0.1F, 0.9F, 0.4F, PAINT_LIT, PAINT_LIT}}},
};

static const struct figure BIRDS = {
    .far = {{{"v  v ", "t  t "}}},
    .near = {{{"   v     ", "   t     "},
              {"v     v  ", "t     t  "}}},
};
// clang-format on

/* The sky at an hour. The result's `stops` hold the colours for `tones`. */
static struct moment moment_at(float hour, enum tones tones)
{
    float hours = fabsf(hour - NOON);
    const struct moment *from = MOMENTS;
    while (from + 2 < MOMENTS + COUNT_OF(MOMENTS) && hours > from[1].hours_from_noon)
        from++;
    const struct moment *to = from + 1;
    float share =
        saturate((hours - from->hours_from_noon) / (to->hours_from_noon - from->hours_from_noon));
    struct moment moment = {.sun = color_mix(from->sun, to->sun, share),
                            .cloud = color_mix(from->cloud, to->cloud, share),
                            .cloud_shade = color_mix(from->cloud_shade, to->cloud_shade, share),
                            .darkness = mix(from->darkness, to->darkness, share),
                            .sun_elevation = mix(from->sun_elevation, to->sun_elevation, share)};
    const struct moment *nearer = share < 0.5F ? from : to;
    const color *few = tones == TONES_BASIC ? nearer->basic : nearer->indexed;
    for (int i = 0; i < STOPS; i++)
        moment.stops[i] =
            tones == TONES_FULL ? color_mix(from->stops[i], to->stops[i], share) : few[i];
    return moment;
}

static struct figure painted(struct figure figure, color lit, color shaded, color stem)
{
    figure.papers[PAINT_LIT] = figure.inks[PAINT_LIT] = figure.inks[PAINT_SHADED] = lit;
    figure.papers[PAINT_SHADED] = shaded;
    figure.papers[PAINT_STEM] = figure.inks[PAINT_STEM] = stem;
    return figure;
}

/* The sun's column from the world's middle. It moves from right to left during the day, and is
 * pushed aside if the summit would hide part of it. */
static double place_sun(const struct projection *projection, double summit)
{
    double place =
        SUN_SWING * projection->size.width * (double)(NOON - projection->scene->look.hour);
    double clearance = SUN_CLEARANCE * projection->size.width;
    bool is_left_free = summit - clearance > -SUN_REACH * projection->size.width;
    if (fabs(place - summit) < clearance)
        place = summit + (place < summit && is_left_free ? -clearance : clearance);
    return round(place);
}

struct backdrop backdrop_create(const struct projection *projection, struct skyline skyline)
{
    const struct scene *scene = projection->scene;
    struct moment moment = moment_at(scene->look.hour, scene->tones);
    struct voxel_point middle =
        projection_to_voxels(projection, region_middle(scene->traits->bounds));
    struct backdrop backdrop = {
        .projection = projection,
        .horizon = projection->origin.y + skyline.horizon,
        .depth = skyline.depth,
        .middle = round(snap(projection_place(projection, middle, 0).x)),
        .sun_elevation = (double)moment.sun_elevation,
        .colors.count = STOPS,
        .darkness = moment.darkness,
        .sun =
            painted(SUN, moment.sun, moment.sun, color_mix(moment.sun, moment.stops[1], HALO_FADE)),
        .birds = painted(BIRDS, 0, 0, color_mix(moment.stops[STOPS - 1], ANSI_BLACK, 0.5F)),
    };
    backdrop.sun_place =
        place_sun(projection, skyline.summit + projection->origin.x - backdrop.middle);
    memcpy(backdrop.colors.stops, moment.stops, sizeof moment.stops);
    for (int i = 0; i < COUNT_OF(CLOUDS); i++)
        backdrop.clouds[i] = painted(CLOUDS[i], moment.cloud, moment.cloud_shade, 0);
    return backdrop;
}

float backdrop_elevation(const struct backdrop *backdrop, int y)
{
    int rows = backdrop_stripe(backdrop);
    return (float)((backdrop->horizon - (y - y % rows) - rows) / backdrop->depth);
}

color backdrop_color(const struct backdrop *backdrop, int y)
{
    float elevation = backdrop_elevation(backdrop, y);
    if (backdrop->projection->scene->tones != TONES_FULL)
        return backdrop->colors
            .stops[(int)clamp((fabsf(elevation) + INDEXED_GLOW) * STOPS, 0, STOPS - 1)];
    if (elevation >= 0)
        return ramp_color(&backdrop->colors, saturate(elevation));
    const color *stops = backdrop->colors.stops;
    return ramp_color(&(struct ramp){3, {stops[0], color_mix(stops[1], stops[2], 0.5F), ABYSS}},
                      saturate(-elevation / ABYSS_DEPTH));
}

float backdrop_haze(const struct backdrop *backdrop, int y)
{
    return HAZE * square(saturate(1 + backdrop_elevation(backdrop, y) / HAZE_DEPTH));
}

float backdrop_star(const struct backdrop *backdrop, int x, int row)
{
    const struct projection *projection = backdrop->projection;
    uint32_t hash = projection_hash(projection, x, row);
    float chance = STARS[projection->medium];
    float darkness = backdrop->darkness *
                     saturate(2 * backdrop_elevation(backdrop, row * projection_row(projection)) -
                              2 * (1 - backdrop->darkness) * LOWEST_STAR);
    return random_share(hash) < chance * darkness ? (random_second(hash) + 3) / 4 : 0;
}

static double figure_size(const struct backdrop *backdrop)
{
    const struct projection *projection = backdrop->projection;
    return fmin(FIGURE_SIZE * projection->size.width,
                TALLEST_FIGURE * backdrop->depth / projection_aspect(projection));
}

/* Very small figures would look like faults in the picture. */
static bool has_room_for_figures(const struct backdrop *backdrop)
{
    const struct projection *projection = backdrop->projection;
    return projection->medium == MEDIUM_CHARACTERS
               ? backdrop->depth >= LEAST_ROWS_FOR_FAR * SAMPLES_IN_CELL
               : figure_size(backdrop) >= SMALLEST_FIGURE;
}

/* In figures' units. */
static float distance_from_sun(const struct backdrop *backdrop, int x)
{
    return (float)(fabs(x + 0.5 - backdrop->middle - backdrop->sun_place) / figure_size(backdrop));
}

color backdrop_sky(const struct backdrop *backdrop, int x, int y)
{
    color tint = backdrop_color(backdrop, y);
    const struct projection *projection = backdrop->projection;
    float across = distance_from_sun(backdrop, x) / GLOW_WIDTH;
    if (projection->scene->tones != TONES_FULL || across >= 1)
        return tint;
    float up = (backdrop_elevation(backdrop, y) - (float)backdrop->sun_elevation -
                (float)TALLEST_FIGURE / 2) /
               GLOW_HEIGHT;
    float glow = square(saturate(1 - length_of(across, up)));
    if (projection->medium != MEDIUM_PIXELS)
        glow = roundf(GLOW_STEPS * glow) / GLOW_STEPS;
    return color_mix(tint, backdrop->sun.papers[PAINT_LIT], GLOW * glow);
}

float backdrop_glitter(const struct backdrop *backdrop, int x, int y)
{
    float down = -backdrop_elevation(backdrop, y) / GLITTER_LENGTH;
    if (down >= 1 || !backdrop->projection->scene->overview.is_seabound ||
        !has_room_for_figures(backdrop))
        return 0;
    float across = distance_from_sun(backdrop, x) / (1 + GLITTER_SPREAD * saturate(down));
    float risen = saturate(1 + (float)(backdrop->sun_elevation / TALLEST_FIGURE / 2));
    return risen * saturate(1 - square(across)) * saturate(1 - down);
}

static struct standing hang(const struct backdrop *backdrop, const struct figure *figure,
                            double offset, double elevation, int floor)
{
    const struct projection *projection = backdrop->projection;
    double size = figure_size(backdrop);
    return (struct standing){
        .figure = figure,
        .offset = (float)offset,
        .foot = (float)(backdrop->horizon - 1 - elevation * backdrop->depth),
        .width = (float)size,
        .height = (float)(size * projection_aspect(projection)),
        .is_near = backdrop->depth >= LEAST_ROWS_FOR_NEAR * SAMPLES_IN_CELL,
        .floor = floor,
    };
}

/* `across` counts columns from the world's middle. False where the sky is kept clear. */
static bool find_cloud(const struct backdrop *backdrop, double across, int floor,
                       struct standing *out)
{
    const struct figure *choices[] = {
        &backdrop->clouds[0], &backdrop->clouds[1], &backdrop->clouds[0],
        backdrop->darkness > ROOSTING_DARKNESS ? &backdrop->clouds[1] : &backdrop->birds};
    uint32_t seed = (uint32_t)backdrop->projection->scene->traits->seed;
    int length = max_int((int)(STRETCH * backdrop->projection->size.width), SHORTEST_STRETCH);
    int stretch = round_to_int(across / length);
    uint32_t hash = random_point(random_column(stretch), random_row(0, seed));
    double place = length * stretch + round(CLOUD_DRIFT * length * (double)random_first(hash));
    double height = (double)(random_second(hash) + 1) / 2;
    *out = hang(backdrop, choices[((uint32_t)stretch + seed) % COUNT_OF(choices)], across - place,
                LOWEST_CLOUD + (HIGHEST_CLOUD - LOWEST_CLOUD) * height, floor);
    return fabs(place - backdrop->sun_place) > CLEAR_ROUND_SUN * length;
}

int backdrop_figures(const struct backdrop *backdrop, int x, int floor,
                     struct standing out[BACKDROP_MAX_FIGURES])
{
    if (!has_room_for_figures(backdrop))
        return 0;
    double across = x + 0.5 - backdrop->middle;
    floor = (int)clamp_double(backdrop->horizon, 0, floor);
    int clouds = find_cloud(backdrop, across, floor, out);
    out[clouds] = hang(backdrop, &backdrop->sun, across - backdrop->sun_place,
                       backdrop->sun_elevation, floor);
    return clouds + 1;
}
