/* What stands at a built place: its streets, its buildings, and the land that it works. A town is
 * laid out on the world as it is, so that it fits the shore at any size of grid. */
#ifndef FJELL_PLACES_TOWN_TOWN_H
#define FJELL_PLACES_TOWN_TOWN_H

#include "terrain/trees.h"

/* The land is cut into square lots, with the place in the middle one. */
enum { LOT_METRES = 20, TOWN_MOST_LOTS = 41, TOWN_MOST_BUILDINGS = 160, TOWN_MOST_STREETS = 96 };

enum land_use {
    LAND_WILD,
    LAND_CLEARING, /* wild, but for its trees */
    LAND_MEADOW,
    LAND_GARDEN, /* with a tree */
    LAND_YARD,   /* of a street or a building */
    LAND_WHEAT,
    LAND_GREENS,
    LAND_PLOUGHED,
    LAND_LAVENDER,
    LAND_USE_COUNT,
};

static inline bool land_is_field(enum land_use use)
{
    return use >= LAND_WHEAT;
}

enum building_kind {
    BUILDING_COTTAGE,
    BUILDING_HOUSE,
    BUILDING_LONGHOUSE,
    BUILDING_TOWNHOUSE,
    BUILDING_BARN,
    BUILDING_CHURCH,
    BUILDING_WINDMILL,
    BUILDING_WELL,
    BUILDING_HAYSTACK,
    BUILDING_RUIN,
    BUILDING_PILLAR,
    BUILDING_TOWER,
    BUILDING_MINE,
    BUILDING_LIGHTHOUSE,
    BUILDING_BRIDGE, /* over the brook; it faces along that */
    BUILDING_SAILBOAT,
    BUILDING_ROWBOAT,
    BUILDING_KIND_COUNT,
};

/* Each flavour has so many colours of wall, and of roof. One of each stands out from afar, and one
 * roof is of slate. */
enum { BUILDING_COLORS = 4, BUILDING_SLATE = 0, BUILDING_BOLDEST_COLOR = 1 };

struct building {
    struct position at;
    enum building_kind kind;
    enum side facing;
    uint8_t wall, roof;
};

static inline bool building_floats(const struct building *building)
{
    return building->kind >= BUILDING_SAILBOAT;
}

/* Those from WAY_STREET on belong to a town. Its brook is too small for the world to have. */
enum way_kind { WAY_ROAD, WAY_TRACK, WAY_FERRY, WAY_STREET, WAY_PIER, WAY_BROOK, WAY_KIND_COUNT };

/* A straight piece of a way. */
struct segment {
    enum way_kind kind;
    struct position from, to;
};

static inline double segment_distance(const struct segment *segment, struct position at,
                                      struct position *nearest)
{
    struct vec2 run = {segment->to.x - segment->from.x, segment->to.y - segment->from.y};
    float along, distance = distance_to_segment((float)(at.x - segment->from.x),
                                                (float)(at.y - segment->from.y), (float)run.x,
                                                (float)run.y, &along);
    *nearest = position_along(segment->from, run, (double)along);
    return (double)distance;
}

/* The shares of a segment's length at which it enters and leaves a region. False if it misses. */
static inline bool segment_crosses(const struct segment *segment, struct region region,
                                   double shares[2])
{
    const double starts[] = {segment->from.x - region.x, segment->from.y - region.y},
                 runs[] = {segment->to.x - segment->from.x, segment->to.y - segment->from.y},
                 sides[] = {region.width, region.height};
    shares[0] = 0;
    shares[1] = 1;
    for (int axis = 0; axis < 2; axis++) {
        if (runs[axis] == 0 && (starts[axis] < 0 || starts[axis] >= sides[axis]))
            return false;
        if (runs[axis] == 0)
            continue;
        double near = -starts[axis] / runs[axis], far = (sides[axis] - starts[axis]) / runs[axis];
        shares[0] = fmax(shares[0], fmin(near, far));
        shares[1] = fmin(shares[1], fmax(near, far));
    }
    return shares[0] < shares[1];
}

/* The part between two shares of its length. */
static inline struct segment segment_part(const struct segment *segment, double from, double to)
{
    struct vec2 run = {segment->to.x - segment->from.x, segment->to.y - segment->from.y};
    return (struct segment){segment->kind, position_along(segment->from, run, from),
                            position_along(segment->from, run, to)};
}

/* In metres. */
static inline double way_half_width(enum way_kind kind)
{
    static const double HALF_WIDTHS[WAY_KIND_COUNT] = {
        [WAY_ROAD] = 3.2,   [WAY_TRACK] = 2.6, [WAY_FERRY] = 2.6,
        [WAY_STREET] = 2.7, [WAY_PIER] = 4.8,  [WAY_BROOK] = 3.2};
    return HALF_WIDTHS[kind];
}

/* Where a shore is squared off, what a whole lot counts as. */
enum shore { SHORE_NONE, SHORE_LAND, SHORE_SEA, SHORE_FRESH_WATER };

/* How a lot is drawn among voxels, whose own rounding of gentle ground gives only scraps. */
struct grade {
    uint8_t terrace; /* counted up from the square's */
    uint8_t slack;   /* layers by which the true ground may keep it from that */
    uint8_t shore;
};

struct town {
    int place;
    struct region bounds;
    struct region core;     /* in which roads give way to streets; empty if it has none */
    struct position square; /* where its two main streets cross */
    float datum;            /* the height of its harbour's water, or NaN */
    float warmth;           /* degrees Celsius */
    enum side front;        /* toward its pier, or else downhill; it looks best from there */
    int lots;               /* along a side */
    uint8_t uses[TOWN_MOST_LOTS * TOWN_MOST_LOTS];        /* land_use, row by row */
    float heights[TOWN_MOST_LOTS * TOWN_MOST_LOTS];       /* the mean of each lot */
    struct grade grades[TOWN_MOST_LOTS * TOWN_MOST_LOTS]; /* if it has a core */
    struct building buildings[TOWN_MOST_BUILDINGS];       /* the most notable first */
    struct segment streets[TOWN_MOST_STREETS];
    int building_count, street_count;
};

static inline bool town_has_core(const struct town *town)
{
    return town->core.width > 0;
}

static inline bool town_has_harbour(const struct town *town)
{
    return !isnan(town->datum);
}

/* The lot of a position, which may lie outside the town. */
static inline struct offset town_lot_at(const struct town *town, struct position at)
{
    return offset_at((at.x - town->bounds.x) / LOT_METRES, (at.y - town->bounds.y) / LOT_METRES);
}

static inline struct position town_lot_middle(const struct town *town, struct offset lot)
{
    return (struct position){town->bounds.x + (lot.x + 0.5) * LOT_METRES,
                             town->bounds.y + (lot.y + 0.5) * LOT_METRES};
}

static inline struct rect town_lots(const struct town *town)
{
    return (struct rect){0, 0, town->lots, town->lots};
}

static inline enum land_use town_use_of(const struct town *town, struct offset lot)
{
    return rect_contains(town_lots(town), lot.x, lot.y)
               ? (enum land_use)town->uses[rect_index(town_lots(town), lot)]
               : LAND_WILD;
}

static inline struct region town_lot_region(const struct town *town, struct offset lot,
                                            struct vec2 shift)
{
    return region_around(position_along(town_lot_middle(town, lot), shift, 1), LOT_METRES);
}

#endif
