/* The sky behind the voxels. It is fixed to the world, so that it pans with the land. */
#ifndef FJELL_RENDER_VOXEL_BACKDROP_H
#define FJELL_RENDER_VOXEL_BACKDROP_H

#include "render/voxel/figure.h"
#include "render/voxel/projection.h"

enum { BACKDROP_MAX_FIGURES = 2 }; /* in one column */

/* In samples from the projection's origin. */
struct skyline {
    double horizon; /* the first row that is not sky, where the sea goes on for ever */
    double depth;   /* the rows above the horizon that the sky's gradient covers */
    double summit;  /* the column of the land's highest point on screen, or NaN */
};

struct backdrop {
    const struct projection *projection;
    double horizon, depth; /* in the picture's samples */
    double middle;         /* the column of the world's middle */
    double sun_place;      /* the sun's distance to the right of `middle`, in columns */
    double sun_elevation;
    struct ramp colors; /* from the horizon up */
    float darkness;     /* 1 at night */
    struct figure sun, clouds[2], birds;
};

struct backdrop backdrop_create(const struct projection *projection, struct skyline skyline);

/* The height, in samples, of one stripe of sky colour: a cell, half a cell in blocks, or a
 * pixel. */
static inline int backdrop_stripe(const struct backdrop *backdrop)
{
    return divide_up(projection_row(backdrop->projection),
                     backdrop->projection->medium == MEDIUM_BLOCKS ? 2 : 1);
}

/* How far sample row `y` is above the horizon, as a share of `depth`. */
float backdrop_elevation(const struct backdrop *backdrop, int y);

/* The sky's colour away from the sun, and with the sun's glow. */
color backdrop_color(const struct backdrop *backdrop, int y);
color backdrop_sky(const struct backdrop *backdrop, int x, int y);

/* How brightly the sea mirrors the sun there, from 0 to 1. */
float backdrop_glitter(const struct backdrop *backdrop, int x, int y);

/* In 16 colours a filled sky is too garish, so it is drawn as coloured lines on black. */
static inline bool backdrop_is_ruled(const struct backdrop *backdrop)
{
    return backdrop->projection->scene->tones == TONES_BASIC &&
           backdrop->projection->medium == MEDIUM_CHARACTERS;
}

/* How much of the sky's colour the sea takes on at a row, from 0 to 1. */
float backdrop_haze(const struct backdrop *backdrop, int y);

/* The brightness, from 0 to 1, of the star in that column and row of cells or pixels. */
float backdrop_star(const struct backdrop *backdrop, int x, int row);

/* Lists the sun and any cloud or birds for column x, nearest first, and returns how many. */
int backdrop_figures(const struct backdrop *backdrop, int x, int floor,
                     struct standing out[BACKDROP_MAX_FIGURES]);

#endif
