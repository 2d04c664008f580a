/* Coloured pixels, row 0 at the top. */
#ifndef FJELL_BASE_PICTURE_H
#define FJELL_BASE_PICTURE_H

#include "base/color.h"
#include "base/grid.h"

struct picture {
    int width, height;
    color *pixels;
};

/* The pixels start uninitialised. A zeroed or freed picture may be freed again. */
bool picture_create(struct picture *picture, struct size size, struct error *error);
void picture_free(struct picture *picture);

KERNEL_PART color *picture_row(const struct picture *picture, int y)
{
    return &picture->pixels[y * picture->width];
}

/* Gives every clear pixel the colour `backdrop`. */
void picture_flatten(const struct picture *picture, color backdrop);

/* Writes three bytes a pixel. `bytes` may be the pixels themselves. */
void picture_pack_rgb(const struct picture *picture, uint8_t *bytes);

#endif
