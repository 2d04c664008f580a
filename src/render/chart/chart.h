/* A map to frame or to print, in ink or as an atlas page, with its names, title and border. */
#ifndef FJELL_RENDER_CHART_CHART_H
#define FJELL_RENDER_CHART_CHART_H

#include "base/task.h"
#include "render/scene.h"

struct drawing;

enum chart_style { STYLE_PLAIN, STYLE_INK, STYLE_ATLAS };

/* NULL past the last. */
const char *chart_style_name(int index);

/* The longer side of a page may be so many times the shorter. */
enum { CHART_MOST_OBLONG = 4, CHART_TITLE_BYTES = 128 };

struct chart_request {
    enum chart_style style; /* not STYLE_PLAIN */
    bool has_parchment;     /* otherwise ink is black on white */
    const char *title;      /* or empty */
    const char *file_title; /* for a world with no name */
    struct size pixels;
    int margin;           /* the pixels at each edge that a printer cannot reach */
    struct region region; /* to show, in metres */
};

/* The page's pixels, in metres. The map fills the frame: a whole island is brought up to it, and
 * the region grows to the frame's shape or, where the world ends, is cropped to it. */
struct window chart_frame(const struct scene *scene, const struct chart_request *request);

/* Free the drawing even after a failure. */
bool chart_draw(struct drawing *drawing, char title[CHART_TITLE_BYTES], const struct scene *scene,
                const struct chart_request *request, struct task *task);

#endif
