/* Which files the user wants made of a world, and where. */
#ifndef FJELL_SETTINGS_EXPORT_REQUEST_H
#define FJELL_SETTINGS_EXPORT_REQUEST_H

#include "io/format.h"
#include "render/chart/chart.h"
#include "view/view.h"

enum { EXPORT_MAX_SIDE = 16385, EXPORT_MAX_TILED_SIDE = 1 << 22 };

enum depth { DEPTH_8, DEPTH_16 };

/* A size or a list of numbers is absent when its first number is 0 or NaN. */
struct export_request {
    const char *output; /* not owned */
    int format, byte_order, engine;
    bool names_byte_order;
    struct size tiles;
    int frames;
    float fps;
    struct size resolution; /* a height of 0 means the longer side, at the image's proportions */
    int depth;
    bool wants_numbers; /* of a layer that would otherwise be in colour */
    float tolerance;    /* of a mesh, in metres; 0 is absent */
    int paper, style;
    bool has_parchment;
    char title[CHART_TITLE_BYTES];
    double range[2], tile[2];
    struct region region; /* in the user's cells */
    bool names_region;    /* the user gave it; it was not worked out from a view */
    bool is_one_of_many;  /* of the worlds of --seeds */
};

/* From --format, or else from the output's extension; FORMAT_AUTO if neither tells. */
static inline int export_request_format(const struct export_request *request)
{
    return request->format || !request->output ? request->format : format_for_path(request->output);
}

static inline bool export_request_takes_pictures(const struct export_request *request)
{
    int format = export_request_format(request);
    return format == FORMAT_AUTO || format_at(format)->has_pictures;
}

/* Whether it is for one chosen layer or view, and not for the usual maps. */
static inline bool export_request_names_image(const struct export_request *request,
                                              const struct view *view)
{
    return view->names_layer || view->kind != VIEW_SPLIT || request->frames || request->paper ||
           request->style;
}

#endif
