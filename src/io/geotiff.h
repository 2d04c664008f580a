/* libtiff on a stdio stream, with GeoTIFF's tags. */
#ifndef FJELL_IO_GEOTIFF_H
#define FJELL_IO_GEOTIFF_H

#include "io/format.h"

#include <stdio.h>

format_reader geotiff_read;
format_writer geotiff_write;

#ifdef HAVE_LIBTIFF

#include <tiffio.h>

enum {
    TAG_PIXEL_SCALE = 33550,
    TAG_TIE_POINTS = 33922,
    TAG_TRANSFORMATION = 34264,
    TAG_KEYS = 34735,
    TAG_KEY_NUMBERS = 34736,
    TAG_KEY_TEXT = 34737,
    TAG_GDAL_METADATA = 42112,
    TAG_GDAL_NODATA = 42113,
};

/* Closing the TIFF leaves the stream open. Until the thread opens another, libtiff's first
 * complaint goes to `error`. */
TIFF *geotiff_open(FILE *stream, const char *mode, struct error *error);

/* libtiff keeps a text that it had no room for as a NULL, and says nothing. */
bool geotiff_has_lost_text(TIFF *tiff);

#else

static inline bool geotiff_is_missing(struct error *error)
{
    return error_fail(error, "this fjell was built without libtiff, which GeoTIFF needs");
}

#endif
#endif
