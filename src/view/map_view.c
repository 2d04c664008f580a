/* The world from straight above. */
#include "view/labels.h"

#include "render/map/level_map.h"
#include "render/map/map_lines.h"
#include "render/map/map_towns.h"
#include "render/print/town_plan.h"

/* An inset is zoomed out INSET_CONTEXT times from the camera. It moves in jumps of INSET_JUMP of
 * its size, so that most pans leave it as it is. */
static const float INSET_CONTEXT = 4.5F;
static const double INSET_JUMP = 0.25;
/* In metres. Any less of a plain would not say where it is. */
static const double NARROWEST_INSET = 9000;

/* So far in, an inset of fewer columns only shows where in the world the camera is. */
enum { LOCATOR_COLUMNS = 26, LOCATOR_ZOOM = 64 };

/* ISLAND_MARGIN is a share of the island's size. CLOSEST_OPENING is the greatest opening zoom. */
static const double ISLAND_MARGIN = 0.05, CLOSEST_OPENING = 2;

static double step_to_fit(struct rect rect, struct region region)
{
    return fmax(region.width / rect.width, region.height / (CELL_ASPECT * rect.height));
}

/* What a map shows when nothing else is asked for. */
static struct region opening_region(const struct scene *scene)
{
    struct region land = scene->overview.land;
    return scene->overview.is_seabound && land.width > 0
               ? region_grown(land, ISLAND_MARGIN * fmax(land.width, land.height))
               : scene->traits->bounds;
}

/* The inset's centre on one axis. `length` is the inset's extent; `start` and `side` are the
 * opening region's, which it stays within unless `is_free`. */
static double inset_middle(double at, double length, double start, double side, bool is_free)
{
    double middle = round(snap(at / (INSET_JUMP * length))) * INSET_JUMP * length;
    if (is_free)
        return middle;
    return length >= side ? start + side / 2
                          : clamp_double(middle, start + length / 2, start + side - length / 2);
}

/* The inset's centre. The inset stays over the land, unless the camera has left the land. */
static struct position place_inset(const struct viewport *viewport, struct position at)
{
    const struct scene *scene = viewport->scene;
    struct region opening = opening_region(scene);
    struct vec2 length = {viewport->rect.width * viewport->step,
                          CELL_ASPECT * viewport->rect.height * viewport->step};
    bool is_free =
        scene->traits->wraps || (scene->overview.is_seabound &&
                                 !region_contains(opening, at.x, at.y) && length.x < opening.width);
    return (struct position){inset_middle(at.x, length.x, opening.x, opening.width, is_free),
                             inset_middle(at.y, length.y, opening.y, opening.height, is_free)};
}

/* A walk's cells look square only if they are all the same number of rows. */
static double step_for_whole_rows(const struct traits *traits, double step)
{
    double rows = snap(traits->cell_size / (CELL_ASPECT * step));
    return traits->is_stepped && rows > 1 ? traits->cell_size / (CELL_ASPECT * floor(rows)) : step;
}

static bool plan(struct viewport *viewport, struct error *error)
{
    (void)error;
    const struct scene *scene = viewport->scene;
    const struct traits *traits = scene->traits;
    struct camera *camera = &viewport->camera;
    struct region opening = opening_region(scene);
    double whole = step_to_fit(viewport->rect, traits->bounds);
    float opening_zoom =
        (float)(floor(snap(100 * clamp_double(whole / step_to_fit(viewport->rect, opening), 1,
                                              CLOSEST_OPENING))) /
                100);
    if (camera->zoom == 0) {
        camera->zoom = opening_zoom;
        if (!camera_has_place(camera))
            camera_aim(camera, scene->world, region_middle(opening));
    }
    double step =
        whole / (double)(viewport->is_inset ? max_float(camera->zoom / INSET_CONTEXT, opening_zoom)
                                            : camera->zoom);
    if (viewport->is_inset && camera->zoom >= LOCATOR_ZOOM &&
        viewport->rect.width < LOCATOR_COLUMNS)
        step = whole / (double)opening_zoom;
    else if (viewport->is_inset && traits->has_lowlands)
        step =
            fmax(step, fmin(NARROWEST_INSET / viewport->rect.width, whole / (double)opening_zoom));
    viewport->step = step = step_for_whole_rows(traits, step);
    viewport->grain = viewport->glyphs == GLYPHS_ASCII ? CELL_ASPECT * step : step;
    viewport->overlay_step = map_lines_step(step);

    struct position at = camera_locate(camera, scene->world);
    at = viewport->is_inset ? place_inset(viewport, at) : at;
    viewport->origin = (struct offset){
        round_to_int(snap(at.x / step) - viewport->rect.width / 2.0),
        round_to_int(snap(at.y / (CELL_ASPECT * step)) - viewport->rect.height / 2.0)};
    return true;
}

static struct cell_map map_of(const struct viewport *viewport)
{
    return (struct cell_map){{.width = viewport->rect.width, .height = viewport->rect.height},
                             viewport->origin,
                             viewport->step,
                             viewport->glyphs == GLYPHS_BLOCKS};
}

static struct position pick(const struct viewport *viewport, struct screen_point point)
{
    struct cell_map map = map_of(viewport);
    return map_place(&map, point);
}

static struct screen_point project(const struct viewport *viewport, struct position at)
{
    struct cell_map map = map_of(viewport);
    return map_cell_of(&map, at);
}

/* On a map nothing hides anything. */
static double depth(const struct viewport *viewport, struct position at)
{
    (void)viewport;
    (void)at;
    return 0;
}

/* Where the sea goes on past the world's edge, a picture of the ground shows it too. */
static void fill_outside(const struct scene *scene, const struct picture *picture, color paper)
{
    if (scene->overview.is_seabound && scene->look.layer == LAYER_TERRAIN)
        picture_flatten(picture, scene->level_colors[0]);
    else if (paper != COLOR_CLEAR)
        picture_flatten(picture, paper);
}

static bool draw_blocks(const struct viewport *viewport, const struct cell_map *map,
                        struct error *error)
{
    const struct scene *scene = viewport->scene;
    struct size points = viewport_points_in_cell(viewport);
    struct window window = map_window(map, points.width, points.height);
    struct scene bare = *scene;
    struct picture picture;
    if (!picture_create(&picture, (struct size){window.x.count, window.y.count}, error))
        return false;
    bare.look.contours = false;
    bare.look.grid = GRID_NONE;
    map_draw_pixels(&bare, &window, &picture);
    fill_outside(scene, &picture, viewport->paper);
    viewport_fit_blocks(viewport, &picture, layer_at(scene->look.layer)->is_flat, &map->canvas);
    picture_free(&picture);
    return true;
}

static bool draw(const struct viewport *viewport, const struct canvas *canvas, struct hit *hit,
                 struct task *task)
{
    const struct scene *scene = viewport->scene;
    struct cell_map map = map_of(viewport);
    bool ok = true;
    map.canvas = *canvas;
    canvas_fill(canvas, (struct cell){' ', 0, COLOR_CLEAR, viewport->paper});
    if (hit)
        *hit = (struct hit){hit->cell, true, map_place(&map, screen_middle(hit->cell))};
    if (scene->look.layer == LAYER_TERRAIN)
        ok = level_map_draw(scene, &map, &task->error);
    else if (map.has_blocks)
        ok = draw_blocks(viewport, &map, &task->error);
    else
        map_draw_characters(scene, &map);
    map_lines_draw_overlays(scene, &map);
    map_towns_draw(scene, &map);
    struct label_view labels = labels_of_viewport(viewport);
    /* An inset's are drawn over the marks on it. */
    if (!viewport->is_inset)
        labels_draw(&labels, viewport, canvas);
    return ok;
}

static bool draw_image(const struct viewport *viewport, const struct picture *picture,
                       struct task *task)
{
    const struct scene *scene = viewport->scene;
    struct cell_map map = map_of(viewport);
    struct window window = map_window(&map, picture->width / viewport->rect.width,
                                      picture->height / viewport->rect.height);
    map_draw_pixels(scene, &window, picture);
    fill_outside(scene, picture, COLOR_CLEAR);
    town_plan_paint(scene, &window, picture);
    struct label_view labels = labels_of_map(scene, &window, viewport_cell_in(viewport, picture));
    return labels_paint(&labels, picture, &task->error) && task_advance(task, 1);
}

const struct view_kind MAP_VIEW = {
    .name = "map",
    .key = "2",
    .label = "map",
    .row_depth = 1,
    .plan = plan,
    .draw = draw,
    .draw_image = draw_image,
    .project = project,
    .pick = pick,
    .depth = depth,
};
