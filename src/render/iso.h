/* The isometric camera: how large a voxel is, and where on the screen it falls. */
#ifndef FJELL_RENDER_ISO_H
#define FJELL_RENDER_ISO_H

#include "render/scene.h"
#include "render/stamp.h"

enum iso_medium {
    ISO_CHARACTERS,
    ISO_HALF_BLOCKS, /* pixels, two to a cell */
    ISO_PIXELS,
};

/* Voxels are numbered along the view's own east and south, which turn with the camera. Layer 0 is
 * the sea's. The north-west corner of the top of voxel (0, 0, 0) falls at `origin`. */
struct iso {
    const struct scene *scene;
    struct size size; /* of the screen */
    struct stamp_shape shape;
    int turns;       /* quarters, 0 to 3 */
    double voxel;    /* cells along a voxel's side */
    float lift;      /* layers per unit of height, or per level in a walk */
    int summit;      /* the highest layer */
    double altitude; /* the layer that the camera looks at */
    struct offset origin;
};

struct iso iso_plan(const struct scene *scene, const struct camera *camera, struct size size,
                    enum iso_medium medium);

/* The layer of the top cube where dry ground has this height. */
int iso_layer_of(const struct iso *iso, float height);

/* The height that gives a cube of this layer its colour. */
float iso_height_of(const struct iso *iso, int layer);

/* The place, in view voxels, on the top of `layer` that falls at a point of the screen. */
struct point iso_unproject(const struct iso *iso, struct point screen, double layer);

/* From view voxels to the world's cells. */
struct point iso_to_world(const struct iso *iso, struct point voxels);

/* The place in the world that a point of the screen shows, at the camera's altitude. */
struct point iso_ground_at(const struct iso *iso, struct point screen);

#endif
