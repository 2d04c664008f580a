/* Lines drawn over a map: contours and a game grid. */
#ifndef FJELL_RENDER_OVERLAY_H
#define FJELL_RENDER_OVERLAY_H

#include "render/scene.h"

/* What the scene's overlays need of a patch. */
unsigned overlay_wants(const struct scene *scene);

/* Fills `ink`, laid out like the patch's arrays, with how much of each point the lines cover, or,
 * if negative, how much it is whitened. False, with `ink` untouched, if the scene has no overlay.
 */
bool overlay_draw(const struct scene *scene, const struct patch *patch, float *ink);

/* False with no grid, or where points `step` cells apart are so coarse that it would hide the map.
 */
bool overlay_shows_grid(const struct scene *scene, double step);

/* Columns and rows that reach into the world. */
struct size overlay_grid_size(const struct scene *scene);

/* In the world's cells. Columns and rows count from 0 in the north-west. */
struct point overlay_grid_centre(const struct scene *scene, int column, int row);

/* The height between contours, for points `step` cells apart. */
double overlay_contour_interval(const struct scene *scene, double step);

/* The largest of 1, 2, 5, 10, 20... that is not over `most`. */
double overlay_round_number(double most);

#endif
