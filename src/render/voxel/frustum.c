#include "render/voxel/frustum.h"

#include "base/scratch.h"
#include "render/voxel/terraces.h"
#include "terrain/patch.h"

enum { MARGIN = 6 };

/* In picture heights: ground further above or below the centre's altitude than this is left out. */
static const double FURTHEST_CLIMB = 2.5;

static double rank_at(const struct projection *projection, double row, double layer)
{
    struct voxel_point at = projection_unplace(projection, (struct screen_point){0, row}, layer);
    return at.x + at.y;
}

/* Up close, a coarse look at the ground tells which of the ranks the picture can hold. */
static struct frustum narrow_ranks(const struct projection *projection, struct frustum frustum)
{
    enum { POINTS = PATCH_HEIGHT };
    struct window window = window_over(
        rect_extent(frustum_bounds(frustum), projection->east, projection->south), POINTS, POINTS);
    SCRATCH(struct patch, patch, 1);
    patch_fill(patch, projection->scene->world, &window, 0);
    double gap = window.x.step / projection->voxel;
    struct region picture = {-gap * projection->half_width, -gap * projection->half_depth,
                             projection->size.width + 2 * gap * projection->half_width,
                             projection->size.height + 2 * gap * projection->half_depth};
    double first = rank_at(projection, projection->size.height / 2.0, projection->altitude);
    double last = first;
    struct offset at;
    RECT_EACH (at, ((struct rect){0, 0, POINTS, POINTS})) {
        struct voxel_point voxel =
            projection_to_voxels(projection, (struct position){axis_position(&window.x, at.x),
                                                               axis_position(&window.y, at.y)});
        int top = projection_layer_of(projection, patch->height[patch_index(patch, at.x, at.y)]);
        struct screen_point sample = projection_place(projection, voxel, top);
        if (region_contains(picture, sample.x, sample.y)) {
            first = fmin(first, voxel.x + voxel.y);
            last = fmax(last, voxel.x + voxel.y);
        }
    }
    frustum.first_rank = max_int(frustum.first_rank, (int)floor(first - 2 * gap));
    frustum.last_rank = min_int(frustum.last_rank, (int)ceil(last + 2 * gap));
    return frustum;
}

static struct frustum frustum_union(struct frustum a, struct frustum b)
{
    return (struct frustum){min_int(a.first_file, b.first_file), max_int(a.last_file, b.last_file),
                            min_int(a.first_rank, b.first_rank), max_int(a.last_rank, b.last_rank)};
}

struct frustum frustum_in_view(const struct projection *projection)
{
    const struct scene *scene = projection->scene;
    double height = projection->size.height;
    double climb = FURTHEST_CLIMB * height / projection->rise;
    double summit = projection_layer_of(projection, (float)scene->traits->high) *
                    (scene->has_sound ? (double)SOUND_MOST_LIFT : 1);
    struct frustum frustum = {
        (int)floor(-projection->origin.x / projection->half_width),
        (int)ceil((projection->size.width - projection->origin.x) / projection->half_width),
        (int)floor(rank_at(projection, 0, fmax(projection->altitude - climb, -BASE_LAYERS))),
        (int)ceil(rank_at(projection, height, fmin(projection->altitude + climb, summit + 1))),
    };
    if (summit * projection->rise > height && !scene->has_sound && !scene->traits->is_stepped)
        frustum = narrow_ranks(projection, frustum);
    if (projection_is_far(projection))
        frustum = frustum_union(frustum, frustum_of_world(projection));
    return frustum_grown(
        frustum, MARGIN + (projection_is_close(projection) ? terraces_block(projection).width : 0));
}

struct frustum frustum_of_world(const struct projection *projection)
{
    struct region bounds = projection->scene->traits->bounds;
    struct voxel_point corner =
        projection_to_voxels(projection, (struct position){bounds.x, bounds.y});
    struct voxel_point east = projection_to_voxels(projection, (struct position){bounds.width, 0});
    struct voxel_point south =
        projection_to_voxels(projection, (struct position){0, bounds.height});
    struct region extent =
        rect_extent((struct rect){0, 0, 1, 1}, (struct vec2){east.x - east.y, east.x + east.y},
                    (struct vec2){south.x - south.y, south.x + south.y});
    extent.x += corner.x - corner.y;
    extent.y += corner.x + corner.y;
    struct rect lines = rect_covering(extent, 1);
    return (struct frustum){lines.x, lines.x + lines.width, lines.y - 1, lines.y + lines.height};
}
