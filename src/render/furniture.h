/* What is lettered on an exported map: the scale bar, the legend and the numbers of a grid. */
#ifndef FJELL_RENDER_FURNITURE_H
#define FJELL_RENDER_FURNITURE_H

#include "base/picture.h"
#include "render/scene.h"

/* Draws what the scene's look asks for on a map of that window, whose pixels are square. It clears
 * what lies outside the world, and `margin` pixels all round. */
void furniture_draw(const struct scene *scene, const struct window *window, int margin,
                    const struct picture *picture);

#endif
