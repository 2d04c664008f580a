/* The parts of the rows in format.c, by the file that holds them. */
#ifndef FJELL_IO_FORMATS_H
#define FJELL_IO_FORMATS_H

#include "io/format.h"

/* png_read.c and png_write.c */
format_recognizer png_recognize;
format_reader png_read_grey, png_read_terrain_rgb, png_read_terrarium;
format_writer png_write;

/* raw.c */
format_reader raw_read_bytes, raw_read, raw_read_float, raw_read_srtm;
format_writer raw_write;

/* asc_read.c and asc_write.c */
format_recognizer asc_recognize;
format_reader asc_read;
format_writer asc_write;

/* geotiff_read.c and geotiff_write.c */
format_recognizer geotiff_recognize;
format_reader geotiff_read;
format_writer geotiff_write;

/* mesh.c */
format_writer mesh_write_obj, mesh_write_stl;

#endif
