/* The world from the air, in perspective. */
#include "render/map/map.h"
#include "view/labels.h"

static const struct size ONE_RAY = {1, 1}, EXPORT_RAYS = {2, 2};

/* Picking starts NEAREST_PICK spans along the ray, and each step multiplies that by PICK_STRIDE. */
static const float NEAREST_PICK = 0.001F, PICK_STRIDE = 1.03F;

static bool plan(struct viewport *viewport, struct error *error)
{
    if (!flight_prepare(viewport->flight, viewport->scene, error))
        return false;
    viewport->camera = flight_camera(viewport->flight, viewport->scene, &viewport->camera);
    viewport->camera.zoom = 1;
    return true;
}

/* From the eye to the ground at a place. */
static struct vec3 sight_of(const struct shot *shot, struct position at)
{
    return vec3_subtract(shot_ground(shot->scene, at), shot->eye);
}

static struct position place_along(const struct shot *shot, struct vec3 ray, float depth)
{
    struct vec3 at = vec3_along(shot->eye, ray, depth);
    return (struct position){(double)at.x, (double)at.y};
}

static struct screen_point point_of(const struct shot *shot, struct vec3 sight)
{
    float ahead = vec3_dot(sight, shot->forward);
    if (ahead <= 0)
        return (struct screen_point){NAN, NAN};
    return (struct screen_point){
        shot->size.width / 2.0 + (double)(vec3_dot(sight, shot->right) / ahead / shot->across),
        shot->size.height / 2.0 - (double)((sight.z / ahead - shot->tilt) / shot->down)};
}

/* A place behind a hill has no label. */
static struct screen_point anchor(const void *context, struct position at)
{
    enum { STEPS = 16 };
    const struct shot *shot = context;
    struct vec3 sight = sight_of(shot, at);
    struct screen_point point = point_of(shot, sight);
    for (int i = 1; i < STEPS - 1 && fabs(point.x - shot->size.width / 2.0) < shot->size.width; i++)
        if (sight_of(shot, place_along(shot, sight, (float)i / STEPS)).z >
            sight.z * (float)i / STEPS)
            return (struct screen_point){NAN, NAN};
    return point;
}

static struct label_view labels_of(const struct shot *shot, struct vec2 letter)
{
    return (struct label_view){
        shot->scene, VIEW_FLY, shot->size, letter, {(double)shot->eye.x, (double)shot->eye.y},
        0,           anchor,   shot,       false};
}

static bool paint_labels(const struct scene *scene, const struct camera *camera, struct vec2 letter,
                         const struct picture *picture, struct error *error)
{
    struct shot shot = shot_plan(scene, camera, (struct size){picture->width, picture->height}, 1);
    struct label_view labels = labels_of(&shot, letter);
    return labels_paint(&labels, picture, error);
}

/* The viewport's shot, with one ray per cell. */
static struct shot shot_of(const struct viewport *viewport)
{
    return shot_plan(viewport->scene, &viewport->camera,
                     (struct size){viewport->rect.width, viewport->rect.height}, CELL_ASPECT);
}

static void fit_characters(const struct scene *scene, const struct picture *picture,
                           const struct canvas *canvas)
{
    bool is_ink_light = scene->tones == TONES_NONE && scene->is_ink_light;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            color pixel = picture_row(picture, y)[x];
            canvas_row(canvas, y)[x] =
                map_character(scene->tones, symbol_shade_mark(pixel, is_ink_light), pixel);
        }
    }
}

static bool draw(const struct viewport *viewport, const struct canvas *canvas, struct hit *hit,
                 struct task *task)
{
    (void)hit;
    struct size points = viewport_points_in_cell(viewport);
    int aspect = CELL_ASPECT * points.width / points.height;
    /* At least two rays to a point, or slopes would glitter. */
    struct size rays = {aspect == 1 ? 2 : 1, 2};
    struct size size = {canvas->width * points.width, canvas->height * points.height};
    struct picture picture;
    bool ok = picture_create(&picture, size, &task->error) &&
              flight_draw(viewport->flight, viewport->scene, &viewport->camera, (float)aspect, rays,
                          &picture, task);
    if (ok && viewport->glyphs == GLYPHS_BLOCKS)
        viewport_fit_blocks(viewport, &picture, false, canvas);
    else if (ok)
        fit_characters(viewport->scene, &picture, canvas);
    picture_free(&picture);
    struct shot shot = shot_of(viewport);
    struct label_view labels = labels_of(&shot, (struct vec2){1, 1});
    labels_draw(&labels, viewport, canvas);
    return ok;
}

static bool draw_image(const struct viewport *viewport, const struct picture *picture,
                       struct task *task)
{
    /* The viewport's flight is in use on another thread, and cached for another resolution. */
    struct flight flight = {0};
    bool ok = flight_draw(&flight, viewport->scene, &viewport->camera, 1, ONE_RAY, picture, task);
    flight_free(&flight);
    return ok && paint_labels(viewport->scene, &viewport->camera,
                              viewport_cell_in(viewport, picture), picture, &task->error);
}

static struct screen_point project(const struct viewport *viewport, struct position at)
{
    struct shot shot = shot_of(viewport);
    return point_of(&shot, sight_of(&shot, at));
}

static struct position pick(const struct viewport *viewport, struct screen_point point)
{
    struct shot shot = shot_of(viewport);
    struct vec3 ray = shot_ray(&shot, (float)point.x, (float)point.y);
    float depth = NEAREST_PICK * shot.span, last_depth = 0, last_clearance = shot.eye.z;
    while (depth < DEPTH_FURTHEST * shot.span) {
        float clearance = ray.z * depth - sight_of(&shot, place_along(&shot, ray, depth)).z;
        if (clearance <= 0)
            return place_along(
                &shot, ray, mix(last_depth, depth, last_clearance / (last_clearance - clearance)));
        last_depth = depth;
        last_clearance = clearance;
        depth *= PICK_STRIDE;
    }
    return (struct position){NAN, NAN};
}

static double depth(const struct viewport *viewport, struct position at)
{
    struct shot shot = shot_of(viewport);
    return (double)vec3_dot(sight_of(&shot, at), shot.forward);
}

static bool render(const struct scene *scene, const struct camera *camera, struct flight *flight,
                   const struct picture *picture, struct task *task)
{
    if (!flight_draw(flight, scene, camera, 1, EXPORT_RAYS, picture, task))
        return false;
    struct camera settled = flight_camera(flight, scene, camera);
    return paint_labels(scene, &settled,
                        labels_letter_for((struct size){picture->width, picture->height}), picture,
                        &task->error);
}

const struct view_kind FLY_VIEW = {
    .name = "fly",
    .key = "4",
    .label = "fly",
    .inset = INSET_CORNER,
    .flies = true,
    .plan = plan,
    .draw = draw,
    .draw_image = draw_image,
    .project = project,
    .pick = pick,
    .depth = depth,
    .render = render,
};
