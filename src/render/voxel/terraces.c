#include "render/voxel/terraces.h"

#include <stdlib.h>

/* Columns of one phase are not neighbours, so the order within a phase changes nothing. */
enum { PHASES = 4 };

enum { TAPER_PASSES = 2 };

/* The weights of a column's neighbours in its smoothed altitude. The rest is its own. */
static const float BESIDE_WEIGHT = 0.125F, CORNER_WEIGHT = 0.05F;

/* A peak is at least LEAST_PEAK of the way from the land's mean height to its highest.
 * It is raised by at most TALLEST_PEAK layers, and its neighbours are raised toward it. */
static const float LEAST_PEAK = 0.5F, LEAST_TINY_PEAK = 0.8F;
enum { TALLEST_PEAK = 3 };

/* Peaks are raised only if the world is fewer voxels across than this. */
static const double BLUNT_VOXELS = 100;

/* Up close, terraces are made of blocks of about this depth in metres, and the coast of smaller
 * ones. They are long toward the view's east, which gives long walls on the side that faces a
 * town's visitor. */
static const double BLOCK_METRES = 26, COAST_METRES = 14;
enum { DEEPEST_BLOCK = 6, BLOCK_ELONGATION = 2, COAST_ELONGATION = 2 };
/* A block of coast with this share of land is filled, and one with no more than that is flooded. */
static const float FILLED_COAST = 0.55F, FLOODED_COAST = 0.3F;

typedef void column_rule(const struct voxels *voxels, struct offset at);

/* Applies `rule` to every column that has land in it. */
KERNEL_PART void apply_in_phases(const struct voxels *voxels, column_rule *rule)
{
    struct frustum inner = frustum_grown(voxels->frustum, -TERRACES_REACH);
    struct rect bounds = voxels->bounds;
    for (int phase = 0; phase < PHASES; phase++) {
        for (int y = bounds.y + ((bounds.y ^ phase / 2) & 1); y < bounds.y + bounds.height;
             y += 2) {
            int west = frustum_west(inner, y);
            for (int x = west + ((west ^ phase) & 1); x <= frustum_east(inner, y); x += 2)
                if (voxels_at(voxels, (struct offset){x, y})->has_land)
                    rule(voxels, (struct offset){x, y});
        }
    }
}

/* Sets a dry column's top from an altitude, but never lowers a shore under its lake. */
static void settle(const struct voxels *voxels, struct offset at, float altitude)
{
    struct column *column = voxels_at(voxels, at);
    int lowest = 1;
    for (enum side side = 0; side < SIDE_COUNT; side++)
        if (voxels_beside(voxels, at, side)->kind == TOP_FRESH_WATER)
            lowest = max_int(lowest, min_int(voxels_beside(voxels, at, side)->top, column->top));
    column->top = column_is_dry(column) ? max_int((int)(altitude + 0.5F), lowest) : column->top;
}

/* Blurs a column's altitude with its neighbours'. */
static void smooth(const struct voxels *voxels, struct offset at)
{
    struct column *column = voxels_at(voxels, at);
    float altitude = column->altitude;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            const struct column *other = &column[y * voxels->bounds.width + x];
            if (other->top != COLUMN_ABSENT)
                altitude += (x && y ? CORNER_WEIGHT : BESIDE_WEIGHT) *
                            (max_float(other->altitude, 0.5F) - column->altitude);
        }
    }
    settle(voxels, at, altitude);
}

/* Gives the dry columns of a square their mean altitude, and its fresh water its lowest level. */
static void level_block(const struct voxels *voxels, struct rect block)
{
    struct frustum inner = frustum_grown(voxels->frustum, -1);
    float sum = 0, count = 0;
    int water = INT16_MAX;
    struct offset at;
    RECT_EACH (at, block) {
        const struct column *column = frustum_contains(inner, at) ? voxels_at(voxels, at) : NULL;
        sum += column && column_is_dry(column) ? column->altitude : 0;
        count += column && column_is_dry(column) ? 1 : 0;
        water = column && column->kind == TOP_FRESH_WATER ? min_int(water, column->top) : water;
    }
    RECT_EACH (at, block) {
        struct column *column = frustum_contains(inner, at) ? voxels_at(voxels, at) : NULL;
        if (column && column->kind == TOP_FRESH_WATER)
            column->top = water;
        else if (column && count > 0)
            settle(voxels, at, sum / count);
    }
}

static void square_coast(const struct voxels *voxels, struct rect block)
{
    const struct column *land = NULL;
    int dry = 0;
    struct offset at;
    RECT_EACH (at, block) {
        const struct column *column = voxels_find(voxels, at);
        if (!column || !(column_is_dry(column) || column_is_sea(column)))
            return;
        dry += column_is_dry(column);
        land =
            column_is_dry(column) && (!land || column->altitude < land->altitude) ? column : land;
    }
    float share = (float)dry / (float)rect_count(block);
    if (!land || dry == rect_count(block) || (share > FLOODED_COAST && share < FILLED_COAST))
        return;
    struct column filling = *land;
    filling.figure = NULL;
    RECT_EACH (at, block)
        if (column_is_dry(voxels_at(voxels, at)) != (share >= FILLED_COAST))
            *voxels_at(voxels, at) =
                share >= FILLED_COAST ? filling : (struct column){.kind = TOP_SEA};
}

static void apply_in_blocks(const struct voxels *voxels, struct size size,
                            void (*rule)(const struct voxels *voxels, struct rect block))
{
    struct rect bounds = voxels->bounds;
    struct offset at = {bounds.x, bounds.y - wrap_int(bounds.y, size.height)};
    for (; at.y < bounds.y + bounds.height; at.y += size.height)
        for (at.x = bounds.x - wrap_int(bounds.x, size.width); at.x < bounds.x + bounds.width;
             at.x += size.width)
            rule(voxels, (struct rect){at.x, at.y, size.width, size.height});
}

struct size terraces_block(const struct projection *projection)
{
    int depth = (int)fmin(round(BLOCK_METRES / projection->voxel), DEEPEST_BLOCK);
    return (struct size){BLOCK_ELONGATION * depth, depth};
}

static void broaden(const struct voxels *voxels)
{
    int depth =
        (int)clamp_double(round(COAST_METRES / voxels->projection.voxel), 1, DEEPEST_BLOCK / 2.0);
    apply_in_blocks(voxels, (struct size){COAST_ELONGATION * depth, depth}, square_coast);
    apply_in_blocks(voxels, terraces_block(&voxels->projection), level_block);
}

static bool is_summit(const struct voxels *voxels, const struct column *column)
{
    return column->highest >= voxels->highest;
}

/* A mountain of few voxels would be a box, so the brink of a tall wall is cut back to a step. Next
 * to the summit, a wall over the lowlands may be twice as tall. */
static void taper(const struct voxels *voxels, struct offset at)
{
    struct column *column = voxels_at(voxels, at);
    bool is_brink = false, is_shoulder = false;
    for (enum side side = 0; side < SIDE_COUNT; side++)
        is_shoulder |= voxels_beside(voxels, at, side)->is_peak &&
                       is_summit(voxels, voxels_beside(voxels, at, side));
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        int foot = max_int(voxels_beside(voxels, at, side)->top, 0);
        is_brink |= foot + 1 + (is_shoulder && foot > projection_is_tiny(&voxels->projection)) <
                    column->top;
    }
    column->top -= is_brink && column_is_dry(column) && !column->is_peak;
}

/* A peak is no lower than its neighbours, and only the summit must be higher. Any more would make
 * it a chimney. */
static void crown(const struct voxels *voxels, struct offset at)
{
    struct column *column = voxels_at(voxels, at);
    int shoulder = 1;
    struct offset near;
    if (!column->is_peak)
        return;
    RECT_EACH (near, rect_grown((struct rect){at.x, at.y, 1, 1}, 1))
        if (voxels_at(voxels, near) != column)
            shoulder = max_int(shoulder, voxels_at(voxels, near)->top);
    column->top = clamp_int(column->top, shoulder + is_summit(voxels, column), shoulder + 1);
}

/* Restores the height that averaging took from a local summit. */
static void raise_peak(const struct voxels *voxels, struct offset at)
{
    const struct scene *scene = voxels->projection.scene;
    struct column *peak = voxels_at(voxels, at);
    struct rect around = rect_grown((struct rect){at.x, at.y, 1, 1}, TERRACES_REACH);
    struct offset other;
    if (!column_is_dry(peak) ||
        peak->highest <= mix(scene->overview.mean_height, (float)scene->traits->high,
                             projection_is_tiny(&voxels->projection) && scene_is_island(scene)
                                 ? LEAST_TINY_PEAK
                                 : LEAST_PEAK))
        return;
    RECT_EACH (other, around)
        if (voxels_at(voxels, other)->highest > peak->highest || voxels_at(voxels, other)->is_peak)
            return;
    /* An island has room for only one tall one. */
    bool is_tall = is_summit(voxels, peak);
    int most = scene_is_island(scene) && !is_tall ? TALLEST_PEAK - 1 : TALLEST_PEAK;
    peak->top = clamp_int(projection_layer_of(&voxels->projection, peak->highest),
                          peak->top + 1 + is_tall, peak->top + most);
    peak->level = peak->lowest_level = peak->highest_level;
    peak->is_peak = true;
    RECT_EACH (other, around) {
        struct column *column = voxels_at(voxels, other);
        int ring = max_int(abs(other.x - at.x), abs(other.y - at.y));
        int support =
            projection_layer_of(&voxels->projection, column->highest) + TERRACES_REACH - ring;
        support = min_int(support + is_tall,
                          column->top + (column->has_sea ? is_tall && ring == 1 : most - ring));
        column->figure = ring > 1 ? column->figure : NULL;
        if (column_is_dry(column) && ring > 0)
            column->top = clamp_int(column->top, min_int(peak->top - ring, support),
                                    max_int(peak->top - 1, 1));
    }
}

/* How much higher a neighbour is. Past the world's edge the ground counts as level. */
static int step_to(const struct column *column, int index)
{
    return column[index].top == COLUMN_ABSENT ? 0 : column[index].top - column->top;
}

/* The number of bends in terrace edges at a column's corners, if it were raised by `move`
 * layers. */
static int count_turns(const struct column *column, int stride, int move)
{
    int turns = 0;
    for (int y = -stride; y <= stride; y += 2 * stride)
        for (int x = -1; x <= 1; x += 2)
            turns += abs(move - step_to(column, x) - step_to(column, y) + step_to(column, x + y));
    return turns;
}

/* A notch is filled and a corner is cut, but a peak or a spur stays. */
static void straighten(const struct voxels *voxels, struct offset at)
{
    struct column *column = voxels_at(voxels, at);
    int stride = voxels->bounds.width;
    int steps[] = {step_to(column, -stride), step_to(column, 1), step_to(column, stride),
                   step_to(column, -1)};
    int higher = 0, lower = 0;
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        higher += steps[side] > 0;
        lower += steps[side] < 0;
    }
    bool can_sink = column->top > 1 || column->has_sea;
    int move = higher >= 2 ? 1 : lower == 2 && higher == 0 && can_sink ? -1 : 0;
    if (move == 0 || column->is_peak ||
        count_turns(column, stride, move) >= count_turns(column, stride, 0))
        return;
    column->kind = column->top == 0 ? TOP_PLAIN : column->kind;
    column->top += move;
    if (column->top == 0)
        *column = (struct column){.kind = TOP_SEA};
}

static void raise_peaks(struct voxels *voxels)
{
    struct offset at;
    voxels->highest = -INFINITY;
    FRUSTUM_EACH (at, voxels->frustum)
        if (column_is_dry(voxels_at(voxels, at)))
            voxels->highest = max_float(voxels->highest, voxels_at(voxels, at)->highest);
    voxels->highest = projection_is_far(&voxels->projection) ? voxels->highest : INFINITY;
    apply_in_phases(voxels, raise_peak);
}

void terraces_shape(struct voxels *voxels)
{
    if (projection_is_close(&voxels->projection))
        broaden(voxels);
    else
        apply_in_phases(voxels, smooth);
    bool is_island =
        scene_is_island(voxels->projection.scene) && projection_is_far(&voxels->projection);
    for (int pass = 0; is_island && pass < TAPER_PASSES; pass++)
        apply_in_phases(voxels, taper);
    if (projection_world_voxels(&voxels->projection) < BLUNT_VOXELS)
        raise_peaks(voxels);
    for (int pass = 0; is_island && pass < TAPER_PASSES; pass++)
        apply_in_phases(voxels, taper);
    if (is_island)
        apply_in_phases(voxels, crown);
    apply_in_phases(voxels, straighten);
}

static void match_terrace(const struct voxels *voxels, struct offset at)
{
    struct column *column = voxels_at(voxels, at);
    if (column->lowest_level >= column->highest_level && !column->is_low_coast)
        return;
    bool is_beach = false;
    for (enum side side = 0; column->top == 1 && column->is_low_coast && side < SIDE_COUNT; side++)
        is_beach |= column_is_sea(voxels_beside(voxels, at, side));
    column->level = clamp_int(projection_level_in(&voxels->projection, column->top),
                              column->lowest_level, column->highest_level);
    if (is_beach) {
        column->level = 1;
        column->kind = TOP_SAND;
        column->figure = NULL;
    }
}

void terraces_color(const struct voxels *voxels)
{
    apply_in_phases(voxels, match_terrace);
}
