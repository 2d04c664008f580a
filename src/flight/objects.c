#include "flight/objects.h"

#include "flight/blockland.h"
#include "flight/sdf.h"
#include "flight/waves.h"

enum { MOST_STEPS = 48, MOST_CUBES = 96 };

static const float CUBE = 0.075F; /* a side, in the model's units */
/* Bent and rippled shapes overstate their distance a little. */
static const float STEP_SAFETY = 0.85F, NORMAL_STEP = 0.004F, OCCLUSION_REACH = 0.12F;

/* A ray in the model's space. */
struct probe {
    const struct model *model;
    float time;
    struct vec3 from, direction;
    float near, far; /* the part of it to search */
    float precision;
};

struct hit {
    float distance;
    struct vec3 normal;
    color tint;
};

static float distance_at(const struct probe *probe, struct vec3 p)
{
    return probe->model->shape(p, probe->time).distance;
}

static bool trace_smooth(const struct probe *probe, struct hit *hit)
{
    hit->distance = probe->near;
    for (int step = 0; step < MOST_STEPS && hit->distance < probe->far; step++) {
        struct vec3 p = vec3_along(probe->from, probe->direction, hit->distance);
        struct skin skin = probe->model->shape(p, probe->time);
        if (skin.distance < probe->precision) {
            hit->tint = skin.tint;
            hit->normal = vec3_unit(
                (struct vec3){distance_at(probe, sdf_move(p, -NORMAL_STEP, 0, 0)) - skin.distance,
                              distance_at(probe, sdf_move(p, 0, -NORMAL_STEP, 0)) - skin.distance,
                              distance_at(probe, sdf_move(p, 0, 0, -NORMAL_STEP)) - skin.distance});
            return true;
        }
        hit->distance += STEP_SAFETY * skin.distance;
    }
    return false;
}

static float distance_to_face(float position, float speed)
{
    return (speed < 0 ? fraction_of(position / CUBE) : 1 - fraction_of(position / CUBE)) * CUBE /
           greater(fabsf(speed), 1e-9F);
}

/* Goes from face to face near the surface, and leaps where it is far. */
static bool trace_cubes(const struct probe *probe, struct hit *hit)
{
    struct vec3 way = probe->direction;
    *hit = (struct hit){probe->near, {0, 0, 1}, 0};
    for (int step = 0; step < MOST_CUBES && hit->distance < probe->far; step++) {
        struct vec3 p = vec3_along(probe->from, way, hit->distance);
        struct vec3 middle = {(floorf(p.x / CUBE) + 0.5F) * CUBE,
                              (floorf(p.y / CUBE) + 0.5F) * CUBE,
                              (floorf(p.z / CUBE) + 0.5F) * CUBE};
        struct skin skin = probe->model->shape(middle, probe->time);
        hit->tint = skin.tint;
        if (skin.distance < CUBE / 4)
            return true;
        struct vec3 to = {distance_to_face(p.x, way.x), distance_to_face(p.y, way.y),
                          distance_to_face(p.z, way.z)};
        float next = lesser(to.x, lesser(to.y, to.z));
        hit->normal = next == to.x   ? (struct vec3){-copysignf(1, way.x), 0, 0}
                      : next == to.y ? (struct vec3){0, -copysignf(1, way.y), 0}
                                     : (struct vec3){0, 0, -copysignf(1, way.z)};
        hit->distance += greater(next + CUBE / 1000, STEP_SAFETY * skin.distance - 2.5F * CUBE);
    }
    return false;
}

static color shade(const struct probe *probe, const struct hit *hit, const struct daylight *day,
                   bool as_cubes)
{
    struct vec3 p = vec3_along(probe->from, probe->direction, hit->distance);
    float sky = mix(0.4F, 1,
                    saturate(distance_at(probe, vec3_along(p, hit->normal, OCCLUSION_REACH)) /
                             OCCLUSION_REACH));
    struct light lit =
        as_cubes ? blockland_light(day, light_of(hit->tint), vec3_scale(p, 1 / CUBE), hit->normal,
                                   probe->direction, 1, sky, 2 * probe->precision / CUBE)
                 : shot_light(day, light_of(hit->tint), hit->normal, 1, 2 * sky);
    return light_to_color(light_compress(lit));
}

/* Where it is now: what floats goes round with the water, and leans with it. */
static struct vec3 place_of(const struct object *object, const struct shot *shot, struct vec3 *lean)
{
    const float bob = 6, roll = 1.2F;
    float units = WAVE_UNITS_A_SIDE / shot->side;
    struct vec3 at = vec3_scale(object->foot, units);
    *lean = (struct vec3){0};
    if (object->model->site != SITE_OFFSHORE)
        return object->foot;
    struct vec3 motion = wave_motion(&WAVES[0], at.x, at.y, shot->scene->look.time);
    *lean = vec3_scale(motion, roll);
    return vec3_along(object->foot, motion, bob / units);
}

static struct vec3 into_model(struct vec3 v, struct vec3 lean, float turns)
{
    return sdf_turn(
        (struct vec3){v.x + lean.x * v.z, v.y + lean.y * v.z, v.z - lean.x * v.x - lean.y * v.y},
        turns);
}

void object_trace(const struct object *object, const struct shot *shot, bool as_cubes,
                  struct column_view *column)
{
    float size = object->model->size * shot->side;
    struct vec3 offset = vec3_subtract(object->foot, shot->eye);
    float depth = vec3_dot(offset, shot->forward);
    float aside = (offset.x * column->heading.y - offset.y * column->heading.x) /
                  vec3_length(column->heading);
    if (fabsf(aside) > size || depth < -size)
        return;

    struct vec3 lean;
    struct probe probe = {object->model, shot->scene->look.time,
                          .precision = greater(depth, size) * shot->across / size / 2};
    probe.from = vec3_subtract(shot->eye, place_of(object, shot, &lean));
    probe.from = into_model(vec3_scale(probe.from, 1 / size), lean, object->turns);
    struct vec3 to_middle = sdf_move(vec3_scale(probe.from, -1), 0, 0, -MODEL_MIDDLE);
    struct daylight day = shot->light;
    day.sun = sdf_turn(day.sun, object->turns);
    for (int y = 0; y < column->rows; y++) {
        struct vec3 ray = {column->heading.x, column->heading.y, column_slope(column, y)};
        float per_depth = vec3_length(ray) / size;
        probe.direction = vec3_unit(into_model(ray, lean, object->turns));
        float closest = vec3_dot(to_middle, probe.direction);
        float spread = 1 - (vec3_dot(to_middle, to_middle) - square(closest));
        if (spread <= 0)
            continue;
        probe.near = greater(closest - sqrtf(spread), 0);
        probe.far = lesser(closest + sqrtf(spread), column->depth[y] * per_depth);
        struct hit hit;
        if (as_cubes ? trace_cubes(&probe, &hit) : trace_smooth(&probe, &hit)) {
            column->depth[y] = hit.distance / per_depth;
            column->surface[y] = shade(&probe, &hit, &day, as_cubes);
        }
    }
}
