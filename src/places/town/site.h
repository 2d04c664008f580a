/* A town while it is being laid out, and the steps that lay it out. */
#ifndef FJELL_PLACES_TOWN_SITE_H
#define FJELL_PLACES_TOWN_SITE_H

#include "base/random.h"
#include "places/places.h"

enum {
    SITE_POINTS_IN_LOT = 2,
    SITE_MOST_POINTS = SITE_POINTS_IN_LOT * TOWN_MOST_LOTS,
    SITE_MOST_LOTS = TOWN_MOST_LOTS * TOWN_MOST_LOTS,
    SITE_MOST_SEGMENTS = 400,
};

/* From the best for building to the worst. */
enum ground {
    GROUND_FERTILE,
    GROUND_BARREN,
    GROUND_BEACH,
    GROUND_STREAM,
    GROUND_STEEP,
    GROUND_BANK, /* of a wide river */
    GROUND_OPEN_WATER,
    GROUND_NONE,
};

struct lot {
    enum ground ground; /* the worst in it */
    float wetness;      /* the share of it that is open water */
    bool has_street, has_brook;
    bool is_barred;           /* to streets, by a pier */
    float height;             /* its mean */
    struct position junction; /* the street's nearest point to its middle */
};

struct site {
    struct town *town;
    const struct world *world;
    const struct place *place;
    struct random random;
    float radius; /* of what is built on, in lots */
    struct offset square;
    bool is_arid;
    uint8_t grounds[SITE_MOST_POINTS * SITE_MOST_POINTS];
    float heights[SITE_MOST_POINTS * SITE_MOST_POINTS];
    struct lot lots[SITE_MOST_LOTS];
    struct offset outward[SITE_MOST_LOTS]; /* the lots, from the square out; some may lie outside */
    struct segment segments[SITE_MOST_SEGMENTS]; /* of roads and streets */
    int segment_count;
    struct position berth;      /* at the end of the pier */
    int back_street;            /* how many lots along the front from the square it leaves */
    int brook;                  /* how many lots along the front from the square it runs, or 0 */
    uint8_t walls[2], roofs[2]; /* the colours that are most common here */
};

/* The caller has set `town`, `place` and `radius`, and the town's bounds and lots. */
void site_survey(struct site *site, const struct world *world);

/* NULL outside. */
static inline struct lot *site_lot(struct site *site, struct offset at)
{
    struct rect lots = town_lots(site->town);
    return rect_contains(lots, at.x, at.y) ? &site->lots[rect_index(lots, at)] : NULL;
}

static inline void site_use(const struct site *site, struct offset lot, enum land_use use)
{
    site->town->uses[rect_index(town_lots(site->town), lot)] = (uint8_t)use;
}

/* In lots. */
static inline float site_distance_out(const struct site *site, struct offset lot)
{
    return length_of((float)(lot.x - site->square.x), (float)(lot.y - site->square.y));
}

/* A plan is laid out from the square: x along the front, to the right as seen from there, and y
 * toward it. These convert between the plan's lots and the town's. */
static inline struct offset site_lot_from(struct offset square, enum side front, struct offset plan)
{
    struct offset out = side_neighbour((struct offset){0, 0}, front);
    return offset_by(square, plan.x * out.y + plan.y * out.x, plan.y * out.y - plan.x * out.x);
}

static inline struct offset site_from_plan(const struct site *site, int x, int y)
{
    return site_lot_from(site->square, site->town->front, (struct offset){x, y});
}

static inline struct offset site_to_plan(const struct site *site, struct offset lot)
{
    struct offset front = side_neighbour((struct offset){0, 0}, site->town->front);
    int east = lot.x - site->square.x, south = lot.y - site->square.y;
    return (struct offset){east * front.y - south * front.x, east * front.x + south * front.y};
}

/* The lots from the square to the edge of the core. */
static inline int site_core_lots(const struct site *site)
{
    return (int)site->radius + 2;
}

static inline struct grade *site_grade(const struct site *site, struct offset lot)
{
    return &site->town->grades[rect_index(town_lots(site->town), lot)];
}

/* Whether a lot counts as all water. */
static inline bool site_is_afloat(struct site *site, struct offset lot)
{
    return site_lot(site, lot) && site_grade(site, lot)->shore > SHORE_LAND;
}

/* Also orders `outward` from there. */
void site_set_square(struct site *site, struct offset square);

/* Whether a lot is unused, and its ground no worse than that. */
bool site_is_free(struct site *site, struct offset lot, enum ground worst);

enum side site_downhill(const struct site *site);

/* Takes the lots that it passes. */
void site_add_segment(struct site *site, struct segment segment);

/* The same for one of the town's own. */
void site_add_way(struct site *site, enum way_kind kind, struct position from, struct position to);

/* Adds a building in the local colours, unless it would stand in the way of something, or on unfit
 * ground. */
bool site_build(struct site *site, enum building_kind kind, struct position at, enum side facing);

/* The same wherever it stands, if the town is not full. */
bool site_add_building(struct site *site, struct building building);

/* The steps for a settlement, in order. Each is in the file that its name starts with. */
void shoreline_lay_out(struct site *site);
void harbour_lay_out(struct site *site);
void terracing_lay_out(struct site *site);
void brook_lay_out(struct site *site);
void streets_lay_main(struct site *site);
void gates_admit_road(struct site *site, const struct segment *road);
void streets_lay_out(struct site *site);
void farmland_lay_plots(struct site *site);
void houses_lay_out(struct site *site);
void brook_bridge_streets(struct site *site);
void farmland_lay_out(struct site *site);
void harbour_moor_boats(struct site *site);

/* Adds a straight street between the middles of two lots. */
static inline void site_pave(struct site *site, struct offset from, struct offset to)
{
    site_add_way(site, WAY_STREET, town_lot_middle(site->town, from),
                 town_lot_middle(site->town, to));
}

#endif
