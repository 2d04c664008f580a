/* A small palette made for one picture. */
#ifndef FJELL_TERM_SWATCHES_H
#define FJELL_TERM_SWATCHES_H

#include "base/picture.h"

/* Colours are first put in bins of five bits a channel. */
enum { SWATCHES_MAX = 256, SWATCH_BINS = 1 << 15 };

struct swatches {
    int count;
    color colors[SWATCHES_MAX];
    uint8_t of_bin[SWATCH_BINS];
};

bool swatches_choose(struct swatches *swatches, const struct picture *picture, int most,
                     struct error *error);

KERNEL_PART int swatches_bin(color value)
{
    return (int)((value >> 9 & 0x7c00) | (value >> 6 & 0x3e0) | (value >> 3 & 0x1f));
}

#endif
