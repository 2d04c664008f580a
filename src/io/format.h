/* The file formats. */
#ifndef FJELL_IO_FORMAT_H
#define FJELL_IO_FORMAT_H

#include "io/raster.h"
#include "io/reading.h"

#include <stdio.h>

enum { FORMAT_HEAD_BYTES = 256 };

/* `head` is the file's first FORMAT_HEAD_BYTES, padded with NULs. */
typedef bool format_recognizer(const char *head);

/* `open` fills in reading->header, `read` stores the samples, and `close` frees reading->state. */
struct format_reader {
    bool (*open)(struct reading *reading);
    bool (*read)(struct reading *reading);
    void (*close)(struct reading *reading); /* optional */
    bool is_text;                           /* UTF-16 is converted to UTF-8 before `open` */
};

/* A failed write is left in the stream, for whoever closes it to report. */
typedef bool format_writer(struct raster *raster, FILE *stream, struct error *error);

struct extract;

/* Likewise. */
typedef bool feature_writer(const struct extract *extract, FILE *stream, struct error *error);

struct format {
    const char *name;
    const char *extensions[3]; /* the first is the one that fjell writes; the rest may be NULL */
    /* Each may be NULL. */
    format_recognizer *recognizes;
    const struct format_reader *reader;
    format_writer *write;
    feature_writer *write_features, *write_companion; /* in place of `write` */
    const char *contents; /* of a file of features, as its name says them */
    bool needs_json;
    /* Limits of a file of features, where they are not 0. */
    int usual_side, largest_side;
    double most_square_km;
    /* For heights packed into RGB: metres = the 24-bit number / steps + lowest. */
    struct {
        double steps, lowest;
    } packing;
    /* What it can hold. With none of these three, only 16-bit heights. */
    bool has_pictures, has_8_bits, has_floats;
    bool is_bare; /* it has no header, so the user has to be told its size */
    bool is_mesh, has_scenery;
    bool is_page;  /* it holds a styled map's drawing, and nothing else */
    bool has_prj;  /* its coordinate system is in a file beside it */
    bool is_video; /* one file takes every frame */
};

/* Every format. ROW(NAME) declares the index FORMAT_NAME and the struct NAME_FORMAT, which the
 * format's own file defines. */
// clang-format off
#define EACH_FORMAT(ROW) \
    ROW(AUTO)            \
    ROW(PNG)             \
    ROW(Y4M)             \
    ROW(RAW)             \
    ROW(R16)             \
    ROW(R32)             \
    ROW(ASC)             \
    ROW(CSV)             \
    ROW(GEOTIFF)         \
    ROW(OBJ)             \
    ROW(STL)             \
    ROW(GLB)             \
    ROW(GEOJSON)         \
    ROW(TMX)             \
    ROW(TREE_LIST)       \
    ROW(TOWN_LIST)       \
    ROW(GRID_KEY)        \
    ROW(SVG)             \
    ROW(PDF)             \
    ROW(HGT)             \
    ROW(R8)              \
    ROW(PGM)             \
    ROW(TERRAIN_RGB)     \
    ROW(TERRARIUM)
// clang-format on

#define FORMAT_INDEX(NAME) FORMAT_##NAME,
#define FORMAT_DECLARATION(NAME) extern const struct format NAME##_FORMAT;
enum { EACH_FORMAT(FORMAT_INDEX) FORMAT_COUNT };
EACH_FORMAT(FORMAT_DECLARATION)

/* Whether it is for output, though this build may lack what it needs. */
static inline bool format_is_written(const struct format *format)
{
    return format->write || format->contents || format->needs_json;
}

/* NULL past the last. */
const struct format *format_at(int index);
const char *format_name(int index);

/* The path without its directories. */
const char *format_file_name(const char *path);

/* The extension of a file's name, with its dot, or "". */
const char *format_extension(const char *path);

/* FORMAT_AUTO if no format has the path's extension. */
int format_for_path(const char *path);

#endif
