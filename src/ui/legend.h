/* The words beside a picture: what its colours mean, and what lies at one place. */
#ifndef FJELL_UI_LEGEND_H
#define FJELL_UI_LEGEND_H

#include "ui/display.h"

/* A tall canvas gets a list, and a single row a strip. `has_marks` shows the map's characters. */
void legend_draw(const struct scene *scene, const struct display *display, bool has_marks,
                 const struct canvas *canvas);

/* Position, height and level, as seen on a map whose columns are `step` cells apart. */
void legend_draw_readout(const struct scene *scene, struct point at, double step,
                         const struct canvas *canvas);

#endif
