/* Text, set by Pango. render/print/press.h describes the first three. */
#ifndef FJELL_MODULES_CAIRO_TYPE_H
#define FJELL_MODULES_CAIRO_TYPE_H

#include "render/print/drawing.h"

#include <cairo.h>

double type_measure(const char *text, int bytes, const struct font *font);
void type_spell(const char *text, bool in_capitals, char *out, size_t size);

bool type_can_set(const char *text);

/* Adds the outlines of a text's letters to the path or, with `shows`, paints them as glyphs. */
void type_set(cairo_t *cairo, const struct drawing *drawing, const struct mark *mark, bool shows);

#endif
