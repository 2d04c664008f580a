/* Which images an export makes, and what they are called. planner.h makes a plan. */
#ifndef FJELL_EXPORT_PLAN_H
#define FJELL_EXPORT_PLAN_H

#include "export/destination.h"
#include "export/image.h"

enum { PLAN_MAX_ITEMS = 9 };

/* All that decides an export. */
struct export_spec {
    struct document document;
    struct view view;
    struct export_request request;
};

struct plan_item {
    struct image image; /* whole, before it is cut into tiles */
    const struct format *format;
    const char *name;
};

struct plan {
    struct export_spec asked;
    struct export_spec spec; /* the same, with the world adapted to an engine */
    struct plan_item items[PLAN_MAX_ITEMS];
    int count;
    bool is_tiled;
    struct size tiles;
    int overlap; /* samples that neighbouring tiles share */
    bool is_video;
    /* The parts to make of each item: tiles, counted row by row, or frames. */
    int first_part, end_part;
    struct destination destination;
    bool has_instructions; /* for an engine, in a text file */
};

/* A file of features has them unless they are turned off. */
bool plan_shows_places(const struct plan_item *item, const struct look *look);

struct size plan_largest_tile(const struct plan *plan);
struct image plan_tile(const struct plan *plan, int item, int part);

/* Writes the path of one part of an item. Returns the `number_at` to give to outfile_open. */
int plan_path(const struct plan *plan, int item, int part, char path[PATH_MAX]);

#endif
