/* PNG, through stb_image_write. */
#ifndef FJELL_IO_PNG_WRITE_H
#define FJELL_IO_PNG_WRITE_H

#include "io/format.h"

/* The key of a note that holds the CRC-32 of the samples, in hexadecimal. It tells an image that
 * was edited from one that was not. */
#define PNG_CHECKSUM_KEY "fjell checksum"

format_writer png_write;

#endif
