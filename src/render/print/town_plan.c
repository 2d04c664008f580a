#include "render/print/town_plan.h"

#include "places/query.h"
#include "render/print/lettering.h"
#include "render/town/models.h"

/* In metres: the widest pixel that shows a town's buildings and fields, and its streets. */
static const double WIDEST_FOR_HOUSES = 16, WIDEST_FOR_STREETS = 8;

/* In pixels: the least width of each, a road's casing, a ferry's dashes, and half the least house.
 */
static const float THINNEST[WAY_KIND_COUNT] = {1.6F, 1, 1, 1, 1, 1}, CASING_WIDTH = 1.4F,
                   SMALLEST_HOUSE = 0.8F;
static const double DASH = 5;
static const double FURROW_METRES = 4;
static const float FIELD_COVER = 0.8F, SHADED_ROOF = 0.75F;

static const color CASING = 0x684828;

struct painting {
    const struct scene *scene;
    const struct window *window;
    const struct picture *picture;
    bool is_casing;
};

static void paint_segment(void *context, const struct segment *segment)
{
    const struct painting *job = context;
    const struct window *window = job->window;
    enum way_kind kind = segment->kind;
    struct screen_point from = window_point_of(window, segment->from),
                        to = window_point_of(window, segment->to);
    if (job->is_casing ? kind == WAY_FERRY : kind == WAY_BROOK)
        return;
    struct pen pen = {
        paints_way(job->scene, kind),
        max_float((float)(2 * way_half_width(kind) / window->x.step), THINNEST[kind])};
    /* A brook is painted along with the casings, which puts it under the streets. */
    if (job->is_casing && kind != WAY_BROOK)
        pen = (struct pen){CASING, pen.width + CASING_WIDTH};
    if (kind == WAY_FERRY) {
        to = (struct screen_point){(from.x + to.x) / 2, (from.y + to.y) / 2};
        pen.width = THINNEST[kind];
    }
    lettering_line(job->picture, pen, (float)from.x, (float)from.y, (float)to.x, (float)to.y);
}

static void paint_fields(void *context, const struct town *town, struct vec2 shift)
{
    const struct painting *job = context;
    const struct window *window = job->window;
    bool has_furrows = 3 * window->x.step < FURROW_METRES;
    struct offset lot, at;
    RECT_EACH (lot, town_lots(town)) {
        enum land_use use = town_use_of(town, lot);
        if (!land_is_field(use))
            continue;
        color crop = paints_land(job->scene, use), furrow = color_scale(crop, PAINTS_FURROW_SHADE);
        RECT_EACH (at, window_points_in(window, town_lot_region(town, lot, shift))) {
            color *pixel = picture_row(job->picture, at.y) + at.x;
            bool is_furrow =
                has_furrows && paints_is_furrow(use, axis_position(&window->x, at.x),
                                                axis_position(&window->y, at.y), FURROW_METRES);
            *pixel = color_mix(*pixel, is_furrow ? furrow : crop, FIELD_COVER);
        }
    }
}

/* A roof's southern or eastern half is in shade. */
static void paint_buildings(void *context, const struct town *town, struct vec2 shift)
{
    const struct painting *job = context;
    const struct window *window = job->window;
    struct vec2 least = {(double)SMALLEST_HOUSE * window->x.step,
                         (double)SMALLEST_HOUSE * window->y.step};
    struct offset at;
    for (int i = 0; i < town->building_count; i++) {
        struct region foot = model_footprint(&town->buildings[i], shift, least);
        struct position ridge = region_middle(foot);
        color roof = paints_from_above(job->scene, &town->buildings[i]);
        RECT_EACH (at, window_points_in(window, foot)) {
            bool is_shaded = foot.width > foot.height ? axis_position(&window->y, at.y) > ridge.y
                                                      : axis_position(&window->x, at.x) > ridge.x;
            picture_row(job->picture, at.y)[at.x] = color_scale(roof, is_shaded ? SHADED_ROOF : 1);
        }
    }
}

void town_plan_paint(const struct scene *scene, const struct window *window,
                     const struct picture *picture)
{
    const struct places *places = scene_places(scene);
    struct painting job = {scene, window, picture, true};
    struct region region =
        region_grown(window_region(window), way_half_width(WAY_PIER) + DASH * window->x.step);
    if (!places)
        return;
    if (window->x.step <= WIDEST_FOR_HOUSES)
        query_towns(places, region, paint_fields, &job);
    for (int pass = 0; pass < 2; pass++, job.is_casing = false)
        (window->x.step <= WIDEST_FOR_STREETS ? query_ways : query_roads)(
            places, region, DASH * window->x.step, paint_segment, &job);
    if (window->x.step <= WIDEST_FOR_HOUSES)
        query_towns(places, region, paint_buildings, &job);
}
