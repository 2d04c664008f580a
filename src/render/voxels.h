/* The columns of cubes that an isometric camera can see. */
#ifndef FJELL_RENDER_VOXELS_H
#define FJELL_RENDER_VOXELS_H

#include "base/canvas.h"
#include "render/column.h"

struct voxels {
    struct iso iso;
    struct rect bounds; /* in view voxels */
    struct column *columns;
};

/* The caller frees `columns`, even after a failure. */
bool voxels_create(struct voxels *voxels, const struct iso *iso, struct error *error);

static inline const struct column *voxels_column(const struct voxels *voxels, int east, int south)
{
    struct rect bounds = voxels->bounds;
    return &voxels->columns[(south - bounds.y) * bounds.width + east - bounds.x];
}

static inline int voxels_top(const struct voxels *voxels, int east, int south)
{
    return rect_contains(voxels->bounds, east, south) ? voxels_column(voxels, east, south)->top
                                                      : COLUMN_ABSENT;
}

/* Turns the land a little further than the quarter turn of its camera. The cubes stay square on. */
bool voxels_spin(struct voxels *voxels, float degrees, struct error *error);

/* Finds the middle of the column that a point of the screen shows, in the world's cells. */
bool voxels_pick(const struct voxels *voxels, struct point screen, struct point *found);

#endif
