/* The scale bar and legend of a printed map. */
#ifndef FJELL_RENDER_FURNITURE_H
#define FJELL_RENDER_FURNITURE_H

#include "base/picture.h"
#include "render/key.h"
#include "render/scene.h"

struct scale_bar {
    double points; /* its length */
    char label[32];
};

/* The longest round distance that fits in `room` points, each `step` cells from the next. */
struct scale_bar furniture_scale_bar(const struct world *world, double step, double room);

/* Draws whichever of the two the scene's look asks for on a map of that spacing. */
void furniture_draw(const struct scene *scene, double step, const struct picture *picture);

#endif
