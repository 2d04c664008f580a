#include "render/voxel/town/decals.h"

#include "places/query.h"
#include "render/voxel/flora.h"

/* Roads, tracks and ferries show once the world is so many voxels across. */
static const double LEAST_VOXELS[WAY_KIND_COUNT] = {
    [WAY_ROAD] = 55, [WAY_TRACK] = 100, [WAY_FERRY] = 55};
/* In metres: the largest voxels that show fields, and streets; and that show a ferry no longer. */
static const double LARGEST_FOR_FIELDS = 70, LARGEST_FOR_STREETS = 26, SMALLEST_FOR_FERRIES = 30;

/* Half a way's width in voxels, at the least. */
static const double THINNEST[] = {
    [MEDIUM_CHARACTERS] = 0.24, [MEDIUM_BLOCKS] = 0.22, [MEDIUM_PIXELS] = 0.15};

/* In characters a way is this much wider than life, or its blurred edges would break it up. */
static const double CHARACTER_WIDENING = 1.3;

/* In voxels: a dash of a ferry's route, and the verge that has no trees. */
static const float DASH = 0.4F, VERGE = 0.3F;

/* Along a town's tidal water lies sand, and then pale grass: in metres, and at most in voxels. */
static const double STRAND = 9, SHORE_GRASS = 17;
enum { WIDEST_STRAND = 4 };

/* One of a column's list. It is in voxels from the top's far corner. A shadow is a box from
 * (x, y), as large as the run and grown by the half width; the others are lines. */
struct decal {
    int next;
    enum { DECAL_WAY, DECAL_STREAM, DECAL_SHADOW } kind;
    enum way_kind way;
    float x, y, run_x, run_y, half_width;
};

static void add_decal(struct voxels *voxels, struct offset at, struct decal decal)
{
    struct column *column = voxels_at(voxels, at);
    decal.next = column->decals;
    buffer_add(&voxels->decals, &decal, sizeof decal);
    if (!voxels->decals.failed)
        column->decals = (int)(voxels->decals.length / sizeof decal);
}

/* It is drawn as the water that it was, with only the way itself on top. */
static void raise_deck(struct column *column)
{
    if (column->kind != TOP_DECK)
        *column = (struct column){.top = column->top + 1,
                                  .kind = TOP_DECK,
                                  .depth = column->depth,
                                  .has_sea = column->kind == TOP_SEA};
}

static void lay_way(struct voxels *voxels, struct offset at, struct decal decal, bool touches)
{
    struct column *column = voxels_at(voxels, at);
    bool is_ferry = decal.way == WAY_FERRY;
    if (voxels->projection.voxel <= LARGEST_FOR_STREETS && !is_ferry && column_is_water(column)) {
        if (touches)
            raise_deck(column);
        if (column->kind == TOP_DECK)
            add_decal(voxels, at, decal);
    } else if (is_ferry == column_is_sea(column) && touches) {
        add_decal(voxels, at, decal);
    }
}

static void lay_stream(struct voxels *voxels, struct offset at, struct decal decal, bool touches,
                       int top)
{
    struct column *column = voxels_at(voxels, at);
    if (!column_is_dry(column))
        return;
    add_decal(voxels, at, decal);
    column->has_stream |= touches;
    if (touches && !column->is_graded)
        column->top = min_int(column->top, top);
}

/* A stream lowers the columns under it to `top`. */
static void lay_line(struct voxels *voxels, struct position start, struct position end,
                     struct decal decal, int top)
{
    struct voxel_point from = projection_to_voxels(&voxels->projection, start),
                       to = projection_to_voxels(&voxels->projection, end);
    struct region extent =
        region_between((struct position){from.x, from.y}, (struct position){to.x, to.y});
    struct offset at;
    decal.run_x = (float)(to.x - from.x);
    decal.run_y = (float)(to.y - from.y);
    RECT_EACH (at, voxels_under(voxels, region_grown(extent, (double)(decal.half_width + VERGE)))) {
        decal.x = (float)(from.x - at.x);
        decal.y = (float)(from.y - at.y);
        float along, distance = distance_to_segment(0.5F - decal.x, 0.5F - decal.y, decal.run_x,
                                                    decal.run_y, &along);
        struct column *column = voxels_find(voxels, at);
        if (!column || column->top == COLUMN_ABSENT ||
            distance > decal.half_width + VERGE + (float)M_SQRT1_2)
            continue;
        column->figure = distance < decal.half_width + VERGE ? NULL : column->figure;
        bool touches = distance < decal.half_width + (float)M_SQRT1_2;
        if (decal.kind == DECAL_STREAM)
            lay_stream(voxels, at, decal, touches, top);
        else
            lay_way(voxels, at, decal, touches);
    }
}

static void lay_segment(void *context, const struct segment *segment)
{
    struct voxels *voxels = context;
    const struct projection *projection = &voxels->projection;
    bool shows = projection_world_voxels(projection) >= LEAST_VOXELS[segment->kind];
    if (!shows || (segment->kind == WAY_FERRY && projection->voxel < SMALLEST_FOR_FERRIES))
        return;
    double widening = projection->medium == MEDIUM_CHARACTERS && segment->kind != WAY_PIER
                          ? CHARACTER_WIDENING
                          : 1;
    float half_width = (float)fmax(widening * way_half_width(segment->kind) / projection->voxel,
                                   THINNEST[projection->medium]);
    lay_line(voxels, segment->from, segment->to,
             (struct decal){.kind = segment->kind == WAY_BROOK ? DECAL_STREAM : DECAL_WAY,
                            .way = segment->kind,
                            .half_width = half_width},
             INT16_MAX);
}

void decals_add_stream(struct voxels *voxels, struct position from, struct position to,
                       float half_width, int top)
{
    lay_line(voxels, from, to, (struct decal){.kind = DECAL_STREAM, .half_width = half_width}, top);
}

static bool is_by_sea(const struct voxels *voxels, struct offset at, double metres)
{
    const struct projection *projection = &voxels->projection;
    if (voxels_at(voxels, at)->top != 1 || !projection->scene->has_shore ||
        !projection_is_close(projection))
        return false;
    int reach = clamp_int(round_to_int(metres / projection->voxel), 1, WIDEST_STRAND);
    bool is_found = false;
    struct offset near;
    RECT_EACH (near, rect_grown((struct rect){at.x, at.y, 1, 1}, reach))
        is_found |= voxels_find(voxels, near) && voxels_at(voxels, near)->top == 0;
    return is_found;
}

static void till(void *context, const struct town *town, struct vec2 shift)
{
    const struct voxels *voxels = context;
    const struct projection *projection = &voxels->projection;
    struct offset at;
    RECT_EACH (at, voxels_round(voxels, position_along(region_middle(town->bounds), shift, 1),
                                town->bounds.width)) {
        struct column *column = voxels_find(voxels, at);
        /* Where two towns meet, the first has done it. */
        if (!column || !column_is_dry(column) || column->kind == TOP_SNOW ||
            column->use != LAND_WILD)
            continue;
        enum land_use use = query_land_use(projection->scene->places,
                                           projection_to_world(projection, voxel_middle(at)));
        if (use <= LAND_CLEARING)
            continue;
        bool is_by_shore = is_by_sea(voxels, at, SHORE_GRASS);
        if (is_by_shore && is_by_sea(voxels, at, STRAND)) {
            column->figure = NULL;
            column->kind = TOP_SAND;
            column->tint = projection->scene->level_colors[column->level = 1];
            continue;
        }
        column->use = (uint8_t)use;

        column->terrace += !is_by_shore;
        column->kind = TOP_GRASS;
        if (use >= LAND_YARD || flora_is_boulder(column->figure) ||
            !flora_shows_single_trees(projection))
            column->figure = NULL;
    }
}

void decals_lay(struct voxels *voxels)
{
    const struct projection *projection = &voxels->projection;
    const struct places *places = projection->scene->places;
    struct region region = region_grown(voxels_region(voxels), way_half_width(WAY_PIER));
    if (projection->voxel <= LARGEST_FOR_FIELDS)
        query_towns(places, region, till, voxels);
    (projection->voxel <= LARGEST_FOR_STREETS ? query_ways : query_roads)(
        places, region, projection->voxel, lay_segment, voxels);
}

static void add_shadow(struct voxels *voxels, struct region box, double radius)
{
    struct offset at;
    RECT_EACH (at, voxels_under(voxels, region_grown(box, radius)))
        if (frustum_contains(voxels->frustum, at))
            add_decal(voxels, at,
                      (struct decal){.kind = DECAL_SHADOW,
                                     .x = (float)(box.x - at.x),
                                     .y = (float)(box.y - at.y),
                                     .run_x = (float)box.width,
                                     .run_y = (float)box.height,
                                     .half_width = (float)radius});
}

static struct vec2 away_from_sun(const struct voxels *voxels, double length)
{
    return scene_is_morning(voxels->projection.scene) ? (struct vec2){0, length}
                                                      : (struct vec2){length, 0};
}

void decals_add_shadow(struct voxels *voxels, struct voxel_point middle, struct vec2 half,
                       double length)
{
    struct vec2 fall = away_from_sun(voxels, length);
    add_shadow(voxels,
               (struct region){middle.x - half.x, middle.y - half.y, 2 * half.x + fall.x,
                               2 * half.y + fall.y},
               0);
}

void decals_add_blot(struct voxels *voxels, struct voxel_point foot, double radius)
{
    struct vec2 fall = away_from_sun(voxels, radius / 2);
    add_shadow(voxels, (struct region){foot.x + fall.x, foot.y + fall.y, fall.x, fall.y}, radius);
}

VECTORIZED static void sample_decal(struct decal decal, float east, float south, float step,
                                    struct decal_strip *restrict strip)
{
    float length = length_of(decal.run_x, decal.run_y),
          longest = decal.way == WAY_FERRY ? DASH : INFINITY;
    for (int i = 0; decal.kind == DECAL_STREAM && i < DECAL_POINTS; i++) {
        float x = east + (float)i * step - decal.x, y = south + (float)i * step - decal.y, share;
        strip->bank[i] =
            min_float(strip->bank[i], distance_to_segment(x, y, decal.run_x, decal.run_y, &share) -
                                          decal.half_width);
    }
    for (int i = 0; decal.kind == DECAL_SHADOW && i < DECAL_POINTS; i++) {
        float x = east + (float)i * step - decal.x, y = south + (float)i * step - decal.y;
        strip->is_in_shadow[i] |= length_of(x - clamp(x, 0, decal.run_x),
                                            y - clamp(y, 0, decal.run_y)) <= decal.half_width;
    }
    for (int i = 0; decal.kind == DECAL_WAY && i < DECAL_POINTS; i++) {
        float x = east + (float)i * step - decal.x, y = south + (float)i * step - decal.y, share;
        float out = distance_to_segment(x, y, decal.run_x, decal.run_y, &share) / decal.half_width;
        bool is_nearer = (out < strip->out[i]) & (share * length < longest);
        strip->out[i] = is_nearer ? out : strip->out[i];
        strip->along[i] = is_nearer ? share * length : strip->along[i];
        strip->way[i] = is_nearer ? (int)decal.way : strip->way[i];
    }
}

void decals_sample(const struct voxels *voxels, const struct column *column, float east,
                   float south, float step, struct decal_strip *strip)
{
    const struct decal *decals = (const void *)voxels->decals.bytes;
    *strip = (struct decal_strip){.way = {0}};
    for (int i = 0; i < DECAL_POINTS; i++)
        strip->out[i] = strip->bank[i] = 2;
    for (int next = column->decals; next > 0; next = decals[next - 1].next)
        sample_decal(decals[next - 1], east, south, step, strip);
}
