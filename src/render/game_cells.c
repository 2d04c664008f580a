#include "render/game_cells.h"

#include "render/overlay.h"
#include "terrain/patch.h"

#include <stdio.h>

/* Here x runs along the lattice's rows, which for flat hexagons is southward. */
struct lattice {
    const struct scene *scene;
    struct game_grid grid;
    struct size size;
    struct vec2 pitch;
};

static struct position beside(const struct lattice *lattice, struct position centre, double x,
                              double y)
{
    struct vec2 away =
        game_grid_turn(lattice->grid, (struct vec2){x * lattice->pitch.x, y * lattice->pitch.y});
    return position_along(centre, away, 1);
}

static void name_cell(const struct lattice *lattice, struct offset at, struct game_cell *cell)
{
    const struct scene *scene = lattice->scene;
    if (!traits_contains(scene->traits, beside(lattice, cell->centre, -0.25, -0.25)) ||
        !traits_contains(scene->traits, beside(lattice, cell->centre, 0.25, 0)) ||
        patch_cell(scene->world, cell->centre).is_absent)
        return;
    /* Numbering skips hexagons that the edge cuts in half: row 0, and the first of each even row.
     */
    bool is_hex = lattice->grid.kind == GRID_HEX;
    int along = wrap_int(at.x - (is_hex && at.y % 2 == 0), lattice->size.width) + 1;
    int across = wrap_int(at.y - is_hex, lattice->size.height) + 1;
    int digits = snprintf(NULL, 0, "%02d", size_longer_side(lattice->size));
    cell->column = lattice->grid.is_turned ? across : along;
    cell->row = lattice->grid.is_turned ? along : across;
    snprintf(cell->name, sizeof cell->name, "%0*d%0*d", digits, cell->column, digits, cell->row);
}

void game_cells_visit(const struct scene *scene, struct region region, game_cell_visitor *visit,
                      void *context)
{
    static const struct vec2 HEXAGON[] = {{-0.5, 1.0 / 3}, {-0.5, -1.0 / 3}, {0, -2.0 / 3},
                                          {0.5, -1.0 / 3}, {0.5, 1.0 / 3},   {0, 2.0 / 3}},
                             SQUARE[] = {{-0.5, 0.5}, {-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}};
    struct game_grid grid = overlay_grid(scene, 0);
    bool is_hex = grid.kind == GRID_HEX;
    struct lattice lattice = {scene,
                              grid,
                              overlay_grid_size(scene),
                              {1 / grid.scale.x, (is_hex ? (double)HEX_ROW : 1) / grid.scale.y}};
    struct vec2 from = game_grid_turn(grid, (struct vec2){region.x, region.y}),
                size = game_grid_turn(grid, (struct vec2){region.width, region.height});
    struct region cells = {from.x / lattice.pitch.x, from.y / lattice.pitch.y,
                           size.x / lattice.pitch.x, size.y / lattice.pitch.y};
    struct offset at;
    RECT_EACH (at, rect_grown(rect_covering(cells, 1), 1)) {
        struct game_cell cell = {overlay_grid_centre(scene, at.x, at.y), lattice.pitch.x,
                                 .corner_count = is_hex ? 6 : 4};
        for (int i = 0; i < cell.corner_count; i++) {
            struct vec2 corner = (is_hex ? HEXAGON : SQUARE)[i];
            cell.corners[i] = beside(&lattice, cell.centre, corner.x, corner.y);
        }
        name_cell(&lattice, at, &cell);
        visit(context, &cell);
    }
}
