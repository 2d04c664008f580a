#include "ui/layout.h"

enum {
    LEAST_ROWS_FOR_LEGEND = 6,
    READOUT_WIDTH = 30,
    LEAST_ROWS_FOR_READOUT = 16, /* of its own */
    LEAST_WIDTH_FOR_ONE_ROW = 110,
    LEGEND_PERCENT = 66,
    READOUT_GAP = 3,
    LEAST_SIDE_BY_SIDE = 64, /* columns */
    LEAST_STACKED = 18,      /* rows */
    SIDEBAR_TEXT_ROWS = 7,
    SIDEBAR_PERCENT = 35,
    INSET_SHARE = 4,
    LEAST_INSET_ROWS = 4,
    STACKED_MAP_PERCENT = 42,
};

static void add_pane(struct layout *layout, enum view view, struct rect rect)
{
    if (rect.width > 0 && rect.height > 0) {
        layout->panes[layout->pane_count].view = view;
        layout->panes[layout->pane_count++].rect = rect;
    }
}

/* The voxels on the left; on the right a square map, with its legend and readout under it. */
static struct layout side_by_side(struct size size)
{
    struct layout layout = {0};
    int map_rows = min_int(size.width * SIDEBAR_PERCENT / 200, size.height - SIDEBAR_TEXT_ROWS);
    int width = max_int(2 * map_rows, READOUT_WIDTH - 2);
    int left = size.width - width;
    add_pane(&layout, VIEW_ISO, (struct rect){0, 0, left - 1, size.height});
    add_pane(&layout, VIEW_MAP, (struct rect){left, 0, width, map_rows});
    layout.readout = (struct rect){left, map_rows, width, 1};
    layout.legend = (struct rect){left, map_rows + 2, width, size.height - map_rows - 2};
    return layout;
}

/* The whole frame, with a small map in a corner. */
static struct layout in_flight(struct size size)
{
    struct layout layout = {0};
    int map_rows = min_int(size.height / INSET_SHARE, size.width / INSET_SHARE / 2);
    add_pane(&layout, VIEW_FLY, (struct rect){0, 0, size.width, size.height});
    if (map_rows >= LEAST_INSET_ROWS)
        add_pane(&layout, VIEW_MAP,
                 (struct rect){size.width - 2 * map_rows, 0, 2 * map_rows, map_rows});
    return layout;
}

/* Puts the legend and the readout along the bottom, and returns the rows that are left. */
static int place_words(struct layout *layout, struct size size)
{
    if (size.height < LEAST_ROWS_FOR_LEGEND)
        return size.height;
    int last = size.height - 1;
    if (size.width < LEAST_WIDTH_FOR_ONE_ROW && size.height >= LEAST_ROWS_FOR_READOUT) {
        layout->readout = (struct rect){0, last - 1, size.width, 1};
        layout->legend = (struct rect){0, last, size.width, 1};
        return last - 1;
    }
    int legend =
        size.width < LEAST_WIDTH_FOR_ONE_ROW ? size.width : size.width * LEGEND_PERCENT / 100;
    layout->legend = (struct rect){0, last, legend, 1};
    layout->readout =
        (struct rect){legend + READOUT_GAP, last, size.width - legend - READOUT_GAP, 1};
    if (layout->readout.width <= 0)
        layout->readout = (struct rect){0};
    return last;
}

struct layout layout_frame(enum view view, struct size size)
{
    if (view == VIEW_SPLIT && size.width >= LEAST_SIDE_BY_SIDE &&
        size.height > 2 * SIDEBAR_TEXT_ROWS - 2)
        return side_by_side(size);

    if (view == VIEW_FLY)
        return in_flight(size);

    struct layout layout = {0};
    size.height = place_words(&layout, size);
    if (view != VIEW_SPLIT) {
        add_pane(&layout, view, (struct rect){0, 0, size.width, size.height});
    } else if (size.height >= LEAST_STACKED) {
        int map_rows = size.height * STACKED_MAP_PERCENT / 100;
        add_pane(&layout, VIEW_ISO, (struct rect){0, 0, size.width, size.height - map_rows});
        add_pane(&layout, VIEW_MAP, (struct rect){0, size.height - map_rows, size.width, map_rows});
    } else {
        int map_width = min_int(2 * size.height, size.width * SIDEBAR_PERCENT / 100);
        add_pane(&layout, VIEW_ISO, (struct rect){0, 0, size.width - map_width, size.height});
        add_pane(&layout, VIEW_MAP,
                 (struct rect){size.width - map_width, 0, map_width, size.height});
    }
    return layout;
}
