/* What one exported image shows, and the drawing of it. */
#ifndef FJELL_EXPORT_IMAGE_H
#define FJELL_EXPORT_IMAGE_H

#include "base/task.h"
#include "io/raster.h"
#include "render/chart/chart.h"
#include "render/flight/flight.h"
#include "render/scene.h"

struct image {
    int view; /* a main view, never VIEW_SPLIT */
    int layer;
    enum chart_style style; /* any but plain is drawn by plate.h, on a window that it chooses */
    struct window
        window; /* its counts are the image's size; a map shows its points, in the user's cells */
    struct region region; /* of a sheet: what was asked for, which the window may exceed */
    bool has_numbers;     /* the layer's, in place of its colours */
    bool is_mask;         /* white where the number is not 0 */
    enum sample sample;   /* of heights or numbers */
    double low, high;     /* the values of black and white, unless they are floats */
    float tolerance;      /* of a mesh, as a height */
    bool fills_voids;     /* voids get an ordinary value; otherwise 0 is reserved for them */
    bool voids_at_floor;  /* fill voids level with the lowest surface, not with 0, to avoid pits */
    bool keeps_land_dry;  /* only the sea gets the lowest value */
    bool is_south_first;
    bool is_tile;
    bool is_sheet, is_on_paper; /* a sheet is a map to measure on; on paper it also has a margin */
    int channel;                /* the one splat weight to write, from 1; 0 writes all */
};

static inline struct size image_size(const struct image *image)
{
    return (struct size){image->window.x.count, image->window.y.count};
}

static inline double image_white(const struct image *image)
{
    return image->sample == SAMPLE_16 ? UINT16_MAX : UINT8_MAX;
}

/* Whether it has a value at each point, which `sample`, `low` and `high` are about. */
bool image_has_values(const struct image *image);

bool image_is_in_color(const struct image *image);

/* Voxels and styled maps have places unless those are turned off. Other pictures have places on
 * request. */
bool image_shows_places(const struct image *image, const struct look *look);

/* Gives the metres between columns, between rows, and in one unit of height. */
void image_metres(const struct image *image, const struct world *world, double metres[3]);

/* Fills in the size and samples of `raster`. The caller frees the samples, even after a failure. */
bool image_draw(const struct image *image, const struct scene *scene, const struct camera *camera,
                struct flight *flight, struct raster *raster, struct task *task);

#endif
