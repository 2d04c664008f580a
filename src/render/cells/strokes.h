/* Thin lines made of characters. Cells are 1 wide and 1 tall here. */
#ifndef FJELL_RENDER_CELLS_STROKES_H
#define FJELL_RENDER_CELLS_STROKES_H

#include "base/plane.h"

/* The glyph for the line where a quantity is 0, given its `value` in the middle of a cell and how
 * it changes from cell to cell. 0 if the line belongs to another cell. */
int strokes_glyph(double value, struct vec2 gradient, bool has_unicode);

/* The glyph that joins the sides of a cell named in `links`, a mask from streams_links. */
int strokes_junction(unsigned links, bool has_unicode);

/* Whether a glyph is one of Unicode's lines for boxes. */
static inline bool strokes_is_box(int glyph)
{
    const int first = 0x2500, last = 0x257f;
    return glyph >= first && glyph <= last;
}

#endif
