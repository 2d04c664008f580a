/* Triangulates a block of heights to within a tolerance, by greedy insertion into a Delaunay
 * triangulation (Garland and Heckbert). */
#ifndef FJELL_IO_MESH_TIN_H
#define FJELL_IO_MESH_TIN_H

#include "base/buffer.h"
#include "base/grid.h"
#include "base/plane.h"

/* The most cells along a side of a block. */
enum { TIN_BLOCK = 128 };

struct tin_point {
    uint16_t x, y;
};

/* Adds three tin_points to `corners` for each triangle, anticlockwise with north up. The block is
 * in cells, so it has one more sample each way. The points on one of its sides depend on that
 * side's samples alone, so blocks join. Voids are hemmed in by triangles that have one for a
 * corner. */
void tin_triangulate(const struct grid *heights, struct rect block, float tolerance,
                     struct buffer *corners);

#endif
