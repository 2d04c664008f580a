#include "flight/flight.h"

#include "base/memory.h"
#include "base/random.h"
#include "flight/clouds.h"
#include "flight/sky.h"

/* In sides of the world. */
static const float CLEARANCE = 0.004F, USUAL_CLEARANCE = 0.045F;
static const float USUAL_PITCH = -8;

bool flight_prepare(struct flight *flight, const struct scene *scene, struct error *error)
{
    if (flight->is_ready)
        return true;
    flight_free(flight);
    struct survey survey;
    if (!survey_create(&survey, scene, error))
        return false;
    flight->peak = survey.peak;
    flight->tour = tour_plan(&survey);
    flight->landmarks = landmarks_place(&survey, flight->tour.stops[0]);
    grid_free(&survey.heights);
    flight->is_ready =
        sky_make_cirrus(&flight->cirrus, random_fork_named(scene->world->recipe.seed, "cirrus"),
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
               scene->look.voxels ? WANT_WATER : WANT_SURROUNDINGS);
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
        settled = camera_at(scene, tour_at(&flight->tour, scene->look.time));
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
    return camera_at(scene, flight->landmarks.close_ups[object]);
}
