/* The step that lines the streets with buildings, from the middle out. */
#include "base/memory.h"
#include "places/town/site.h"

/* In metres: from a street's middle to a house's, how far a house may shift along it, and how far
 * it steps back from a brink. */
static const double SETBACK = 14, CHURCH_SETBACK = 17, SHIFT = 1.5, BRINK = 4;

/* The chance of a house on a lot by a street: in the middle, and at the edge. */
static const float MIDDLE_CHANCE = 1.5F, EDGE_CHANCE = 0.5F;
/* A village leaves its terraces mostly to the church and the wood. */
static const float HILLSIDE_CHANCE = 0.15F;
/* Within this share of the radius a town has tall houses, and beyond that one there are barns. */
static const float TOWN_CENTRE = 0.38F, OUTSKIRTS = 0.55F;
/* A church stands at least so many lots from the middle. */
static const float CHURCH_DISTANCE = 1.4F;

static enum building_kind draw_kind(struct site *site, float out)
{
    static const enum building_kind KINDS[][6] = {
        {BUILDING_TOWNHOUSE, BUILDING_TOWNHOUSE, BUILDING_TOWNHOUSE, BUILDING_TOWNHOUSE,
         BUILDING_HOUSE, BUILDING_LONGHOUSE},
        {BUILDING_HOUSE, BUILDING_HOUSE, BUILDING_HOUSE, BUILDING_COTTAGE, BUILDING_COTTAGE,
         BUILDING_LONGHOUSE},
        {BUILDING_HOUSE, BUILDING_COTTAGE, BUILDING_COTTAGE, BUILDING_LONGHOUSE, BUILDING_BARN,
         BUILDING_BARN}};
    int quarter = out > OUTSKIRTS ? 2 : out > TOWN_CENTRE || site->place->kind != PLACE_TOWN;
    return KINDS[quarter][random_below(&site->random, COUNT_OF(*KINDS))];
}

static bool build_by_street(struct site *site, struct offset at, enum building_kind kind)
{
    double setback = kind == BUILDING_CHURCH ? CHURCH_SETBACK : SETBACK;
    struct position middle = town_lot_middle(site->town, at);
    for (enum side side = 0; side < SIDE_COUNT && site_is_free(site, at, GROUND_STEEP); side++) {
        const struct lot *street = site_lot(site, side_neighbour(at, side));
        if (!street || !street->has_street)
            continue;
        struct vec2 toward = side_direction(side);
        double gap = vec2_dot(
            (struct vec2){street->junction.x - middle.x, street->junction.y - middle.y}, toward);
        bool is_level =
            site_grade(site, at)->terrace == site_grade(site, side_neighbour(at, side))->terrace;
        struct position place = position_along(
            middle, toward, is_level ? fmin(gap - setback, LOT_METRES / 2.0 - 1) : 0);
        place = position_along(place, side_direction(side_turned(side)),
                               SHIFT * (double)(2 * random_unit(&site->random) - 1));
        /* It stands back from the brink of its terrace. */
        struct offset before = side_neighbour(at, site->town->front);
        if (site_lot(site, before) &&
            site_grade(site, before)->terrace < site_grade(site, at)->terrace)
            place = position_along(place, side_direction(site->town->front), -BRINK);
        enum side facing = kind == BUILDING_CHURCH ? site->town->front : side;
        if (site_build(site, kind, place, facing) || site_build(site, kind, middle, facing))
            return true;
    }
    return false;
}

/* On the first lot that will do. */
static void build_one(struct site *site, enum building_kind kind, float least_distance)
{
    for (const struct offset *at = site->outward; site_distance_out(site, *at) < site->radius; at++)
        if (site_distance_out(site, *at) >= least_distance && build_by_street(site, *at, kind))
            return;
}

/* Nothing will be built or planted on these lots of the plan. */
static void keep_clear(struct site *site, struct rect plan)
{
    struct offset at;
    RECT_EACH (at, plan)
        if (site_is_free(site, site_from_plan(site, at.x, at.y), GROUND_BEACH))
            site_use(site, site_from_plan(site, at.x, at.y), LAND_YARD);
}

void houses_lay_out(struct site *site)
{

    /* Anything just by the pier, or before the bridge, would hide it. */
    keep_clear(site, (struct rect){1, 2, 1, 1});
    keep_clear(site, (struct rect){-1, 2, 1, 1});
    keep_clear(site, (struct rect){site->brook + 1, 1, 1, 1});
    /* The church has the first terrace behind the square, if it can. */
    int side = site->back_street < 0 || (site->back_street == 0 &&
                                         (site->brook < 0 || random_below(&site->random, 3) == 0))
                   ? 1
                   : -1;
    if (!build_by_street(site, site_from_plan(site, site->back_street + side, -2),
                         BUILDING_CHURCH) &&
        !build_by_street(site, site_from_plan(site, site->back_street - side, -2), BUILDING_CHURCH))
        build_one(site, BUILDING_CHURCH, CHURCH_DISTANCE);
    if (site->town->building_count > 0) {
        /* Trees close behind the church would hide its outline. */
        struct offset church =
            site_to_plan(site, town_lot_at(site->town, site->town->buildings[0].at));
        keep_clear(site, (struct rect){church.x - 1, church.y - 1, 2, 2});
    }
    if (!build_by_street(site, site_from_plan(site, 1, -1), BUILDING_HOUSE))
        build_one(site, BUILDING_HOUSE, 0);
    /* Before the square only a low house leaves it in sight. */
    site_build(site, BUILDING_COTTAGE,
               position_along(town_lot_middle(site->town, site_from_plan(site, 1, 1)),
                              side_direction(site->town->front), BRINK),
               site->town->front);
    for (const struct offset *at = site->outward; site_distance_out(site, *at) < site->radius;
         at++) {
        float out = site_distance_out(site, *at) / site->radius;
        struct offset plan = site_to_plan(site, *at);
        float chance = mix(MIDDLE_CHANCE, EDGE_CHANCE, out) *
                       (site->place->kind == PLACE_VILLAGE && plan.y < -1 ? HILLSIDE_CHANCE : 1);
        if (random_unit(&site->random) < chance)
            build_by_street(site, *at, draw_kind(site, out));
    }
    if (site->place->kind == PLACE_TOWN)
        build_one(site, BUILDING_WELL, 0);
    if (site->town->building_count == 0)
        site_add_building(
            site, (struct building){site->place->at, BUILDING_COTTAGE, .facing = SIDE_SOUTH});
}
