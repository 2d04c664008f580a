/* YUV4MPEG2 video: 4:2:0, with BT.601's limited range, which players assume for it. */
#ifndef FJELL_IO_Y4M_H
#define FJELL_IO_Y4M_H

#include "io/format.h"

void y4m_write_header(struct size size, float frames_per_second, FILE *stream);

/* The raster is RGB. */
format_writer y4m_write_frame;

#endif
