/* The file formats. */
#ifndef FJELL_IO_FORMAT_H
#define FJELL_IO_FORMAT_H

#include "io/raster.h"

#include <stdio.h>

enum { FORMAT_AUTO, FORMAT_PNG };

/* A failed write is left in the stream, for whoever closes it to report. */
typedef bool format_writer(struct raster *raster, FILE *stream, struct error *error);

struct format {
    const char *name;
    const char *extensions; /* each with its dot; the first is the one that fjell writes */
    format_writer *write;
};

/* NULL past the last. */
const struct format *format_at(int index);
const char *format_name(int index);

/* The extension of a file's name, with its dot, or "". */
const char *format_extension(const char *path);

/* FORMAT_AUTO if no format has the extension. */
int format_for_extension(const char *extension);

#endif
