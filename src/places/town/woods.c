#include "places/town/woods.h"

#include "base/random.h"
#include "places/query.h"

/* In a meadow, only trees this mature are left standing. */
static const float SPARED_MATURITY = 0.9F;
/* The least maturity of a garden's tree. */
static const float YOUNGEST = 0.7F;
/* The share of the gardens' trees that bear fruit. */
static const float FRUIT_SHARE = 0.22F;
/* In metres along each axis, from a garden's middle to its trees. */
static const double CORNER = 5.5;

struct felling {
    const struct places *places;
    struct region region;
    tree_visitor *visit;
    void *context;
};

static void visit_if_spared(void *context, const struct tree *tree)
{
    const struct felling *job = context;
    enum land_use use = query_land_use(job->places, tree->at);
    if (use == LAND_WILD || (use == LAND_MEADOW && tree->maturity >= SPARED_MATURITY))
        job->visit(job->context, tree);
}

/* A garden has two, in the corners that are side by side as seen from the town's front. */
static void visit_garden_tree(const struct felling *job, const struct town *town, struct offset lot,
                              struct position middle, int way)
{
    uint32_t hash = random_point(random_column(lot.x), random_row(lot.y, (uint32_t)town->place));
    struct position at =
        position_along(middle, (struct vec2){1, town->front & 1 ? 1 : -1}, way * CORNER);
    struct random random = {random_fork(hash, (uint64_t)(way + 1))};
    bool bears_fruit = random_unit(&random) < FRUIT_SHARE;
    float maturity = mix(YOUNGEST, 1, random_unit(&random));
    hash = (uint32_t)random_next(&random);
    /* People plant for shade, which a palm does not give. */
    enum tree_kind kind =
        bears_fruit ? TREE_FRUIT : trees_kind(BIOME_GRASSLAND, town->warmth, hash);
    struct tree tree = trees_grown(at, kind == TREE_PALM ? TREE_BROADLEAF : kind, maturity, hash);
    if (!region_contains(job->region, at.x, at.y))
        return;
    tree.ground = town->heights[rect_index(town_lots(town), lot)];
    job->visit(job->context, &tree);
}

static void visit_gardens(void *context, const struct town *town, struct vec2 shift)
{
    const struct felling *job = context;
    struct offset lot;
    RECT_EACH (lot, town_lots(town)) {
        if (town_use_of(town, lot) != LAND_GARDEN)
            continue;
        for (int way = -1; way <= 1; way += 2)
            visit_garden_tree(job, town, lot, position_along(town_lot_middle(town, lot), shift, 1),
                              way);
    }
}

void woods_visit(const struct places *places, const struct world *world, struct region region,
                 tree_visitor *visit, void *context)
{
    struct felling job = {places, region, visit, context};
    trees_visit(world, region, places ? visit_if_spared : visit, places ? &job : context);
    if (places)
        query_towns(places, region, visit_gardens, &job);
}
