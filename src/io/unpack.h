/* Makes a seekable, nameless temporary file of what comes through a pipe or lies in an archive. */
#ifndef FJELL_IO_UNPACK_H
#define FJELL_IO_UNPACK_H

#include "io/reading.h"

/* Sets reading->stream. */
bool unpack_spool(struct reading *reading, FILE *from);

bool unpack_recognizes(const char *head);

/* Replaces reading->stream and reading->name with those of the one elevation file inside. */
bool unpack_archive(struct reading *reading);

#endif
