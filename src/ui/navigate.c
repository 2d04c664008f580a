#include "ui/navigate.h"

/* A step of zoom is half a doubling. A view of a walk changes only at some of them. */
enum { STEPS_PER_DOUBLING = 2, MOST_STEPS_TRIED = 4 };

static const float WRAPPED_LEAST_ZOOM = 0.25F;
static const double PLACES_ACROSS_A_PANE = 1e5;
/* The most columns that one cell of the world may take. */
static const double WIDEST_CELL = 128, WIDEST_WALK_CELL = 48;

static const struct pane *pane_for(struct explorer *explorer, struct offset cell)
{
    explorer_plan(explorer);
    const struct pane *pane = frame_pane_at(&explorer->frame, cell);
    return pane ? pane : explorer->frame.layout.pane_count > 0 ? &explorer->frame.panes[0] : NULL;
}

/* Far from home on a world that wraps, the camera comes back by whole worlds. */
static double kept_near(double position, int side, bool wraps)
{
    static const double FAR = 50000;
    return !wraps                 ? clamp_double(position, 0, side)
           : fabs(position) > FAR ? fmod(position, side)
                                  : position;
}

static void move_by(struct explorer *explorer, struct point from, struct point to)
{
    const struct world *world = explorer->scene.world;
    struct camera *camera = &explorer->settings.camera;
    struct point at = scene_locate(&explorer->scene, camera);
    /* Rounded, so that the command for this view is short and exact. */
    double digits = pow(10, ceil(log10(PLACES_ACROSS_A_PANE * (double)camera_zoom(camera) /
                                       size_longer_side(world->size))));
    camera->altitude = 0;
    camera->at.x = round(kept_near(at.x + to.x - from.x, world->size.width, world->recipe.wrap) /
                         world_stretch(world) * digits) /
                   digits;
    camera->at.y =
        round(kept_near(at.y + to.y - from.y, world->size.height, world->recipe.wrap) * digits) /
        digits;
}

void navigate_pan(struct explorer *explorer, struct offset cell, struct offset by)
{
    const struct pane *pane = pane_for(explorer, cell);
    if (pane)
        move_by(explorer, pane_ground_at(pane, 0, 0), pane_ground_at(pane, by.x, by.y));
}

/* Returns false at the end of the range, or if no step changes the picture. */
static bool step_zoom(struct explorer *explorer, int direction)
{
    const struct world *world = explorer->scene.world;
    float *zoom = &explorer->settings.camera.zoom;
    *zoom = explorer->frame.panes[0].camera.zoom;
    double before = explorer->frame.panes[0].step;
    if (direction > 0 && before * (world->kind == KIND_WALK ? WIDEST_WALK_CELL : WIDEST_CELL) <= 1)
        return false;
    for (int i = 0; i < MOST_STEPS_TRIED; i++) {
        float exact = exp2f((roundf(log2f(*zoom) * STEPS_PER_DOUBLING) + (float)direction) /
                            STEPS_PER_DOUBLING);
        *zoom = clamp(roundf(exact * 100) / 100, world->recipe.wrap ? WRAPPED_LEAST_ZOOM : 1,
                      CAMERA_MAX_ZOOM);
        explorer_plan(explorer);
        if (explorer->frame.panes[0].step != before)
            return true;
    }
    return direction < 0;
}

void navigate_zoom(struct explorer *explorer, struct offset cell, int direction)
{
    const struct pane *pane = pane_for(explorer, cell);
    if (!pane)
        return;
    float zoom = explorer->settings.camera.zoom;
    struct point anchor = pane_ground_at(pane, cell.x + 0.5, cell.y + 0.5);
    if (!step_zoom(explorer, direction))
        explorer->settings.camera.zoom = zoom;
    else if (pane == explorer->frame.panes && rect_contains(pane->rect, cell.x, cell.y))
        move_by(explorer, pane_ground_at(pane, cell.x + 0.5, cell.y + 0.5), anchor);
    else if (rect_contains(pane->rect, cell.x, cell.y) && direction > 0)
        move_by(explorer, scene_locate(&explorer->scene, &pane->camera), anchor);
}

void navigate_jump(struct explorer *explorer, struct offset cell)
{
    const struct pane *pane = pane_for(explorer, cell);
    if (pane)
        move_by(explorer, scene_locate(&explorer->scene, &pane->camera),
                pane_ground_at(pane, cell.x + 0.5, cell.y + 0.5));
}

void navigate_fit(struct explorer *explorer)
{
    struct camera *camera = &explorer->settings.camera;
    *camera = (struct camera){.at = {NAN, NAN}, .zoom = 1, .turn = camera->turn};
}
