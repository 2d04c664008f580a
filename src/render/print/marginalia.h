/* What is lettered on an exported map: the scale bar, the legend and the numbers of a grid. */
#ifndef FJELL_RENDER_PRINT_MARGINALIA_H
#define FJELL_RENDER_PRINT_MARGINALIA_H

#include "base/picture.h"
#include "render/scene.h"

/* The rows of pixels that a page of that size keeps under its map, for the legend and the bar. */
int marginalia_foot(const struct look *look, struct size page);

/* If the look asks for it. The numbers go under the names of places, and the rest over them. */
bool marginalia_number_cells(const struct scene *scene, const struct window *window,
                             const struct picture *picture, struct error *error);

/* Draws the scale bar and the legend that the look asks for. `window` is the picture's: it has
 * square pixels and contains the region `asked`. Whitens what lies outside the world and, on paper,
 * the margin and the foot. */
bool marginalia_draw(const struct scene *scene, const struct window *window, struct region asked,
                     bool is_on_paper, const struct picture *picture, struct error *error);

#endif
