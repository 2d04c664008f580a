/* The view from straight above, north up. Windows are in the world's cells. */
#ifndef FJELL_RENDER_MAP_H
#define FJELL_RENDER_MAP_H

#include "base/canvas.h"
#include "base/picture.h"
#include "render/layer.h"

/* Each fills a target of the window's size, and leaves clear what lies outside the world. */
void map_draw_pixels(const struct scene *scene, const struct window *window,
                     const struct picture *picture);
void map_draw_characters(const struct scene *scene, const struct window *window,
                         const struct canvas *canvas);

/* The cell that stands for an entry of a key, with `tint` as its colour. */
struct cell map_character(enum tones tones, char mark, color tint);

#endif
