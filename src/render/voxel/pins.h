/* Where places were drawn among the voxels, which is not quite where the smooth ground has them. */
#ifndef FJELL_RENDER_VOXEL_PINS_H
#define FJELL_RENDER_VOXEL_PINS_H

#include "render/voxel/voxels.h"

enum { MOST_PINS = 160 };

struct pins {
    int count;
    struct pin {
        struct position place;
        struct screen_point tip; /* of its roof or summit, in samples; y is NaN if it is hidden */
    } list[MOST_PINS];
};

void pins_find(struct pins *pins, const struct voxels *voxels);

/* In samples. A place with no pin is on the smooth ground. */
struct screen_point pins_locate(const struct pins *pins, const struct projection *projection,
                                struct position place);

#endif
