#include "terrain/trees.h"

#include "base/random.h"
#include "base/scratch.h"

/* The share of a biome's sites that have a tree. */
static const float DENSITIES[BIOME_COUNT] = {
    [BIOME_DESERT] = 0.012F, [BIOME_GRASSLAND] = 0.02F, [BIOME_FOREST] = 0.9F,
    [BIOME_MARSH] = 0.1F,    [BIOME_TUNDRA] = 0.004F,   [BIOME_BEACH] = 0.008F,
};

/* In degrees Celsius. Pines grow below MILD, and palms join the broadleaves above TROPICAL.
 * Neighbouring kinds mix over MIXED_RANGE. Nothing grows below the tree line. */
static const float TREE_LINE = 2, MILD = 9, TROPICAL = 19, MIXED_RANGE = 7;
static const float PALM_SHARE = 0.6F;

/* Of a tree that is fully grown. The youngest has SAPLING of that size. */
static const struct {
    float height, radius;
} SIZES[TREE_KIND_COUNT] = {[TREE_PINE] = {26, 4.2F},
                            [TREE_BROADLEAF] = {22, 5.6F},
                            [TREE_PALM] = {18, 4.6F},
                            [TREE_CACTUS] = {7, 1.6F},
                            [TREE_FRUIT] = {9, 4}};
static const float SAPLING = 0.6F;

/* How far a tree may stand from its site along each axis, in spacings. */
static const float JITTER = 0.4F;
/* In metres. Lower ground may have pools between the sites. */
static const float FREEBOARD = 0.3F;

VECTORIZED static void weigh_densities(const struct patch *restrict patch, float sea_level,
                                       float fertility, float *restrict out)
{
    for (int i = 0, count = patch->count; i < count; i++) {
        float density = 0;
#pragma GCC unroll 8
        for (int biome = 0; biome < BIOME_COUNT; biome++)
            density += DENSITIES[biome] * patch->cover[biome][i];
        bool is_barren = patch_is_submerged(patch, i, sea_level) | patch->absent[i] |
                         (patch->warmth[i] < TREE_LINE);
        out[i] = is_barren ? 0 : fertility * density * (1 - patch->rivers.cover[i]);
    }
}

void trees_density(const struct patch *patch, const struct traits *traits, float *out)
{
    weigh_densities(patch, traits->sea_level, traits->is_landscape && !traits->is_dunes ? 1 : 0,
                    out);
}

enum tree_kind trees_kind(enum biome biome, float warmth, uint32_t hash)
{
    warmth += MIXED_RANGE / 2 * random_second(hash);
    if (warmth < MILD)
        return TREE_PINE;
    if (warmth < TROPICAL)
        return TREE_BROADLEAF;
    if (biome == BIOME_DESERT)
        return TREE_CACTUS;
    return biome == BIOME_BEACH || random_share(hash << 20) < PALM_SHARE ? TREE_PALM
                                                                         : TREE_BROADLEAF;
}

const char *trees_kind_name(enum tree_kind kind)
{
    static const char *const NAMES[TREE_KIND_COUNT] = {[TREE_PINE] = "pine",
                                                       [TREE_BROADLEAF] = "broadleaf",
                                                       [TREE_PALM] = "palm",
                                                       [TREE_CACTUS] = "cactus",
                                                       [TREE_FRUIT] = "fruit"};
    return NAMES[kind];
}

struct tree trees_grown(struct position at, enum tree_kind kind, float maturity, uint32_t hash)
{
    float size = mix(SAPLING, 1, maturity);
    return (struct tree){
        at, kind, maturity, size * SIZES[kind].height, size * SIZES[kind].radius, .hash = hash};
}

struct survey {
    const struct traits *traits;
    struct region region;
    struct size sites; /* across the world */
    uint32_t key;
    tree_visitor *visit;
    void *context;
};

/* The tree stands off its site, so it needs that much room from any water. */
static bool is_clear_of_water(const struct patch *patch, int i, const struct traits *traits)
{
    /* A gap is only measured within a cell of a river. */
    float room =
        min_float((float)(M_SQRT2 * (double)(JITTER * TREE_SPACING) / traits->cell_size), 1);
    int south = patch->rimmed.x.count;
    bool is_wet = false;
    for (int row = i - south; row <= i + south; row += south)
        for (int near = row - 1; near <= row + 1; near++)
            is_wet |= (patch->height[near] - patch->water[near]) * traits->unit_metres < FREEBOARD;
    return !is_wet && patch->rivers.gap[i] >= room;
}

static void visit_patch(const struct survey *survey, const struct patch *patch)
{
    const struct window *window = &patch->window;
    SCRATCH(float, density, TILE_CELLS);
    SCRATCH(int, biomes, TILE_CELLS);
    trees_density(patch, survey->traits, density);
    biome_classify(patch, biomes);
    struct offset at;
    RECT_EACH (at, ((struct rect){0, 0, window->x.count, window->y.count})) {
        int i = patch_index(patch, at.x, at.y);
        if (density[i] <= 0)
            continue;
        uint64_t site = (uint64_t)wrap_int(window->y.first + at.y, survey->sites.height) << 32 |
                        (uint32_t)wrap_int(window->x.first + at.x, survey->sites.width);
        struct random random = {random_fork(survey->key, site)};
        if (random_unit(&random) >= density[i] || !is_clear_of_water(patch, i, survey->traits))
            continue;
        uint32_t shift = (uint32_t)random_next(&random);
        struct position place = {axis_position(&window->x, at.x) +
                                     window->x.step * (double)(JITTER * random_first(shift)),
                                 axis_position(&window->y, at.y) +
                                     window->y.step * (double)(JITTER * random_second(shift))};
        float maturity = random_unit(&random);
        uint32_t hash = (uint32_t)random_next(&random);
        struct tree tree = trees_grown(
            place, trees_kind((enum biome)biomes[i], patch->warmth[i], hash), maturity, hash);
        tree.ground = patch->height[i] +
                      (patch->slope_x[i] * (float)(place.x - axis_position(&window->x, at.x)) +
                       patch->slope_y[i] * (float)(place.y - axis_position(&window->y, at.y))) /
                          survey->traits->unit_metres;
        if (region_contains(survey->region, tree.at.x, tree.at.y))
            survey->visit(survey->context, &tree);
    }
}

/* The sites from `start` to `start + length`. A whole number of them fits the world's side, so that
 * they repeat with a world that wraps. */
static struct axis sites_along(double origin, double side, int sites, double start, double length)
{
    double step = side / sites;
    int first = (int)floor((start - origin) / step);
    return (struct axis){origin, step, first,
                         (int)floor((start + length - origin) / step) - first + 1};
}

void trees_visit(const struct world *world, struct region region, tree_visitor *visit,
                 void *context)
{
    const struct traits *traits = world_traits(world);
    if (!trees_grow_on(traits))
        return;
    struct region bounds = traits->bounds;
    struct size sites = {max_int(round_to_int(bounds.width / (double)TREE_SPACING), 1),
                         max_int(round_to_int(bounds.height / (double)TREE_SPACING), 1)};
    struct survey survey = {
        traits, region, sites, (uint32_t)random_fork_named(traits->seed, "trees"), visit, context};
    struct window whole = {
        sites_along(bounds.x, bounds.width, sites.width, region.x, region.width),
        sites_along(bounds.y, bounds.height, sites.height, region.y, region.height)};
    SCRATCH(struct patch, patch, 1);
    for (int y = 0; y < whole.y.count; y += PATCH_HEIGHT) {
        for (int x = 0; x < whole.x.count; x += PATCH_WIDTH) {
            struct window tile = whole;
            tile.x.first += x;
            tile.y.first += y;
            tile.x.count = min_int(PATCH_WIDTH, whole.x.count - x);
            tile.y.count = min_int(PATCH_HEIGHT, whole.y.count - y);
            patch_fill(patch, world, &tile, WANT_COVER);
            visit_patch(&survey, patch);
        }
    }
}
