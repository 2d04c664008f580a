/* Something that stands on a voxel or hangs in the sky. It is drawn in characters from a sprite,
 * and in samples from a few flat shapes. */
#ifndef FJELL_RENDER_VOXEL_FIGURE_H
#define FJELL_RENDER_VOXEL_FIGURE_H

#include "base/canvas.h"
#include "render/cells/sprite.h"
#include "render/scene.h"

enum { FIGURE_MAX_PARTS = 5 };

/* The side toward the sun, the side away from it, and a trunk or the like. */
enum paint { PAINT_LIT, PAINT_SHADED, PAINT_STEM, PAINT_COUNT };

enum shape { SHAPE_NONE, SHAPE_CONE, SHAPE_OVAL, SHAPE_DOME, SHAPE_POST };

/* Measured from the figure's foot, in the figure's unit: x to the right and y up. */
struct part {
    enum shape shape;
    float x, y, half_width, height;
    enum paint left, right;
};

/* Its sprites have these paint codes:
 *   L, S, T  the lit, shaded or stem paint fills the cell
 *   l, s     the lit or shaded paint half covers it
 *   i, t     only the glyph is drawn, in the lit or stem ink */
struct figure {
    struct sprite far, near;             /* either may be empty, and the other is then used */
    struct part parts[FIGURE_MAX_PARTS]; /* each is drawn over those before it */
    struct part outline;                 /* optional: replaces `parts` in a very narrow figure */
    color papers[PAINT_COUNT], inks[PAINT_COUNT];
    bool takes_tint; /* its colours are multiplied by that of the ground */
};

/* A figure or a prop in one column of a picture. Lengths are in samples. */
struct standing {
    const struct figure *figure; /* one of these two is NULL */
    const struct prop *prop;
    float offset;        /* of the column's middle from the foot */
    float foot;          /* down the picture */
    float width, height; /* of the figure's unit */
    bool is_near;
    int floor; /* from here down, something nearer hides it */
    color ground;
};

/* `colors` is the column's samples. */
void figure_paint(const struct standing *standing, const struct scene *scene, color *colors);

/* `canvas` is the column's cells. */
void figure_stamp(const struct standing *standing, const struct scene *scene,
                  const struct canvas *canvas);

typedef void cell_stamper(const struct standing *standing, const struct scene *scene, char glyph,
                          char code, struct cell *cell);

/* The same for any sprite, whose paint codes `stamp` knows. */
void figure_stamp_sprite(const struct standing *standing, const struct sprite *sprite,
                         bool is_mirrored, cell_stamper *stamp, const struct scene *scene,
                         const struct canvas *canvas);

#endif
