/* A directory for output, with those above it. */
#ifndef FJELL_IO_DIRECTORY_H
#define FJELL_IO_DIRECTORY_H

#include "io/outfile.h"

/* Whether the directory is there, or could be made. */
bool directory_check(const char *path, struct error *error);

/* Makes each missing level, as a part of the batch. */
bool directory_make(struct batch *batch, const char *path, struct error *error);

#endif
