#include "render/voxel/sampling.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "base/scratch.h"
#include "render/layers/layer.h"
#include "render/surface.h"
#include "render/voxel/flora.h"
#include "render/voxel/watercourses.h"
#include "terrain/trees.h"

/* From afar the world is sampled at about FAR_POINTS a side, to find its coasts and peaks. */
enum { FAR_POINTS = 100, MOST_POINTS_IN_VOXEL = 12, COLUMNS_PER_RUN = 1024 };

/* A voxel is land if at least this share of it is not sea. The mainland's is higher, so that its
 * narrow inlets survive zooming out. */
static const float ISLAND_SHARE = 0.5F, MAINLAND_SHARE = 0.76F;
/* From afar, scant land such as a reef's would vanish, so no more is asked of a voxel than this
 * many times the land's share of the world. */
static const float SCANT_LAND_GAIN = 7, LEAST_LAND_SHARE = 0.03F;
static const float HIGHEST_BEACH = 0.05F; /* as a share of the range of heights */
static const float LAKE_SHARE = 0.45F;

/* A sea voxel with this share of the land needed to count as land may be filled in by
 * terraces.c. */
static const float NOTCH_SHARE = 0.3F;

/* Averaging flattens peaks and valleys, so a voxel above the pivot is biased toward its highest
 * sample, and one below toward its lowest. PIVOT is a share of the way from the land's mean height
 * to its summit. */
static const float CONTRAST = 1.6F, PIVOT = 0.17F, MOST_VALLEY_BIAS = 0.35F;
/* An island's few summits are raised one by one, so its mountains need not swell. */
static const float MOST_ISLAND_BIAS = 0.15F;

struct sample {
    float height; /* of the ground, or of fresh water */
    float warmth;
    color tint;
    uint8_t water; /* a water_kind */
    uint8_t biome;
    bool is_absent;
};

struct sampling {
    const struct voxels *voxels;
    bool is_outline, has_tints, has_cover;
    int points; /* along a voxel's side */
    double spacing;
    float land_share; /* of a voxel, from which it counts as land */
    struct rect area; /* of the samples */
    struct sample *samples;
    struct symbology symbology;
};

static const enum top_kind TOP_KINDS[BIOME_COUNT] = {
    [BIOME_DESERT] = TOP_SAND, [BIOME_GRASSLAND] = TOP_GRASS, [BIOME_FOREST] = TOP_GRASS,
    [BIOME_MARSH] = TOP_GRASS, [BIOME_TUNDRA] = TOP_ROCK,     [BIOME_BEACH] = TOP_SAND,
    [BIOME_ROCK] = TOP_ROCK,   [BIOME_SNOW] = TOP_SNOW,
};

VECTORIZED static void store_samples(void *context, const struct patch *patch)
{
    const struct sampling *job = context;
    const struct scene *scene = job->voxels->projection.scene;
    const struct traits *traits = scene->traits;
    SCRATCH(color, tints, TILE_CELLS);
    SCRATCH(int, biomes, TILE_CELLS);
    bool has_tints = job->has_tints;
    /* The voxels have their own light, so relief comes unlit. */
    if (has_tints && layer_shows_ground(scene))
        surface_ground(scene, patch, tints);
    else if (has_tints)
        layer_paint(scene, &job->symbology, patch, tints, NULL);
    if (job->has_cover)
        biome_classify(patch, biomes);

    float wide = watercourses_widest_ribbon(&job->voxels->projection);
    for (int y = 0; y < patch->window.y.count; y++) {
        struct sample *out = &job->samples[rect_index(
            job->area, (struct offset){patch->window.x.first, patch->window.y.first + y})];
        for (int i = patch_index(patch, 0, y), end = i + patch->window.x.count; i < end; i++) {
            enum water_kind water = patch_water_at(patch, i, traits->sea_level);
            if (water == WATER_RIVER && !patch_is_in_river(patch, i, wide))
                water = WATER_NONE;
            *out++ = (struct sample){
                .height = water == WATER_LAKE ? patch->water[i] : patch->height[i],
                .warmth = job->has_cover ? patch->warmth[i] : 0,
                .tint = has_tints ? tints[i] : 0,
                .water = (uint8_t)water,
                .biome = (uint8_t)(job->has_cover ? biomes[i] : 0),
                .is_absent = patch->absent[i],
            };
        }
    }
}

/* The samples in one voxel. */
struct tally {
    int present, sea, fresh, dry, forest;
    float depth_sum, dry_sum, lowest, highest;
    const struct sample *a_fresh;
    const struct sample **dry_ones;
};

static void count_sample(struct tally *tally, const struct sample *sample, float sea_level)
{
    tally->present++;
    if (sample->water == WATER_SEA) {
        tally->sea++;
        tally->depth_sum += sea_level - sample->height;
    } else if (sample->water != WATER_NONE) {
        tally->fresh++;
        tally->a_fresh = sample;
    } else {
        tally->dry_ones[tally->dry++] = sample;
        tally->forest += sample->biome == BIOME_FOREST;
        tally->dry_sum += sample->height;
        tally->lowest = min_float(tally->lowest, sample->height);
        tally->highest = max_float(tally->highest, sample->height);
    }
}

/* A turned voxel takes the samples of the upright square that has the same middle. */
static void tally_voxel(struct tally *tally, const struct sampling *job, struct offset voxel)
{
    const struct projection *projection = &job->voxels->projection;
    struct position middle = projection_to_world(projection, voxel_middle(voxel));
    struct rect square = {round_to_int(snap(middle.x / job->spacing) - job->points / 2.0),
                          round_to_int(snap(middle.y / job->spacing) - job->points / 2.0),
                          job->points, job->points};
    square = rect_overlap(square, job->area);

    struct offset at;
    RECT_EACH (at, square)
        if (!job->samples[rect_index(job->area, at)].is_absent)
            count_sample(tally, &job->samples[rect_index(job->area, at)],
                         projection->scene->traits->sea_level);
}

static const struct sample *sample_nearest(const struct tally *tally, float height)
{
    const struct sample *nearest = tally->dry_ones[0];
    for (int i = 1; i < tally->dry; i++)
        if (fabsf(tally->dry_ones[i]->height - height) < fabsf(nearest->height - height))
            nearest = tally->dry_ones[i];
    return nearest;
}

/* Whether the voxel's dry ground is low enough for a beach. */
static bool is_low(const struct traits *traits, const struct tally *tally)
{
    return tally->dry_sum / (float)tally->dry - traits_floor(traits) <
           HIGHEST_BEACH * traits_range(traits);
}

static struct column dry_column(const struct sampling *job, const struct tally *tally,
                                struct offset at)
{
    const struct projection *projection = &job->voxels->projection;
    const struct scene *scene = projection->scene;
    const struct levels *levels = &scene->traits->levels;
    float mean = tally->dry_sum / (float)tally->dry;
    float excess = (mean - scene->overview.mean_height) /
                   ((float)scene->traits->high - scene->overview.mean_height);
    float bias = clamp(CONTRAST * (excess - PIVOT), -MOST_VALLEY_BIAS,
                       scene_is_island(scene) ? MOST_ISLAND_BIAS : 1);
    float height = mix(mean, bias > 0 ? tally->highest : tally->lowest, fabsf(bias));
    const struct sample *typical =
        job->is_outline ? tally->dry_ones[0] : sample_nearest(tally, height);
    float altitude = layering_altitude(&projection->layering, scene->traits, height);
    struct column column = {
        .top = (int)(altitude + 0.5F),
        .altitude = altitude,
        .kind = TOP_PLAIN,
        .tint = typical->tint,
        .level = levels_find(levels, height),
        .highest = tally->highest,
        .has_land = true,
        .has_sea = tally->sea > 0,
        .is_low_coast = tally->sea > 0 && is_low(scene->traits, tally),
    };
    column.lowest_level = column.highest_level = column.level;
    if (tally->present > 1) {
        /* The samples stop short of each side, so extrapolate the lowest height a little. */
        float beyond = (tally->highest - tally->lowest) / (float)(4 * job->points - 4);
        column.lowest_level = max_int(levels_find(levels, tally->lowest - beyond),
                                      levels_find(levels, tally->lowest) - 1);
        column.lowest_level = max_int(column.lowest_level, scene->has_shore);
        column.highest_level = levels_find(levels, tally->highest);
    }
    if (job->has_cover) {
        column.kind = TOP_KINDS[typical->biome];
        column.is_beach = typical->biome == BIOME_BEACH;
        struct habitat habitat = {typical->biome, typical->warmth,
                                  (float)tally->forest / (float)tally->dry};
        if (layer_shows_ground(scene))
            column.figure = flora_choose(projection, habitat, voxels_hash(job->voxels, at));
    }
    return column;
}

/* A sea column. If it has some land, it keeps that land's tint and levels, in case terraces.c fills
 * it in. */
static struct column sea_column(const struct traits *traits, const struct tally *tally,
                                float land_share)
{
    struct column column = {.depth = scene_sea_band(traits, tally->depth_sum / (float)tally->sea)};
    if (tally->dry > 0 && (float)tally->dry > NOTCH_SHARE * land_share * (float)tally->present) {
        column.tint = tally->dry_ones[0]->tint;
        column.has_land = true;
        column.is_low_coast = is_low(traits, tally);
        column.level = column.lowest_level = levels_find(&traits->levels, tally->lowest);
        column.highest_level = levels_find(&traits->levels, tally->highest);
    }
    return column;
}

static struct column outside_column(const struct scene *scene)
{
    return (struct column){.top = scene->overview.is_seabound ? 0 : COLUMN_ABSENT,
                           .depth = SEA_BANDS};
}

static struct column ground_column(const struct sampling *job, struct offset at)
{
    const struct projection *projection = &job->voxels->projection;
    const struct traits *traits = projection->scene->traits;
    float land_share = job->land_share;
    const struct sample *dry_ones[MOST_POINTS_IN_VOXEL * MOST_POINTS_IN_VOXEL];
    struct tally tally = {.lowest = INFINITY, .highest = -INFINITY, .dry_ones = dry_ones};
    tally_voxel(&tally, job, at);
    if (tally.present == 0 || 2 * tally.present < job->points * job->points)
        return outside_column(projection->scene);
    if ((float)(tally.present - tally.sea) < land_share * (float)tally.present)
        return sea_column(traits, &tally, land_share);
    /* Up close, a wide river lies a layer under its banks. */
    bool is_sunk = tally.a_fresh && tally.a_fresh->water == WATER_RIVER &&
                   flora_shows_single_trees(projection);
    bool is_fresh =
        tally.a_fresh && (float)tally.fresh > LAKE_SHARE * (float)(tally.fresh + tally.dry);
    /* Level with the sea, it is drawn as the sea, or the two colours would meet in a seam. */
    if (is_fresh && is_sunk && traits_has_sea(traits) && projection_is_close(projection) &&
        projection_layer_of(projection, tally.a_fresh->height) == 1)
        return (struct column){.kind = TOP_SEA};
    if (is_fresh)
        return (struct column){
            .top = projection_layer_of(projection, tally.a_fresh->height) - is_sunk,
            .altitude = layering_altitude(&projection->layering, traits, tally.a_fresh->height),
            .kind = TOP_FRESH_WATER,
            .tint = tally.a_fresh->tint};
    return dry_column(job, &tally, at);
}

/* The highest of the walk's cells that a voxel covers. */
static struct spot highest_in(const struct projection *projection, struct offset at)
{
    struct offset square = projection_square_of(projection, at);
    double side = projection->voxel;
    return patch_highest_cell(projection->scene->world,
                              (struct region){side * square.x, side * square.y, side, side});
}

static struct column walk_column(const struct sampling *job, struct offset at)
{
    const struct projection *projection = &job->voxels->projection;
    const struct traits *traits = projection->scene->traits;
    struct spot highest = highest_in(projection, at);
    if (highest.is_absent)
        return outside_column(projection->scene);
    float visits = highest.height;
    int level = levels_find(&traits->levels, visits);
    struct offset sample = projection_square_of(projection, at);
    return (struct column){
        .top = projection_layer_of(projection, visits),
        .kind = level > 0 ? TOP_PLAIN : TOP_SEA,
        .tint = job->samples[rect_index(job->area, sample)].tint,
        .level = level,
        .depth = SEA_BANDS,
    };
}

VECTORIZED static void make_columns(void *context, int first, int end)
{
    const struct sampling *job = context;
    const struct voxels *voxels = job->voxels;
    bool is_walk = voxels->projection.scene->traits->is_stepped;
    struct offset at;
    for (at.y = voxels->bounds.y + first; at.y < voxels->bounds.y + end; at.y++)
        for (at.x = frustum_west(voxels->frustum, at.y);
             at.x <= frustum_east(voxels->frustum, at.y); at.x++)
            *voxels_at(voxels, at) = is_walk ? walk_column(job, at) : ground_column(job, at);
}

bool sampling_fill(const struct voxels *voxels, bool is_outline, struct error *error)
{
    const struct projection *projection = &voxels->projection;
    const struct scene *scene = projection->scene;
    const struct traits *traits = scene->traits;
    double points = snap(projection->voxel * FAR_POINTS / traits->span);
    struct sampling job = {
        .voxels = voxels,
        .is_outline = is_outline,
        .has_tints = !is_outline && scene->look.layer != LAYER_TERRAIN,
        /* A DEM has no land cover data, so forests would be invented. */
        .has_cover = !is_outline && trees_grow_on(traits),
        .points = traits->is_stepped ? 1 : (int)fmin(ceil(points), MOST_POINTS_IN_VOXEL),
    };
    job.spacing = projection->voxel / job.points;
    job.land_share = traits->is_mostly_sea ? ISLAND_SHARE : MAINLAND_SHARE;
    if (projection_is_far(projection))
        job.land_share = clamp(SCANT_LAND_GAIN * (1 - scene->overview.level_shares[0]),
                               LEAST_LAND_SHARE, job.land_share);
    job.area = rect_grown(rect_covering(voxels_region(voxels), job.spacing), 1);
    if (!traits->wraps)
        job.area = rect_overlap(job.area, rect_covering(traits->bounds, job.spacing));
    if (!(job.samples = memory_array(rect_count(job.area), sizeof *job.samples, error)))
        return false;

    if (job.has_tints)
        layer_symbology(scene, &job.symbology);
    struct window window = {{0, job.spacing, job.area.x, job.area.width},
                            {0, job.spacing, job.area.y, job.area.height}};
    patch_visit(
        scene->world, &window,
        patch_wants_for_water(scene->world, (double)watercourses_widest_ribbon(projection)) |
            (job.has_tints ? layer_wants(scene) : 0) | (job.has_cover ? WANT_BIOMES : 0),
        store_samples, &job);
    parallel_for(voxels->bounds.height, divide_up(COLUMNS_PER_RUN, voxels->bounds.width),
                 make_columns, &job);
    free(job.samples);
    if (job.has_cover && layer_shows_ground(scene))
        flora_plant(voxels);
    return true;
}

/* Samples a square at `points` by `points`, and returns the point whose height is nearest to the
 * middle of `level`. */
static struct position nearest_in(const struct world *world, struct position middle, double side,
                                  int points, int level)
{
    const struct traits *traits = world_traits(world);
    struct window window = window_over(region_around(middle, side), points, points);
    SCRATCH(struct patch, patch, 1);
    patch_fill(patch, world, &window, 0);
    double next =
        level + 1 < traits->levels.count ? traits_level_floor(traits, level + 1) : traits->high;
    float wanted = (float)((traits_level_floor(traits, level) + next) / 2);
    float least = INFINITY;
    struct offset at;
    RECT_EACH (at, ((struct rect){0, 0, points, points})) {
        int i = patch_index(patch, at.x, at.y);
        bool is_wrong_side =
            (patch->height[i] <= traits->sea_level) != (wanted <= traits->sea_level);
        float miss = fabsf(patch->height[i] - wanted) + (is_wrong_side ? traits_range(traits) : 0);
        if (!patch->absent[i] && miss < least) {
            least = miss;
            middle =
                (struct position){axis_position(&window.x, at.x), axis_position(&window.y, at.y)};
        }
    }
    return middle;
}

struct position sampling_locate(const struct voxels *voxels, struct offset at)
{
    enum { POINTS = PATCH_HEIGHT, OVERLAP = 3 };
    const struct projection *projection = &voxels->projection;
    const struct scene *scene = projection->scene;
    const struct column *column = voxels_at(voxels, at);
    double cell = scene->traits->cell_size;
    struct position found = projection_to_world(projection, voxel_middle(at));
    if (scene->traits->is_stepped) {
        struct spot highest = highest_in(projection, at);
        if (!highest.is_absent)
            return highest.at;
    }
    if (column->kind == TOP_FRESH_WATER || projection->voxel <= cell)
        return found;

    /* Each search is finer than the last, and centred on its result. */
    int level = column_is_sea(column) ? 0 : column->level;
    double side = projection->voxel;
    while (side > POINTS * cell) {
        found = nearest_in(scene->world, found, side, POINTS, level);
        side *= (double)OVERLAP / POINTS;
    }
    /* The last search is aligned to the world's cells. */
    double cells = ceil(snap(side / cell));
    found = (struct position){cell * (round(snap(found.x / cell - cells / 2)) + cells / 2),
                              cell * (round(snap(found.y / cell - cells / 2)) + cells / 2)};
    return nearest_in(scene->world, found, cells * cell, (int)cells, level);
}
