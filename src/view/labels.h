/* The names of places, over a picture of any view. More appear as the view closes in. Whether one
 * shows depends only on those near it, so a pan moves them with the ground and changes nothing
 * else. */
#ifndef FJELL_VIEW_LABELS_H
#define FJELL_VIEW_LABELS_H

#include "view/viewport.h"

/* How the world falls on a picture. The picture's units may be cells, samples or pixels. */
struct label_view {
    const struct scene *scene;
    int kind; /* of view */
    struct size size;
    struct vec2 letter;     /* the room that one takes */
    struct position middle; /* or in flight, the eye */
    double step;            /* metres in a unit across */
    /* Where a place's label points to, or NaN if it cannot be seen. */
    struct screen_point (*anchor)(const void *context, struct position at);
    const void *context;
    bool is_narrow; /* a map with no room for names beside their marks */
};

/* For a viewport's cells, with its view's own `project`. */
struct label_view labels_of_viewport(const struct viewport *viewport);

/* For a map's pixels. The window must outlive the result. */
struct label_view labels_of_map(const struct scene *scene, const struct window *window,
                                struct vec2 letter);

/* A letter that suits an exported picture of this size. */
struct vec2 labels_letter_for(struct size picture);

/* `canvas` is the viewport's rectangle. */
void labels_draw(const struct label_view *view, const struct viewport *viewport,
                 const struct canvas *canvas);
bool labels_paint(const struct label_view *view, const struct picture *picture,
                  struct error *error);

/* As canvas_write, for text that may hold the accents of a name. */
int labels_write(const struct canvas *canvas, struct offset at, const char *text, bool has_unicode,
                 struct cell like);

#endif
