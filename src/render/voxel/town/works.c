#include "render/voxel/town/works.h"

#include "render/town/paints.h"

/* In voxels: from furrow to furrow, from plank to plank, and how far a bridge reaches over a bank.
 */
static const float FURROW = 0.5F, PLANK = 0.34F, ABUTMENT = 0.22F;
/* The same for planks among blocks, which are too coarse for narrow ones. */
static const float BROAD_PLANK = 0.67F, BROAD_PLANK_SHADE = 0.7F;
/* A bridge over a stream is this many times as wide as its way. */
static const float BRIDGE_WIDENING = 1.4F;
/* A bridge's rails start this far out. The others are multipliers, but the last is a mix. */
static const float RAIL = 0.72F, RAIL_SHADE = 0.78F, PLANK_SHADE = 0.86F, STAIR_SHADE = 0.78F,
                   WAKE_WHITENESS = 0.45F;
/* Under a deck: how far down its beam and its posts reach, in layers; the share of a voxel that a
 * post takes; and the light on them. */
static const float BEAM = 0.2F, POST_DROP = 0.9F, POST = 0.26F, TIMBER_SHADE = 0.4F;
/* A stream's bank, in voxels, and the light on it. */
static const float BANK = 0.18F;
static const color BANK_SHADE = 0xa8b0b0;
/* On pale ground a road is darker, to show. */
enum { PALE_GROUND = 185 };
static const float ROAD_ON_PALE = 0.86F;
/* A road climbs a wall as stairs if it is no higher than this. */
enum { HIGHEST_STAIRS = 2 };
/* In voxels: how far it has to go on, on both sides. */
static const float CROSSING = 0.5F;

static color plank_color(const struct shading *job, float along, float out)
{
    color tint = paints_way(job->scene, WAY_PIER);
    if (job->is_close && job->projection->medium == MEDIUM_BLOCKS)
        return color_scale(tint, fraction_of(along / BROAD_PLANK) < 0.5F ? BROAD_PLANK_SHADE
                                                                         : PLANK_SHADE);
    if (!job->blends || job->projection->medium != MEDIUM_PIXELS)
        return tint;
    return color_scale(tint, out > RAIL                          ? RAIL_SHADE
                             : fraction_of(along / PLANK) < 0.5F ? PLANK_SHADE
                                                                 : 1);
}

static void paint_way(const struct shading *job, const struct column *column,
                      struct top_point place, const struct decal_strip *strip, int i, int y)
{
    enum way_kind way = (enum way_kind)strip->way[i];
    color tint = paints_way(job->scene, way);
    if (way == WAY_FERRY)
        put(job, y, MATERIAL_WAKE,
            job->blends ? color_mix(job->samples.colors[y], tint, WAKE_WHITENESS)
                        : job->samples.colors[y]);
    else if (!column_is_dry(column) || way == WAY_PIER || strip->bank[i] < 2 * ABUTMENT ||
             (column->river && is_in_river(column, place, ABUTMENT)))
        put(job, y, MATERIAL_PLANKS, plank_color(job, strip->along[i], strip->out[i]));
    else
        put(job, y, MATERIAL_ROAD,
            job->blends && color_brightness(shading_top_color(job->scene, column)) > PALE_GROUND
                ? color_scale(tint, ROAD_ON_PALE)
                : tint);
}

void works_paint_top(const struct shading *job, const struct run *run)
{
    const struct column *column = run->column;
    bool has_furrows =
        land_is_field(column->use) && job->blends && job->projection->medium != MEDIUM_CHARACTERS;
    struct decal_strip strip;
    for (int y = run->top, i = 0; y < run->bottom; y++, i = (i + 1) % DECAL_POINTS) {
        struct top_point place = place_on_top(job->projection, run, y);
        if (i == 0)
            decals_sample(job->voxels, column, place.east, place.south,
                          0.5F / (float)job->projection->half_depth, &strip);
        bool is_on_way = strip.out[i] < (strip.bank[i] < 2 * ABUTMENT ? BRIDGE_WIDENING : 1);
        color *tint = &job->samples.colors[y];
        if (is_on_way)
            paint_way(job, column, place, &strip, i, y);
        else if (strip.bank[i] < 0)
            put(job, y, MATERIAL_FRESH_WATER, job->scene->stream_color);
        else if (strip.bank[i] < BANK && job->blends)
            *tint = color_multiply(*tint, BANK_SHADE);
        else if (has_furrows && job->samples.materials[y] == MATERIAL_LAND &&
                 paints_is_furrow(column->use, (double)place.east, (double)place.south,
                                  (double)FURROW))
            *tint = color_scale(*tint, PAINTS_FURROW_SHADE);
        if (strip.is_in_shadow[i] && job->blends &&
            (is_on_way || !is_in_shadow(job, column, place)))
            *tint = color_multiply(*tint, CAST_SHADOW);
    }
}

/* What is `drop` layers under the way shows that much further down the picture. */
static struct decal_strip way_over(const struct shading *job, const struct run *run, int y,
                                   float drop)
{
    struct top_point place = place_on_top(job->projection, run, y);
    float step = 0.5F / (float)job->projection->half_depth,
          back = drop * (float)job->projection->rise * step;
    struct decal_strip strip;
    decals_sample(job->voxels, run->column, place.east - back, place.south - back, step, &strip);
    return strip;
}

/* Planks, on a beam, on posts. */
void works_paint_deck(const struct shading *job, const struct run *run)
{
    const struct scene *scene = job->scene;
    color timber = scene->tones == TONES_BASIC
                       ? ANSI_BLACK
                       : color_scale(paints_way(scene, WAY_PIER), TIMBER_SHADE);
    bool has_post = fabsf(run->across) < POST;
    for (int y = run->top; y < run->bottom; y += DECAL_POINTS) {
        struct decal_strip planks = way_over(job, run, y, 0), beam = way_over(job, run, y, BEAM),
                           foot = way_over(job, run, y, POST_DROP);
        for (int i = 0; i < min_int(DECAL_POINTS, run->bottom - y); i++) {
            if (planks.out[i] < 1)
                put(job, y + i, MATERIAL_PLANKS, plank_color(job, planks.along[i], planks.out[i]));
            else if (beam.out[i] < 1 || (has_post && foot.out[i] < 1))
                put(job, y + i, MATERIAL_SHADED_WALL, timber);
            else if (foot.out[i] < 1 && job->projection->medium == MEDIUM_PIXELS)
                job->samples.colors[y + i] =
                    color_multiply(job->samples.colors[y + i], CAST_SHADOW);
        }
    }
}

struct decal_strip works_at_rim(const struct shading *job, const struct run *run, float beyond)
{
    float east = run->face == FACE_LEFT ? 0 : beyond, south = beyond - east;
    struct decal_strip strip;
    decals_sample(job->voxels, run->column, 1 + min_float(run->across, 0) + east,
                  1 - max_float(run->across, 0) + south, 0, &strip);
    return strip;
}

bool works_paint_stairs(const struct shading *job, const struct run *run)
{
    if (!run->column->decals || run->column->top == 0)
        return false;
    const struct column *below = below_wall(job, run);
    struct decal_strip strip = works_at_rim(job, run, 0);
    if (strip.out[0] >= 1 || !below->decals || run->column->top - below->top > HIGHEST_STAIRS)
        return false;
    /* One that only runs along the brink does not go down it. */
    if (works_at_rim(job, run, CROSSING).out[0] >= 1 ||
        works_at_rim(job, run, -CROSSING).out[0] >= 1)
        return false;
    color tint = paints_way(job->scene, (enum way_kind)strip.way[0]);
    fill(job, run->top, run->bottom, MATERIAL_ROAD,
         job->blends ? color_scale(tint, STAIR_SHADE) : tint);
    return true;
}
