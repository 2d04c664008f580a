/* The picture of one cube, snapped to whole cells or pixels. */
#ifndef FJELL_RENDER_STAMP_H
#define FJELL_RENDER_STAMP_H

#include "base/canvas.h"

#include <stdint.h>

/* How far on the screen one voxel reaches along each of the view's axes. East runs right and south
 * runs left, both toward the viewer; up is straight up. */
struct stamp_shape {
    struct offset east, south;
    int rise;
};

/* The faces and edges that can be seen. The left face looks south and the right face east. */
enum stamp_part {
    FACE_TOP,
    FACE_LEFT,
    FACE_RIGHT,
    EDGE_NORTH,
    EDGE_WEST,
    EDGE_SOUTH,
    EDGE_EAST,
    EDGE_LEFT,
    EDGE_FRONT,
    EDGE_RIGHT,
    EDGE_LEFT_FOOT,
    EDGE_RIGHT_FOOT,
    PART_COUNT,
    FACE_COUNT = EDGE_NORTH,
};

struct dot {
    int16_t x, y; /* from the top's north-west corner */
    uint8_t u, v; /* across and down a face, 0 to 255 */
    char glyph;   /* of an edge */
};

struct stamp {
    struct dot *dots; /* part p is dots[starts[p]] up to dots[starts[p + 1]] */
    int starts[PART_COUNT + 1];
};

/* Faces tile the plane without gap or overlap. The caller frees `dots`. */
bool stamp_create(struct stamp *stamp, struct stamp_shape shape, struct error *error);

static inline int stamp_width(struct stamp_shape shape)
{
    return shape.east.x - shape.south.x;
}

static inline int stamp_height(struct stamp_shape shape)
{
    return shape.east.y + shape.south.y + shape.rise;
}

#endif
