/* Tidies columns into terraces with long straight edges, which is what makes voxels readable. */
#ifndef FJELL_RENDER_VOXEL_TERRACES_H
#define FJELL_RENDER_VOXEL_TERRACES_H

#include "render/voxel/voxels.h"

/* Shaping reads columns up to this many voxels away, so it skips a border that wide. */
enum { TERRACES_REACH = 2 };

/* Up close, shaping reads all of the block that a column is in. */
struct size terraces_block(const struct projection *projection);

void terraces_shape(struct voxels *voxels);

/* Gives each terrace one colour as far as is truthful: each column takes the level nearest to its
 * layer's, among the levels that its ground really has. */
void terraces_color(const struct voxels *voxels);

#endif
