/* Sets type and paints drawings, through the module that links to Cairo and Pango. Any thread may
 * call it. */
#ifndef FJELL_RENDER_PRINT_PRESS_H
#define FJELL_RENDER_PRINT_PRESS_H

#include "render/print/drawing.h"

#include <stdio.h>

#define PRESS_SYMBOL "fjell_press"

struct press {
    const char *version;
    /* The width of so many bytes of valid UTF-8. */
    double (*measure)(const char *text, int bytes, const struct font *font);
    /* Copies any bytes as valid UTF-8, cut short between letters if need be. */
    void (*spell)(const char *text, bool in_capitals, char *out, size_t size);
    /* Whether the installed fonts have every letter of some valid UTF-8. */
    bool (*can_set)(const char *text);
    /* Paints the pixels of `part`, which lies in the picture. */
    bool (*paint)(const struct drawing *drawing, const struct picture *picture, struct rect part);
    /* One page, of `points` to a unit. A failed write is left in the stream. */
    bool (*write_pdf)(const struct drawing *drawing, double points, const char *title,
                      FILE *stream);
};

/* Loads the module the first time. NULL if it is missing. */
const struct press *press_load(struct error *error);

/* Paints a whole picture, on all cores. */
bool press_paint(const struct press *press, const struct drawing *drawing,
                 const struct picture *picture, struct error *error);

#endif
