/* One view of the world in a rectangle of cells. */
#ifndef FJELL_UI_PANE_H
#define FJELL_UI_PANE_H

#include "base/picture.h"
#include "flight/flight.h"
#include "render/iso.h"
#include "ui/display.h"

/* A cell is twice as tall as it is wide. */
enum { CELL_ASPECT = 2 };

struct pane {
    enum view view;
    enum glyphs glyphs; /* of its cells */
    struct rect rect;
    bool is_inset; /* the small map beside another view */
    struct camera camera;
    struct flight *flight;

    /* The view's plan fills in the rest, and the blanks of the camera. */
    struct offset origin; /* of its first cell, on an endless sheet; a pan changes only this */
    double step;          /* world cells from one column to the next */
    double grain;         /* world cells across the finest thing that it shows */
    struct iso iso;
};

/* What a pane's cell shows. */
struct sighting {
    struct offset cell; /* in the frame */
    bool is_found;
    struct point at;
};

struct view_operations {
    /* Afterward the pane refers to the scene. */
    void (*plan)(struct pane *pane, const struct scene *scene);

    /* `canvas` is the pane's rectangle. `sighting`, if given, has its cell in there. */
    bool (*draw)(const struct pane *pane, const struct scene *scene, const struct display *display,
                 const struct canvas *canvas, struct sighting *sighting, struct task *task);

    /* The same view with real pixels, filling `picture`, on any thread. */
    bool (*draw_image)(const struct pane *pane, const struct scene *scene,
                       const struct picture *picture, struct task *task);

    /* The place in the world at a point that is measured in cells from the pane's corner. */
    struct point (*ground_at)(const struct pane *pane, struct point point);
};

extern const struct view_operations MAP_VIEW, ISO_VIEW, FLY_VIEW;

const struct view_operations *pane_operations(const struct pane *pane);

/* The place in the world at a point of the frame, which is measured in cells. */
struct point pane_ground_at(const struct pane *pane, double x, double y);

/* Where in the frame a map shows a place. */
struct point pane_place_on_map(const struct pane *pane, struct point at);

/* How many points of a picture one cell shows, each way. */
struct size pane_points_in_cell(const struct pane *pane, const struct display *display);

/* Turns such a picture into blocks. `is_flat` keeps its colours exact. */
void pane_fit_blocks(const struct pane *pane, const struct picture *picture, bool is_flat,
                     const struct display *display, const struct canvas *canvas);

#endif
