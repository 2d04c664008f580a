#include "render/voxel/pins.h"

#include "places/query.h"
#include "render/voxel/town/props.h"

/* In voxels: how far in front of a place to look for ground that hides it. */
enum { FURTHEST_HILL = 6 };

struct pinning {
    struct pins *pins;
    const struct voxels *voxels;
};

static void add_pin(struct pins *pins, struct position place, struct screen_point tip)
{
    if (pins->count < MOST_PINS)
        pins->list[pins->count++] = (struct pin){place, tip};
}

static bool is_hidden(const struct voxels *voxels, struct offset at)
{
    for (int away = 1; away <= FURTHEST_HILL; away++) {
        const struct column *hill = voxels_find(voxels, offset_by(at, away, away));
        if (hill && hill->top >= voxels_at(voxels, at)->top + away)
            return true;
    }
    return false;
}

/* How well a column stands for a place, or 0 if not at all. */
static int fitness(const struct place *place, const struct column *column)
{
    switch (place->kind) {
    case PLACE_PEAK:
        return column->top;
    case PLACE_RIVER:
    case PLACE_LAKE:
        return column->river || column->kind == TOP_FRESH_WATER;
    case PLACE_BAY:
        return column_is_sea(column);
    default:
        return column_is_dry(column);
    }
}

/* From afar a voxel may be far from the ground in it, and a small feature may have none. */
static void pin_feature(void *context, const struct place *place, struct vec2 shift)
{
    const struct pinning *job = context;
    const struct projection *projection = &job->voxels->projection;
    if (place_is_built(place))
        return;
    struct position position = position_along(place->at, shift, 1);
    struct voxel_point point = projection_to_voxels(projection, position);
    struct offset under = offset_at(point.x, point.y), at;
    struct screen_point tip = {0, NAN};
    int best = 0;
    RECT_EACH (at, rect_grown((struct rect){under.x, under.y, 1, 1}, 1)) {
        const struct column *column = voxels_find(job->voxels, at);
        int fit = column && !is_hidden(job->voxels, at) ? 2 * fitness(place, column) : 0;
        fit += fit > 0 && at.x == under.x && at.y == under.y;
        if (fit > best) {
            best = fit;
            tip = projection_place(projection, voxel_middle(at), column->top);
        }
    }
    add_pin(job->pins, position, tip);
}

/* Among its houses, a town's name goes on the square, where it covers none. */
static void pin_square(void *context, const struct town *town, struct vec2 shift)
{
    const struct pinning *job = context;
    const struct projection *projection = &job->voxels->projection;
    struct voxel_point square =
        projection_to_voxels(projection, position_along(town->square, shift, 1));
    const struct column *column = voxels_find(job->voxels, offset_at(square.x, square.y));
    if (!column || !town_has_core(town))
        return;
    struct screen_point tip = projection_place(projection, square, column->top);
    tip.y += projection->half_depth;
    add_pin(job->pins, position_along(projection->scene->places->list[town->place].at, shift, 1),
            tip);
}

void pins_find(struct pins *pins, const struct voxels *voxels)
{
    const struct places *places = scene_places(voxels->projection.scene);
    const struct prop *props = (const void *)voxels->props.bytes;
    pins->count = 0;
    if (places && props_are_near(&voxels->projection))
        query_towns(places, voxels_region(voxels), pin_square, &(struct pinning){pins, voxels});
    for (int i = 0; i < props_count(voxels); i++)
        if (!isnan(props[i].place.x))
            add_pin(
                pins, props[i].place,
                (struct screen_point){props[i].foot.x, props[i].foot.y - (double)props[i].height});
    if (places && projection_is_far(&voxels->projection))
        query_places(places, voxels_region(voxels), pin_feature, &(struct pinning){pins, voxels});
}

struct screen_point pins_locate(const struct pins *pins, const struct projection *projection,
                                struct position place)
{
    for (const struct pin *pin = pins->list; pin < pins->list + pins->count; pin++)
        if (pin->place.x == place.x && pin->place.y == place.y)
            return pin->tip;
    return projection_project(projection, place);
}
