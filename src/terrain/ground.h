/* A world's bare heights, generated or read from a file. */
#ifndef FJELL_TERRAIN_GROUND_H
#define FJELL_TERRAIN_GROUND_H

#include "base/pyramid.h"

struct ground {
    struct pyramid heights;
    struct grid_summary summary;
};

/* A shared object with no heights yet, or NULL. */
struct ground *ground_create(struct error *error);

/* Completes a ground whose heights.levels[0] has been filled. */
bool ground_finish(struct ground *ground, struct error *error);

#endif
