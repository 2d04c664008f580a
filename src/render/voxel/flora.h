/* The trees and boulders on the voxels. One stands for a whole wood until the view is close. */
#ifndef FJELL_RENDER_VOXEL_FLORA_H
#define FJELL_RENDER_VOXEL_FLORA_H

#include "render/voxel/figure.h"
#include "render/voxel/voxels.h"

struct habitat {
    enum biome biome;
    float warmth; /* degrees Celsius */
    float forest; /* the share of the ground that is forest */
};

/* Whether figures are drawn large. */
bool flora_is_near(const struct projection *projection);

bool flora_shows_single_trees(const struct projection *projection);

/* Up close, stands rocks in the shallows. The sea must have its bands. */
void flora_strew_skerries(const struct voxels *voxels);

/* Once the voxels are small enough, stands the world's own trees on them: all, or where they would
 * hide the ground, the largest. */
void flora_plant(const struct voxels *voxels);

/* What else stands on a voxel with these random bits, or NULL. */
const struct figure *flora_choose(const struct projection *projection, struct habitat habitat,
                                  uint32_t hash);

bool flora_is_boulder(const struct figure *figure);

/* Gives each peak a point, which a voxel's flat top lacks. */
void flora_sharpen_peaks(const struct voxels *voxels);

#endif
