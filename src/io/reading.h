/* What the readers of every format share. */
#ifndef FJELL_IO_READING_H
#define FJELL_IO_READING_H

#include "base/buffer.h"
#include "base/task.h"
#include "terrain/ground.h"

#include <stdio.h>

enum { READING_MAX_SAMPLES = 1 << 28 };

enum byte_order { BYTES_LITTLE, BYTES_BIG };

/* What the user says of a file that cannot say it itself. */
struct read_hints {
    int format;          /* a row of the list in format.h */
    int fallback_format; /* for a file that neither its content nor its name identifies */
    struct size size;    /* 0 if not given */
    int byte_order;

    int stored_version; /* the version of stored settings that can be trusted */
};

struct reading {
    FILE *stream; /* seekable, at its start */
    int64_t length;
    char name[256]; /* without a directory; inside an archive, the member's */
    struct read_hints hints;

    struct ground *ground;  /* a reader fills in its finest heights, its unit and its placement */
    struct buffer settings; /* or else gives the settings that made the file */
    const char *remark;     /* something that the user should be told, or NULL */
    bool used_fallback;
    struct error *error;
    struct task *task; /* for progress; may be NULL */
};

/* Checks the size against the limit, and makes the grid. */
struct grid *reading_make_grid(struct reading *reading, double width, double height);

/* Reports progress, by how far into the stream the reader has come. */
void reading_report(const struct reading *reading);

/* Marks the placement as latitude and longitude on WGS 84. */
void reading_use_degrees(struct placement *placement);

/* NaN for what is no height: the file's mark for a void, an infinity, or a float at its limit. */
static inline float reading_height(double value, double void_mark)
{
    return (float)(fabs(value) < 1e30 && value != void_mark ? value : (double)NAN);
}

#endif
