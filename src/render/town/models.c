#include "render/town/models.h"

enum { MOST_SOLIDS = 7, MOST_PLANES = 18 };

/* How a solid ends above its eaves: in a ridge along x or along y, or in a point. */
enum roof { ROOF_NONE, ROOF_FLAT, ROOF_ALONG, ROOF_ACROSS, ROOF_POINT };

enum openings { OPENINGS_NONE, OPENINGS_HOUSE, OPENINGS_GATE, OPENINGS_LOFT };

/* A convex block. An octagonal one has its corners cut. */
struct solid {
    enum roof roof;
    float x, y, half_length, half_depth;
    float base, eaves, ridge;
    enum fabric sides, top;
    enum openings openings;
    bool is_octagonal;
};

// clang-format off
#define SOLID(is_octagonal, roof, x, y, length, depth, base, eaves, ridge, sides, top, openings) \
    {ROOF_##roof, x, y, length, depth, base, eaves, ridge, FABRIC_##sides, FABRIC_##top,         \
     OPENINGS_##openings, is_octagonal}
#define BLOCK(...) SOLID(false, __VA_ARGS__)
#define OCTAGON(...) SOLID(true, __VA_ARGS__)
#define BOX(x, y, length, depth, base, top, fabric) \
    BLOCK(FLAT, x, y, length, depth, base, top, top, fabric, fabric, NONE)
#define DRUM(radius, base, top, fabric) \
    OCTAGON(FLAT, 0, 0, radius, radius, base, top, top, fabric, fabric, NONE)
#define HOUSE(length, depth, eaves, ridge, sides, openings) \
    BLOCK(ALONG, 0, 0, length, depth, 0, eaves, ridge, sides, ROOF, openings)
#define CHIMNEY(x, top) BOX(x, 0, 0.75F, 0.75F, 4, top, STONE)

static const struct solid MODELS[BUILDING_KIND_COUNT][MOST_SOLIDS] = {
    [BUILDING_COTTAGE] = {
        HOUSE(4.2F, 3.2F, 3.6F, 6.8F, WALL, HOUSE),
        CHIMNEY(-2.2F, 8)},
    [BUILDING_HOUSE] = {
        HOUSE(5.6F, 3.6F, 4, 7.8F, WALL, HOUSE),
        CHIMNEY(2.4F, 9)},
    [BUILDING_LONGHOUSE] = {
        HOUSE(7.2F, 3.4F, 4, 7.4F, WALL, HOUSE),
        CHIMNEY(-3, 8.6F)},
    [BUILDING_TOWNHOUSE] = {
        HOUSE(5.4F, 3.8F, 7.4F, 11, WALL, HOUSE),
        CHIMNEY(-3, 12.2F)},
    [BUILDING_BARN] = {
        HOUSE(5, 4, 4.2F, 8, TIMBER, GATE)},
    [BUILDING_CHURCH] = {
        BLOCK(ALONG, 2, 0, 6.2F, 3.8F, 0, 5.2F, 9.6F, WHITE, ROOF, HOUSE),
        BLOCK(POINT, -6, 0, 2.6F, 2.6F, 0, 13.5F, 21, WHITE, ROOF, LOFT)},
    [BUILDING_WINDMILL] = {
        OCTAGON(POINT, 0, 0, 3, 3, 0, 9.5F, 13.5F, WALL, ROOF, GATE),
        BOX(0, 3.6F, 7, 0.2F, 9, 9.8F, TIMBER),
        BOX(0, 3.6F, 0.5F, 0.2F, 2.6F, 16, TIMBER),
        BOX(4.2F, 3.6F, 2.8F, 0.1F, 7.2F, 9, WHITE),
        BOX(-4.2F, 3.6F, 2.8F, 0.1F, 9.8F, 11.6F, WHITE),
        BOX(1.5F, 3.6F, 1, 0.1F, 11, 16, WHITE),
        BOX(-1.5F, 3.6F, 1, 0.1F, 2.6F, 7.8F, WHITE)},
    [BUILDING_WELL] = {
        DRUM(1.7F, 0, 1.3F, STONE),
        BOX(0, 0, 1.3F, 0.25F, 1.3F, 3.2F, DOOR),
        BLOCK(ALONG, 0, 0, 1.9F, 1.5F, 3.2F, 3.3F, 4.8F, TIMBER, ROOF, NONE)},
    [BUILDING_HAYSTACK] = {
        OCTAGON(POINT, 0, 0, 2.2F, 2.2F, 0, 2, 4.6F, STRAW, STRAW, NONE)},
    [BUILDING_RUIN] = {
        BLOCK(ALONG, -7, 0, 0.8F, 4.4F, 0, 7, 11.5F, STONE, STONE, LOFT),
        BOX(-3, -4, 4, 0.7F, 0, 6.4F, STONE),
        BOX(3.5F, -4, 2.5F, 0.7F, 0, 3.6F, STONE),
        OCTAGON(FLAT, 7, -3, 2.6F, 2.6F, 0, 12, 12, STONE, DOOR, LOFT),
        BOX(-4.5F, 4, 2.5F, 0.7F, 0, 3, STONE),
        BOX(4.5F, 4, 2, 0.7F, 0, 1.5F, STONE)},
    [BUILDING_PILLAR] = {
        DRUM(1.1F, 0, 5.5F, STONE),
        BOX(2.6F, 1, 1.3F, 0.9F, 0, 1.2F, STONE)},
    [BUILDING_TOWER] = {
        BLOCK(FLAT, 0, 0, 3.6F, 3.6F, 0, 14, 14, STONE, STONE, LOFT),
        BLOCK(POINT, 0, 0, 4.4F, 4.4F, 14, 16.4F, 21.5F, TIMBER, ROOF, NONE),
        BOX(0, 0, 0.3F, 0.3F, 21, 26, DOOR),
        BOX(1.9F, 0, 1.7F, 0.1F, 23.8F, 26, RED)},
    [BUILDING_MINE] = {
        OCTAGON(POINT, -5, -1, 5, 5, 0, 0.2F, 5, STONE, STONE, NONE),
        BLOCK(ACROSS, 3, 0, 3, 3.6F, 0, 4.2F, 6.6F, TIMBER, ROOF, GATE),
        BOX(1.4F, -2, 0.45F, 0.45F, 0, 12, DOOR),
        BOX(4.6F, -2, 0.45F, 0.45F, 0, 12, DOOR),
        BLOCK(ACROSS, 3, -2, 2.6F, 1.4F, 11, 12, 14, TIMBER, ROOF, NONE)},
    [BUILDING_LIGHTHOUSE] = {
        OCTAGON(FLAT, 0, 0, 3.4F, 3.4F, 0, 6, 6, WHITE, WHITE, GATE),
        DRUM(3.1F, 6, 11, RED),
        DRUM(2.8F, 11, 16, WHITE),
        DRUM(3.5F, 16, 17, DOOR),
        OCTAGON(POINT, 0, 0, 2.3F, 2.3F, 17, 20.6F, 23.6F, WINDOW, RED, NONE)},
    [BUILDING_BRIDGE] = {
        BLOCK(FLAT, 0, 0, 5, 3.2F, 0, 0.7F, 0.7F, TIMBER, PLANKS, NONE),
        BOX(0, -2.9F, 4.6F, 0.3F, 0, 1.7F, TIMBER),
        BOX(-4.4F, -2.8F, 0.5F, 0.5F, 0, 3, DOOR),
        BOX(4.4F, -2.8F, 0.5F, 0.5F, 0, 3, DOOR),
        BOX(-4.4F, 2.8F, 0.5F, 0.5F, 0, 2.8F, DOOR),
        BOX(4.4F, 2.8F, 0.5F, 0.5F, 0, 2.8F, DOOR)},
    [BUILDING_SAILBOAT] = {
        OCTAGON(FLAT, 0, 0, 5.6F, 1.9F, 0, 1.6F, 1.6F, RED, TIMBER, NONE),
        BLOCK(ACROSS, 0, 0, 4.8F, 0.15F, 2.6F, 2.7F, 12, WHITE, WHITE, NONE),
        BOX(0, 0, 0.3F, 0.3F, 1.6F, 13, DOOR)},
    [BUILDING_ROWBOAT] = {
        OCTAGON(FLAT, 0, 0, 3.4F, 1.4F, 0, 1.1F, 1.1F, WALL, TIMBER, NONE)},
};
// clang-format on

/* In metres. A wall is cut into bays and storeys, each with an opening in its middle. */
static const float BAY = 3.6F, STOREY = 3.5F, SILL = 1.2F, LINTEL = 2.9F, OPENING_HALF_WIDTH = 0.8F,
                   GATE_HALF_WIDTH = 1.4F, LOFT_DEPTH = 3.6F;
/* Tiles and stones lie in courses this high, and every other course has this tone. */
static const float COURSE = 0.8F, COURSE_TONE = 0.92F;

/* The points that have normal . point <= offset. */
struct plane {
    struct vec3 normal;
    float offset;
};

/* A wall on both sides, `half` from the middle, and a roof that slopes up from each if wanted. */
static struct plane *add_pair(struct plane *next, const struct solid *solid, float x, float y,
                              float half, bool has_roof)
{
    float pitch = (solid->ridge - solid->eaves) / half;
    *next++ = (struct plane){{x, y, 0}, half};
    *next++ = (struct plane){{-x, -y, 0}, half};
    if (has_roof) {
        *next++ = (struct plane){{pitch * x, pitch * y, 1}, solid->ridge};
        *next++ = (struct plane){{-pitch * x, -pitch * y, 1}, solid->ridge};
    }
    return next;
}

/* From the solid's own middle. Returns how many. */
static int planes_of(const struct solid *solid, struct plane planes[MOST_PLANES])
{
    bool is_pointed = solid->roof == ROOF_POINT;
    planes[0] = (struct plane){{0, 0, -1}, -solid->base};
    planes[1] = (struct plane){{0, 0, 1}, solid->ridge};
    struct plane *next = add_pair(planes + 2, solid, 1, 0, solid->half_length,
                                  is_pointed || solid->roof == ROOF_ACROSS);
    next = add_pair(next, solid, 0, 1, solid->half_depth, is_pointed || solid->roof == ROOF_ALONG);
    for (int way = -1; solid->is_octagonal && way <= 1; way += 2)
        next = add_pair(next, solid, 1 / solid->half_length, (float)way / solid->half_depth,
                        (float)M_SQRT2, is_pointed);
    return (int)(next - planes);
}

/* The part of each line that is inside all the planes. */
struct spans {
    float enter[MODEL_RAYS], leave[MODEL_RAYS];
    int plane[MODEL_RAYS]; /* by which it enters */
};

VECTORIZED static void clip_rays(const struct plane *planes, int count, struct model_rays rays,
                                 struct spans *restrict spans)
{
    for (int i = 0; i < MODEL_RAYS; i++) {
        spans->enter[i] = -INFINITY;
        spans->leave[i] = INFINITY;
        spans->plane[i] = 0;
    }
    for (int plane = 0; plane < count; plane++) {
        struct vec3 normal = planes[plane].normal;
        float rate = vec3_dot(normal, rays.direction);
        /* A line that runs along a plane is taken to leave it very slowly. */
        float inverse = rate != 0 ? 1 / rate : 1e9F;
        float first = (planes[plane].offset - vec3_dot(normal, rays.origin)) * inverse,
              step = vec3_dot(normal, rays.step) * inverse;
        for (int i = 0; i < MODEL_RAYS; i++) {
            float distance = first - (float)i * step;
            bool enters = (inverse < 0) & (distance > spans->enter[i]);
            spans->plane[i] = enters ? plane : spans->plane[i];
            spans->enter[i] = enters ? distance : spans->enter[i];
            spans->leave[i] = inverse > 0 ? min_float(distance, spans->leave[i]) : spans->leave[i];
        }
    }
}

static enum fabric fabric_of_wall(const struct solid *solid, struct vec3 normal, struct vec3 at)
{
    bool is_end = normal.y == 0, is_front = normal.y > 0 && normal.x == 0;
    float along = is_end ? at.y : at.x, half = is_end ? solid->half_depth : solid->half_length;
    if (solid->openings == OPENINGS_NONE || (normal.x != 0 && normal.y != 0))
        return solid->sides;
    if (solid->openings == OPENINGS_GATE)
        return fabsf(along) < GATE_HALF_WIDTH && at.z < LINTEL ? FABRIC_DOOR : solid->sides;
    if (solid->openings == OPENINGS_LOFT) {
        float depth = solid->eaves - at.z;
        return fabsf(along) < OPENING_HALF_WIDTH &&
                       ((depth > SILL && depth < LOFT_DEPTH) || at.z < LINTEL)
                   ? FABRIC_DOOR
                   : solid->sides;
    }
    float bays = roundf(2 * half / BAY), place = (along / half + 1) / 2 * bays;
    float height = STOREY * fraction_of(at.z / STOREY);
    if (at.z > solid->eaves || height > LINTEL ||
        fabsf(fraction_of(place) - 0.5F) * 2 * half / bays > OPENING_HALF_WIDTH)
        return solid->sides;
    if (is_front && at.z < STOREY && floorf(place) == floorf(bays / 2))
        return FABRIC_DOOR;
    return height > SILL && at.z - height + LINTEL < solid->eaves ? FABRIC_WINDOW : solid->sides;
}

static struct model_hit hit_on(const struct solid *solid, struct vec3 normal, struct vec3 at)
{
    enum fabric fabric = normal.z > 0 ? solid->top : fabric_of_wall(solid, normal, at);
    bool has_courses =
        (fabric == FABRIC_ROOF || fabric == FABRIC_STONE) && (normal.x != 0 || normal.y != 0);
    return (struct model_hit){true, fabric, vec3_unit(normal),
                              has_courses && (int)(at.z / COURSE) & 1 ? COURSE_TONE : 1};
}

void model_trace(enum building_kind kind, struct model_rays rays, struct model_hit hits[MODEL_RAYS])
{
    float nearest[MODEL_RAYS];
    for (int i = 0; i < MODEL_RAYS; i++) {
        nearest[i] = INFINITY;
        hits[i].is_found = false;
    }
    for (const struct solid *solid = MODELS[kind];
         solid < MODELS[kind] + MOST_SOLIDS && solid->roof; solid++) {
        struct plane planes[MOST_PLANES];
        struct spans spans;
        struct model_rays moved = rays;
        moved.origin = vec3_subtract(rays.origin, (struct vec3){solid->x, solid->y, 0});
        clip_rays(planes, planes_of(solid, planes), moved, &spans);
        for (int i = 0; i < MODEL_RAYS; i++) {
            if (spans.enter[i] >= min_float(spans.leave[i], nearest[i]))
                continue;
            nearest[i] = spans.enter[i];
            hits[i] = hit_on(solid, planes[spans.plane[i]].normal,
                             vec3_along(vec3_along(moved.origin, rays.step, (float)i),
                                        rays.direction, nearest[i]));
        }
    }
}

struct vec3 model_extent(enum building_kind kind)
{
    struct vec3 extent = {0};
    for (const struct solid *solid = MODELS[kind]; solid < MODELS[kind] + MOST_SOLIDS; solid++)
        extent = (struct vec3){max_float(extent.x, fabsf(solid->x) + solid->half_length),
                               max_float(extent.y, fabsf(solid->y) + solid->half_depth),
                               max_float(extent.z, solid->ridge)};
    return extent;
}

struct region model_footprint(const struct building *building, struct vec2 shift, struct vec2 least)
{
    struct vec3 extent = model_extent(building->kind);
    bool is_along_x = building->facing == SIDE_NORTH || building->facing == SIDE_SOUTH;
    struct vec2 half = {fmax((double)(is_along_x ? extent.x : extent.y), least.x),
                        fmax((double)(is_along_x ? extent.y : extent.x), least.y)};
    struct position at = position_along(building->at, shift, 1);
    return (struct region){at.x - half.x, at.y - half.y, 2 * half.x, 2 * half.y};
}
