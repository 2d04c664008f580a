/* What a world is like as a whole, for composing pictures of it and for its legend. */
#ifndef FJELL_TERRAIN_OVERVIEW_H
#define FJELL_TERRAIN_OVERVIEW_H

#include "terrain/world.h"

/* Slopes are measured with 128, 64, 32... points along the world. */
enum { OVERVIEW_SIDE = 128, OVERVIEW_SCALES = 5 };

/* Heights are cut into belts, which are thinnest at the bottom. */
enum { OVERVIEW_BELTS = 8 };

struct overview {
    bool is_seabound;                      /* its edge is mostly sea, which may be taken to go on */
    struct region land;                    /* empty if there is none */
    float mean_height;                     /* of that land */
    float level_shares[RECIPE_MAX_LEVELS]; /* of the whole area, from a sample of the cells */
    float slopes[OVERVIEW_SCALES];         /* mean of the land along x or y, in ranges per span */
    float steepness[OVERVIEW_BELTS];       /* each belt's mean slope over that of all the land */
    float hypsometry[OVERVIEW_BELTS + 1];  /* the share of the land above each belt's floor */
};

/* Convert a share of the range of heights to a fractional belt number, and a belt to the share at
 * which it starts. */
static inline float overview_belt_of(float share)
{
    return OVERVIEW_BELTS * sqrtf(saturate(share));
}

static inline float overview_belt_floor(int belt)
{
    return square((float)belt / OVERVIEW_BELTS);
}

void overview_measure(struct overview *overview, const struct world *world);

/* The mean difference in height between dry points `spacing` metres apart, as a share of the range.
 */
float overview_step(const struct overview *overview, const struct traits *traits, double spacing);

/* Creates `heights`, a coarse copy of the world's heights, with at most `side` cells a side. Voids
 * get the height `in_voids`. */
bool overview_copy_heights(const struct world *world, int side, float in_voids,
                           struct grid *heights, struct error *error);

#endif
