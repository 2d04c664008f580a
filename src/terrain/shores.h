/* Samples the grids whose contours are a world's shores. */
#ifndef FJELL_TERRAIN_SHORES_H
#define FJELL_TERRAIN_SHORES_H

#include "terrain/world.h"

/* Each has a cell for each point of a window, and NaN for a void. */
struct shores {
    struct grid heights;
    struct grid lake_depths; /* negative where there is none */
};

/* Free it even after a failure. */
bool shores_sample(struct shores *shores, const struct world *world, const struct window *window,
                   struct error *error);
void shores_free(struct shores *shores);

/* The height of the lake at a cell, or NaN. */
static inline float shores_lake_level(const struct shores *shores, int cell)
{
    float depth = shores->lake_depths.cells[cell];
    return depth > 0 ? shores->heights.cells[cell] + depth : NAN;
}

#endif
