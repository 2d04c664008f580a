/* The pane that shows the world from above. */
#include "ui/pane.h"

#include "render/layer.h"
#include "render/map.h"

/* An inset shows this many times as much as the camera does. */
static const float INSET_CONTEXT = 2.83F;

static void plan(struct pane *pane, const struct scene *scene)
{
    const struct world *world = scene->world;
    struct rect rect = pane->rect;
    float zoom = pane->camera.zoom = camera_zoom(&pane->camera);
    double step = fmax((double)world->size.width / rect.width,
                       (double)world->size.height / (CELL_ASPECT * rect.height)) /
                  (double)(pane->is_inset ? greater(zoom / INSET_CONTEXT, 1) : zoom);
    /* A walk's cells look square only if they are all the same number of columns. */
    step = world->kind == KIND_WALK && step < 0.5 ? 1 / floor(1 / step) : step;
    pane->step = step;
    pane->grain = pane->glyphs == GLYPHS_ASCII ? CELL_ASPECT * step : step;

    struct point at = scene_locate(scene, &pane->camera);
    if (pane->is_inset && !world->recipe.wrap)
        at = (struct point){clamp_span(at.x, rect.width * step, world->size.width),
                            clamp_span(at.y, CELL_ASPECT * rect.height * step, world->size.height)};
    pane->origin = (struct offset){round_to_int(at.x / step - rect.width / 2.0),
                                   round_to_int(at.y / (CELL_ASPECT * step) - rect.height / 2.0)};
}

static struct point ground_at(const struct pane *pane, struct point point)
{
    return (struct point){(pane->origin.x + point.x) * pane->step,
                          (pane->origin.y + point.y) * CELL_ASPECT * pane->step};
}

struct point pane_place_on_map(const struct pane *pane, struct point at)
{
    return (struct point){at.x / pane->step - pane->origin.x + pane->rect.x,
                          at.y / (CELL_ASPECT * pane->step) - pane->origin.y + pane->rect.y};
}

/* A map's points, with so many to each cell. */
static struct window map_window(const struct pane *pane, int across, int down)
{
    return (struct window){
        {0, pane->step / across, pane->origin.x * across, pane->rect.width * across},
        {0, CELL_ASPECT * pane->step / down, pane->origin.y * down, pane->rect.height * down}};
}

static bool draw(const struct pane *pane, const struct scene *scene, const struct display *display,
                 const struct canvas *canvas, struct sighting *sighting, struct task *task)
{
    if (sighting) {
        sighting->is_found = true;
        sighting->at = pane_ground_at(pane, sighting->cell.x + 0.5, sighting->cell.y + 0.5);
    }
    struct size points = pane_points_in_cell(pane, display);
    struct window window = map_window(pane, points.width, points.height);
    if (pane->glyphs == GLYPHS_ASCII) {
        map_draw_characters(scene, &window, canvas);
        return true;
    }
    struct picture picture;
    if (!picture_create(&picture, (struct size){window.x.count, window.y.count}, &task->error))
        return false;
    map_draw_pixels(scene, &window, &picture);
    pane_fit_blocks(pane, &picture, layer_at(scene->look.layer)->is_flat, display, canvas);
    picture_free(&picture);
    return true;
}

static bool draw_image(const struct pane *pane, const struct scene *scene,
                       const struct picture *picture, struct task *task)
{
    struct window window =
        map_window(pane, picture->width / pane->rect.width, picture->height / pane->rect.height);
    map_draw_pixels(scene, &window, picture);
    return task_advance(task, 1);
}

const struct view_operations MAP_VIEW = {plan, draw, draw_image, ground_at};
