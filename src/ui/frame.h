/* A whole picture in cells: panes, marks and legend. The explorer and `print` both show one. */
#ifndef FJELL_UI_FRAME_H
#define FJELL_UI_FRAME_H

#include "ui/layout.h"
#include "ui/pane.h"

struct frame {
    struct layout layout;
    struct pane panes[LAYOUT_MAX_PANES];
    const struct scene *scene;
    const struct display *display;
};

#define NO_POINTER ((struct offset){-1, -1})

/* The frame refers to the scene, the display and the flight. */
struct frame frame_plan(struct size size, const struct scene *scene,
                        const struct settings *settings, const struct display *display,
                        struct flight *flight);

/* The readout describes what is under `pointer`, or else the middle of the view. */
bool frame_draw(const struct frame *frame, struct offset pointer, const struct canvas *canvas,
                struct error *error);

/* NULL if the cell is in no pane. */
const struct pane *frame_pane_at(const struct frame *frame, struct offset cell);

#endif
