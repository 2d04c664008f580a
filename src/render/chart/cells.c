/* A game's hexagons or squares, and their numbers. */
#include "render/chart/parts.h"

#include "render/chart/strands.h"
#include "render/game_cells.h"
#include "render/overlay.h"

/* In units: the narrowest cell that is numbered, and the largest numbers. */
static const double NARROWEST_NUMBERED = 20, LARGEST_NUMBER = 14;
static const double ROSE_REACH = 160;

enum { EDGE_POINTS = 24 };

/* It gives way to names. */
static void add_edge(struct sheet *sheet, struct vec2 from, struct vec2 to)
{
    struct vec2 points[EDGE_POINTS];
    for (int i = 0; i < EDGE_POINTS; i++)
        points[i] = vec2_along(from, vec2_along(to, from, -1), (double)i / (EDGE_POINTS - 1));
    struct curve rest = {points, NULL, EDGE_POINTS}, run;
    while (strands_next_run(sheet, &rest, 0, ON_CLEARING | ON_VOID, &run))
        drawing_line(sheet->drawing, POINTS(run.points[0], run.points[run.count - 1]));
}

static void draw_cell(void *context, const struct game_cell *cell)
{
    struct sheet *sheet = context;
    /* The other edges are its neighbours'. */
    for (int i = 0; i < cell->corner_count / 2; i++)
        add_edge(sheet, sheet_point(sheet, cell->corners[i]),
                 sheet_point(sheet, cell->corners[i + 1]));
    drawing_stroke(sheet->drawing, sheet->inks->line, sheet->inks->has_washes ? 0.55 : 0.45, 1);

    double width = cell->width / sheet->metres;
    struct font font = {fmin(0.22 * width, LARGEST_NUMBER), false, 0.03};
    struct vec2 at = sheet_point(sheet, cell->centre);
    at.y -= 0.42 * width - 0.8 * font.size;
    struct region box = {at.x - 1.2 * font.size, at.y - 0.7 * font.size, 2.4 * font.size,
                         0.8 * font.size};
    if (sheet->scene->look.grid_labels && *cell->name && width >= NARROWEST_NUMBERED &&
        region_contains(region_grown(sheet->map, -2 * font.size), at.x, at.y) &&
        !(sheet_flags_in(sheet, box) & (ON_CLEARING | ON_MOUNTAIN | ON_HILL | ON_COAST)) &&
        hypot(at.x - sheet->rose.x, at.y - sheet->rose.y) > ROSE_REACH) {
        drawing_text(sheet->drawing, cell->name, font,
                     (struct wash){sheet->inks->line, sheet->inks->has_washes ? 0.75 : 0.6},
                     (struct stroke){{sheet_ground(sheet, at), 0.8}, .width = 3},
                     POINTS(at, {1, 0}));
        sheet_mark_box(sheet, box, ON_FIELD);
    }
}

void cells_draw(struct sheet *sheet)
{
    if (!overlay_shows_grid(sheet->scene, 2 * sheet->metres))
        return;
    drawing_layer(sheet->drawing, "grid", true);
    game_cells_visit(sheet->scene, window_region(&sheet->window), draw_cell, sheet);
}
