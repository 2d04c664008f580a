#include "terrain/overview.h"

#include "terrain/world_private.h"
/* take_census samples at most this many cells along each side. */
enum { CENSUS_SIDE = 160 };

static const float SEABOUND_SHARE = 0.5F;

/* Ground is steeper the more finely it is measured. Below the finest measured spacing, each halving
 * adds SLOPE_GAIN_PER_HALVING to a factor on the slope, up to MOST_SLOPE_GAIN. */
static const float SLOPE_GAIN_PER_HALVING = 0.1F, MOST_SLOPE_GAIN = 1.5F;
static const float GENTLEST_SLOPE = 0.5F;

static void take_census(struct overview *overview, const struct world *world)
{
    const struct grid *grid = world->heights->levels;
    struct size size = size_within(grid_size(grid), CENSUS_SIDE);
    int columns[CENSUS_SIDE], counts[RECIPE_MAX_LEVELS] = {0};
    int dry = 0, edge = 0, wet_edge = 0;
    double dry_sum = 0;
    struct offset first = {size.width, size.height}, end = {0, 0};
    for (int x = 0; x < size.width; x++)
        columns[x] = (int)((x + 0.5) * grid->width / size.width);
    for (int y = 0; y < size.height; y++) {
        const float *row = grid_row(grid, (int)((y + 0.5) * grid->height / size.height));
        float heights[CENSUS_SIDE];
        int levels[CENSUS_SIDE];
        for (int x = 0; x < size.width; x++)
            heights[x] = row[columns[x]];
        levels_classify(&world->traits.levels, heights, size.width, levels);
        for (int x = 0; x < size.width; x++) {
            bool is_dry = heights[x] > world->traits.sea_level;
            bool is_edge = x == 0 || y == 0 || x == size.width - 1 || y == size.height - 1;
            counts[levels[x]] += !isnan(heights[x]);
            dry += is_dry;
            dry_sum += is_dry ? (double)heights[x] : 0;
            first = is_dry ? (struct offset){min_int(first.x, x), min_int(first.y, y)} : first;
            end = is_dry ? (struct offset){max_int(end.x, x + 1), y + 1} : end;
            edge += is_edge;
            wet_edge += is_edge && !is_dry;
        }
    }
    for (int level = 0; level < world->traits.levels.count; level++)
        overview->level_shares[level] = (float)counts[level] / (float)(size.width * size.height);
    struct vec2 pitch = {world->traits.bounds.width / size.width,
                         world->traits.bounds.height / size.height};
    overview->land =
        (struct region){first.x * pitch.x, first.y * pitch.y, max_int(end.x - first.x, 0) * pitch.x,
                        max_int(end.y - first.y, 0) * pitch.y};
    overview->mean_height = dry ? (float)(dry_sum / dry) : traits_floor(&world->traits);
    overview->is_seabound = traits_has_sea(&world->traits) && !world->recipe.wrap &&
                            !world->traits.is_dem &&
                            (float)wet_edge >= SEABOUND_SHARE * (float)edge;
}

/* Returns the land's mean slope, and sets the belts' steepness and hypsometry. */
static float measure_belts(struct overview *overview, const struct world *world, int side)
{
    struct size size = size_scaled(grid_size(world->heights->levels), side);
    struct window window = window_of_grid(size.width, size.height);
    const struct grid *grid = pyramid_level_for(world->heights, &window);
    float per_range = 1 / traits_range(&world->traits);
    float sums[OVERVIEW_BELTS] = {0}, counts[OVERVIEW_BELTS] = {0};
    float sum = 0, count = 0;
    for (int y = 1; y < grid->height; y++) {
        const float *row = grid_row(grid, y);
        for (int x = 1; x < grid->width; x++) {
            float step = (fabsf(row[x] - row[x - 1]) + fabsf(row[x] - row[x - grid->width])) / 2;
            if (!(row[x] > world->traits.sea_level) || isnan(step))
                continue;
            int belt =
                min_int((int)overview_belt_of((row[x] - traits_floor(&world->traits)) * per_range),
                        OVERVIEW_BELTS - 1);
            sums[belt] += step;
            counts[belt]++;
        }
    }
    for (int belt = 0; belt < OVERVIEW_BELTS; belt++) {
        sum += sums[belt];
        count += counts[belt];
    }
    overview->hypsometry[OVERVIEW_BELTS] = 0;
    for (int belt = OVERVIEW_BELTS - 1; belt >= 0; belt--) {
        overview->steepness[belt] = sums[belt] > 0 ? sums[belt] / counts[belt] * count / sum : 1;
        overview->hypsometry[belt] =
            overview->hypsometry[belt + 1] + counts[belt] / max_float(count, 1);
    }
    return max_float(sum / max_float(count, 1) * per_range *
                         (float)size_longer_side(grid_size(grid)),
                     GENTLEST_SLOPE);
}

void overview_measure(struct overview *overview, const struct world *world)
{
    take_census(overview, world);
    /* Each call overwrites the belts, so the finest scale goes last. */
    for (int scale = OVERVIEW_SCALES - 1; scale >= 0; scale--)
        overview->slopes[scale] = measure_belts(overview, world, OVERVIEW_SIDE >> scale);
}

bool overview_copy_heights(const struct world *world, int side, float in_voids,
                           struct grid *heights, struct error *error)
{
    struct size size = size_within(grid_size(world->heights->levels), side);
    return pyramid_copy(world->heights, size, in_voids, heights, error);
}

float overview_step(const struct overview *overview, const struct traits *traits, double spacing)
{
    float share = (float)(spacing / traits->span);
    float scale = rough_log2(share * OVERVIEW_SIDE);
    int finer = clamp_int((int)scale, 0, OVERVIEW_SCALES - 2);
    return share * clamp(1 - SLOPE_GAIN_PER_HALVING * scale, 1, MOST_SLOPE_GAIN) *
           mix(overview->slopes[finer], overview->slopes[finer + 1],
               saturate(scale - (float)finer));
}
