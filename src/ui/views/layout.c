#include "ui/views/layout.h"

#include "base/canvas.h"

enum {
    LEAST_ROWS_FOR_LEGEND = 4,
    LEAST_WIDTH_FOR_READOUT = 60,
    LEAST_READOUT_WIDTH = 20,
    LEAST_DEGREES_WIDTH = 26,
    READOUT_PERCENT = 26,

    SIDEBAR_PERCENT = 28,
    SIDEBAR_TEXT_ROWS = 20,
    SIDEBAR_PADDING = 2,
    FACT_ROWS = 2,
    LEAST_SIDEBAR_MAP_ROWS = 19,
    /* The shape of a viewport that an island's voxels just fill. */
    VOXEL_COLUMNS_PER_TEN_ROWS = 26,

    /* The most of the main viewport's width and height that an inset takes. */
    SPLIT_INSET_WIDTH_PERCENT = 27,
    SPLIT_INSET_HEIGHT_PERCENT = 42,
    TALL_INSET_WIDTH_PERCENT = 55,
    FLIGHT_INSET_PERCENT = 25,
    LEAST_FLIGHT_INSET_ROWS = 4,

    /* From this zoom on the land fills the picture, so the inset is as small as a flight's. */
    CLOSE_ZOOM = 64,
    LEAST_CLOSE_INSET_ROWS = 7,
};

static void add_viewport(struct layout *layout, int view, struct rect rect)
{
    if (rect.width > 0 && rect.height > 0) {
        layout->viewports[layout->viewport_count].view = view;
        layout->viewports[layout->viewport_count++].rect = rect;
    }
}

/* A square map in the main viewport's upper right corner. */
static void add_inset(struct layout *layout, int rows)
{
    int columns = CELL_ASPECT * rows;
    int left = layout->viewports[0].rect.width - columns;
    add_viewport(layout, VIEW_MAP, (struct rect){left, 0, columns, rows});
    if (rows > 0)
        layout->inset = (struct rect){left - 1, 0, columns + 1, rows + 1};
}

static int inset_rows(struct size size, int width_percent, int height_percent)
{
    return min_int(size.width * width_percent / 100 / CELL_ASPECT,
                   size.height * height_percent / 100);
}

/* In a tall viewport, the inset map grows into the rows that an island leaves empty. */
static int split_inset_rows(struct size size)
{
    struct size spare = {size.width, size.height - 10 * size.width / VOXEL_COLUMNS_PER_TEN_ROWS};
    return max_int(inset_rows(size, SPLIT_INSET_WIDTH_PERCENT, SPLIT_INSET_HEIGHT_PERCENT),
                   inset_rows(spare, TALL_INSET_WIDTH_PERCENT, 100));
}

/* The main view on the left; on the right a square map, over the readout and the legend. */
static struct layout with_sidebar(int main, struct size size, int map_rows)
{
    struct layout layout = {0};
    int left = size.width - CELL_ASPECT * map_rows;
    add_viewport(&layout, main, (struct rect){0, 0, left - 1, size.height});
    add_viewport(&layout, VIEW_MAP, (struct rect){left, 0, size.width - left, map_rows});
    struct rect text = {left + SIDEBAR_PADDING - 1, map_rows + 1,
                        size.width - left - 2 * SIDEBAR_PADDING + 1, 1};
    layout.readout = text;
    layout.facts = (struct rect){text.x, size.height - FACT_ROWS - 1, text.width, FACT_ROWS};
    layout.legend = (struct rect){text.x, text.y + 2, text.width, layout.facts.y - text.y - 3};
    return layout;
}

/* Puts the legend and the readout along the bottom, and returns the rows that are left. */
static int place_words(struct layout *layout, struct size size, int least_readout)
{
    if (size.height < LEAST_ROWS_FOR_LEGEND)
        return size.height;
    int last = size.height - 1;
    int readout = size.width < LEAST_WIDTH_FOR_READOUT
                      ? 0
                      : max_int(size.width * READOUT_PERCENT / 100, least_readout);
    layout->legend = (struct rect){0, last, size.width - readout, 1};
    layout->readout =
        (struct rect){size.width - readout + (readout > 0), last, max_int(readout - 2, 0), 1};
    return last;
}

struct layout layout_frame(int view, struct size size, bool has_degrees, float zoom)
{
    int map_rows =
        min_int(size.width * SIDEBAR_PERCENT / 100 / CELL_ASPECT, size.height - SIDEBAR_TEXT_ROWS);
    enum inset inset = view_at(view)->inset;
    if (inset == INSET_BESIDE && map_rows >= LEAST_SIDEBAR_MAP_ROWS &&
        10 * (size.width - CELL_ASPECT * map_rows) >= VOXEL_COLUMNS_PER_TEN_ROWS * size.height)
        return with_sidebar(view_main(view), size, map_rows);

    struct layout layout = {0};
    if (!view_flies(view))
        size.height =
            place_words(&layout, size, has_degrees ? LEAST_DEGREES_WIDTH : LEAST_READOUT_WIDTH);
    add_viewport(&layout, view_main(view), (struct rect){0, 0, size.width, size.height});
    int flight_rows = inset_rows(size, FLIGHT_INSET_PERCENT, FLIGHT_INSET_PERCENT);
    if (inset == INSET_CORNER && flight_rows >= LEAST_FLIGHT_INSET_ROWS)
        add_inset(&layout, flight_rows);
    if (inset == INSET_BESIDE)
        add_inset(&layout, zoom >= CLOSE_ZOOM
                               ? min_int(split_inset_rows(size),
                                         max_int(flight_rows, LEAST_CLOSE_INSET_ROWS))
                               : split_inset_rows(size));
    return layout;
}
