#include "render/voxel/shading.h"

#include "render/layers/layer.h"
#include "render/overlay.h"
#include "render/town/paints.h"
#include "render/voxel/flora.h"
#include "render/voxel/town/works.h"

/* Multipliers for a surface's colour. Shade is bluer, because only the sky lights it. */
static const color LIT_WALL = 0xccc0c0, LIT_BLOCK_WALL = 0xe0e4d8;
/* Among houses of characters, walls and meadows are darker, to set them off. */
static const color CLOSE_LIT_WALL = 0xb4b0b4, MEADOW_PAPER = 0xd4e0dc;
static const color LIT_FALL = 0xffffff, SHADED_FALL = 0xb0c0e0;
static const float FALL_FOAM = 0.5F, FALL_STREAK = 0.16F, FALL_STREAKS = 4; /* to a wall */
/* Up close, tops differ in brightness by this much, or level ground would look like paint. */
static const float MOTTLE = 0.04F;
/* A shaded wall gets this share of a lit one's light, from the ground before it. */
static const float SHADE_LIGHT = 0.2F;

/* The ground behind a higher top is darkened, or two terraces of one colour would run together. */
static const float OCCLUSION[] = {
    [MEDIUM_CHARACTERS] = 0.24F, [MEDIUM_BLOCKS] = 0.2F, [MEDIUM_PIXELS] = 0.26F};
static const float CLOSE_OCCLUSION = 0.36F;
static const color OCCLUSION_TINT = 0x081020;

/* In pixels, a wall has turf at its top and a bright rim. TURF and RIM are shares of a layer; the
 * other two are shares of a colour mix. */
static const float TURF = 0.2F, RIM = 0.05F, RIM_LIGHT = 0.3F, WALL_FOOT_SHADE = 0.14F;

static const double FOOT_SHADE_LENGTH = 0.55; /* in half depths of a top */
static const float WALL_TOP_LIGHT = 0.8F, WALL_FOOT_LIGHT = 1.02F;

/* Walls turn from soil to rock between SOIL_LINE and ROCK_LINE, which are shares of the levels.
 * Above that, a level whose colour is brighter than ICE_BRIGHTNESS has walls of ice. */
enum { ICE_BRIGHTNESS = 190 };
static const float SOIL_LINE = 0.68F, ROCK_LINE = 0.72F;

/* Half the width of a grid line: the larger of a width in voxels and one in columns of samples. */
static const double GRID_HALF_WIDTH = 0.06, GRID_HALF_COLUMNS = 0.45;
static const float GRID_WHITENESS = 0.6F;

/* The strength of the shallows' glow, which fades over GLOW_BANDS bands. It is weaker in
 * characters, or the ripples would not show. */
static const float SHORE_GLOW[] = {
    [MEDIUM_CHARACTERS] = 0.28F, [MEDIUM_BLOCKS] = 0.7F, [MEDIUM_PIXELS] = 0.6F};
static const float GLOW_BANDS = 3;

/* Up close: how much lighter a shaded wall is, and how
 * fresh water glows at its edge and deepens with each band. */
static const float CLOSE_SHADE_LIGHT = 0.36F, FRESH_GLOW = 0.4F, FRESH_DEEPENING = 0.3F;

/* Surf reaches so many bands out. */
static const float SURF = 0.17F, SURF_WHITENESS = 0.6F;
/* A meadow darkens toward this, terrace by terrace. */
static const color UPLAND_MEADOW = 0x307080;

/* A glint's length is in half widths of a top. */
static const double GLINT_LENGTH = 1.3, GLINTS_IN_HALF_TOP = 3;
static const float GLINT_CHANCE = 0.022F, GLINT_WHITENESS = 0.38F, GLITTER = 0.6F;

/* In bands: how much narrower the first band is when colours cannot be blended. */
static const float INDEXED_SHALLOWS = 0.2F;

color shading_top_color(const struct scene *scene, const struct column *column)
{
    if (column->kind == TOP_SEA)
        return scene->sea_colors[0];
    if (column->kind == TOP_FRESH_WATER)
        return scene->stream_color;

    if (column->use != LAND_WILD && layer_shows_ground(scene))
        return scene->tones == TONES_FULL && !land_is_field(column->use)
                   ? color_multiply(paints_land(scene, column->use),
                                    color_mix(ANSI_WHITE, UPLAND_MEADOW,
                                              (float)column->terrace / TERRACES_OF_MEADOW))
                   : paints_land(scene, column->use);
    return scene->look.layer == LAYER_TERRAIN ? scene->level_colors[column->level] : column->tint;
}

float shading_offshore(const struct voxels *voxels, const struct run *run, int y)
{
    struct top_point place = place_on_top(&voxels->projection, run, y);
    const struct column *north = run->column;
    const struct column *south = north + voxels->bounds.width;
    return mix(mix(north[0].offshore, north[1].offshore, place.east),
               mix(south[0].offshore, south[1].offshore, place.east), place.south);
}

/* Where colours can be mixed, each band is cut in two, and the first begins in bright shallows. */
static color sea_color(const struct shading *job, float offshore)
{
    const color *bands = job->scene->sea_colors;
    if (!job->blends)
        return bands[clamp_int((int)(offshore + INDEXED_SHALLOWS), 0, SEA_BANDS - 1)];
    int half = clamp_int((int)(2 * offshore), 0, 2 * SEA_BANDS - 1) - 1;
    float glow =
        SHORE_GLOW[job->projection->medium] * saturate(1 - (float)(half + 1) / (2 * GLOW_BANDS));
    half = max_int(half, 0);
    return color_mix(color_mix(bands[half / 2], bands[(half + 1) / 2], 0.5F), job->scene->sea_glow,
                     glow);
}

static color with_surf(const struct shading *job, color water, float offshore)
{
    return job->is_close && offshore < SURF && job->projection->medium != MEDIUM_CHARACTERS
               ? color_mix(water, ANSI_WHITE, SURF_WHITENESS)
               : water;
}

static color fresh_water_color(const struct shading *job, float offshore)
{
    const struct scene *scene = job->scene;
    float band = floorf(2 * offshore) / 2;
    if (!job->is_close)
        return scene->stream_color;
    return band < 1 ? color_mix(scene->stream_color, scene->sea_glow, (1 - band) * FRESH_GLOW)
                    : color_mix(scene->stream_color, scene->sea_colors[SEA_BANDS - 1],
                                saturate((band - 1) * FRESH_DEEPENING));
}

static void paint_sky(const struct shading *job, const struct run *run)
{
    bool is_ruled = backdrop_is_ruled(job->backdrop);
    int rows = backdrop_stripe(job->backdrop);
    for (int y = run->top, end; y < run->bottom; y = end) {
        end = min_int(y - y % rows + rows, run->bottom);
        fill(job, y, end, MATERIAL_SKY,
             is_ruled ? ANSI_BLACK : backdrop_sky(job->backdrop, job->x, y));
    }
}

/* Random for each short, level dash of the water's surface. */
static float dash_at(const struct shading *job, int y, int rows)
{
    const struct projection *projection = job->projection;
    int row = (int)floor((y - projection->origin.y) / rows);
    int dash =
        (int)floor((job->x - projection->origin.x) / (GLINT_LENGTH * projection->half_width) +
                   (double)random_share(random_point(random_column(row), 1)));
    return random_share(random_point(random_column(dash), random_row(row, 0)));
}

/* Far out the sea mirrors the sky, and the sun in a path of glitter. */
static color reflect_sky(const struct shading *job, color sea, int y)
{
    const struct backdrop *backdrop = job->backdrop;
    sea = color_mix(sea, backdrop->colors.stops[1], backdrop_haze(backdrop, y));
    float glitter = backdrop_glitter(backdrop, job->x, y);
    if (glitter == 0)
        return sea;
    int rows =
        max_int(backdrop_stripe(backdrop), (int)(job->projection->half_depth / GLINTS_IN_HALF_TOP));
    return color_mix(sea, backdrop->colors.stops[0],
                     glitter * (dash_at(job, y, rows) < glitter ? GLITTER : GLITTER / 2));
}

static void paint_sea(const struct shading *job, const struct run *run)
{
    bool is_hazy = job->blends && job->scene->overview.is_seabound &&
                   (backdrop_haze(job->backdrop, run->top) > 0 ||
                    backdrop_glitter(job->backdrop, job->x, run->top) > 0 ||
                    backdrop_glitter(job->backdrop, job->x, run->bottom - 1) > 0);

    if (!is_hazy &&
        min_float(shading_offshore(job->voxels, run, run->top),
                  shading_offshore(job->voxels, run, run->bottom - 1)) >= SEA_BANDS - 0.5F) {
        fill(job, run->top, run->bottom, MATERIAL_SEA, job->scene->sea_colors[SEA_BANDS - 1]);
        return;
    }
    for (int y = run->top; y < run->bottom; y++) {
        float offshore = shading_offshore(job->voxels, run, y);
        color tint = with_surf(job, sea_color(job, offshore), offshore);
        put(job, y, MATERIAL_SEA, is_hazy ? reflect_sky(job, tint, y) : tint);
    }
}

static void paint_top(const struct shading *job, const struct run *run)
{
    const struct column *column = run->column;
    color tint = shading_top_color(job->scene, column);
    if (job->is_close && job->projection->medium == MEDIUM_CHARACTERS &&
        column->use > LAND_CLEARING && !land_is_field(column->use))
        tint = color_multiply(tint, MEADOW_PAPER);
    else if (job->is_close && job->projection->medium != MEDIUM_CHARACTERS && column_is_dry(column))
        tint =
            color_scale(tint, 1 + MOTTLE * random_first(random_point(random_column(run->voxel.x),
                                                                     random_row(run->voxel.y, 0))));
    bool has_shadow = job->blends && (column->shadow > 0 || column->figure);
    fill(job, run->top, run->bottom, column_is_dry(column) ? MATERIAL_LAND : MATERIAL_FRESH_WATER,
         tint);
    for (int y = run->top; job->is_close && !column_is_dry(column) && y < run->bottom; y++) {
        float offshore = shading_offshore(job->voxels, run, y);
        job->samples.colors[y] = with_surf(job, fresh_water_color(job, offshore), offshore);
    }
    for (int y = run->top;
         column_is_dry(column) && (column->river || has_shadow) && y < run->bottom; y++) {
        struct top_point place = place_on_top(job->projection, run, y);
        if (column->river && is_in_river(column, place, 0))
            put(job, y, MATERIAL_FRESH_WATER, job->scene->stream_color);

        else if (has_shadow && is_in_shadow(job, column, place))
            put(job, y, MATERIAL_LAND, color_multiply(tint, CAST_SHADOW));
    }
}

/* Up close, still water has short, level glints, or it would look like paint. */
static void paint_glints(const struct shading *job, const struct run *run)
{
    int rows = max_int((int)(job->projection->half_depth / GLINTS_IN_HALF_TOP), 1);
    for (int y = run->top; y < run->bottom; y++)
        if (dash_at(job, y, rows) < GLINT_CHANCE)
            job->samples.colors[y] = color_mix(job->samples.colors[y], ANSI_WHITE, GLINT_WHITENESS);
}

struct position shading_place(const struct projection *projection, const struct run *run, int y)
{
    struct top_point place = place_on_top(projection, run, y);
    return projection_to_world(projection,
                               (struct voxel_point){run->voxel.x + (double)place.east,
                                                    run->voxel.y + (double)place.south});
}

static void paint_grid(const struct shading *job, const struct run *run, struct game_grid grid)
{
    const struct projection *projection = job->projection;
    double half_width =
        projection->voxel * fmax(GRID_HALF_WIDTH, GRID_HALF_COLUMNS / projection->half_width);
    for (int y = run->top; y < run->bottom; y++) {
        struct position at = shading_place(projection, run, y);
        if (traits_contains(job->scene->traits, at) && overlay_grid_distance(grid, at) < half_width)
            job->samples.colors[y] =
                color_mix(job->samples.colors[y], ANSI_WHITE, job->blends ? GRID_WHITENESS : 1);
    }
}

/* The unlit colour of one layer of a wall. At the world's edge, the sea shows as a layer of water
 * over its bed. */
static color stratum_color(const struct shading *job, const struct column *column, int layer)
{
    const struct scene *scene = job->scene;
    bool is_topmost = layer == column->top;
    if (column->kind == TOP_SEA && is_topmost)
        return scene->sea_colors[1];
    if (!layer_shows_ground(scene))
        return shading_top_color(scene, column);
    int level = projection_level_in(job->projection, layer);
    level = column_is_dry(column) && is_topmost ? max_int(level, column->level) : level;
    const struct walls *walls = &scene->materials.walls;
    color tint = scene->level_colors[level];
    float height = (float)level / (float)(scene->traits->levels.count - 1);
    bool is_icy = (height > ROCK_LINE && color_brightness(tint) > ICE_BRIGHTNESS) ||
                  (column->kind == TOP_SNOW && is_topmost && height > ROCK_LINE);
    color rock =
        is_icy ? walls->ice
               : color_mix(walls->soil, walls->rock, smoothstep(SOIL_LINE, ROCK_LINE, height));
    return color_scale(color_mix(tint, rock, walls->share), layer & 1 ? 1 : 1 - walls->banding);
}

static bool has_waterfall(const struct shading *job, const struct run *run)
{
    const struct column *column = run->column;
    if (column->kind == TOP_FRESH_WATER && !column_is_dry(below_wall(job, run)))
        return true;
    if (column->has_stream)
        return works_at_rim(job, run, 0).bank[0] < 0;
    return column->river >> side_of_wall(run) & 1 &&
           fabsf(fabsf(run->across) - 0.5F) <= column->river_half_width;
}

static color wall_color(const struct shading *job, const struct column *column, int layer,
                        bool is_lit)
{
    if (job->scene->tones == TONES_BASIC)
        return is_lit && job->projection->medium == MEDIUM_BLOCKS ? ANSI_RED : ANSI_BLACK;
    color lit = job->projection->medium == MEDIUM_BLOCKS ? LIT_BLOCK_WALL : LIT_WALL;
    color shade = color_mix(job->scene->materials.walls.shade, lit,
                            projection_is_close(job->projection) &&
                                    job->projection->medium != MEDIUM_CHARACTERS
                                ? CLOSE_SHADE_LIGHT
                            : job->blends ? SHADE_LIGHT
                                          : 0);
    lit = job->is_close && job->projection->medium == MEDIUM_CHARACTERS ? CLOSE_LIT_WALL : lit;
    return color_multiply(stratum_color(job, column, layer), is_lit ? lit : shade);
}

/* `depth` counts layers down from the rim. */
static color weathered(const struct shading *job, const struct column *column, color wall,
                       float depth, bool is_lit)
{
    if (depth >= TURF || !column_is_dry(column))
        return color_mix(wall, OCCLUSION_TINT, WALL_FOOT_SHADE * fraction_of(depth));
    color tint = shading_top_color(job->scene, column);
    return depth < RIM
               ? color_mix(tint, ANSI_WHITE, RIM_LIGHT)
               : color_multiply(tint, is_lit ? LIT_WALL : job->scene->materials.walls.shade);
}

/* Up close in blocks, a wall of one flat colour would pass for a road, so it is darker under its
 * brink. */
static color graded(const struct shading *job, color wall, float depth)
{
    return job->is_close && job->projection->medium == MEDIUM_BLOCKS
               ? color_scale(wall, mix(WALL_TOP_LIGHT, WALL_FOOT_LIGHT, fraction_of(depth)))
               : wall;
}

/* Up close it is streaked, and whitens as it falls. */
static void paint_waterfall(const struct shading *job, const struct run *run, bool is_lit)
{
    bool is_streaked = job->is_close && job->projection->medium != MEDIUM_CHARACTERS;
    float rim = rim_of(job, run);
    float streak = fraction_of(FALL_STREAKS * run->across) < 0.5F ? FALL_STREAK : -FALL_STREAK;
    for (int y = run->top; y < run->bottom; y++) {
        float fallen = saturate(((float)y + 0.5F - rim) / (float)job->projection->rise);
        float foam = FALL_FOAM + (is_streaked ? streak + FALL_FOAM * (square(fallen) - 0.4F) : 0);
        put(job, y, MATERIAL_WATERFALL,
            color_multiply(color_mix(job->scene->stream_color, ANSI_WHITE, saturate(foam)),
                           is_lit ? LIT_FALL : SHADED_FALL));
    }
}

static void paint_wall(const struct shading *job, const struct run *run)
{
    const struct column *column = run->column;
    bool is_lit = (run->face == FACE_LEFT) != scene_is_morning(job->scene);
    if (works_paint_stairs(job, run))
        return;
    if (has_waterfall(job, run)) {
        paint_waterfall(job, run, is_lit);
        return;
    }
    bool is_weathered = job->blends && job->projection->medium == MEDIUM_PIXELS;

    float rim = rim_of(job, run);
    int stratum = -1;
    color wall = 0;
    for (int y = run->top; y < run->bottom; y++) {
        float depth = ((float)y + 0.5F - rim) / (float)job->projection->rise;
        if ((int)depth != stratum) {
            stratum = (int)depth;
            wall = wall_color(job, column, column->top - stratum, is_lit);
        }
        put(job, y, is_lit ? MATERIAL_LIT_WALL : MATERIAL_SHADED_WALL,
            is_weathered ? weathered(job, column, wall, depth, is_lit) : graded(job, wall, depth));
    }
}

/* A sight line that passes beside a deck's planks goes on for a layer, to the water of the voxel
 * behind, unless it first meets the wall of a bank. */
static void paint_under_deck(const struct shading *job, const struct run *run)
{
    const struct column *column = run->column;
    int north = -job->voxels->bounds.width;
    float reach = (float)(job->projection->rise / (2 * job->projection->half_depth));
    struct run water = *run;
    water.column += north - 1;
    water.middle += (float)(job->projection->rise - 2 * job->projection->half_depth);
    for (int y = run->top; y < run->bottom; y++) {
        struct top_point place = place_on_top(job->projection, run, y);
        bool is_left = place.south < place.east;
        const struct column *bank = column + (is_left ? north : -1);
        float depth = min_float(place.east, place.south);
        if (!column_is_dry(bank) || bank->kind == TOP_DECK) {
            bank = water.column;
            depth = max_float(place.east, place.south);
            is_left = !is_left;
        }
        bool is_lit = is_left != scene_is_morning(job->scene);
        float offshore = max_float(shading_offshore(job->voxels, &water, y), 0);
        if (depth < reach && column_is_dry(bank) && bank->kind != TOP_DECK)
            put(job, y, is_lit ? MATERIAL_LIT_WALL : MATERIAL_SHADED_WALL,
                graded(job, wall_color(job, bank, column->top, is_lit), depth / reach));
        else
            put(job, y, MATERIAL_SEA,
                column->has_sea ? sea_color(job, offshore) : fresh_water_color(job, offshore));
    }
}

/* Darkens a top along the foot of the wall behind it. */
static void shade_foot(const struct shading *job, const struct run *top)
{
    int length = (int)(FOOT_SHADE_LENGTH * job->projection->half_depth);
    for (int y = top->top; y < min_int(top->top + length, top->bottom); y++)
        if (job->samples.materials[y] == MATERIAL_LAND)
            job->samples.colors[y] = color_multiply(job->samples.colors[y], CAST_SHADOW);
}

/* Darkens what shows over the far edge of a top, for the depth of half a top. */
static void occlude(const struct shading *job, const struct run *front)
{
    int length = (int)job->projection->half_depth;
    float strength =
        projection_is_close(job->projection) ? CLOSE_OCCLUSION : OCCLUSION[job->projection->medium];
    for (int i = 0, y = front->top - 1; i < length && y >= 0; i++, y--) {
        if (job->samples.materials[y] == MATERIAL_SKY || job->samples.materials[y] == MATERIAL_SEA)
            return;
        float share = 1 - (float)i / (float)length;
        job->samples.colors[y] =
            color_mix(job->samples.colors[y], OCCLUSION_TINT, strength * share);
    }
}

void shading_paint(const struct traversal *traversal, const struct voxels *voxels,
                   const struct backdrop *backdrop, struct samples samples)
{
    const struct projection *projection = &voxels->projection;
    const struct scene *scene = projection->scene;
    struct shading job = {voxels,
                          projection,
                          scene,
                          backdrop,
                          samples,
                          scene->tones == TONES_FULL,
                          scene->tones == TONES_FULL && projection_is_close(projection),
                          traversal->x};
    struct game_grid grid = overlay_grid(scene, projection_grid_step(projection));
    bool has_glints =
        job.blends && projection->medium != MEDIUM_CHARACTERS && flora_is_near(projection);
    const struct run *end = traversal->runs + traversal->run_count;
    for (const struct run *run = end - 1; run >= traversal->runs; run--) {
        if (run->face == FACE_SKY)
            paint_sky(&job, run);
        else if (run->column->kind == TOP_DECK)
            paint_under_deck(&job, run);
        else if (run->face != FACE_TOP)
            paint_wall(&job, run);
        else if (run->column->kind == TOP_SEA)
            paint_sea(&job, run);
        else
            paint_top(&job, run);
        if (has_glints && run->face == FACE_TOP && !column_is_dry(run->column))
            paint_glints(&job, run);
        if (run->column && run->column->kind == TOP_DECK)
            works_paint_deck(&job, run);
        else if (run->face == FACE_TOP && works_are_on(run->column))
            works_paint_top(&job, run);
        if (run->face == FACE_TOP && grid.kind != GRID_NONE &&
            projection->medium != MEDIUM_CHARACTERS)
            paint_grid(&job, run, grid);
        if (job.blends && run + 1 < end && traversal_is_ridge(run))
            occlude(&job, run);
        if (job.is_close && projection->medium != MEDIUM_CHARACTERS && run + 1 < end &&
            run->face == FACE_TOP && run[1].face > FACE_TOP)
            shade_foot(&job, run);
    }
}
