#include "render/print/grid_labels.h"

#include "render/game_cells.h"
#include "render/overlay.h"
#include "render/print/lettering.h"

/* In cell widths: a label's height, and the distance from the cell's centre up to its top. */
static const float LABEL_HEIGHT = 0.11F, LABEL_RISE = 0.36F;

struct numbering {
    const struct press *press;
    const struct window *window;
    const struct picture *picture;
    float largest_letter;
};

static void draw_label(void *context, const struct game_cell *cell)
{
    const struct numbering *job = context;
    struct screen_point at = window_point_of(job->window, cell->centre);
    float side = (float)(cell->width / job->window->y.step);
    float letter = min_float(LABEL_HEIGHT * side, job->largest_letter);
    if (!*cell->name)
        return;
    float width = lettering_width(job->press, letter, cell->name);
    struct area text = {(float)at.x - width / 2, (float)at.y - LABEL_RISE * side, width, letter};
    lettering_write_faintly(job->press, job->picture, text.x, text.y, letter, cell->name);
}

void grid_labels_draw(const struct press *press, const struct scene *scene,
                      const struct window *window, float largest_letter,
                      const struct picture *picture)
{
    if (overlay_shows_grid(scene, window->y.step))
        game_cells_visit(scene, window_region(window), draw_label,
                         &(struct numbering){press, window, picture, largest_letter});
}
