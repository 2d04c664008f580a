#include "render/voxels.h"

#include "base/memory.h"
#include "render/layer.h"

/* Columns off the screen that shade those on it. */
enum { SHADOW_MARGIN = 5, EDGE_MARGIN = 2 };

/* A voxel is sampled several times a side while the world is at most this many of them across. */
enum { MOST_FAR_VOXELS = 96, FAR_SAMPLES = 2, MOST_WALK_SAMPLES = 3 };

/* Ground further than this above or below the camera, in screens, is left out. */
static const double VERTICAL_REACH = 0.75;

struct gathering {
    struct voxels *voxels;
    int samples; /* along a voxel's side; divides the sides of a patch */
    struct key key;
};

static struct offset view_of(int x, int y, int turns)
{
    struct offset voxel = {x, y};
    for (int i = 0; i < turns; i++)
        voxel = (struct offset){voxel.y, -voxel.x - 1};
    return voxel;
}

static void gather_columns(void *context, const struct patch *patch)
{
    const struct gathering *job = context;
    const struct voxels *voxels = job->voxels;
    const struct iso *iso = &voxels->iso;
    int samples = job->samples;
    struct column_tints tints;
    column_find_tints(iso->scene, &job->key, patch, &tints);
    for (int y = 0; y < patch->window.y.count; y += samples) {
        for (int x = 0; x < patch->window.x.count; x += samples) {
            struct offset at = view_of((patch->window.x.first + x) / samples,
                                       (patch->window.y.first + y) / samples, iso->turns);
            voxels->columns[voxels_column(voxels, at.x, at.y) - voxels->columns] =
                column_make(iso, patch, &tints, x, y, samples);
        }
    }
}

static struct rect rect_between(struct offset a, struct offset b)
{
    return (struct rect){min_int(a.x, b.x), min_int(a.y, b.y), abs(a.x - b.x) + 1,
                         abs(a.y - b.y) + 1};
}

static struct rect rect_turned(struct rect rect, int turns)
{
    return rect_between(view_of(rect.x, rect.y, turns),
                        view_of(rect.x + rect.width - 1, rect.y + rect.height - 1, turns));
}

static struct rect visible_bounds(const struct iso *iso)
{
    double reach = VERTICAL_REACH * iso->size.height / iso->shape.rise;
    double low = fmax(iso->altitude - reach, -1);
    double high = fmin(iso->altitude + reach,
                       iso->summit * (iso->scene->has_sound ? (double)SOUND_MOST_LIFT : 1));
    struct point size = {iso->size.width, iso->size.height};
    int west = (int)floor(iso_unproject(iso, (struct point){0, 0}, low).x) - SHADOW_MARGIN;
    int north = (int)floor(iso_unproject(iso, (struct point){size.x, 0}, low).y) - EDGE_MARGIN;
    int east = (int)ceil(iso_unproject(iso, size, high).x) + EDGE_MARGIN;
    int south = (int)ceil(iso_unproject(iso, (struct point){0, size.y}, high).y) + EDGE_MARGIN;

    const struct world *world = iso->scene->world;
    if (!world->recipe.wrap) {
        struct rect whole =
            rect_turned((struct rect){0, 0, (int)ceil(world->size.width / iso->voxel),
                                      (int)ceil(world->size.height / iso->voxel)},
                        iso->turns);
        west = max_int(west, whole.x);
        north = max_int(north, whole.y);
        east = min_int(east, whole.x + whole.width);
        south = min_int(south, whole.y + whole.height);
    }
    return (struct rect){west, north, max_int(east - west, 0), max_int(south - north, 0)};
}

static int samples_for(const struct iso *iso)
{
    const struct world *world = iso->scene->world;
    if (world->kind == KIND_WALK)
        return min_int((int)iso->voxel, MOST_WALK_SAMPLES);
    /* Up close there are no coasts or peaks to lose, and many more columns to make. */
    return iso->voxel * MOST_FAR_VOXELS > size_longer_side(world->size) ? FAR_SAMPLES : 1;
}

bool voxels_create(struct voxels *voxels, const struct iso *iso, struct error *error)
{
    struct rect bounds = visible_bounds(iso);
    *voxels = (struct voxels){
        *iso, bounds, memory_array(bounds.width * bounds.height, sizeof(struct column), error)};
    if (!voxels->columns || bounds.width == 0 || bounds.height == 0)
        return voxels->columns != NULL;

    struct gathering job = {.voxels = voxels, .samples = samples_for(iso)};
    struct rect area = rect_turned(bounds, (4 - iso->turns) % 4);
    int samples = job.samples;
    struct window window = {{0, iso->voxel / samples, area.x * samples, area.width * samples},
                            {0, iso->voxel / samples, area.y * samples, area.height * samples}};
    layer_key(iso->scene, &job.key);
    patch_visit(iso->scene->world, &window, layer_wants(iso->scene) | WANT_WATER | WANT_SLOPE,
                gather_columns, &job);
    return true;
}

bool voxels_spin(struct voxels *voxels, float degrees, struct error *error)
{
    struct voxels still = *voxels;
    const struct iso *iso = &voxels->iso;
    struct point pivot = iso_unproject(
        iso, (struct point){iso->size.width / 2.0, iso->size.height / 2.0}, iso->altitude);
    int margin = max_int(still.bounds.width, still.bounds.height) / 2;
    struct rect bounds = {still.bounds.x - margin, still.bounds.y - margin,
                          still.bounds.width + 2 * margin, still.bounds.height + 2 * margin};
    struct column *columns = memory_array(bounds.width * bounds.height, sizeof *columns, error);
    if (!columns)
        return false;
    double c = (double)cosine_of_turns(degrees / 360);
    double s = (double)sine_of_turns(degrees / 360);
    for (int i = 0; i < bounds.width * bounds.height; i++) {
        int row = i / bounds.width;
        double x = bounds.x + i % bounds.width + 0.5 - pivot.x;
        double y = bounds.y + row + 0.5 - pivot.y;
        int east = (int)floor(pivot.x + c * x - s * y);
        int south = (int)floor(pivot.y + s * x + c * y);
        columns[i] = rect_contains(still.bounds, east, south)
                         ? *voxels_column(&still, east, south)
                         : (struct column){.top = COLUMN_ABSENT};
    }
    free(still.columns);
    voxels->bounds = bounds;
    voxels->columns = columns;
    return true;
}

bool voxels_pick(const struct voxels *voxels, struct point screen, struct point *found)
{
    static const double STEP = 0.125;
    const struct iso *iso = &voxels->iso;
    double reach = (double)iso->size.height / iso->shape.rise;
    double highest = fmin(iso->altitude + reach, iso->summit);
    for (int i = 0; highest - i * STEP > fmax(iso->altitude - reach, -1); i++) {
        double layer = highest - i * STEP;
        struct point at = iso_unproject(iso, screen, layer);
        int top = voxels_top(voxels, (int)floor(at.x), (int)floor(at.y));
        if (top != COLUMN_ABSENT && top >= layer) {
            *found = iso_to_world(iso, (struct point){floor(at.x) + 0.5, floor(at.y) + 0.5});
            return true;
        }
    }
    return false;
}
