/* One view of the world in a rectangle of cells. */
#ifndef FJELL_UI_PANE_H
#define FJELL_UI_PANE_H

#include "base/picture.h"
#include "flight/flight.h"
#include "render/iso.h"
#include "ui/display.h"

struct pane {
    enum view view;
    enum glyphs glyphs; /* of its cells */
    struct rect rect;
    struct camera camera;
    /* Where its first cell lies on an endless sheet of the picture. A pan changes only this. */
    struct offset origin;
    double step;           /* world cells from one column to the next, in a map */
    struct iso iso;        /* in a voxel view */
    struct flight *flight; /* in flight */
};

/* What a pane's cell shows. */
struct sighting {
    struct offset cell; /* in the frame */
    bool is_found;
    struct point at;
};

/* The pane refers to the scene. An inset is the small map beside another view. */
struct pane pane_plan(enum view view, struct rect rect, bool is_inset, const struct scene *scene,
                      const struct settings *settings, const struct display *display,
                      struct flight *flight);

/* Draws into its rectangle of `canvas`. `sighting` is filled in if its cell lies in the pane. */
bool pane_draw(const struct pane *pane, const struct scene *scene, const struct display *display,
               const struct canvas *canvas, struct sighting *sighting, struct error *error);

/* The same view with real pixels, filling `picture`. */
bool pane_draw_image(const struct pane *pane, const struct scene *scene,
                     const struct picture *picture, struct error *error);

/* The place in the world at a point of the frame, which is measured in cells. */
struct point pane_ground_at(const struct pane *pane, double x, double y);

/* Where in the frame a map shows a place. */
struct point pane_place_on_map(const struct pane *pane, struct point at);

#endif
