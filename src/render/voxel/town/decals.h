/* What lies flat on the tops of the voxels in its true shape: fields, roads, bridges and piers, the
 * shadows of props, and up close the streams. */
#ifndef FJELL_RENDER_VOXEL_TOWN_DECALS_H
#define FJELL_RENDER_VOXEL_TOWN_DECALS_H

#include "render/voxel/voxels.h"

/* Sets the columns' land use, lays the ways, and raises piers and bridges from the water. */
void decals_lay(struct voxels *voxels);

/* It lowers the columns under it to `top`. The half width is in voxels. */
void decals_add_stream(struct voxels *voxels, struct position from, struct position to,
                       float half_width, int top);

/* Of a box that reaches `half` from `middle`. It falls `length` voxels away from the sun. */
void decals_add_shadow(struct voxels *voxels, struct voxel_point middle, struct vec2 half,
                       double length);

/* A round shadow of something that stands at `foot`. */
void decals_add_blot(struct voxels *voxels, struct voxel_point foot, double radius);

enum { DECAL_POINTS = VECTOR_LANES };

/* What lies at points of a top that are under one another in the picture. */
struct decal_strip {
    float out[DECAL_POINTS]; /* from the middle of a way (0) to its edge (1), and up to 2 off it */
    float along[DECAL_POINTS]; /* it, in voxels */
    float bank[DECAL_POINTS];  /* voxels from a stream's edge; negative in it */
    int way[DECAL_POINTS];     /* a way_kind */
    int is_in_shadow[DECAL_POINTS];
};

/* `east` and `south` run from 0 to 1 over the top, and both grow by `step` from point to point. */
void decals_sample(const struct voxels *voxels, const struct column *column, float east,
                   float south, float step, struct decal_strip *strip);

#endif
