/* Where the parts of a frame go. */
#ifndef FJELL_UI_VIEWS_LAYOUT_H
#define FJELL_UI_VIEWS_LAYOUT_H

#include "settings/settings.h"

enum { LAYOUT_MAX_VIEWPORTS = 2 };

struct layout {
    int viewport_count;
    struct {
        int view; /* never VIEW_SPLIT */
        struct rect rect;
    } viewports[LAYOUT_MAX_VIEWPORTS]; /* the main one first */

    /* Each may be empty. */
    struct rect inset; /* the corner of the main viewport that the other covers, with its border */
    struct rect legend, readout, facts;
};

/* With `has_degrees`, the readout needs more room. */
struct layout layout_frame(int view, struct size size, bool has_degrees, float zoom);

#endif
