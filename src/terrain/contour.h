/* Traces the lines on which a grid's values cross a level, by marching squares. */
#ifndef FJELL_TERRAIN_CONTOUR_H
#define FJELL_TERRAIN_CONTOUR_H

#include "base/grid.h"

/* In cells from the grid's corner, so that the first sample is at (0.5, 0.5). */
struct contour_point {
    float x, y;
    int inside;      /* the index of the sample beside it that is over the level */
    bool is_on_edge; /* of the grid or of a void, which close a ring though nothing crosses there */
};

/* A closed ring, whose first point is not repeated. With north up, it has what is over the level on
 * its left, so that it runs anticlockwise round an area and clockwise round a hole. */
typedef void contour_visitor(void *context, const struct contour_point *points, int count);

/* Samples that touch only at a corner are in different areas. */
bool contour_trace(const struct grid *grid, float level, contour_visitor *visit, void *context,
                   struct error *error);

/* In cells; positive for an area and negative for a hole. */
double contour_area(const struct contour_point *points, int count);

bool contour_encloses(const struct contour_point *points, int count, float x, float y);

#endif
