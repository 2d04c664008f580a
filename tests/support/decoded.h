/* A PNG as libpng reads it, with no transformation. */
#ifndef FJELL_TESTS_DECODED_H
#define FJELL_TESTS_DECODED_H

#include <png.h>

struct decoded {
    int width, height, depth, channels;
    png_structp png;
    png_infop info;
};

struct decoded decoded_open(const char *path);
void decoded_close(struct decoded *image);

int decoded_sample(const struct decoded *image, int x, int y, int channel);

/* NULL if there is no such text. */
const char *decoded_text(const struct decoded *image, const char *key);

#endif
