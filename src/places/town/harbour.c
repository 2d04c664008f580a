/* The steps that put the square near open water, lead a street to a pier, and moor boats. */
#include "base/memory.h"
#include "places/town/site.h"

#include <stdlib.h>

/* In lots: the longest street to the shore, and the best. */
enum { LONGEST_STREET = 7, BEST_STREET = 2 };

enum { FIRST_COVE = 4, COVE_LOTS = 3 };

/* In lots from the place's middle. */
static const float FURTHEST_SQUARE = 4.9F;

/* What counts against a quay. For each lot: a street of another length than the best, a square away
 * from the middle, land in the harbour or right by the pier, and unfit ground for the main street
 * or the houses. Once: fresh water, and not running downhill. */
static const struct {
    float length, outward, silted, blocked, awash, cramped, fresh_water, sideways;
} COSTS = {4, 0.2F, 0.5F, 2, 1, 0.35F, 3, 0.6F};

/* Metres of pier on land, and beyond the middle of the first lot of water. */
static const double PIER_ON_LAND = 1, OUTREACH = 16;

static const float BOATS_PER_LOT_OF_RADIUS = 0.33F;

/* In lots of the plan from the berth, the best first. From the front, none hides the pier. */
static const struct vec2 MOORINGS[] = {
    {1.5, 1.3}, {0.2, 2},    {-1.2, 0.3}, {3, 1.3},  {2.4, 2.2}, {-1.5, 0.8}, {2.6, 0.7},
    {0.3, 3},   {-2.4, 0.3}, {3.2, 2.4},  {-1.2, 2}, {3.6, 1},   {-3, 1.4},   {-3.6, 0}};

struct quay {
    struct offset square, shore;
    enum side side;
    float cost;
};

static bool is_buildable(struct site *site, struct offset at)
{
    return site_is_free(site, at, GROUND_BEACH);
}

/* A street may go down a steep bank to its pier, but not along a stream. */
static bool is_passable(struct site *site, struct offset at)
{
    return site_is_free(site, at, GROUND_STEEP) && site_lot(site, at)->ground != GROUND_STREAM;
}

/* How many lots fail a test, in a rectangle of the plan that `origin` and `front` would give. */
static float count_failing(struct site *site, struct offset origin, enum side front,
                           struct rect plan, bool (*test)(struct site *site, struct offset at))
{
    struct offset at;
    int count = 0;
    RECT_EACH (at, plan)
        count += !test(site, site_lot_from(origin, front, at));
    return (float)count;
}

static struct quay quay_toward(struct site *site, struct offset square, enum side side)
{
    /* Land to the right of the pier would stand between it and the eye. */
    static const struct rect HARBOUR = {-1, 1, 7, 4}, BERTH = {-1, 1, 3, 2}, STREET = {-3, 0, 7, 2},
                             HOUSES = {-3, -6, 7, 8};
    struct quay quay = {square, square, side, INFINITY};
    int length = 0;
    for (; length < LONGEST_STREET && is_passable(site, side_neighbour(quay.shore, side)); length++)
        quay.shore = side_neighbour(quay.shore, side);
    struct offset berth = side_neighbour(quay.shore, side);
    if (site_is_afloat(site, berth) && site_is_afloat(site, side_neighbour(berth, side)))
        quay.cost = COSTS.length * (float)abs(length - BEST_STREET) +
                    COSTS.outward * site_distance_out(site, square) +
                    COSTS.silted * count_failing(site, quay.shore, side, HARBOUR, site_is_afloat) +
                    COSTS.blocked * count_failing(site, quay.shore, side, BERTH, site_is_afloat) +
                    COSTS.awash * count_failing(site, square, side, STREET, is_buildable) +
                    COSTS.cramped * count_failing(site, square, side, HOUSES, is_buildable) +
                    (site_grade(site, berth)->shore == SHORE_SEA ? 0 : COSTS.fresh_water) +
                    (side == site->town->front ? 0 : COSTS.sideways);
    return quay;
}

/* A shore that runs straight for long gets a cove, a lot deep, to the right of the pier. */
static void dig_cove(struct site *site, int shore)
{
    int first = FIRST_COVE + random_below(&site->random, 2);
    for (int x = 1; x < first + COVE_LOTS; x++)
        if (!site_is_free(site, site_from_plan(site, x, shore), GROUND_BEACH) ||
            !site_is_afloat(site, site_from_plan(site, x, shore + 1)))
            return;
    for (int x = first; x < first + COVE_LOTS; x++) {
        struct offset at = site_from_plan(site, x, shore);
        site_grade(site, at)->shore = site_grade(site, site_from_plan(site, x, shore + 1))->shore;
        site_lot(site, at)->ground = GROUND_OPEN_WATER;
    }
}

void harbour_lay_out(struct site *site)
{
    struct quay best = {.cost = INFINITY};
    struct town *town = site->town;
    for (const struct offset *at = site->outward; site_distance_out(site, *at) < FURTHEST_SQUARE;
         at++) {
        for (enum side side = 0; is_buildable(site, *at) && side < SIDE_COUNT; side++) {
            struct quay quay = quay_toward(site, *at, side);
            best = quay.cost < best.cost ? quay : best;
        }
    }
    if (isinf(best.cost))
        return;
    struct offset berth = side_neighbour(best.shore, best.side);
    struct vec2 out = side_direction(best.side);
    town->front = best.side;
    town->datum = site_grade(site, berth)->shore == SHORE_SEA ? world_traits(site->world)->sea_level
                                                              : site_lot(site, berth)->height;
    site_set_square(site, best.square);
    if (site_to_plan(site, best.shore).y >= BEST_STREET)
        dig_cove(site, site_to_plan(site, best.shore).y);
    site->berth = town_lot_middle(town, berth);
    struct position start = position_along(site->berth, out, -LOT_METRES / 2.0 - PIER_ON_LAND);
    site_add_way(site, WAY_STREET, town->square, start);
    site_add_way(site, WAY_PIER, start, position_along(site->berth, out, OUTREACH));
}

void harbour_moor_boats(struct site *site)
{
    enum side front = site->town->front;
    struct vec2 out = side_direction(front), left = side_direction(side_turned(front));
    int wanted = (int)(BOATS_PER_LOT_OF_RADIUS * site->radius) + 1, moored = 0;
    for (int i = 0; town_has_harbour(site->town) && i < COUNT_OF(MOORINGS) && moored < wanted;
         i++) {
        struct position at = position_along(site->berth, left, -MOORINGS[i].x * LOT_METRES);
        moored += site_build(site, moored % 3 == 1 ? BUILDING_ROWBOAT : BUILDING_SAILBOAT,
                             position_along(at, out, MOORINGS[i].y * LOT_METRES),
                             moored % 2 ? side_turned(front) : front);
    }
}
