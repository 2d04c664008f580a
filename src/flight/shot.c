#include "flight/shot.h"

/* Half the field of view, as slopes. The picture stays within both. */
static const float HALF_WIDTH = 0.68F, HALF_HEIGHT = 0.5F;
static const float FLIGHT_STEEPENING = 1.05F, TALLEST_SUMMIT = 0.2F;

static const struct light DAY_SUN = {1.45F, 1.33F, 1.12F}, LOW_SUN = {1.7F, 0.72F, 0.3F};
static const struct light DAY_HORIZON = {0.51F, 0.72F, 0.93F}, LOW_HORIZON = {0.86F, 0.5F, 0.36F};
static const struct light DAY_ZENITH = {0.11F, 0.26F, 0.8F}, LOW_ZENITH = {0.08F, 0.12F, 0.36F};
/* The sines of the elevations between which the light turns from red to white. */
static const float LOWEST_SUN = 0.02F, HIGH_SUN = 0.42F;

/* Hours from noon at which the light starts to fail, and is at its least. */
static const float NOON = 12, DUSK = 5.7F, NIGHT = 7, NIGHT_LIGHT = 0.32F;

static struct daylight daylight_of(const struct scene *scene)
{
    float day = smoothstep(LOWEST_SUN, HIGH_SUN, scene->sun.z);
    float strength = mix(1, NIGHT_LIGHT, smoothstep(DUSK, NIGHT, fabsf(scene->look.hour - NOON)));
    return (struct daylight){scene->sun,
                             light_scale(light_mix(LOW_SUN, DAY_SUN, day), square(strength)),
                             light_scale(light_mix(LOW_HORIZON, DAY_HORIZON, day), strength),
                             light_scale(light_mix(LOW_ZENITH, DAY_ZENITH, day), strength)};
}

float shot_lift(const struct scene *scene)
{
    const struct world *world = scene->world;
    float natural =
        FLIGHT_STEEPENING * world->steepening * world->unit_metres / (float)world->cell_metres;
    return scene->look.exaggeration *
           lesser(natural,
                  TALLEST_SUMMIT * (float)size_longer_side(world->size) / world_range(world));
}

struct shot shot_plan(const struct scene *scene, const struct camera *camera, struct size size,
                      float aspect)
{
    const struct world *world = scene->world;
    float lift = shot_lift(scene);
    float across =
        2 * lesser(HALF_WIDTH / (float)size.width, HALF_HEIGHT / ((float)size.height * aspect));
    return (struct shot){
        .scene = scene,
        .side = (float)size_longer_side(world->size),
        .lift = lift,
        .summit = world_range(world) * lift,
        .eye = {(float)(camera->at.x * world_stretch(world)), (float)camera->at.y,
                camera->altitude / world->unit_metres * lift},
        .forward = vec3_heading(camera->turn),
        .right = vec3_heading(camera->turn + 90),
        .size = size,
        .across = across,
        .down = across * aspect,
        .tilt = sine_of_turns(camera->pitch / 360) / cosine_of_turns(camera->pitch / 360),
        .light = daylight_of(scene),
    };
}

void shot_column(const struct shot *shot, float x, int top, int rows, struct column_view *column)
{
    column->heading = vec3_along(shot->forward, shot->right,
                                 (x + 0.5F - (float)shot->size.width / 2) * shot->across);
    column->top_slope =
        shot->tilt + ((float)shot->size.height / 2 - (float)top - 0.5F) * shot->down;
    column->slope_step = shot->down;
    column->rows = rows;
}
