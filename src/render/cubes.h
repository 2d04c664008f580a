/* Walks over the cubes that can be seen, back to front, and hands each to a brush. */
#ifndef FJELL_RENDER_CUBES_H
#define FJELL_RENDER_CUBES_H

#include "base/picture.h"
#include "render/voxels.h"

struct cube {
    int east, south, layer;
    struct offset at; /* where the stamp goes */
    color tint;
    bool is_water;
    unsigned parts;   /* a bit for each stamp_part that is exposed */
    unsigned creases; /* and for each edge where the surface really bends */
    float shadow;     /* on the top: 0 to 1 */
};

typedef void cube_brush(void *context, const struct cube *cube);

/* Visits the cubes that touch the rows from `top` up to `bottom`. */
void cubes_traverse(const struct voxels *voxels, int top, int bottom, cube_brush *brush,
                    void *context);

/* A face's colour in the light. `openness` is 1, or less where neighbours hide the sky. */
color cubes_shade(const struct cube *cube, enum stamp_part face, float openness);

/* Each fills a target of the camera's size, and leaves it clear around the world. */
bool cubes_draw_characters(const struct voxels *voxels, const struct canvas *canvas,
                           struct error *error);
bool cubes_draw_pixels(const struct voxels *voxels, const struct picture *picture,
                       struct error *error);

/* From a camera to a picture, with cubes as fine as suits its size. */
bool cubes_draw_view(const struct scene *scene, const struct camera *camera,
                     const struct picture *picture, struct error *error);

#endif
