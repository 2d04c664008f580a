/* Counts the connected components of a mask, a row at a time. Cells connect at corners too. */
#ifndef FJELL_TERRAIN_COMPONENTS_H
#define FJELL_TERRAIN_COMPONENTS_H

#include "base/buffer.h"

/* The rest starts zeroed. */
struct components {
    int width;
    bool wraps; /* opposite edges meet */

    struct buffer runs;
    int rows;
    int first_row_end, last_row_start; /* as indices of runs */
};

void components_add_row(struct components *components, const bool *row);

/* Gives the number that have at least `least_cells`, and frees what was gathered. */
bool components_finish(struct components *components, int least_cells, int *count,
                       struct error *error);

#endif
