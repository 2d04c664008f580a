/* The words beside a picture: what its colours mean, and what lies at one place. */
#ifndef FJELL_UI_LEGEND_H
#define FJELL_UI_LEGEND_H

#include "ui/display.h"

/* A tall canvas gets a list, and a single row a strip. `has_marks` shows the map's characters. */
void legend_draw(const struct scene *scene, const struct display *display, bool has_marks,
                 const struct canvas *canvas);

/* Position, height and level, where the finest thing shown is `step` cells across. If there is
 * room, the overlays of a map with points `map_step` apart are named too; 0 is no map. */
void legend_draw_readout(const struct scene *scene, struct point at, double step, double map_step,
                         const struct canvas *canvas);

#endif
