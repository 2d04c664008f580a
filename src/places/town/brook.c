/* The step that leads a brook from a spring behind the houses down to the harbour. */
#include "base/memory.h"
#include "places/town/site.h"

/* In lots: how far along the front from the square it may run, the best first; how far a stream of
 * the world's must be for it to be wanted; and its longest run before the square and least behind.
 */
static const int LINES[] = {2, 3, -2, -3, 4, -4}, FIRST_LINES[] = {0, 0, 0, 1, 2, 2};
enum { NEAREST_STREAM = 4, LONGEST_RUN = 6, SHORTEST_RUN = 3 };

static bool is_on_shore(struct site *site, int x, int y)
{
    return site_is_afloat(site, site_from_plan(site, x - 1, y)) ||
           site_is_afloat(site, site_from_plan(site, x + 1, y));
}

/* The lots of the plan that it would take, from its spring to its mouth. False if it cannot. */
static bool find_course(struct site *site, int x, int *spring, int *mouth)
{
    for (*mouth = 0; *mouth <= LONGEST_RUN; ++*mouth) {
        struct offset at = site_from_plan(site, x, *mouth);
        if (!site_lot(site, at) || site_lot(site, at)->has_street)
            return false;
        if (site_is_afloat(site, at))
            break;
        if (is_on_shore(site, x, *mouth - 1))
            return false;
    }
    /* It never climbs. */
    for (*spring = 0; *spring > -site_core_lots(site); --*spring) {
        struct offset at = site_from_plan(site, x, *spring),
                      above = site_from_plan(site, x, *spring - 1);
        if (!site_is_free(site, above, GROUND_STEEP) ||
            site_lot(site, above)->ground == GROUND_STREAM || is_on_shore(site, x, *spring - 1) ||
            site_grade(site, above)->terrace < site_grade(site, at)->terrace)
            break;
    }
    return *mouth > 1 && *mouth <= LONGEST_RUN && *spring <= -SHORTEST_RUN;
}

static bool has_stream(struct site *site)
{
    struct offset at;
    RECT_EACH (at, rect_grown((struct rect){site->square.x, site->square.y, 1, 1}, NEAREST_STREAM))
        if (site_lot(site, at)->ground == GROUND_STREAM)
            return true;
    return false;
}

void brook_bridge_streets(struct site *site)
{
    struct town *town = site->town;
    for (int y = -site_core_lots(site); site->brook != 0 && y <= LONGEST_RUN; y++) {
        struct offset at = site_from_plan(site, site->brook, y);
        const struct lot *lot = site_lot(site, at);
        if (lot && lot->has_street && lot->has_brook && !site_is_afloat(site, at))
            site_add_building(site, (struct building){town_lot_middle(town, at), BUILDING_BRIDGE,
                                                      .facing = town->front});
    }
}

void brook_lay_out(struct site *site)
{
    site->brook = 0;
    if (!town_has_harbour(site->town) || site->is_arid || has_stream(site))
        return;
    int first = FIRST_LINES[random_below(&site->random, COUNT_OF(FIRST_LINES))], spring, mouth;
    for (int i = 0; i < COUNT_OF(LINES) && site->brook == 0; i++) {
        int x = LINES[(first + i) % COUNT_OF(LINES)];
        if (!find_course(site, x, &spring, &mouth))
            continue;
        site->brook = x;
        site_add_way(site, WAY_BROOK, town_lot_middle(site->town, site_from_plan(site, x, spring)),
                     town_lot_middle(site->town, site_from_plan(site, x, mouth)));
    }
}
