/* The world as isometric voxels. */
#include "view/labels.h"

/* Fitting each frame of a video would make the land seem to breathe. At this zoom the largest
 * circle in the world just fits, whichever way it is turned. */
static const float TURNTABLE_ZOOM = 1.41F;

static bool plan(struct viewport *viewport, struct error *error)
{
    struct picture_spec spec = {viewport->glyphs == GLYPHS_ASCII ? MEDIUM_CHARACTERS
                                                                 : MEDIUM_BLOCKS,
                                {viewport->rect.width, viewport->rect.height},
                                viewport->covered};
    viewport->camera.turn = 90 * (float)wrap_int(round_to_int(viewport->camera.turn / 90), 4);
    if (!composition_plan(&viewport->composition, viewport->scene, spec, &viewport->camera, error))
        return false;

    const struct projection *projection = &viewport->composition.projection;
    viewport->origin =
        (struct offset){(int)-projection->origin.x, (int)(-projection->origin.y / SAMPLES_IN_CELL)};
    viewport->step = projection->voxel / (2 * projection->half_width);
    viewport->grain = projection->voxel;
    viewport->overlay_step = projection_grid_step(projection);
    return true;
}

struct labelled {
    const struct projection *projection;
    struct pins pins;
};

static struct screen_point anchor(const void *context, struct position at)
{
    const struct labelled *job = context;
    return pins_locate(&job->pins, job->projection, at);
}

static struct label_view labels_of(const struct labelled *job, const struct camera *camera,
                                   struct vec2 letter)
{
    const struct projection *projection = job->projection;
    return (struct label_view){projection->scene,
                               VIEW_ISO,
                               projection->size,
                               letter,
                               camera_locate(camera, projection->scene->world),
                               projection->voxel / (2 * projection->half_width),
                               anchor,
                               job,
                               false};
}

/* A letter of no width leaves the labels out. */
static bool draw_pixels(const struct composition *composition, const struct camera *camera,
                        struct vec2 letter, const struct picture *picture, struct error *error)
{
    struct labelled job = {.projection = &composition->projection};
    if (!voxel_draw_pixels(composition, picture, &job.pins, error))
        return false;
    struct label_view labels = labels_of(&job, camera, letter);
    return letter.x == 0 || labels_paint(&labels, picture, error);
}

static bool draw(const struct viewport *viewport, const struct canvas *canvas, struct hit *hit,
                 struct task *task)
{
    struct composition composition = viewport->composition;
    composition.projection.scene = viewport->scene;
    struct labelled job = {.projection = &composition.projection};
    if (!voxel_draw_cells(&composition, canvas, hit, &job.pins, &task->error))
        return false;
    struct label_view labels =
        labels_of(&job, &viewport->camera, (struct vec2){1, SAMPLES_IN_CELL});
    labels_draw(&labels, viewport, canvas);
    return true;
}

static bool draw_image(const struct viewport *viewport, const struct picture *picture,
                       struct task *task)
{
    struct composition composition = composition_in_pixels(
        &viewport->composition, (struct size){picture->width, picture->height});
    composition.projection.scene = viewport->scene;
    return draw_pixels(&composition, &viewport->camera, viewport_cell_in(viewport, picture),
                       picture, &task->error);
}

static struct screen_point project(const struct viewport *viewport, struct position at)
{
    struct screen_point sample = projection_project(&viewport->composition.projection, at);
    return (struct screen_point){sample.x, sample.y / SAMPLES_IN_CELL};
}

static struct position pick(const struct viewport *viewport, struct screen_point point)
{
    point.y *= SAMPLES_IN_CELL;
    return projection_ground_at(&viewport->composition.projection, point);
}

static double depth(const struct viewport *viewport, struct position at)
{
    const struct projection *projection = &viewport->composition.projection;
    struct voxel_point voxel = projection_to_voxels(projection, at);
    return -(voxel.x + voxel.y) * M_SQRT1_2 * projection->voxel;
}

static bool render(const struct scene *scene, const struct camera *camera, struct flight *flight,
                   const struct picture *picture, struct task *task)
{
    (void)flight;
    struct composition composition;
    struct camera settled = *camera;
    struct picture_spec spec = {MEDIUM_PIXELS, .size = {picture->width, picture->height}};
    struct vec2 letter =
        scene->look.places == SWITCH_ON ? labels_letter_for(spec.size) : (struct vec2){0, 0};
    return composition_plan(&composition, scene, spec, &settled, &task->error) &&
           draw_pixels(&composition, &settled, letter, picture, &task->error);
}

/* One whole turn. */
static void animate(struct camera *camera, float share)
{
    if (camera->zoom == 0)
        camera->zoom = TURNTABLE_ZOOM;
    if (share > 0)
        camera->turn = 360 * fraction_of(camera->turn / 360 + share);
}

const struct view_kind ISO_VIEW = {
    .name = "iso",
    .key = "3",
    .label = "voxels",
    .is_of_faces = true,
    .row_depth = 2 * M_SQRT2,
    .plan = plan,
    .draw = draw,
    .draw_image = draw_image,
    .project = project,
    .pick = pick,
    .depth = depth,
    .render = render,
    .animate = animate,
};
