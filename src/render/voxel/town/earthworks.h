/* Up close, a town's ground follows its plan: straight terraces, and a shore squared off. */
#ifndef FJELL_RENDER_VOXEL_TOWN_EARTHWORKS_H
#define FJELL_RENDER_VOXEL_TOWN_EARTHWORKS_H

#include "render/voxel/voxels.h"

void earthworks_grade(struct voxels *voxels);

/* The altitude of the smooth ground, given what it would be with no town. */
double earthworks_altitude(const struct projection *projection, struct position at, double wild);

#endif
