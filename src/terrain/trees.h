/* A world's trees. Each stands near a site of a lattice, and depends on nothing but the world, so
 * every view and export finds the same ones. */
#ifndef FJELL_TERRAIN_TREES_H
#define FJELL_TERRAIN_TREES_H

#include "terrain/patch.h"

/* In metres: about how far apart the sites are, and the widest crown's radius. */
static const float TREE_SPACING = 8, TREE_WIDEST = 5.6F;

/* Fruit trees grow only where they are planted. */
enum tree_kind { TREE_PINE, TREE_BROADLEAF, TREE_PALM, TREE_CACTUS, TREE_FRUIT, TREE_KIND_COUNT };

struct tree {
    struct position at;
    enum tree_kind kind;
    float maturity;       /* uniform from 0 to 1; a tree grows with it */
    float height, radius; /* in metres; the second is its crown's */
    uint32_t hash;        /* random bits of its own */
    float ground;         /* the height that it stands at */
};

/* Walks and textures have no trees, and none are invented on a DEM. */
static inline bool trees_grow_on(const struct traits *traits)
{
    return traits->is_landscape && !traits->is_dem;
}

/* The share of the sites round each point that have a tree. The patch needs WANT_COVER. */
void trees_density(const struct patch *patch, const struct traits *traits, float *out);

/* What grows in a biome at `warmth` degrees Celsius. The bits choose where kinds mix. */
enum tree_kind trees_kind(enum biome biome, float warmth, uint32_t hash);

const char *trees_kind_name(enum tree_kind kind);

/* Its `ground` is left for the caller. */
struct tree trees_grown(struct position at, enum tree_kind kind, float maturity, uint32_t hash);

typedef void tree_visitor(void *context, const struct tree *tree);

/* Visits each tree whose trunk is in the region, on the calling thread and in no set order. It
 * takes time in proportion to the region's area. */
void trees_visit(const struct world *world, struct region region, tree_visitor *visit,
                 void *context);

#endif
