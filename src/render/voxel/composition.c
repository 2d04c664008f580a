#include "render/voxel/composition.h"

#include "render/voxel/voxels.h"

#include <stdlib.h>

/* The most voxels a side for a silhouette: FITTING_VOXELS at zooms where the land may fit the
 * picture, else HORIZON_VOXELS. Past NEAREST_HORIZON_ZOOM, only an opening view measures one. */
enum { FITTING_VOXELS = 100, HORIZON_VOXELS = 32, MOST_FILES = 4 * FITTING_VOXELS };
static const float NEAREST_HORIZON_ZOOM = 6;

/* The margins round an island are shares of the picture. SKY_SHARE of any spare height goes above
 * the island. */
static const double SIDE_MARGIN = 0.024, TOP_MARGIN = 0.04, BOTTOM_MARGIN = 0.02, SKY_SHARE = 0.8;

/* Fitting starts at FIRST_GUESS times the estimated zoom, and multiplies it by at most FIT_STEP
 * until the island fits. CLOSEST_FIT and FURTHEST_FIT bound the zoom. */
static const float CLOSEST_FIT = 2.9F, FURTHEST_FIT = 0.5F, FIRST_GUESS = 1.04F, FIT_STEP = 0.975F;

/* Land with no sea round it opens at INLAND_ZOOM, or closer if needed to give the world at least
 * _TOPS voxels a side. Dunes and textures have fine patterns, so they need the most. */
static const float INLAND_ZOOM = 1.3F;
static const double INLAND_TOPS = 17, WRAPPED_TOPS = 27, PATTERN_TOPS = 42;

/* In shares of the picture's height. */
static const double DEEPEST_SKY = 0.5, SEA_BEHIND = 0.035;

/* The least sky, likewise: a small picture needs its rows for the land. The sizes are in half
 * depths of a top. */
static const float SMALL_SKY = 0.14F, LARGE_SKY = 0.2F, SMALL_PICTURE = 24, LARGE_PICTURE = 46;

/* SEA_SHARE of any spare height becomes sea behind the land, up to MOST_SPARE_SEA ranks of
 * voxels. */
static const double SEA_SHARE = 0.45, MOST_SPARE_SEA = 3;

/* How far the horizon moves up, per unit of width by which the land overflows the picture. */
static const double HORIZON_RETREAT = 0.09;

/* The land's extent in samples, as a whole and for each file of voxels from left to right. */
struct silhouette {
    int count;
    double first, spacing; /* the middle of the first file, and the columns from one to the next */
    double tops[MOST_FILES];
    double left, right, top, bottom;
    double summit; /* the column of `top` */
    double farthest_foot;
};

static double least_sky(const struct projection *projection)
{
    float size = (float)(projection->size.height / projection->half_depth);
    if (projection->medium == MEDIUM_BLOCKS)
        size = (float)projection->size.height / SAMPLES_IN_CELL;
    return projection->size.height *
           (double)mix(SMALL_SKY, LARGE_SKY, smoothstep(SMALL_PICTURE, LARGE_PICTURE, size));
}

static void add_column(struct silhouette *shape, const struct voxels *voxels, struct offset at,
                       int file)
{
    const struct projection *projection = &voxels->projection;
    struct screen_point foot = projection_place(projection, voxel_middle(at), 0);
    double top = foot.y - projection->half_depth - projection->rise * voxels_at(voxels, at)->top;
    top -= voxels_at(voxels, at)->is_peak ? projection->half_depth : 0;
    shape->tops[file] = fmin(shape->tops[file], top);
    shape->left = fmin(shape->left, foot.x - projection->half_width);
    shape->right = fmax(shape->right, foot.x + projection->half_width);
    shape->summit = top < shape->top ? foot.x : shape->summit;
    shape->top = fmin(shape->top, top);
    shape->bottom = fmax(shape->bottom, foot.y + projection->half_depth);
    shape->farthest_foot = fmin(shape->farthest_foot, foot.y);
}

/* The projection's origin must be at the picture's corner. With no land, the sea is measured. */
static bool find_silhouette(struct silhouette *shape, struct projection projection,
                            struct error *error)
{
    int most = projection.zoom <= CLOSEST_FIT ? FITTING_VOXELS : HORIZON_VOXELS;
    projection =
        projection_coarsened(&projection, (int)ceil(projection_world_voxels(&projection) / most));
    struct voxels voxels;
    bool ok = voxels_outline(&voxels, &projection, error);
    struct frustum frustum = voxels.frustum;
    *shape = (struct silhouette){frustum.last_file - frustum.first_file + 1,
                                 frustum.first_file * projection.half_width,
                                 projection.half_width,
                                 .left = INFINITY,
                                 .right = -INFINITY,
                                 .top = INFINITY,
                                 .bottom = -INFINITY,
                                 .farthest_foot = INFINITY};
    for (int i = 0; i < shape->count; i++)
        shape->tops[i] = INFINITY;
    struct offset at;
    for (int lowest = 1; ok && lowest >= 0 && shape->left > shape->right; lowest--)
        FRUSTUM_EACH (at, frustum)
            if (voxels_at(&voxels, at)->top >= lowest)
                add_column(shape, &voxels, at, at.x - at.y - frustum.first_file);
    voxels_free(&voxels);
    return ok;
}

/* The horizon's row: just behind the farthest shore, so that only mountains rise above it. */
static double horizon_behind(const struct silhouette *shape, const struct projection *projection)
{
    int row = projection_row(projection);
    double shore = shape->farthest_foot - projection->half_depth - projection->rise;
    return row *
           round((shore + projection->half_depth - SEA_BEHIND * projection->size.height) / row);
}

/* How far down the origin must move, after moving right by `right`, to leave room for the sky and
 * to keep the land out of the covered corner. */
static double least_drop(const struct silhouette *shape, const struct projection *projection,
                         struct picture_spec spec, double right)
{
    double drop = TOP_MARGIN * projection->size.height - shape->top;
    drop = fmax(drop, least_sky(projection) - horizon_behind(shape, projection));
    for (int i = 0; spec.covered.width > 0 && i < shape->count; i++)
        if (shape->first + (i + 0.75) * shape->spacing + right >
            spec.size.width - spec.covered.width)
            drop = fmax(drop, spec.covered.height * projection_row(projection) - shape->tops[i]);
    return drop;
}

/* Moves the origin so that all of an island shows, as near the middle as it can. False if it
 * cannot. */
static bool place_island(const struct silhouette *shape, struct projection *projection,
                         struct picture_spec spec)
{
    int row = projection_row(projection);
    double lowest =
        row * round(((1 - BOTTOM_MARGIN) * projection->size.height - shape->bottom) / row);
    double centred = round((spec.size.width - shape->left - shape->right) / 2);
    for (double right = centred; right + shape->left >= SIDE_MARGIN * spec.size.width; right--) {
        double highest = row * round(least_drop(shape, projection, spec, right) / row);
        if (highest <= lowest) {
            projection->origin = (struct screen_point){
                right, highest + row * round(SKY_SHARE * (lowest - highest) / row)};
            return true;
        }
    }
    return false;
}

static float rounded(float zoom)
{
    return roundf(100 * zoom) / 100;
}

/* About how many times larger the land could be. The coast is only known to a voxel. */
static float room_for(const struct silhouette *shape, const struct projection *projection)
{
    return (float)fmin(
        (projection->size.width + projection->half_width) / (shape->right - shape->left),
        (projection->size.height + projection->half_depth) / (shape->bottom - shape->top));
}

/* Zooms out until the island fits. `projection` must start at zoom 1. If the picture is too small
 * for any fit, it is left at the last zoom tried. */
static bool fit_island(struct projection *projection, struct silhouette *shape,
                       struct picture_spec spec, float turn, struct error *error)
{
    if (!find_silhouette(shape, *projection, error))
        return false;
    float zoom = clamp(FIRST_GUESS * room_for(shape, projection), FURTHEST_FIT, CLOSEST_FIT);
    do {
        *projection =
            projection_create(projection->scene, spec.medium, spec.size, rounded(zoom), turn);
        if (!find_silhouette(shape, *projection, error))
            return false;
        zoom *= min_float(room_for(shape, projection), FIT_STEP);
    } while (!place_island(shape, projection, spec) && zoom >= FURTHEST_FIT);
    return true;
}

/* The opening zoom for a world that is not fitted into the picture. `projection` may have any
 * zoom. */
static float close_zoom(const struct projection *projection)
{
    const struct traits *traits = projection->scene->traits;
    if (traits->is_stepped)
        return 1;
    double tops = traits->is_pattern || traits->is_dunes ? PATTERN_TOPS
                  : traits->wraps                        ? WRAPPED_TOPS
                                                         : INLAND_TOPS;
    return rounded(max_float(INLAND_ZOOM, projection->zoom *
                                              (float)(tops / projection_world_voxels(projection))));
}

/* Centres the land, or if it is too tall, keeps its far corner just under the picture's top. */
static void place_inland(const struct silhouette *shape, struct projection *projection)
{
    int row = projection_row(projection);
    double spare =
        projection->size.height - (shape->bottom + BASE_LAYERS * projection->rise - shape->top);
    double top = fmax(TOP_MARGIN * projection->size.height, spare / 2);
    projection->origin =
        (struct screen_point){round((projection->size.width - shape->left - shape->right) / 2),
                              row * round((top - shape->top) / row)};
}

static struct skyline skyline_of(const struct silhouette *shape,
                                 const struct projection *projection)
{
    const struct scene *scene = projection->scene;
    int row = projection_row(projection);
    double height = projection->size.height;
    double horizon = fmin((shape->farthest_foot + shape->bottom) / 2 - projection->rise * 2,
                          shape->top + DEEPEST_SKY * height);
    double depth = fmin(horizon - shape->top, DEEPEST_SKY * height);
    if (scene->overview.is_seabound) {
        /* The closer the view, the more sea there is behind the land. */
        double overflow = fmax(shape->right - shape->left - projection->size.width, 0);
        horizon = horizon_behind(shape, projection) -
                  overflow * projection_aspect(projection) * HORIZON_RETREAT;
        double spare =
            (1 - BOTTOM_MARGIN) * height - least_sky(projection) - (shape->bottom - horizon);
        double more_sea =
            clamp_double(SEA_SHARE * spare, 0, MOST_SPARE_SEA * projection->half_depth);
        horizon -= row * round(more_sea / row);
        depth = least_sky(projection) + SKY_SHARE * spare - more_sea;
    }
    return (struct skyline){row * floor(horizon / row),
                            clamp_double(depth, least_sky(projection), DEEPEST_SKY * height),
                            shape->summit};
}

/* The skyline when there is no silhouette: the horizon lies just beyond the world's far corner. */
static struct skyline far_skyline(const struct projection *projection)
{
    int rank = frustum_grown(frustum_of_world(projection), 2).first_rank;
    int row = projection_row(projection);
    return (struct skyline){row * floor(projection->half_depth * rank / row),
                            DEEPEST_SKY * projection->size.height, NAN};
}

bool composition_plan(struct composition *composition, const struct scene *scene,
                      struct picture_spec spec, struct camera *camera, struct error *error)
{
    struct projection *projection = &composition->projection;
    struct silhouette shape;
    bool is_opening = camera->zoom == 0;
    bool fits_island = is_opening && scene->overview.is_seabound;
    *projection =
        projection_create(scene, spec.medium, spec.size, camera_zoom(camera), camera->turn);
    if (fits_island && !fit_island(projection, &shape, spec, camera->turn, error))
        return false;

    if (is_opening && !fits_island)
        *projection =
            projection_create(scene, spec.medium, spec.size, close_zoom(projection), camera->turn);
    camera->zoom = projection->zoom;

    bool has_silhouette =
        !scene->traits->wraps && (is_opening || camera->zoom <= NEAREST_HORIZON_ZOOM);
    if (has_silhouette && !fits_island && !find_silhouette(&shape, *projection, error))
        return false;
    has_silhouette = has_silhouette && shape.left < shape.right;
    composition->skyline =
        has_silhouette ? skyline_of(&shape, projection) : far_skyline(projection);

    if (is_opening && has_silhouette && isnan(camera->at.x)) {
        if (!fits_island)
            place_inland(&shape, projection);
        struct screen_point middle = {projection->size.width / 2.0, projection->size.height / 2.0};
        camera_aim(camera, scene->world, projection_ground_at(projection, middle));
    }
    projection_look_at(projection, camera_locate(camera, scene->world));
    return true;
}

struct composition composition_in_pixels(const struct composition *composition, struct size size)
{
    double down = (double)size.height / composition->projection.size.height;
    return (struct composition){
        projection_in_pixels(&composition->projection, size),
        {composition->skyline.horizon * down, composition->skyline.depth * down,
         composition->skyline.summit * size.width / composition->projection.size.width}};
}
