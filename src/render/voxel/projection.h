/* Where voxels fall in an isometric picture.
 *
 * A picture is made of samples: pixels, or eight down each cell of a terminal. Voxels are numbered
 * along the view's own east and south, which run toward the viewer on the right and on the left.
 */
#ifndef FJELL_RENDER_VOXEL_PROJECTION_H
#define FJELL_RENDER_VOXEL_PROJECTION_H

#include "base/random.h"
#include "render/voxel/layering.h"

enum medium { MEDIUM_CHARACTERS, MEDIUM_BLOCKS, MEDIUM_PIXELS };

enum { SAMPLES_IN_CELL = 8 };

/* At the world's edge, a column's wall extends this many layers under layer 0. */
enum { BASE_LAYERS = 1 };

/* In voxels, along the view's east and south. */
struct voxel_point {
    double x, y;
};

static inline struct voxel_point voxel_middle(struct offset voxel)
{
    return (struct voxel_point){voxel.x + 0.5, voxel.y + 0.5};
}

struct projection {
    const struct scene *scene;
    enum medium medium;
    struct size size; /* in samples */
    float zoom;
    double voxel;                  /* metres along a voxel's side */
    struct vec2 east, south;       /* a voxel's two sides, as vectors in the world */
    double half_width, half_depth; /* of a top, in samples */
    double rise;                   /* samples in a layer */
    struct layering layering;
    struct screen_point origin; /* where the far corner of voxel (0, 0) falls, in layer 0 */
    double altitude;            /* the layer of the ground in the middle */
};

/* At zoom 1, for a metre along either axis. `size` is as below. */
double projection_columns_per_metre(const struct traits *traits, enum medium medium,
                                    struct size size);

/* With its origin at the picture's corner. `size` is in cells unless the medium is pixels. */
struct projection projection_create(const struct scene *scene, enum medium medium, struct size size,
                                    float zoom, float turn);

/* The same view with voxels `times` times as wide. */
struct projection projection_coarsened(const struct projection *projection, int times);

/* The same view in a picture of `size` pixels. */
struct projection projection_in_pixels(const struct projection *projection, struct size size);

/* Samples in a row of the picture: of cells, or of pixels. */
static inline int projection_row(const struct projection *projection)
{
    return projection->medium == MEDIUM_PIXELS ? 1 : SAMPLES_IN_CELL;
}

/* The number of voxels along the world's longer side. */
static inline double projection_world_voxels(const struct projection *projection)
{
    return snap(projection->scene->traits->span / projection->voxel);
}

/* Whether the world is so few voxels across that all are made, even those out of view. */
static inline bool projection_is_far(const struct projection *projection)
{
    const double most_voxels = 40;
    return !projection->scene->traits->wraps && projection_world_voxels(projection) <= most_voxels;
}

/* Whether it is so few that there is room for only one mountain, and for the smallest marks. */
static inline bool projection_is_tiny(const struct projection *projection)
{
    const double most_voxels = 19;
    return projection_world_voxels(projection) <= most_voxels;
}

/* Whether voxels are no larger than houses. The land is then drawn plainer, as their setting. */
static inline bool projection_is_close(const struct projection *projection)
{
    const double largest_voxel = 12;
    return projection->scene->traits->has_lowlands && projection->voxel <= largest_voxel;
}

/* How many samples down the picture cover the same length as one sample across it. */
static inline double projection_aspect(const struct projection *projection)
{
    return 2 * projection->half_depth / projection->half_width;
}

/* The step, in metres, to pass to overlay.h's functions for a game grid on these voxels. */
static inline double projection_grid_step(const struct projection *projection)
{
    return projection->voxel / (projection->medium == MEDIUM_PIXELS ? 3 : 1.6);
}

/* Random bits for a column and row of the picture, which move with it in a pan. */
static inline uint32_t projection_hash(const struct projection *projection, int x, int row)
{
    int64_t fixed_x = x - (int64_t)projection->origin.x;
    int64_t fixed_row = row - (int64_t)projection->origin.y / projection_row(projection);
    return random_point(random_column((int)fixed_x), random_row((int)fixed_row, 0));
}

/* Moves the origin, by whole columns and rows, to put the ground at `at` in the middle. */
void projection_look_at(struct projection *projection, struct position at);

static inline int projection_layer_of(const struct projection *projection, float height)
{
    return layering_top(&projection->layering, projection->scene->traits, height);
}

static inline int projection_level_in(const struct projection *projection, int layer)
{
    return layering_level(&projection->layering, projection->scene, layer);
}

/* These convert between world positions and voxel coordinates. */
static inline struct voxel_point projection_to_voxels(const struct projection *projection,
                                                      struct position at)
{
    struct vec2 from_corner = {at.x, at.y};
    double area = projection->voxel * projection->voxel;
    return (struct voxel_point){vec2_dot(from_corner, projection->east) / area,
                                vec2_dot(from_corner, projection->south) / area};
}

/* The world offset, in metres, of a move by `east` and `south` voxels. */
static inline struct vec2 projection_way(const struct projection *projection, double east,
                                         double south)
{
    return (struct vec2){east * projection->east.x + south * projection->south.x,
                         east * projection->east.y + south * projection->south.y};
}

static inline struct position projection_to_world(const struct projection *projection,
                                                  struct voxel_point at)
{
    struct vec2 way = projection_way(projection, at.x, at.y);
    return (struct position){way.x, way.y};
}

/* The world is cut into upright squares of a voxel's size, which stay put when the view turns. This
 * is the one that holds a voxel's middle. */
static inline struct offset projection_square_of(const struct projection *projection,
                                                 struct offset voxel)
{
    struct position middle = projection_to_world(projection, voxel_middle(voxel));
    return offset_at(middle.x / projection->voxel, middle.y / projection->voxel);
}

/* These two convert between a voxel position in a layer and a position in samples. */
static inline struct screen_point projection_place(const struct projection *projection,
                                                   struct voxel_point at, double layer)
{
    return (struct screen_point){projection->origin.x + projection->half_width * (at.x - at.y),
                                 projection->origin.y + projection->half_depth * (at.x + at.y) -
                                     projection->rise * layer};
}

static inline struct voxel_point projection_unplace(const struct projection *projection,
                                                    struct screen_point sample, double layer)
{
    double across = (sample.x - projection->origin.x) / projection->half_width;
    double along =
        (sample.y - projection->origin.y + projection->rise * layer) / projection->half_depth;
    return (struct voxel_point){(along + across) / 2, (along - across) / 2};
}

/* World position to sample, and back. Both use the smooth ground, before it is rounded to layers,
 * so that each is the inverse of the other. */
struct screen_point projection_project(const struct projection *projection, struct position at);
struct position projection_ground_at(const struct projection *projection,
                                     struct screen_point sample);

#endif
