/* How a world is shown. The manual describes each setting. */
#ifndef FJELL_RENDER_LOOK_H
#define FJELL_RENDER_LOOK_H

#include "base/plane.h"
#include "render/palette.h"

enum grid_overlay { GRID_NONE, GRID_HEX, GRID_SQUARE };

enum hexes { HEXES_POINTY, HEXES_FLAT };
enum units { UNITS_KM, UNITS_MILES };
enum { GRID_MOST_CELLS = 4096 };

/* A flag that the user need not have decided. */
enum switch_state { SWITCH_AUTO, SWITCH_ON, SWITCH_OFF };

struct palette_choice {
    int index;       /* a row of the table in palette.c */
    struct ramp own; /* used instead, unless it is empty */
};

struct look {
    int layer; /* a row of the list in layer.h */
    struct palette_choice palette;
    float hour;
    float exaggeration;
    int places; /* a switch_state */
    bool contours;
    int grid, grid_cells, hexes, units;
    double grid_size; /* in metres; unless it is 0, it stands in for grid_cells */
    bool grid_labels, scale_bar, legend;
    bool voxels, clouds, landmarks;
    float time;
};

#endif
