/* Decides, from the settings, which images an export makes and what they are called. */
#ifndef FJELL_EXPORT_PLAN_H
#define FJELL_EXPORT_PLAN_H

#include "export/subject.h"
#include "io/format.h"

#include <limits.h>

enum { PLAN_MAX_ITEMS = 5 };

struct plan_item {
    struct subject subject; /* whole, before it is cut into tiles */
    const struct format *format;
    const char *name;
    const char *extension;
};

struct plan {
    struct plan_item items[PLAN_MAX_ITEMS];
    int count;

    bool is_tiled;
    struct size tiles;
    int overlap; /* samples that neighbouring tiles share */
    bool is_video;
    /* The parts to make of each item: tiles, counted row by row, or frames. */
    int first_part, end_part;

    const char *file;      /* the one name that the user gave, or NULL */
    const char *directory; /* otherwise; NULL for the current one */
    char stem[128];        /* of the names that fjell chooses */
    int copy;              /* from 2 on, a number that keeps them clear of older files */
};

bool plan_make(struct plan *plan, const struct settings *settings, struct error *error);

/* Completes the plan with what needs the world: the range of heights, and square cells. */
void plan_fit(struct plan *plan, const struct settings *settings, const struct world *world);

struct subject plan_tile(const struct plan *plan, int item, int part);
void plan_path(const struct plan *plan, int item, int part, char path[PATH_MAX]);

/* For engine.c. A region is x, y, width and height. */
void plan_add(struct plan *plan, struct subject subject, const char *name, const char *extension);
struct size plan_image_size(struct size asked, const double region[4]);
struct window plan_window(const double region[4], struct size size);

#endif
