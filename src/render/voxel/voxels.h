/* The columns of voxels that a projection can see. A column depends only on the world near it, the
 * size of a voxel and the turn, so a pan is an exact shift of the picture. */
#ifndef FJELL_RENDER_VOXEL_VOXELS_H
#define FJELL_RENDER_VOXEL_VOXELS_H

#include "base/buffer.h"
#include "base/random.h"
#include "render/streams.h"
#include "render/voxel/frustum.h"

/* The top of a column outside the world, or in a void. */
enum { COLUMN_ABSENT = INT16_MIN };

enum { TERRACES_OF_MEADOW = 4 };

enum top_kind {
    TOP_SEA,
    TOP_FRESH_WATER,
    TOP_PLAIN,
    TOP_GRASS,
    TOP_SAND,
    TOP_ROCK,
    TOP_SNOW,
    TOP_DECK, /* of a pier or a bridge */
};

struct figure;

struct column {
    int top; /* its highest layer */
    enum top_kind kind;
    color tint;
    int level;
    /* The range of levels, and the greatest height, of its dry ground. `level` is in that range. */
    int lowest_level, highest_level;
    float highest;
    float altitude;         /* of its top, before that was rounded */
    bool has_land, has_sea; /* enough of each for terraces.c to move the coast across it */
    bool is_low_coast, is_peak, is_beach, is_built_on;
    bool is_graded;              /* its top is as a town's plan has it */
    bool has_stream;             /* as a decal */
    uint8_t use;                 /* a land_use */
    uint8_t terrace;             /* of a meadow, from 0 by the sand to TERRACES_OF_MEADOW */
    int decals;                  /* the first of its list, counted from 1 */
    const struct figure *figure; /* what stands on it, or NULL */
    unsigned river;              /* a bit for each side that a river crosses */
    float river_half_width;      /* in voxels */
    float shadow;                /* the share of its top that is in shade */
    float depth;                 /* of the sea, as a band */
    float
        offshore; /* the band of the sea at its far corner, between this column and three others */
};

struct voxels {
    struct projection projection;
    struct frustum frustum; /* the voxels that have columns */
    struct rect bounds;     /* the rectangle that `columns` stores */
    struct column *columns;
    float highest; /* of the ground in any column, if they cover the world; or else infinite */
    struct buffer decals, props; /* arrays; see their headers */
};

/* For the result of either function below, even after a failure. */
void voxels_free(struct voxels *voxels);
bool voxels_create(struct voxels *voxels, const struct projection *projection, struct error *error);

/* Covers the whole world, but only the columns' tops are valid, and rivers have not lowered
 * them. */
bool voxels_outline(struct voxels *voxels, const struct projection *projection,
                    struct error *error);

/* A part of the world that holds them all. */
static inline struct region voxels_region(const struct voxels *voxels)
{
    return rect_extent(voxels->bounds, voxels->projection.east, voxels->projection.south);
}

/* `at` must be in the frustum. */
static inline struct column *voxels_at(const struct voxels *voxels, struct offset at)
{
    return &voxels->columns[rect_index(voxels->bounds, at)];
}

/* NULL outside the frustum. */
static inline struct column *voxels_find(const struct voxels *voxels, struct offset at)
{
    return frustum_contains(voxels->frustum, at) ? voxels_at(voxels, at) : NULL;
}

/* The voxels that a region of them touches. Up close, it may be far larger than an int. */
struct rect voxels_under(const struct voxels *voxels, struct region region);

/* Those that an upright square of the world may touch, whose side is in metres. */
struct rect voxels_round(const struct voxels *voxels, struct position middle, double side);

static inline struct column *voxels_beside(const struct voxels *voxels, struct offset at,
                                           enum side side)
{
    return voxels_at(voxels, side_neighbour(at, side));
}

static inline bool column_is_dry(const struct column *column)
{
    return column->kind > TOP_FRESH_WATER && column->top != COLUMN_ABSENT;
}

/* With a deck over it or not. */
static inline bool column_is_water(const struct column *column)
{
    return column->kind <= TOP_FRESH_WATER || column->kind == TOP_DECK;
}

static inline bool column_is_sea(const struct column *column)
{
    return column->kind == TOP_SEA && column->top != COLUMN_ABSENT;
}

/* Random bits that belong to a voxel's place in the world, whichever way the view is turned. */
static inline uint32_t voxels_hash(const struct voxels *voxels, struct offset at)
{
    const struct projection *projection = &voxels->projection;
    struct offset fixed = projection_square_of(projection, at);
    return random_point(random_column(fixed.x),
                        random_row(fixed.y, (uint32_t)projection->scene->traits->seed));
}

#endif
