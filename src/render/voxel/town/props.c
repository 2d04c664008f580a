#include "render/voxel/town/props.h"

#include "base/memory.h"
#include "places/query.h"
#include "render/town/models.h"
#include "render/town/sprites.h"
#include "render/voxel/town/decals.h"

#include <stdlib.h>

/* A building is drawn as if a voxel had no more than so many metres, and no fewer. */
static const double COARSEST[] = {
    [MEDIUM_CHARACTERS] = 9.5, [MEDIUM_BLOCKS] = 10.5, [MEDIUM_PIXELS] = 8};
static const double FINEST = 1.8;
/* With a whole world in blocks, a town's mark would otherwise outgrow its mountains. */
static const double FAR_IN_BLOCKS = 10;
/* Up close it is this much larger than life, and a metre of height is as long as this many across.
 */
static const double ENLARGEMENT = 1.34;
static const float UPRIGHT = 1.1F;
/* In metres as drawn: the least distance between two. */
static const double SPACINGS[] = {
    [MEDIUM_CHARACTERS] = 9.5, [MEDIUM_BLOCKS] = 14, [MEDIUM_PIXELS] = 13};
/* In metres. On larger voxels than this, a building stands in the middle of one. */
static const double LARGEST_LOOSE_VOXEL = 45;

/* One more place shows for so many voxels of the whole world, which is as often as one is labelled.
 */
static const double VOXELS_PER_PLACE = 77;

/* From afar a world has room for one mark, and one more for so many voxels across past the first.
 */
static const double CROWDED_VOXELS = 12.5, VOXELS_PER_MARK = 1.9;

/* In voxels and layers: how far in front of a mark the ground is cut back, and by how much. */
enum { SIGHT_VOXELS = 5, DEEPEST_CUT = 1 };

/* A face is in full light if it faces this way by FULL_LIGHT, and in shade if not at all. In the
 * morning, east and south change places. */
static const struct vec3 SUNWARD = {-0.12F, 0.8F, 0.59F};
static const float FULL_LIGHT = 0.8F;

/* In metres: the largest voxel on which a figure is a prop, the figure's unit, and its shadow's
 * radius. */
static const double LARGEST_FOR_FIGURES = 10;
static const float FIGURE_UNIT = 7.6F, FIGURE_SHADOW = 2.2F, FIGURE_VARIETY = 0.14F;

/* How far a shadow falls, for each metre of height. */
static const double SHADOW_LENGTH = 0.3;

static double metres_in_voxel(const struct projection *projection)
{
    if (projection->medium == MEDIUM_BLOCKS && projection_is_far(projection))
        return FAR_IN_BLOCKS;
    return clamp_double(projection->voxel / ENLARGEMENT, FINEST,
                        COARSEST[projection->medium] / ENLARGEMENT);
}

bool props_are_near(const struct projection *projection)
{
    return projection->voxel <= COARSEST[projection->medium];
}

/* Between two columns of blocks, a trunk or a mast would show in neither. */
static struct screen_point foot_of(const struct projection *projection, struct voxel_point at,
                                   int layer)
{
    struct screen_point foot = projection_place(projection, at, layer);
    foot.x = projection->medium == MEDIUM_BLOCKS ? floor(snap(foot.x)) + 0.5 : foot.x;
    return foot;
}

static bool can_bear(const struct voxels *voxels, struct offset at, const struct building *building)
{
    if (!frustum_contains(frustum_grown(voxels->frustum, -1), at))
        return false;
    const struct column *column = voxels_at(voxels, at);
    if (column->kind == TOP_DECK || column->top == COLUMN_ABSENT)
        return false;
    if (building->kind == BUILDING_BRIDGE)
        return true;
    return building_floats(building)
               ? !column_is_dry(column)
               : column_is_dry(column) && !column->river && !column->has_stream && !column->is_peak;
}

/* The coast and the rivers of voxels are not quite the true ones, so a building may have to step
 * aside. */
static bool find_footing(const struct voxels *voxels, struct prop *prop)
{
    static const struct offset STEPS[] = {{0, 0}, {1, 0},  {0, 1},  {-1, 0}, {0, -1},
                                          {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    struct offset under = offset_at(prop->at.x, prop->at.y);
    bool is_loose = voxels->projection.voxel <= LARGEST_LOOSE_VOXEL;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        struct offset at = offset_by(under, STEPS[i].x, STEPS[i].y);
        if (can_bear(voxels, at, prop->building)) {
            prop->at = i == 0 && is_loose ? prop->at : voxel_middle(at);
            return true;
        }
    }
    return false;
}

/* Gives the voxels under a building one height, and takes away the trees that would hide it. */
static void clear_ground(struct voxels *voxels, struct prop *prop)
{
    const struct projection *projection = &voxels->projection;
    struct vec3 extent = model_extent(prop->building->kind);
    double unit = 1 / metres_in_voxel(projection), length = unit * (double)extent.x,
           depth = unit * (double)extent.y;
    struct vec2 half = {fabs(prop->front.y) * length + fabs(prop->front.x) * depth,
                        fabs(prop->front.x) * length + fabs(prop->front.y) * depth};
    struct offset under = offset_at(prop->at.x, prop->at.y), at;
    struct rect foot = prop->is_near
                           ? rect_covering((struct region){prop->at.x - half.x, prop->at.y - half.y,
                                                           2 * half.x, 2 * half.y},
                                           1)
                           : (struct rect){under.x, under.y, 1, 1};
    struct rect yard = {foot.x, foot.y, foot.width + 1, foot.height + 1};
    int top = voxels_at(voxels, under)->top, lowest = top;
    /* It would seem to sink behind a step just in front, so it is raised onto that. */
    RECT_EACH (at, yard)
        if (prop->is_near && !voxels_at(voxels, under)->is_graded &&
            can_bear(voxels, at, prop->building))
            top = clamp_int(voxels_at(voxels, at)->top, top, lowest + 1);
    RECT_EACH (at, yard) {
        struct column *column = voxels_find(voxels, at);
        if (column)
            column->figure = NULL;
        if (column && rect_contains(foot, at.x, at.y) && !building_floats(prop->building) &&
            can_bear(voxels, at, prop->building) && !column->is_built_on) {
            column->top = column->is_graded ? column->top : top;
            column->is_built_on = true;
        }
    }
    prop->rank = foot.x + foot.width + foot.y + foot.height -
                 (prop->building->kind == BUILDING_BRIDGE ? 0 : 2);
    prop->foot = foot_of(projection, prop->at, voxels_at(voxels, under)->top);
    prop->reach = (float)(projection->half_width * (half.x + half.y));
    prop->height = prop->scale * (float)projection_aspect(projection) * UPRIGHT * extent.z;
    if ((projection->medium != MEDIUM_CHARACTERS || prop->is_near) &&
        !building_floats(prop->building))
        decals_add_shadow(voxels, prop->at, half, SHADOW_LENGTH * unit * (double)extent.z);
}

/* From afar a town's mark is hidden by any slope in front, so a low one is cut back. False if a
 * mountain stands there. */
static bool open_sight(const struct voxels *voxels, struct offset under)
{
    int top = voxels_at(voxels, under)->top;
    struct offset away;
    for (int is_cutting = 0; is_cutting <= 1; is_cutting++) {
        RECT_EACH (away, ((struct rect){0, 0, SIGHT_VOXELS, SIGHT_VOXELS})) {
            struct offset at = offset_by(under, away.x, away.y);
            if (abs(away.x - away.y) > 1 || !frustum_contains(voxels->frustum, at))
                continue;
            struct column *column = voxels_at(voxels, at);
            int highest = top + max_int(away.x, away.y) - (away.x + away.y > 0);
            bool is_fixed = column->is_peak || column->river || column->is_built_on;
            if (column->top > highest + (is_fixed ? 0 : DEEPEST_CUT))
                return false;
            if (is_cutting)
                column->top = min_int(column->top, highest);
        }
    }
    return true;
}

static void fit_sprite(struct prop *prop)
{
    const struct sprite *sprite = sprites_of(prop->building->kind, prop->is_near);
    prop->foot.x = round(snap(prop->foot.x));

    prop->reach = (float)strlen(sprite->rows[0][0]);
    prop->height = (float)((sprite_height(sprite) - 1) * SAMPLES_IN_CELL);
}

static bool is_crowded(const struct position *others, int count, struct position at, double spacing)
{
    for (int i = 0; i < count; i++)
        if (position_exact_distance(others[i], at) < spacing)
            return true;
    return false;
}

/* For the mark of a place, from afar. */
static bool find_room(const struct voxels *voxels, const struct place *place,
                      const struct prop *prop)
{
    double needed = place->rank > 0 ? CROWDED_VOXELS + VOXELS_PER_MARK * place->rank : 0;
    return projection_world_voxels(&voxels->projection) >= needed &&
           open_sight(voxels, offset_at(prop->at.x, prop->at.y));
}

static void stand_town(void *context, const struct town *town, struct vec2 shift)
{
    struct voxels *voxels = context;
    const struct projection *projection = &voxels->projection;
    const struct place *place = &projection->scene->places->list[town->place];
    struct region bounds = projection->scene->traits->bounds;
    struct position shown[TOWN_MOST_BUILDINGS];
    double unit = metres_in_voxel(projection);

    if (bounds.width * bounds.height <
        (place->rank + 1) * VOXELS_PER_PLACE * projection->voxel * projection->voxel)
        return;
    /* From afar a church marks a town, and a house a village. */
    int first = (place->kind == PLACE_VILLAGE || projection_is_tiny(projection)) &&
                projection->voxel > LARGEST_LOOSE_VOXEL && town->building_count > 1;
    for (int i = first, count = 0; i < town->building_count; i++) {
        const struct building *building = &town->buildings[i];
        struct vec2 facing = side_direction(building->facing);
        struct voxel_point front = projection_to_voxels(
            projection, position_along((struct position){0, 0}, facing, projection->voxel));
        struct prop prop = {
            .building = building,
            .place = count == 0 ? position_along(place->at, shift, 1) : (struct position){NAN, NAN},
            .at = projection_to_voxels(projection, position_along(building->at, shift, 1)),
            .front = {front.x, front.y},
            .scale = (float)(projection->half_width / unit),
            .is_near = props_are_near(projection),
        };
        /* What has no sprite is too small to show, but for a bridge's rails among samples. */
        if (!(sprites_of(building->kind, prop.is_near) ||
              (prop.is_near && projection->medium != MEDIUM_CHARACTERS)) ||
            (!prop.is_near && is_crowded(shown, count, building->at,
                                         SPACINGS[projection->medium] * projection->voxel / unit)))
            continue;
        shown[count++] = building->at;
        bool has_footing = find_footing(voxels, &prop);
        if (count == 1 && projection_is_far(projection) &&
            !(has_footing && find_room(voxels, place, &prop))) {
            /* It is kept for its pin, which hides the label too. */
            prop.foot.y = NAN;
            buffer_add(&voxels->props, &prop, sizeof prop);
            return;
        }
        if (!has_footing || (count > 1 && !prop.is_near &&
                             voxels_at(voxels, offset_at(prop.at.x, prop.at.y))->is_built_on))
            continue;
        clear_ground(voxels, &prop);
        if (projection->medium == MEDIUM_CHARACTERS)
            fit_sprite(&prop);
        buffer_add(&voxels->props, &prop, sizeof prop);
    }
}

static int nearer_first(const void *a, const void *b)
{
    const struct prop *first = a, *second = b;
    double further = second->at.x + second->at.y - first->at.x - first->at.y;
    if (first->rank != second->rank)
        return second->rank - first->rank;
    further = further != 0 ? further : second->at.x - first->at.x;
    return (further > 0) - (further < 0);
}

void props_stand_buildings(struct voxels *voxels)
{
    query_towns(voxels->projection.scene->places, voxels_region(voxels), stand_town, voxels);
}

static void promote_figure(struct voxels *voxels, struct offset at)
{
    const struct projection *projection = &voxels->projection;
    struct column *column = voxels_at(voxels, at);
    uint32_t hash = random_point(voxels_hash(voxels, at), 1);
    double unit = metres_in_voxel(projection) / (double)(1 + FIGURE_VARIETY * random_first(hash));
    struct prop prop = {.figure = column->figure,
                        .place = {NAN, NAN},
                        .at = voxel_middle(at),
                        .rank = at.x + at.y,
                        .foot = foot_of(projection, voxel_middle(at), column->top),
                        .scale = (float)(projection->half_width / unit)};

    prop.reach = FIGURE_UNIT * prop.scale;
    buffer_add(&voxels->props, &prop, sizeof prop);
    if (column_is_dry(column))
        decals_add_blot(voxels, prop.at, (double)FIGURE_SHADOW / unit);
    column->figure = NULL;
}

struct standing props_standing(const struct prop *prop, const struct projection *projection,
                               float offset, int floor)
{
    return (struct standing){prop->figure, prop->figure ? NULL : prop,
                             offset,       (float)prop->foot.y,
                             prop->reach,  prop->reach * (float)projection_aspect(projection),
                             true,         .floor = floor};
}

void props_finish(struct voxels *voxels)
{
    const struct projection *projection = &voxels->projection;
    struct offset at;
    if (projection->medium != MEDIUM_CHARACTERS && projection->voxel <= LARGEST_FOR_FIGURES)
        FRUSTUM_EACH (at, voxels->frustum)
            if (voxels_at(voxels, at)->figure)
                promote_figure(voxels, at);
    if (voxels->props.length > 0)
        qsort(voxels->props.bytes, (size_t)props_count(voxels), sizeof(struct prop), nearer_first);
}

/* From the view's axes to the model's. It is its own inverse. */
static struct vec3 turned(const struct prop *prop, struct vec3 way)
{
    float x = (float)prop->front.x, y = (float)prop->front.y;
    return (struct vec3){x * way.y - y * way.x, x * way.x + y * way.y, way.z};
}

static color lit(const struct projection *projection, const struct prop *prop,
                 const struct model_hit *hit)
{
    const struct scene *scene = projection->scene;
    /* In blocks, courses of tiles would only be noise. */
    bool is_fine = projection->medium == MEDIUM_PIXELS;
    color tint = paints_fabric(scene, prop->building, hit->fabric);
    struct vec3 normal = turned(prop, hit->normal);
    if (scene_is_morning(scene))
        normal = (struct vec3){normal.y, normal.x, normal.z};
    float light = saturate(vec3_dot(normal, SUNWARD) / FULL_LIGHT);
    if (scene->tones == TONES_BASIC)
        return tint == ANSI_WHITE && light < 0.5F ? ANSI_GREY : tint;
    /* Light comes through these. */
    if (hit->fabric == FABRIC_WINDOW ||
        (hit->fabric == FABRIC_WHITE && building_floats(prop->building)))
        return tint;
    return color_scale(color_multiply(tint, color_mix(PAINTS_SHADE, ANSI_WHITE, light)),
                       scene->tones == TONES_FULL && is_fine ? hit->tone : 1);
}

void props_paint(const struct standing *standing, const struct projection *projection,
                 color *colors)
{
    const struct prop *prop = standing->prop;
    float down = prop->scale * (float)projection_aspect(projection) / 2;
    float across = standing->offset / prop->scale;
    /* Rays start where the column meets the ground, at which east plus south grows down the
     * picture. */
    struct vec3 level = turned(prop, (struct vec3){across / 2, -across / 2, 0});
    struct model_rays rays = {.step = turned(prop, (struct vec3){0.5F / down, 0.5F / down, 0}),
                              .direction = turned(prop, (struct vec3){-1, -1, -1 / UPRIGHT})};
    float depth = prop->reach / prop->scale * down;
    int end = min_int((int)ceilf(standing->foot + depth), standing->floor);
    for (int y = max_int((int)(standing->foot - depth - prop->height), 0); y < end;
         y += MODEL_RAYS) {
        struct model_hit hits[MODEL_RAYS];
        rays.origin = vec3_along(level, rays.step, (float)y + 0.5F - standing->foot);
        model_trace(prop->building->kind, rays, hits);
        for (int i = 0; i < min_int(MODEL_RAYS, end - y); i++)
            if (hits[i].is_found)
                colors[y + i] = lit(projection, prop, &hits[i]);
    }
}

static bool is_mirrored(const struct prop *prop)
{
    return fabs(prop->front.y) > fabs(prop->front.x) && prop->is_near;
}

static void stamp_cell(const struct standing *standing, const struct scene *scene, char glyph,
                       char code, struct cell *cell)
{
    sprites_paint(scene, standing->prop->building, glyph, code, is_mirrored(standing->prop), cell);
}

void props_stamp(const struct standing *standing, const struct scene *scene,
                 const struct canvas *canvas)
{
    const struct prop *prop = standing->prop;
    figure_stamp_sprite(standing, sprites_of(prop->building->kind, prop->is_near),
                        is_mirrored(prop), stamp_cell, scene, canvas);
}
