/* An image on its way to a file. */
#ifndef FJELL_IO_RASTER_H
#define FJELL_IO_RASTER_H

#include "terrain/heightfield.h"
#include "terrain/shores.h"

enum sample { SAMPLE_8, SAMPLE_16, SAMPLE_FLOAT };
enum { RASTER_MAX_NOTES = 8, RASTER_PAGE_DOTS_PER_INCH = 200 };

/* The keys of the notes that fjell stores. fjell(1) describes each. */
#define NOTE_VERSION "fjell format"
#define NOTE_SETTINGS "fjell settings"
#define NOTE_LAYER "fjell layer"
#define NOTE_REGION "fjell region"
#define NOTE_RANGE "fjell range"
#define NOTE_CELL "fjell cell"
#define NOTE_CHECKSUM "fjell checksum"

/* A key and its text, both lines of printable ASCII. */
struct note {
    const char *key, *text;
};

struct raster {
    struct size size;
    int channels; /* 1 grey, 3 RGB or 4 RGBA; only 8-bit samples have more than one */
    enum sample sample;
    void *samples; /* rows from the north, in the machine's byte order; a writer may spoil them */
    bool is_flat;  /* has large areas of one colour */
    int dots_per_inch; /* or 0 */
    struct note notes[RASTER_MAX_NOTES];
    int note_count;

    /* For a styled map. A format of pages gets no samples. */
    const struct drawing *drawing;
    const char *title;

    /* For video. */
    int frame;
    float frames_per_second;

    /* For heights. */
    bool black_is_void, is_in_metres;
    int byte_order; /* where the format leaves it open */
    struct placement placement;
    double metres[3]; /* metres between columns, between rows, and in one unit of height */
    struct size largest_tile;
    struct offset first; /* the first sample's place among all the tiles */
    double low;          /* the lowest height of the whole world */

    /* For a mesh. */
    float tolerance;         /* the height by which it may miss a sample; 0 keeps them all */
    struct scenery *scenery; /* if its format has any */
};

/* Each has a value for each of a mesh's samples. */
struct scenery {
    struct raster colors;
    struct shores shores;
    float sea_level;
};

static inline size_t raster_pixel_bytes(const struct raster *raster)
{
    return (size_t)raster->channels << raster->sample;
}

static inline int raster_page_density(const struct raster *raster)
{
    return raster->dots_per_inch ? raster->dots_per_inch : RASTER_PAGE_DOTS_PER_INCH;
}

/* Of a raster of floats. */
static inline float raster_height(const struct raster *raster, int x, int y)
{
    return ((const float *)raster->samples)[y * raster->size.width + x];
}

static inline int raster_count(const struct raster *raster)
{
    return raster->size.width * raster->size.height;
}

#endif
