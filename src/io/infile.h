/* Opens an elevation file of any format, also inside gzip or zip. */
#ifndef FJELL_IO_INFILE_H
#define FJELL_IO_INFILE_H

#include "io/reading.h"

/* "-" is standard input. The caller sets `hints` and `error` first, and afterward releases `ground`
 * and `settings`. On success there is a finished ground, or there are settings. */
bool infile_read(struct reading *reading, const char *path);

/* The same from reading->stream, which it closes. */
bool infile_read_stream(struct reading *reading);

#endif
