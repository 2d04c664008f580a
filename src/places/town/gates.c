/* The step that stops each road at the edge of the core, and leads a street from there to the
 * square. */
#include "places/town/site.h"

#include <stdlib.h>

enum { CORNERS = 4 };

/* What a lot of new street costs on each ground. */
static const float GROUND_COSTS[] = {
    [GROUND_FERTILE] = 1, [GROUND_BARREN] = 1, [GROUND_BEACH] = 1.5F,   [GROUND_STREAM] = 9,
    [GROUND_STEEP] = 3,   [GROUND_BANK] = 3,   [GROUND_OPEN_WATER] = 6, [GROUND_NONE] = 100};

/* What a lot costs if it has a street already, or a pier. It costs HEART_GAIN times as much within
 * HEART lots of the square, and more alongside another street. */
static const float PAVED_COST = 0.3F, PIER_COST = 100, HEART = 6, HEART_GAIN = 4,
                   ALONGSIDE_COST = 4, BEND_COST = 1.5F;

/* Straight from each corner to the next, in the town's lots. */
struct route {
    struct offset corners[CORNERS];
};

static struct offset step_between(struct offset from, struct offset to)
{
    return (struct offset){(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

static bool is_taken(struct site *site, struct offset at)
{
    return site_lot(site, at) &&
           (site_lot(site, at)->has_street || site_lot(site, at)->ground == GROUND_STREAM);
}

static float lot_cost(struct site *site, struct offset at, struct offset step)
{
    const struct lot *lot = site_lot(site, at);
    if (!lot || lot->is_barred)
        return PIER_COST;
    if (lot->has_street)
        return PAVED_COST;
    bool is_alongside = is_taken(site, offset_by(at, step.y, step.x)) ||
                        is_taken(site, offset_by(at, -step.y, -step.x));
    return GROUND_COSTS[lot->ground] * (site_distance_out(site, at) < HEART ? HEART_GAIN : 1) +
           (is_alongside ? ALONGSIDE_COST : 0);
}

static float route_cost(struct site *site, const struct route *route)
{
    float cost = 0;
    for (int i = 1; i < CORNERS; i++) {
        struct offset at = route->corners[i - 1], to = route->corners[i],
                      step = step_between(at, to);
        cost += step.x || step.y ? BEND_COST : 0;
        while (at.x != to.x || at.y != to.y)
            cost += lot_cost(site, at = offset_by(at, step.x, step.y), step);
    }
    return cost;
}

/* Each route goes to some line of lots, along it to a main street's, and along that. */
static struct route best_route(struct site *site, struct offset gate)
{
    struct offset square = site->square;
    struct route best = {{gate}};
    float least = INFINITY;
    for (int line = -site_core_lots(site); line <= site_core_lots(site); line++) {
        int x = square.x + line, y = square.y + line;
        const struct route routes[] = {{{gate, {x, gate.y}, {x, square.y}, square}},
                                       {{gate, {gate.x, y}, {square.x, y}, square}}};
        for (int i = 0; i < 2; i++) {
            float cost = route_cost(site, &routes[i]);
            best = cost < least ? routes[i] : best;
            least = min_float(cost, least);
        }
    }
    return best;
}

static void open_gate(struct site *site, struct position gate)
{
    int core = site_core_lots(site);
    struct offset lot = town_lot_at(site->town, gate);
    lot = (struct offset){clamp_int(lot.x, site->square.x - core, site->square.x + core),
                          clamp_int(lot.y, site->square.y - core, site->square.y + core)};
    struct route route = best_route(site, lot);
    site_add_way(site, WAY_STREET, gate, town_lot_middle(site->town, lot));
    for (int i = 1; i < CORNERS; i++)
        site_pave(site, route.corners[i - 1], route.corners[i]);
}

void gates_admit_road(struct site *site, const struct segment *road)
{
    double shares[2];
    if (!segment_crosses(road, site->town->core, shares)) {
        site_add_segment(site, *road);
        return;
    }
    struct segment before = segment_part(road, 0, shares[0]),
                   after = segment_part(road, shares[1], 1);
    if (shares[0] > 0) {
        open_gate(site, before.to);
        site_add_segment(site, before);
    }
    if (shares[1] < 1) {
        open_gate(site, after.from);
        site_add_segment(site, after);
    }
}
