/* What the files that colour a column of samples share. */
#ifndef FJELL_RENDER_VOXEL_SHADING_PRIVATE_H
#define FJELL_RENDER_VOXEL_SHADING_PRIVATE_H

#include "render/voxel/shading.h"

static const color CAST_SHADOW = 0xb4bcd0;

/* The round shadow under a figure, in voxels: its radius, and its offset away from the sun. */
static const float BLOT_RADIUS = 0.3F, BLOT_OFFSET = 0.14F;

struct shading {
    const struct voxels *voxels;
    const struct projection *projection;
    const struct scene *scene;
    const struct backdrop *backdrop;
    struct samples samples;
    bool blends;
    bool is_close; /* and blends */
    int x;         /* the picture's column */
};

/* A point on a top: both run from 0 to 1. */
struct top_point {
    float east, south;
};

static inline struct top_point place_on_top(const struct projection *projection,
                                            const struct run *run, int y)
{
    float along = 1 + ((float)y + 0.5F - run->middle) / (float)projection->half_depth;
    return (struct top_point){(along + run->across) / 2, (along - run->across) / 2};
}

static inline void put(const struct shading *job, int y, enum material material, color tint)
{
    job->samples.materials[y] = (uint8_t)material;
    job->samples.colors[y] = tint;
}

KERNEL_PART void fill(const struct shading *job, int top, int bottom, enum material material,
                      color tint)
{
    memset(&job->samples.materials[top], (int)material, (size_t)(bottom - top));
    for (color *out = &job->samples.colors[top], *end = out + bottom - top; out < end; out++)
        *out = tint;
}

/* A river is a ribbon from the middle of a top to each side that it crosses. */
static inline bool is_in_river(const struct column *column, struct top_point place, float margin)
{
    float east = place.east - 0.5F;
    float south = place.south - 0.5F;
    bool is_off_east = fabsf(east) > column->river_half_width + margin;
    bool is_off_south = fabsf(south) > column->river_half_width + margin;
    if (!is_off_east && !is_off_south)
        return true;
    enum side side =
        is_off_east ? (east > 0 ? SIDE_EAST : SIDE_WEST) : (south > 0 ? SIDE_SOUTH : SIDE_NORTH);
    return is_off_east != is_off_south && column->river >> side & 1;
}

static inline bool is_in_shadow(const struct shading *job, const struct column *column,
                                struct top_point place)
{
    if (scene_is_morning(job->scene))
        place = (struct top_point){place.south, place.east};
    return place.east < column->shadow ||
           (column->figure && (job->projection->medium != MEDIUM_CHARACTERS || job->is_close) &&
            length_of(place.east - 0.5F - BLOT_OFFSET, place.south - 0.5F) < BLOT_RADIUS);
}

static inline enum side side_of_wall(const struct run *run)
{
    return run->face == FACE_LEFT ? SIDE_SOUTH : SIDE_EAST;
}

static inline const struct column *below_wall(const struct shading *job, const struct run *run)
{
    return voxels_beside(job->voxels, run->voxel, side_of_wall(run));
}

/* How far down the picture a wall starts. */
static inline float rim_of(const struct shading *job, const struct run *run)
{
    return run->middle + (float)job->projection->half_depth * (1 - fabsf(run->across));
}

#endif
