/* What is lettered on an exported map: the scale bar, the legend and the numbers of a grid. */
#ifndef FJELL_RENDER_FURNITURE_H
#define FJELL_RENDER_FURNITURE_H

#include "base/picture.h"
#include "render/key.h"
#include "render/scene.h"

enum { FURNITURE_PAPER = 0xffffff, FURNITURE_NOTE_BYTES = 40 };

struct scale_bar {
    double points; /* its length */
    char label[32];
};

/* The longest round distance that fits in `room` points, each `step` cells from the next. */
struct scale_bar furniture_scale_bar(const struct world *world, double step, double room);

/* The like of "contours 50 m" and "hex 1 km", for the overlays that show. Returns how many. */
int furniture_notes(const struct scene *scene, double step, char notes[2][FURNITURE_NOTE_BYTES]);

/* Draws what the scene's look asks for on a map of that window, and clears `margin` pixels round
 * it. */
void furniture_draw(const struct scene *scene, const struct window *window, int margin,
                    const struct picture *picture);

#endif
