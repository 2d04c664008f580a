/* Writes ESRI's ASCII grid. */
#ifndef FJELL_IO_ASC_WRITE_H
#define FJELL_IO_ASC_WRITE_H

#include "io/format.h"

format_writer asc_write;

#endif
