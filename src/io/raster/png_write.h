/* Writes PNG through stb_image_write, with the notes as text chunks. */
#ifndef FJELL_IO_RASTER_PNG_WRITE_H
#define FJELL_IO_RASTER_PNG_WRITE_H

#include "io/format.h"

format_writer png_write;

/* `out` starts empty. */
bool png_write_to_buffer(struct raster *raster, struct buffer *out, struct error *error);

#endif
