/* One column of cubes, from the points of a patch that it stands for. */
#ifndef FJELL_RENDER_COLUMN_H
#define FJELL_RENDER_COLUMN_H

#include "render/iso.h"
#include "render/key.h"

enum { COLUMN_ABSENT = -1 };

struct column {
    int top;    /* its highest layer, or COLUMN_ABSENT */
    color tint; /* of the top cube */
    bool is_water;
};

/* For each point of a patch, the colour of a dry column there and of a wet one. */
struct column_tints {
    color ground[TILE_CELLS], water[TILE_CELLS];
};

/* `key` is that of the scene's layer. */
void column_find_tints(const struct scene *scene, const struct key *key, const struct patch *patch,
                       struct column_tints *tints);

/* From the square of `samples` points a side that starts at (x, y) of the patch. */
struct column column_make(const struct iso *iso, const struct patch *patch,
                          const struct column_tints *tints, int x, int y, int samples);

/* The colour of one of its cubes. */
color column_tint(const struct iso *iso, const struct column *column, int layer);

#endif
