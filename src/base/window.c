#include "base/window.h"

#include "base/parallel.h"
#include "base/scalar.h"

struct tiling {
    const struct window *window;
    int tile_width, tile_height, tiles_across;
    window_visitor *visit;
    void *context;
};

static struct axis cut(struct axis axis, int start, int length)
{
    axis.first += start;
    axis.count = min_int(length, axis.count - start);
    return axis;
}

static void visit_tiles(void *context, int first, int end)
{
    const struct tiling *tiling = context;
    for (int i = first; i < end; i++) {
        int column = i % tiling->tiles_across * tiling->tile_width;
        int row = i / tiling->tiles_across * tiling->tile_height;
        struct window tile = {cut(tiling->window->x, column, tiling->tile_width),
                              cut(tiling->window->y, row, tiling->tile_height)};
        tiling->visit(tiling->context, &tile);
    }
}

void window_visit_tiles(const struct window *window, int tile_width, int tile_height,
                        window_visitor *visit, void *context)
{
    int across = divide_up(window->x.count, tile_width);
    int down = divide_up(window->y.count, tile_height);
    struct tiling tiling = {window, tile_width, tile_height, across, visit, context};
    parallel_for(across * down, 1, visit_tiles, &tiling);
}
