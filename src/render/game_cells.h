/* The hexagons or squares of a game's grid, one by one, with their numbers. */
#ifndef FJELL_RENDER_GAME_CELLS_H
#define FJELL_RENDER_GAME_CELLS_H

#include "render/scene.h"

struct game_cell {
    struct position centre;
    double width; /* from a side to the opposite one */
    struct position corners[6];
    int corner_count;
    /* Column and then row, as on a wargame's map; a world that wraps repeats them. The name is
     * empty if the centre is on the world's edge, beyond it or in a void. */
    int column, row;
    char name[32];
};

typedef void game_cell_visitor(void *context, const struct game_cell *cell);

/* Visits each cell that may touch the region. The scene has a grid. */
void game_cells_visit(const struct scene *scene, struct region region, game_cell_visitor *visit,
                      void *context);

#endif
