/* The numbers of a grid's cells, on an exported map. */
#ifndef FJELL_RENDER_PRINT_GRID_LABELS_H
#define FJELL_RENDER_PRINT_GRID_LABELS_H

#include "render/print/press.h"
#include "render/scene.h"

void grid_labels_draw(const struct press *press, const struct scene *scene,
                      const struct window *window, float largest_letter,
                      const struct picture *picture);

#endif
