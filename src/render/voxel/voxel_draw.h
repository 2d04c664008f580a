/* Draws the isometric view of a world. */
#ifndef FJELL_RENDER_VOXEL_VOXEL_DRAW_H
#define FJELL_RENDER_VOXEL_VOXEL_DRAW_H

#include "base/canvas.h"
#include "base/picture.h"
#include "render/voxel/composition.h"
#include "render/voxel/pins.h"

/* What a cell shows. */
struct hit {
    struct offset cell;
    bool is_found;      /* not the sky */
    struct position at; /* on ground of the level that is drawn there */
};

/* Each fills a target of the composition's size. If `hit` is given, the caller sets its `cell` and
 * the rest is filled in. `pins` may be NULL. */
bool voxel_draw_cells(const struct composition *composition, const struct canvas *canvas,
                      struct hit *hit, struct pins *pins, struct error *error);
bool voxel_draw_pixels(const struct composition *composition, const struct picture *picture,
                       struct pins *pins, struct error *error);

#endif
