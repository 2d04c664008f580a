#include "terrain/census.h"

#include "base/memory.h"
#include "base/scratch.h"
#include "terrain/components.h"
#include "terrain/patch.h"

#include <stdatomic.h>

/* Land is counted in bands of rows. Biomes are sampled at no more than BIOME_SIDE points a side. */
enum { BAND_ROWS = 8 * PATCH_HEIGHT, BIOME_SIDE = 1024 };

static const float FLAT_SLOPE = 0.08748866F; /* the tangent of 5 degrees */
static const double LEAST_ISLAND = 1e-4;

struct counting {
    const struct traits *traits;
    struct window band;
    bool *is_land; /* for each point of the band */
    atomic_int levels[RECIPE_MAX_LEVELS], biomes[BIOME_COUNT];
    atomic_int voids, land, flat;
};

VECTORIZED static void count_ground(void *context, const struct patch *patch)
{
    struct counting *job = context;
    SCRATCH(int, found, TILE_CELLS);
    int levels[RECIPE_MAX_LEVELS] = {0};
    int voids = 0, land = 0, flat = 0, width = patch->window.x.count;
    float sea_level = job->traits->sea_level;
    levels_classify(&job->traits->levels, patch->height, patch->count, found);
    bool *is_land = job->is_land + window_offset(&job->band, &patch->window);
    for (int y = 0; y < patch->window.y.count; y++, is_land += job->band.x.count) {
        int start = patch_index(patch, 0, y);
        for (int x = 0, i = start; x < width; x++, i++) {
            int is_void = ((const uint8_t *)patch->absent)[i];
            int is_above = (patch->height[i] > sea_level) & !is_void;
            is_land[x] = is_above;
            voids += is_void;
            land += is_above;
            flat += is_above &
                    (square(patch->slope_x[i]) + square(patch->slope_y[i]) < square(FLAT_SLOPE));
        }
        for (int i = start; i < start + width; i++)
            levels[found[i]] += !patch->absent[i];
    }
    for (int level = 0; level < job->traits->levels.count; level++)
        job->levels[level] += levels[level];
    job->voids += voids;
    job->land += land;
    job->flat += flat;
}

static void count_biomes(void *context, const struct patch *patch)
{
    struct counting *job = context;
    SCRATCH(int, found, TILE_CELLS);
    int biomes[BIOME_COUNT] = {0};
    biome_classify(patch, found);
    for (int y = 0; y < patch->window.y.count; y++)
        for (int i = patch_index(patch, 0, y), end = i + patch->window.x.count; i < end; i++)
            biomes[found[i]] +=
                !patch->absent[i] && !patch_water_at(patch, i, job->traits->sea_level);
    for (int biome = 0; biome < BIOME_COUNT; biome++)
        job->biomes[biome] += biomes[biome];
}

static void share_out_biomes(struct census *census, struct counting *job, const struct world *world)
{
    struct size size = size_within(world_user_grid(world)->size, BIOME_SIDE);
    struct window window = window_over(job->traits->bounds, size.width, size.height);
    patch_visit(world, &window, WANT_COVER, count_biomes, job);
    int dry = 0;
    for (int biome = 0; biome < BIOME_COUNT; biome++)
        dry += job->biomes[biome];
    for (int biome = 0; biome < BIOME_COUNT; biome++)
        census->biomes[biome] = (double)job->biomes[biome] / max_int(dry, 1);
}

bool census_take(struct census *census, const struct world *world, struct error *error)
{
    const struct user_grid *grid = world_user_grid(world);
    struct size size = grid->size;
    struct counting job = {
        world_traits(world),
        user_grid_window(grid, (struct window){{0, 1, 0, size.width}, {0, 1, 0, 0}}),
        .is_land = memory_array(size.width * min_int(size.height, BAND_ROWS), sizeof(bool), error)};
    if (!job.is_land)
        return false;
    struct components islands = {.width = size.width, .wraps = job.traits->wraps};
    for (int top = 0; top < size.height; top += BAND_ROWS) {
        job.band.y.first = top;
        job.band.y.count = min_int(BAND_ROWS, size.height - top);
        patch_visit(world, &job.band, WANT_SLOPE, count_ground, &job);
        for (int y = 0; y < job.band.y.count; y++)
            components_add_row(&islands, &job.is_land[y * size.width]);
    }
    free(job.is_land);
    *census = (struct census){.voids = job.voids, .land = job.land, .flat = job.flat};
    for (int level = 0; level < job.traits->levels.count; level++)
        census->levels[level] = job.levels[level];
    if (job.traits->is_landscape)
        share_out_biomes(census, &job, world);
    return components_finish(&islands, (int)ceil(LEAST_ISLAND * size.width * size.height),
                             &census->islands, error);
}
