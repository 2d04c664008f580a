#include "render/voxel/projection.h"

#include "render/voxel/town/earthworks.h"
#include "terrain/patch.h"

/* A voxel's diamond-shaped top needs eight columns to be readable in characters, and six in
 * blocks. */
enum { CHARACTER_HALF_WIDTH = 4, BLOCK_HALF_WIDTH = 3 };

/* In pixels: how many tops fit across a picture of any size, and a top's least half width. */
static const double PIXEL_TOPS_ACROSS = 56, LEAST_PIXEL_HALF_WIDTH = 4;

/* In pixels, layers are chosen as if half a top were this share of the picture's longer side, so
 * that the ground is about as steep as in a terminal. */
static const double PIXEL_SHAPING = 1.0 / 40;

static const struct {
    double thickness; /* of a layer, against a cube's */
    float steepness;  /* blocks have no outlines to part their terraces, so those must be wider */
} MEDIA[] = {
    [MEDIUM_CHARACTERS] = {1, 1},
    [MEDIUM_BLOCKS] = {0.84, 0.92F},
    [MEDIUM_PIXELS] = {0.75, 1},
};

/* The steepness without colour, where terraces must also be wider to be told apart. */
static const float PLAIN_STEEPNESS = 0.78F;

/* At zoom 1, the shares of the picture that the world's outline takes. */
static const double FITTED_WIDTH = 0.98, FITTED_HEIGHT = 0.8;

/* Height beyond this share of the picture's width goes to sky and sea, and makes no hill taller. */
static const double TALLEST_SHAPE = 0.7;

static const double FINEST_VOXEL = 1.0 / 256; /* as a share of one of the world's cells */
static const double FEWEST_TOPS_ACROSS = 4;

/* The least voxels along a world that wraps. Without it, in a tiny picture one voxel could cover
 * many copies of the world. */
static const double FEWEST_WRAPPED_VOXELS = 4;

static void set_turn(struct projection *projection, float degrees)
{
    /* The sine approximation is inexact at right angles, which would drift voxels off the cells. */
    bool is_square_on = fraction_of(degrees / 90) == 0;
    float cosine = cosine_of_turns(degrees / 360);
    float sine = sine_of_turns(degrees / 360);
    struct vec2 east = {projection->voxel * (double)(is_square_on ? roundf(cosine) : cosine),
                        projection->voxel * (double)(is_square_on ? roundf(sine) : sine)};
    projection->east = east;
    projection->south = (struct vec2){-east.y, east.x};
}

static double usual_half_width(enum medium medium, struct size size)
{
    if (medium == MEDIUM_PIXELS)
        return fmax(2 * round(size_longer_side(size) / PIXEL_TOPS_ACROSS / 4),
                    LEAST_PIXEL_HALF_WIDTH);
    return medium == MEDIUM_BLOCKS ? BLOCK_HALF_WIDTH : CHARACTER_HALF_WIDTH;
}

/* A walk has nothing finer than its cells, so a voxel is a whole number of them. Once it is one
 * cell, zooming in draws it larger. */
static void fit_walk(struct projection *projection, double columns_per_metre)
{
    double cell = projection->scene->traits->cell_size;
    double columns_per_cell = snap(columns_per_metre * cell);
    double usual = projection->half_width;
    double cells = ceil(snap(projection->voxel / cell));
    if (projection->medium == MEDIUM_PIXELS) {
        cells = ceil(LEAST_PIXEL_HALF_WIDTH / columns_per_cell);
        usual = columns_per_cell * cells;
    }
    projection->voxel = cells * cell;
    double widest = projection->size.width / FEWEST_TOPS_ACROSS / 2;
    projection->half_width = fmax(usual, 2 * floor(fmin(columns_per_cell, widest) / 2));
}

static struct layering layering_for(const struct projection *projection)
{
    double half_width =
        projection->medium == MEDIUM_PIXELS
            ? fmax(PIXEL_SHAPING * size_longer_side(projection->size), projection->half_width)
            : CHARACTER_HALF_WIDTH;
    double times = projection->scene->traits->is_stepped ? 1 : half_width / projection->half_width;
    return layering_create(
        projection->scene,
        (struct layering_view){
            .zoom = projection->zoom,
            .picture =
                (float)(fmin(projection->size.height, TALLEST_SHAPE * projection->size.width *
                                                          projection_aspect(projection)) /
                        projection->rise),
            .spacing = times * projection->voxel,
            .cube = (float)(times * 2 * projection->half_depth / projection->rise),
            .steepness = projection->scene->tones == TONES_NONE
                             ? PLAIN_STEEPNESS
                             : MEDIA[projection->medium].steepness,
        });
}

double projection_columns_per_metre(const struct traits *traits, enum medium medium,
                                    struct size size)
{
    int height = medium == MEDIUM_PIXELS ? size.height : CELL_ASPECT * size.height;
    return fmin(FITTED_WIDTH * size.width, FITTED_HEIGHT * 2 * height) /
           (traits->bounds.width + traits->bounds.height);
}

struct projection projection_create(const struct scene *scene, enum medium medium, struct size size,
                                    float zoom, float turn)
{
    const struct traits *traits = scene->traits;
    struct projection projection = {.scene = scene, .medium = medium, .zoom = zoom};
    projection.size = (struct size){size.width, size.height * projection_row(&projection)};
    projection.half_width = usual_half_width(medium, size);

    double aspect = medium == MEDIUM_PIXELS ? 1 : (double)SAMPLES_IN_CELL / CELL_ASPECT;
    double columns_per_metre = (double)zoom * projection_columns_per_metre(traits, medium, size);
    if (traits->wraps)
        columns_per_metre =
            fmax(columns_per_metre, projection.half_width * FEWEST_WRAPPED_VOXELS / traits->span);
    projection.voxel =
        fmax(projection.half_width / columns_per_metre, FINEST_VOXEL * traits->cell_size);
    /* Among houses, blocks take the larger top too, or a terrace's wall would look like a road. */
    struct projection larger = projection;
    larger.half_width = CHARACTER_HALF_WIDTH;
    larger.voxel *= CHARACTER_HALF_WIDTH / projection.half_width;
    if (medium == MEDIUM_BLOCKS && projection_is_close(&larger))
        projection = larger;
    if (traits->is_stepped)
        fit_walk(&projection, columns_per_metre);
    set_turn(&projection, turn);

    projection.half_depth = projection.half_width * aspect / 2;
    projection.rise = round(2 * projection.half_depth *
                            (projection_is_close(&projection) ? 1 : MEDIA[medium].thickness));
    projection.layering = layering_for(&projection);
    return projection;
}

struct projection projection_coarsened(const struct projection *projection, int times)
{
    struct projection coarse = *projection;
    coarse.voxel *= times;
    coarse.east = (struct vec2){coarse.east.x * times, coarse.east.y * times};
    coarse.south = (struct vec2){coarse.south.x * times, coarse.south.y * times};
    coarse.half_width *= times;
    coarse.half_depth *= times;
    return coarse;
}

struct projection projection_in_pixels(const struct projection *projection, struct size size)
{
    struct projection finer = *projection;
    double across = (double)size.width / projection->size.width;
    double down = (double)size.height / projection->size.height;
    finer.medium = MEDIUM_PIXELS;
    finer.size = size;
    finer.half_width *= across;
    finer.half_depth *= down;
    finer.rise *= down;
    finer.origin = (struct screen_point){finer.origin.x * across, finer.origin.y * down};
    return finer;
}

static double altitude_at(const struct projection *projection, struct position at)
{
    static const double SMOOTHING = 2; /* voxels */
    const struct traits *traits = projection->scene->traits;
    struct spot spot = patch_spot(projection->scene->world, at, SMOOTHING * projection->voxel);
    return earthworks_altitude(
        projection, at, (double)layering_altitude(&projection->layering, traits, spot.height));
}

struct screen_point projection_project(const struct projection *projection, struct position at)
{
    return projection_place(projection, projection_to_voxels(projection, at),
                            altitude_at(projection, at));
}

void projection_look_at(struct projection *projection, struct position at)
{
    int row = projection_row(projection);
    struct screen_point now = projection_project(projection, at);
    projection->origin.x += round(snap(projection->size.width / 2.0 - now.x));
    projection->origin.y += row * round(snap((projection->size.height / 2.0 - now.y) / row));
    projection->altitude = altitude_at(projection, at);
}

/* A place on the line of sight through a sample. */
struct probe {
    double layer, clearance; /* `clearance` is in layers above the ground */
    struct position at;
};

static struct probe probe_at(const struct projection *projection, struct screen_point sample,
                             double layer)
{
    struct position at =
        projection_to_world(projection, projection_unplace(projection, sample, layer));
    return (struct probe){layer, layer - altitude_at(projection, at), at};
}

struct position projection_ground_at(const struct projection *projection,
                                     struct screen_point sample)
{
    enum { MOST_STEPS = 48 };
    /* TOLERANCE is in layers, and STRIDE in picture heights. */
    static const double TOLERANCE = 0.02, STRIDE = 0.2;
    double stride = fmax(STRIDE * projection->size.height / projection->rise, 1);
    struct probe last = probe_at(projection, sample, projection->altitude);
    struct probe other = last;
    for (int i = 0; i < MOST_STEPS && fabs(last.clearance) > TOLERANCE; i++) {
        /* Stride until two probes bracket the ground, then refine by the Illinois method. */
        bool is_between = last.clearance * other.clearance < 0;
        double move = is_between ? (other.layer - last.layer) * last.clearance /
                                       (last.clearance - other.clearance)
                                 : -copysign(stride * (i + 1), last.clearance);
        struct probe next = probe_at(projection, sample, last.layer + move);
        if (is_between && next.clearance * last.clearance > 0)
            other.clearance /= 2;
        else
            other = last;
        last = next;
    }
    return last.at;
}
