/* Smooth lines and text on a picture, at any size. Lengths are in pixels. */
#ifndef FJELL_RENDER_PRINT_LETTERING_H
#define FJELL_RENDER_PRINT_LETTERING_H

#include "render/print/press.h"

enum { LETTERING_MOST_BYTES = 128 };

struct pen {
    color ink;
    float width;
};

struct area {
    float x, y, width, height;
};

/* Tints what lies under lettering; a `cover` of 1 hides it. */
void lettering_fill(const struct picture *picture, struct area area, color tint, float cover);

void lettering_line(const struct picture *picture, struct pen pen, float from_x, float from_y,
                    float to_x, float to_y);

/* (x, y) is the top left corner, and `height` that of a capital. */
void lettering_write(const struct press *press, const struct picture *picture, color ink, float x,
                     float y, float height, const char *text);
/* In grey with a pale rim, which shows on any colour and hides little. */
void lettering_write_faintly(const struct press *press, const struct picture *picture, float x,
                             float y, float height, const char *text);
float lettering_width(const struct press *press, float height, const char *text);

#endif
