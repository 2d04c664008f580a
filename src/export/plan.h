/* Decides, from the settings, which images an export makes and what they are called. */
#ifndef FJELL_EXPORT_PLAN_H
#define FJELL_EXPORT_PLAN_H

#include "export/subject.h"
#include "io/format.h"
#include "io/outfile.h"

#include <limits.h>

enum { PLAN_MAX_SUBJECTS = 4 };

struct plan {
    struct subject subjects[PLAN_MAX_SUBJECTS];
    int count;
    const struct format *format;
    const char *file;      /* the one name that the user gave, or NULL */
    const char *directory; /* otherwise; NULL for the current one */
    char stem[128];        /* of the names that fjell chooses */
    int copy;              /* from 2 on, a number that keeps them clear of older files */
};

/* The range of heights is left for plan_set_range, since it needs the world. */
bool plan_make(struct plan *plan, const struct settings *settings, struct error *error);
void plan_set_range(struct plan *plan, const struct settings *settings, const struct world *world);

void plan_path(const struct plan *plan, int index, char path[PATH_MAX]);

#endif
