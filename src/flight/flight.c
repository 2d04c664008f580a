#include "flight/flight.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "base/random.h"
#include "flight/clouds.h"
#include "flight/march.h"

/* In sides of the world. */
static const float CLEARANCE = 0.004F, USUAL_CLEARANCE = 0.045F;
static const float USUAL_PITCH = -8;

bool flight_prepare(struct flight *flight, const struct scene *scene, struct error *error)
{
    if (flight->is_ready)
        return true;
    flight_free(flight);
    flight->is_ready =
        sights_find(&flight->sights, scene, error) &&
        air_make_cirrus(&flight->cirrus, random_fork_named(scene->world->recipe.seed, "cirrus"),
                        error) &&
        (flight->clouds = memory_array(1, sizeof *flight->clouds, error));
    return flight->is_ready;
}

void flight_free(struct flight *flight)
{
    grid_free(&flight->cirrus);
    clipmap_free(&flight->clipmap);
    blockland_free(&flight->blockland);
    free(flight->clouds);
    *flight = (struct flight){0};
}

static float metres_per_cell_up(const struct scene *scene)
{
    return scene->world->unit_metres / shot_lift(scene);
}

static struct camera camera_at(const struct scene *scene, struct viewpoint view)
{
    const float degrees = 180 / (float)M_PI;
    struct vec3 way = vec3_subtract(view.target, view.eye);
    return (struct camera){
        .at = {(double)view.eye.x / world_stretch(scene->world), (double)view.eye.y},
        .turn = degrees * atan2f(way.x, -way.y),
        .altitude = greater(view.eye.z * metres_per_cell_up(scene), 1e-3F),
        .pitch = clamp(degrees * atan2f(way.z, length_of(way.x, way.y)), -CAMERA_MAX_PITCH,
                       CAMERA_MAX_PITCH)};
}

/* The highest ground within the clearance, in cells, as it is drawn. */
static float ground_under(const struct scene *scene, struct point at)
{
    enum { POINTS = 6 };
    const struct world *world = scene->world;
    float side = (float)size_longer_side(world->size);
    float voxel = scene->look.voxels ? blockland_voxel(world) : 0;
    double step = 2 * (double)(CLEARANCE * side + voxel) / POINTS;
    struct patch patch;
    patch_fill(&patch, world,
               &(struct window){{at.x * world_stretch(world), step, -POINTS / 2, POINTS},
                                {at.y, step, -POINTS / 2, POINTS}},
               WANT_WATER);
    float highest = world_floor(world);
    for (int i = 0; i < POINTS * POINTS; i++) {
        int index = patch_index(&patch, i % POINTS, i / POINTS);
        highest = greater(highest, greater(patch.height[index], patch.water[index]));
    }
    float height = scene->look.voxels && world->kind == KIND_WALK
                       ? (float)levels_find(&world->levels, highest) * voxel
                       : (highest - world_floor(world)) * shot_lift(scene);
    return height * sound_lift(&scene->sound, (float)at.x / (float)world->recipe.size.width) +
           voxel;
}

struct camera flight_camera(const struct flight *flight, const struct scene *scene,
                            const struct camera *camera)
{
    float side = (float)size_longer_side(scene->world->size);
    struct camera settled = *camera;
    if (isnan(camera->at.x)) {
        settled = camera_at(scene, sights_tour(&flight->sights, scene->look.time));
        settled.zoom = camera->zoom;
        settled.turn += camera->turn;
        settled.pitch = clamp(settled.pitch + camera->pitch, -CAMERA_MAX_PITCH, CAMERA_MAX_PITCH);
        settled.altitude = camera->altitude > 0 ? camera->altitude : settled.altitude;
    }
    float ground = ground_under(scene, settled.at);
    if (settled.altitude == 0) {
        settled.altitude = (ground + USUAL_CLEARANCE * side) * metres_per_cell_up(scene);
        settled.pitch = settled.pitch != 0 ? settled.pitch : USUAL_PITCH;
    }
    settled.altitude =
        greater(settled.altitude, (ground + CLEARANCE * side) * metres_per_cell_up(scene));
    return settled;
}

struct camera flight_visit(const struct flight *flight, const struct scene *scene, int object)
{
    return camera_at(scene, flight->sights.close_ups[object]);
}

struct band {
    const struct flight *flight;
    const struct shot *shot;
    const struct picture *picture;
    int top; /* of the picture, in the shot */
};

VECTORIZED static void develop(const struct column_light *restrict light, int rows,
                               color *restrict out)
{
    for (int y = 0; y < vector_padded(rows); y++)
        out[y] = light_to_color(column_light_get(light, y));
}

static void draw_columns(void *context, int first, int end)
{
    const struct band *band = context;
    const struct flight *flight = band->flight;
    const struct shot *shot = band->shot;
    const struct look *look = &shot->scene->look;
    int rows = band->picture->height;
    struct column_view column;
    struct column_light light;
    color colors[VECTOR_LANES][COLUMN_ROWS + VECTOR_LANES];
    for (int x = first; x < end; x++) {
        shot_column(shot, (float)x, band->top, rows, &column);
        if (look->voxels)
            blockland_trace(&flight->blockland, shot, &column);
        else
            march_column(&flight->clipmap, shot, &column);
        for (int i = 0; look->landmarks && i < flight->sights.object_count; i++)
            object_trace(&flight->sights.objects[i], shot, look->voxels, &column);
        air_shade(shot, &flight->cirrus, &column, &light);
        if (look->clouds)
            clouds_cover(flight->clouds, shot, x, band->top, &column, &light);
        develop(&light, rows, colors[x - first]);
    }
    for (int y = 0; y < rows; y++)
        for (int x = first; x < end; x++)
            picture_row(band->picture, y)[x] = colors[x - first][y];
}

static bool set_up(struct flight *flight, struct shot *shot, const struct scene *scene,
                   const struct camera *camera, struct size size, float aspect, struct error *error)
{
    if (!flight_prepare(flight, scene, error))
        return false;
    struct camera settled = flight_camera(flight, scene, camera);
    *shot = shot_plan(scene, &settled, size, aspect);
    if (scene->look.clouds)
        clouds_trace(flight->clouds, shot, flight->sights.peak);
    return scene->look.voxels ? blockland_make(&flight->blockland, shot, error)
                              : clipmap_update(&flight->clipmap, shot, error);
}

bool flight_draw(struct flight *flight, const struct scene *scene, const struct camera *camera,
                 float aspect, const struct picture *picture, struct error *error)
{
    struct shot shot;
    if (!set_up(flight, &shot, scene, camera, (struct size){picture->width, picture->height},
                aspect, error))
        return false;
    for (int top = 0; top < picture->height; top += COLUMN_ROWS) {
        struct picture part = {picture->width, min_int(COLUMN_ROWS, picture->height - top),
                               picture_row(picture, top)};
        parallel_for(part.width, VECTOR_LANES, draw_columns,
                     &(struct band){flight, &shot, &part, top});
    }
    return true;
}

bool flight_draw_smooth(struct flight *flight, const struct scene *scene,
                        const struct camera *camera, const struct picture *picture,
                        struct task *task)
{
    struct size size = {2 * picture->width, 2 * picture->height};
    struct shot shot;
    struct picture fine = {0};
    bool ok = set_up(flight, &shot, scene, camera, size, 1, &task->error) &&
              picture_create(&fine, (struct size){size.width, min_int(COLUMN_ROWS, size.height)},
                             &task->error);
    for (int top = 0; ok && top < size.height; top += COLUMN_ROWS) {
        fine.height = min_int(COLUMN_ROWS, size.height - top);
        parallel_for(fine.width, VECTOR_LANES, draw_columns,
                     &(struct band){flight, &shot, &fine, top});
        for (int y = 0; y < fine.height; y += 2) {
            const color *upper = picture_row(&fine, y);
            const color *lower = picture_row(&fine, y + 1);
            color *out = picture_row(picture, (top + y) / 2);
            for (int x = 0, width = picture->width; x < width; x++)
                out[x] = color_mix(color_mix(upper[2 * x], upper[2 * x + 1], 0.5F),
                                   color_mix(lower[2 * x], lower[2 * x + 1], 0.5F), 0.5F);
        }
        ok = task_advance(task, (float)(top + fine.height) / (float)size.height);
    }
    picture_free(&fine);
    return ok;
}
