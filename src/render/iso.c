#include "render/iso.h"

#include "base/memory.h"

/* A diamond needs sixteen columns to read as one, so the smaller cubes are oblique. */
static const struct stamp_shape CHARACTER_SHAPES[] = {
    {{2, 0}, {-1, 1}, 1}, {{3, 0}, {-1, 1}, 1},   {{6, 0}, {-2, 2}, 2},
    {{8, 2}, {-8, 2}, 4}, {{12, 3}, {-12, 3}, 6}, {{16, 4}, {-16, 4}, 8},
};

/* How many cubes fit across the screen at zoom 1, and the power of the zoom that they grow by. The
 * rest of the zoom goes into finer voxels. */
static const double CUBES_ACROSS[] = {
    [ISO_CHARACTERS] = 48, [ISO_HALF_BLOCKS] = 60, [ISO_PIXELS] = 110};
static const double CUBE_GROWTH[] = {
    [ISO_CHARACTERS] = 0.29, [ISO_HALF_BLOCKS] = 0.3, [ISO_PIXELS] = 0.42};

/* From afar, hills need exaggerating to be seen. Up close, cubes read best on gentle steps. */
static const double FAR_EXAGGERATION = 2.4, NEAR_EXAGGERATION = 0.7, EXAGGERATION_FADE = 0.4;
static const double LOWEST_SUMMIT = 0.19, TALLEST_SUMMIT = 0.24; /* as shares of the world's side */
/* The share of the summit that stands above the far corner. */
static const double SUMMIT_HEADROOM = 0.5;

/* Between these, the camera comes down from framing the land to following the ground. */
static const float FAR_ZOOM = 1.4F, NEAR_ZOOM = 3.5F;
static const double GROUND_SMOOTHING = 0.25; /* of the screen */

static const double STEEPEST_TYPICAL_SLOPE = 1.4;

/* With fewer layers than this, mountains are a slab. */
static const double FEWEST_LAYERS = 5.5, TALLEST_ON_SMALL_SCREEN = 0.33;

/* How far up its layer the height lies that colours a cube. */
static const float TINT_SHARE = 0.3F, JUST_DRY = 0.001F;
/* A narrower cube is hard to read as one, but a small screen needs enough of them. */
static const double FAR_CUBE_WIDTH = 4, FEWEST_FAR_CUBES = 16;
static const double MARGIN = 0.98;
enum { FEWEST_CUBES_ACROSS = 3, FRAMING_SIDE = 24, LAYERS_FOR_A_CAP = 7 };

static struct stamp_shape shape_at(enum iso_medium medium, int index)
{
    if (medium == ISO_CHARACTERS)
        return CHARACTER_SHAPES[index];
    int unit = index + 1;
    return (struct stamp_shape){{2 * unit, unit}, {-2 * unit, unit}, 2 * unit};
}

static bool has_larger_shape(const struct iso *iso, enum iso_medium medium, int index)
{
    bool exists = medium != ISO_CHARACTERS || index + 1 < COUNT_OF(CHARACTER_SHAPES);
    return exists &&
           stamp_width(shape_at(medium, index + 1)) * FEWEST_CUBES_ACROSS <= iso->size.width;
}

/* In cells. Any taller, and the hills in front would hide the valleys. */
static double tallest_readable(const struct world *world)
{
    return STEEPEST_TYPICAL_SLOPE * size_longer_side(world->size) / (double)world_ruggedness(world);
}

/* The summit's height above the floor, in cells. */
static double summit_in_cells(const struct scene *scene, double zoom)
{
    const struct world *world = scene->world;
    double true_height = (double)(world_range(world) * world->unit_metres) / world->cell_metres;
    double far = clamp_double(true_height * (double)world->steepening * FAR_EXAGGERATION,
                              LOWEST_SUMMIT * size_longer_side(world->size),
                              TALLEST_SUMMIT * size_longer_side(world->size));
    far = fmin(far, tallest_readable(world));
    double near = fmin(true_height * (double)world->bareness * NEAR_EXAGGERATION, far);
    return fmax(far / pow(fmax(zoom / M_SQRT2, 1), EXAGGERATION_FADE), near) *
           (double)scene->look.exaggeration;
}

/* The voxel with which the whole world just fits the screen. */
static double voxel_to_fit(const struct iso *iso, struct stamp_shape shape)
{
    struct size world = iso->scene->world->size;
    double east = iso->turns % 2 ? world.height : world.width;
    double south = iso->turns % 2 ? world.width : world.height;
    double width = east * shape.east.x - south * shape.south.x;
    double height = east * shape.east.y + south * shape.south.y +
                    SUMMIT_HEADROOM * summit_in_cells(iso->scene, 1) * shape.rise;
    return fmax(width / max_int(iso->size.width, 1),
                height / max_int(iso->size.height - shape.rise, 1)) /
           MARGIN;
}

/* The largest cube that the zoom calls for. */
static int shape_for_zoom(const struct iso *iso, enum iso_medium medium, double zoom)
{
    double far_width = clamp_double(iso->size.width / FEWEST_FAR_CUBES, 1, FAR_CUBE_WIDTH);
    far_width = fmax(far_width, iso->size.width / CUBES_ACROSS[medium]);
    double wanted_width = far_width * pow(zoom, CUBE_GROWTH[medium]);
    int index = 0;
    while (has_larger_shape(iso, medium, index) &&
           stamp_width(shape_at(medium, index + 1)) <= wanted_width)
        index++;
    return index;
}

/* The largest cube with which the view fits when a voxel is `cells` across. */
static int shape_for_voxel(const struct iso *iso, enum iso_medium medium, double zoom, double cells)
{
    int index = 0;
    while (has_larger_shape(iso, medium, index) &&
           voxel_to_fit(iso, shape_at(medium, index + 1)) / zoom <= cells)
        index++;
    return index;
}

static void size_voxels(struct iso *iso, enum iso_medium medium, double zoom)
{
    iso->shape = shape_at(medium, shape_for_zoom(iso, medium, zoom));
    iso->voxel = voxel_to_fit(iso, iso->shape) / zoom;
    /* A walk has nothing finer than its cells, so its voxels are whole numbers of them. */
    if (iso->scene->world->kind == KIND_WALK) {
        double cells = medium == ISO_PIXELS ? 1 : ceil(iso->voxel);
        iso->shape = shape_at(medium, shape_for_voxel(iso, medium, zoom, cells));
        iso->voxel = ceil(voxel_to_fit(iso, iso->shape) / zoom);
    }
}

static float lift_of(const struct iso *iso, double zoom)
{
    const struct world *world = iso->scene->world;
    double fewest =
        fmin(FEWEST_LAYERS, fmin(TALLEST_ON_SMALL_SCREEN * size_longer_side(world->size),
                                 tallest_readable(world)) /
                                iso->voxel) *
        (double)iso->scene->look.exaggeration;
    if (world->kind != KIND_WALK)
        return (float)fmax(summit_in_cells(iso->scene, zoom) / iso->voxel, fewest) /
               world_range(world);
    double room = TALLEST_SUMMIT * size_longer_side(world->size) / iso->voxel;
    return (iso->voxel > 1 ? (float)fmin(1, room / (world->levels.count - 1)) : 1) *
           iso->scene->look.exaggeration;
}

int iso_layer_of(const struct iso *iso, float height)
{
    const struct world *world = iso->scene->world;
    if (world->kind == KIND_WALK)
        return (int)ceilf((float)levels_find(&world->levels, height) * iso->lift);
    return 1 + (int)(greater(height - world_floor(world), 0) * iso->lift);
}

float iso_height_of(const struct iso *iso, int layer)
{
    const struct world *world = iso->scene->world;
    if (world->kind == KIND_WALK)
        return world->levels
            .floors[clamp_int((int)((float)layer / iso->lift), 1, world->levels.count - 1)];
    /* A large voxel seldom reaches the very summit, and a peak would go without its snow. */
    if (layer >= iso->summit - (iso->summit >= LAYERS_FOR_A_CAP))
        return (float)world->high;
    return world_floor(world) + greater((float)layer - 1 + TINT_SHARE, JUST_DRY) / iso->lift;
}

static struct point turned(struct point point, int turns)
{
    for (int i = 0; i < turns; i++)
        point = (struct point){point.y, -point.x};
    return point;
}

/* The altitude from which the whole land, peaks and all, is in the middle of the screen. */
static double far_altitude(const struct iso *iso)
{
    const struct world *world = iso->scene->world;
    struct window coarse = window_of_grid(FRAMING_SIDE, FRAMING_SIDE);
    const struct grid *grid = pyramid_level_for(world->heights, &coarse);
    double top = INFINITY, bottom = -INFINITY;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            float height = grid_row(grid, y)[x];
            if (!(height > world->sea_level))
                continue;
            struct point at = {((x + 0.5) / grid->width - 0.5) * world->size.width / iso->voxel,
                               ((y + 0.5) / grid->height - 0.5) * world->size.height / iso->voxel};
            at = turned(at, iso->turns);
            double row = (at.x * iso->shape.east.y + at.y * iso->shape.south.y) / iso->shape.rise;
            top = fmin(top, row - iso_layer_of(iso, height) - 1);
            bottom = fmax(bottom, row + 1);
        }
    }
    return top < bottom ? clamp_double(-(top + bottom) / 2, 0, iso->summit) : 0;
}

/* Up close the camera follows the ground, smoothed so that pans stay steady. */
static double altitude_of(const struct iso *iso, struct point at, double zoom)
{
    const struct world *world = iso->scene->world;
    double spacing = size_longer_side(world->size) / zoom * GROUND_SMOOTHING;
    int ground = iso_layer_of(iso, patch_spot(world, at.x, at.y, spacing).height);
    float nearness = smoothstep(FAR_ZOOM, NEAR_ZOOM, (float)zoom);
    return nearness < 1 ? (double)mix((float)far_altitude(iso), (float)ground, nearness) : ground;
}

struct iso iso_plan(const struct scene *scene, const struct camera *camera, struct size size,
                    enum iso_medium medium)
{
    struct iso iso = {
        .scene = scene, .size = size, .turns = wrap_int(round_to_int(camera->turn / 90), 4)};
    double zoom = (double)camera_zoom(camera);
    size_voxels(&iso, medium, zoom);
    iso.lift = lift_of(&iso, zoom);
    iso.summit = iso_layer_of(&iso, (float)scene->world->high);

    struct point at = scene_locate(scene, camera);
    iso.altitude = altitude_of(&iso, at, zoom);
    struct point view = turned((struct point){at.x / iso.voxel, at.y / iso.voxel}, iso.turns);
    struct stamp_shape shape = iso.shape;
    int row = medium == ISO_HALF_BLOCKS ? 2 : 1;
    iso.origin.x = size.width / 2 - round_to_int(view.x * shape.east.x + view.y * shape.south.x);
    /* Rounded apart, so that a pan along a row never shifts the picture by the altitude's jitter.
     */
    iso.origin.y =
        row *
        (round_to_int((size.height - shape.rise) / 2.0 / row + iso.altitude * shape.rise / row) -
         round_to_int((view.x * shape.east.y + view.y * shape.south.y) / row));
    return iso;
}

struct point iso_unproject(const struct iso *iso, struct point screen, double layer)
{
    struct stamp_shape shape = iso->shape;
    double right = screen.x - iso->origin.x;
    double down = screen.y - iso->origin.y + layer * shape.rise;
    double area = shape.east.x * shape.south.y - shape.east.y * shape.south.x;
    return (struct point){(right * shape.south.y - down * shape.south.x) / area,
                          (down * shape.east.x - right * shape.east.y) / area};
}

struct point iso_to_world(const struct iso *iso, struct point voxels)
{
    return turned((struct point){voxels.x * iso->voxel, voxels.y * iso->voxel},
                  (4 - iso->turns) % 4);
}

struct point iso_ground_at(const struct iso *iso, struct point screen)
{
    return iso_to_world(iso, iso_unproject(iso, screen, iso->altitude));
}
