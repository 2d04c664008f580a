#include "terrain/sediment.h"

#include "base/random.h"
#include "base/resample.h"
#include "terrain/perlin.h"
#include "terrain/pits.h"

/* Sites are chosen on a survey of one size, so that they are the same at any size of world. */
enum { SURVEY_SIDE = 96, MOST_SITES = 40, MOST_DELTAS = 4 };

/* Areas are shares of the square on the longer side; lengths are shares of that side; heights are
 * shares of the relief. */
static const struct {
    float least_area, least_height, most_height;
    float least_radius, most_radius, depth;
    float per_area; /* lakes in a square full of land */
} BASIN = {.least_area = 0.002F,
           .least_height = 0.035F,
           .most_height = 0.4F,
           .least_radius = 0.02F,
           .most_radius = 0.05F,
           .depth = 0.11F,
           .per_area = 12};

static const struct {
    float least_area;
    float radius; /* per square root of area */
    float height, front_depth;
    double lobe_waves;
} DELTA = {.least_area = 0.009F,
           .radius = 0.17F,
           .height = 0.011F,
           .front_depth = 0.07F,
           .lobe_waves = 28};

/* In radii: between sites, and where a delta's front fades into the sea bed. */
static const float SITE_SPACING = 1.5F, FRONT_FADES = 1.5F, FRONT_ENDS = 2;

/* The most that noise shortens or lengthens a distance from a site. */
static const float LOBING = 0.5F;

struct site {
    float x, y; /* in the unit square */
    float radius;
    bool is_delta;
};

struct works {
    const struct recipe *recipe;
    struct grid heights;
    float width, height; /* of the world, in longer sides */
    struct site sites[MOST_SITES];
    int count;
};

KERNEL_PART float offset_from(float position, float site, bool wraps)
{
    float offset = position - site;
    return wraps ? offset - floorf(offset + 0.5F) : offset;
}

static float distance_to(const struct works *works, const struct site *site, float x, float y)
{
    return length_of(offset_from(x, site->x, works->heights.wraps) * works->width,
                     offset_from(y, site->y, works->heights.wraps) * works->height);
}

/* Adds a site at a cell of the survey, unless it would touch another. */
static bool add_site(struct works *works, const struct grid *survey, int cell, struct site site)
{
    int row = cell / survey->width;
    site.x = ((float)(cell % survey->width) + 0.5F) / (float)survey->width;
    site.y = ((float)row + 0.5F) / (float)survey->height;
    for (int i = 0; i < works->count; i++)
        if (distance_to(works, &works->sites[i], site.x, site.y) <
            SITE_SPACING * (site.radius + works->sites[i].radius))
            return false;
    if (works->count < MOST_SITES)
        works->sites[works->count++] = site;
    return true;
}

static float area_at(const struct drainage *drainage, int cell)
{
    return drainage->areas[cell] / square((float)size_longer_side(drainage->size));
}

static void choose_deltas(struct works *works, const struct grid *survey, struct drainage *drainage)
{
    for (int i = 0; i < MOST_DELTAS; i++) {
        int mouth = -1;
        for (int cell = 0; cell < grid_count(survey); cell++)
            if (survey->cells[cell] <= 0 && area_at(drainage, cell) > DELTA.least_area &&
                (mouth < 0 || drainage->areas[cell] > drainage->areas[mouth]))
                mouth = cell;
        if (mouth < 0)
            return;
        float radius = DELTA.radius * sqrtf(area_at(drainage, mouth) * works->recipe->plains);
        add_site(works, survey, mouth, (struct site){.radius = radius, .is_delta = true});
        drainage->areas[mouth] = 0;
    }
}

static void choose_basins(struct works *works, const struct grid *survey,
                          const struct drainage *drainage)
{
    int count = grid_count(survey);
    int land = 0;
    for (int cell = 0; cell < count; cell++)
        land += survey->cells[cell] > 0;
    int wanted = (int)ceilf(works->recipe->lakes * BASIN.per_area * (float)land / (float)count);
    struct random random = {random_fork_named(works->recipe->seed, "lakes")};
    for (int tries = 0; tries < count && wanted > 0; tries++) {
        int cell = random_below(&random, count);
        float radius = mix(BASIN.least_radius, BASIN.most_radius, square(random_unit(&random)));
        float height = survey->cells[cell] / works->recipe->relief;
        if (area_at(drainage, cell) > BASIN.least_area && height > BASIN.least_height &&
            height < BASIN.most_height)
            wanted -= add_site(works, survey, cell, (struct site){.radius = radius});
    }
}

static bool choose_sites(struct works *works, struct error *error)
{
    struct grid survey;
    struct drainage drainage = {0};
    struct size size = size_within(grid_size(&works->heights), SURVEY_SIDE);
    bool ok = grid_create(&survey, size, works->heights.wraps, error) &&
              drainage_create(&drainage, size, error);
    if (ok) {
        resample_grid(&works->heights, &survey, FILTER_LINEAR);
        drainage_route(&drainage, &survey, 0, 0, 0);
        ok = pits_breach(&survey, &drainage, 0, error);
    }
    if (ok) {
        drainage_route(&drainage, &survey, 0, 0, 0);
        drainage_accumulate(&drainage);
        if (works->recipe->plains > 0)
            choose_deltas(works, &survey, &drainage);
        choose_basins(works, &survey, &drainage);
    }
    grid_free(&survey);
    drainage_free(&drainage);
    return ok;
}

/* `distance` is in radii. A basin sinks the valley but never to the sea. */
static float scooped(float height, float distance, float relief)
{
    float depth = BASIN.depth * relief * smoothstep(1, 0, distance);
    return height > 0 ? height * height / (height + depth) : height;
}

/* A low fan, and a steep front under the water. */
static float silted(float height, float distance, float relief)
{
    float fan =
        DELTA.height * (1 - distance) - DELTA.front_depth * square(greater(distance - 1, 0));
    return mix(height, greater(height, fan * relief),
               smoothstep(FRONT_ENDS, FRONT_FADES, distance));
}

static void work_tile(void *context, const struct window *tile)
{
    const struct works *works = context;
    float middle_x = (float)axis_position(&tile->x, tile->x.count / 2);
    float middle_y = (float)axis_position(&tile->y, tile->y.count / 2);
    float tile_radius = length_of((float)(tile->x.step * (tile->x.count + 1)) * works->width,
                                  (float)(tile->y.step * (tile->y.count + 1)) * works->height) /
                        2;
    struct fractal lobe_noise = perlin_for_world(works->recipe, "lobes", DELTA.lobe_waves, 3);
    for (const struct site *site = works->sites; site < works->sites + works->count; site++) {
        if (distance_to(works, site, middle_x, middle_y) >
            tile_radius + (site->is_delta ? FRONT_ENDS : 1) / (1 - LOBING) * site->radius)
            continue;
        float lobes[TILE_CELLS];
        perlin_fill(&lobe_noise, tile, lobes);
        for (int y = 0, i = 0; y < tile->y.count; y++) {
            float *row = grid_row(&works->heights, tile->y.first + y) + tile->x.first;
            for (int x = 0; x < tile->x.count; x++, i++) {
                float distance = distance_to(works, site, (float)axis_position(&tile->x, x),
                                             (float)axis_position(&tile->y, y)) /
                                 site->radius * (1 + clamp(lobes[i], -LOBING, LOBING));
                float delta = silted(row[x], distance, works->recipe->relief);
                float basin = scooped(row[x], distance, works->recipe->relief);
                row[x] = site->is_delta ? delta : basin;
            }
        }
    }
}

bool sediment_move(const struct grid *heights, const struct recipe *recipe, struct error *error)
{
    float side = (float)size_longer_side(grid_size(heights));
    struct works works = {recipe, *heights, (float)heights->width / side,
                          (float)heights->height / side, .count = 0};
    if (!choose_sites(&works, error))
        return false;
    resample_visit_grid(heights, work_tile, &works);
    return true;
}
