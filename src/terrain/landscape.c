#include "terrain/landscape.h"

#include "terrain/erosion.h"
#include "terrain/landforms.h"
#include "terrain/sediment.h"

/* Land is eroded a little wider than it ends up, and the sea then rises into its valleys. These
 * are the shares of the final land that drown, always and after glaciers. */
static const double DROWNED = 0.05, DROWNED_BY_ICE = 0.42;

/* Where the world wraps there is no edge for rivers to leave by, so some sea must remain. */
static const double LEAST_WRAPPED_SEA = 0.02;

/* In shares of the summit's height. */
static const float SEA_DEPTH = 0.35F, SHELF_DEPTH = 0.03F, COAST_RISE = 9;
/* In the units of shape.land. */
static const float SHELF_WIDTH = 0.3F, DEEP_WIDTH = 0.55F, SHELF_SHARPNESS = 3;

/* Of ground that no water has run over: everywhere, with uplift, and with uplift and crags. */
static const float RAW_HEIGHT = 0.25F, RAW_UPLIFT = 0.35F, RAW_CRAGS = 0.3F;

/* How far an erosion of 2 squares the heights, which wears the lowlands most. */
static const float OVERWEAR = 0.8F;

enum { SEABED_OCTAVES = 5 };

static const double CRAG_WAVES = 10, SEABED_WAVES = 5;

struct finishing {
    const struct recipe *recipe;
    const struct shape *shape;
    struct grid heights;
    float scale, sea_level;
};

KERNEL_PART float sea_depth(float offshore, float seabed)
{
    return SHELF_DEPTH * level_off(offshore / SHELF_WIDTH * SHELF_SHARPNESS) +
           SEA_DEPTH * level_off(square(offshore / DEEP_WIDTH)) * (1 + seabed);
}

/* What walks and noise give before any water has run over it, from 0 to about 1. */
KERNEL_PART float raw_height(float land, float uplift, float crags)
{
    return land * (RAW_HEIGHT + uplift * (RAW_UPLIFT + RAW_CRAGS * crags));
}

VECTORIZED static void blend_ground(const struct finishing *job, int count,
                                    const float *restrict land, const float *restrict uplift,
                                    const float *restrict crags, const float *restrict seabed,
                                    float *restrict heights)
{
    float erosion = lesser(job->recipe->erosion, 1);
    float overworn = job->recipe->erosion - erosion;
    float scale = job->scale;
    for (int i = 0; i < count; i++) {
        float eroded = lesser(heights[i] * scale, COAST_RISE * land[i]);
        float ground = mix(raw_height(land[i], uplift[i], crags[i]), eroded, erosion);
        ground *= mix(1, ground, OVERWEAR * overworn);
        heights[i] = land[i] > 0 ? ground : -sea_depth(-land[i], seabed[i]);
    }
}

static void blend_tile(void *context, const struct window *tile)
{
    const struct finishing *job = context;
    const struct recipe *recipe = job->recipe;
    float land[TILE_CELLS], uplift[TILE_CELLS], crags[TILE_CELLS], seabed[TILE_CELLS];
    float heights[TILE_CELLS];
    bool raw = recipe->erosion < 1;
    struct fractal crag_noise =
        perlin_for_world(recipe, "crags", CRAG_WAVES, raw ? recipe->octaves : 0);
    crag_noise.ridged = true;
    struct fractal seabed_noise = perlin_for_world(recipe, "seabed", SEABED_WAVES, SEABED_OCTAVES);
    shape_read_land(job->shape, tile, land);
    resample_tile(&job->shape->uplift, tile, FILTER_SMOOTH, uplift);
    perlin_fill(&crag_noise, tile, crags);
    perlin_fill(&seabed_noise, tile, seabed);
    resample_tile(&job->heights, tile, FILTER_BLOCKS, heights);
    blend_ground(job, window_count(tile), land, uplift, crags, seabed, heights);
    landforms_apply(recipe, tile, land, heights);
    resample_store(&job->heights, tile, heights);
}

static void scale_tile(void *context, const struct window *tile)
{
    const struct finishing *job = context;
    float sea_level = job->sea_level;
    float scale = job->scale;
    for (int y = 0; y < tile->y.count; y++) {
        float *row = grid_row(&job->heights, tile->y.first + y) + tile->x.first;
        for (int x = 0; x < tile->x.count; x++)
            row[x] = (row[x] - sea_level) * scale;
    }
}

static void finish(struct finishing *job, double sea)
{
    static const float LEAST_PEAK = 0.01F, LEAST_RANGE = 0.2F, DRY_MARGIN = 0.01F;
    job->scale = 1 / greater((float)grid_summarize(&job->heights).max, LEAST_PEAK);
    resample_visit_grid(&job->heights, blend_tile, job);

    job->sea_level = grid_quantile(&job->heights, sea) - (sea > 0 ? 0 : DRY_MARGIN);
    float summit = (float)grid_summarize(&job->heights).max - job->sea_level;
    job->scale = job->recipe->relief / greater(summit, LEAST_RANGE);
    resample_visit_grid(&job->heights, scale_tile, job);
}

bool landscape_create(struct grid *heights, struct size size, const struct recipe *recipe,
                      struct task *task)
{
    double sea = fmax((double)recipe->sea / 100, recipe->wrap ? LEAST_WRAPPED_SEA : 0);
    double drowned =
        fmin(recipe->erosion, 1) * (DROWNED + DROWNED_BY_ICE * (double)recipe->glaciers);
    struct shape shape;
    bool ok = shape_create(&shape, recipe, sea - drowned * fmin(1 - sea, sea), task);
    if (ok && recipe->erosion > 0) {
        ok = erosion_run(heights, size, &shape, recipe, task);
    } else if (ok && (ok = grid_create(heights, size, recipe->wrap, &task->error))) {
        memset(heights->cells, 0, (size_t)grid_count(heights) * sizeof(float));
    }
    if (ok)
        finish(&(struct finishing){.recipe = recipe, .shape = &shape, .heights = *heights}, sea);
    shape_free(&shape);
    return ok && (recipe->erosion <= 0 || sediment_move(heights, recipe, &task->error));
}
