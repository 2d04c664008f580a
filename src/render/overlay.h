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

/* False with no grid, or where points `step` metres apart are so coarse that it would hide the map.
 */
bool overlay_shows_grid(const struct scene *scene, double step);
bool overlay_grid_fits(double world_width, double cells, double step);

/* How many there are across a world so wide. */
double overlay_grid_cells(const struct look *look, double world_metres);

/* Doubles the size of the grid's cells until they show at this step. */
void overlay_coarsen_grid(struct scene *scene, double step);

static const float HEX_ROW = 0.8660254F; /* between rows of hexagons 1 across */

struct game_grid {
    enum grid_overlay kind;
    struct vec2 scale; /* grid cells per metre, along a row and from row to row */
    bool is_turned;    /* its rows run south, as flat hexagons' do */
};

/* Between the world's axes and the grid's, either way. */
static inline struct vec2 game_grid_turn(struct game_grid grid, struct vec2 at)
{
    return grid.is_turned ? (struct vec2){at.y, at.x} : at;
}

/* The kind is GRID_NONE if the grid does not show at this step; at 0 any does. */
struct game_grid overlay_grid(const struct scene *scene, double step);

/* From a place to the nearest line, in metres. */
double overlay_grid_distance(struct game_grid grid, struct position at);

/* The glyph of the grid line in the character cell that shows `at`, or 0. `right` and `down` are
 * the world offsets to the next cell in each direction. */
int overlay_grid_glyph(struct game_grid grid, struct position at, struct vec2 right,
                       struct vec2 down, bool has_unicode);

/* Columns and rows that reach into the world. */
struct size overlay_grid_size(const struct scene *scene);

/* In metres. Columns and rows count from 0 in the north-west. */
struct position overlay_grid_centre(const struct scene *scene, int column, int row);

/* The height between contours, for points `step` metres apart. */
double overlay_contour_interval(const struct scene *scene, double step);

/* The largest of 1, 2, 5, 10, 20... that is not over `most`. */
double overlay_round_number(double most);

#endif
