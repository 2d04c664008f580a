/* Text laid out by curses, in a pad that is never refreshed: its cells are read back and laid over
 * the picture. Pads need an open terminal. */
#ifndef FJELL_TERM_PAD_H
#define FJELL_TERM_PAD_H

#include "base/canvas.h"

enum text_style {
    TEXT_PLAIN,
    TEXT_STRONG,
    TEXT_FAINT,
    TEXT_KEY,
    TEXT_CHOSEN,
    TEXT_ALERT,
    TEXT_STYLES
};

/* The colours and attributes of each style, in the cells' fields. */
struct theme {
    struct cell styles[TEXT_STYLES];
    bool has_unicode;
};

struct pad;

/* NULL for an empty size, or with no memory. The other functions then do nothing. */
struct pad *pad_create(struct size size, const struct theme *theme);

void pad_move(struct pad *pad, int x, int y);

/* Writes what fits before column `limit`, and returns the rest. The text must be printable. */
const char *pad_write(struct pad *pad, enum text_style style, const char *text, int limit);

void pad_frame(struct pad *pad, const char *title);

/* Copies the pad onto the canvas, clipped, and frees it. */
void pad_finish(struct pad *pad, const struct canvas *canvas, int x, int y);

/* The columns that printable text takes. */
int pad_text_width(const char *text);

#endif
