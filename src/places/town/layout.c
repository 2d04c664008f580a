#include "places/town/layout.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "base/scratch.h"
#include "places/query.h"
#include "places/town/site.h"

/* `lots` is along a side of all its land. Its houses reach from `least` to `most` lots out. */
static const struct {
    int lots;
    float least, most;
    enum building_kind main, other;
    int others;
} KINDS[] = {
    [PLACE_TOWN] = {TOWN_MOST_LOTS, 8, .most = 12},
    [PLACE_VILLAGE] = {29, 4.4F, .most = 5.9F},
    [PLACE_RUIN] = {7, 2.5F, 2.5F, BUILDING_RUIN, BUILDING_PILLAR, 6},
    [PLACE_TOWER] = {7, 2, 2, BUILDING_TOWER, BUILDING_COTTAGE, 1},
    [PLACE_MINE] = {7, 2.5F, 2.5F, BUILDING_MINE, BUILDING_BARN, 2},
    [PLACE_LIGHTHOUSE] = {7, 2, 2, BUILDING_LIGHTHOUSE, BUILDING_COTTAGE, 1},
};

static void add_road(void *context, const struct segment *segment)
{
    if (segment->kind != WAY_FERRY)
        gates_admit_road(context, segment);
}

static void lay_out_lone_building(struct site *site, const struct places *places)
{
    query_roads(places, site->town->bounds, 0, add_road, site);
    enum place_kind kind = site->place->kind;
    site_add_building(site,
                      (struct building){site->place->at, KINDS[kind].main, .facing = SIDE_SOUTH});
    int others = 0;
    for (const struct offset *at = site->outward + 1;
         others < KINDS[kind].others && site_distance_out(site, *at) <= site->radius; at++)
        if (random_below(&site->random, 2))
            others += site_build(site, KINDS[kind].other, town_lot_middle(site->town, *at),
                                 (enum side)random_below(&site->random, SIDE_COUNT));
    for (const struct offset *at = site->outward; site_distance_out(site, *at) <= site->radius;
         at++)
        site_use(site, *at, LAND_CLEARING);
}

static void lay_out_settlement(struct site *site, const struct places *places)
{
    shoreline_lay_out(site);
    harbour_lay_out(site);
    site->town->core =
        region_around(site->town->square, (2 * site_core_lots(site) + 1) * LOT_METRES);
    terracing_lay_out(site);
    brook_lay_out(site);
    streets_lay_main(site);
    query_roads(places, site->town->bounds, 0, add_road, site);
    farmland_lay_plots(site);
    streets_lay_out(site);
    houses_lay_out(site);
    brook_bridge_streets(site);
    farmland_lay_out(site);
    harbour_moor_boats(site);
}

struct laying {
    struct places *places;
    const struct world *world;
};

static void lay_out(void *context, int first, int end)
{
    const struct laying *job = context;
    uint64_t seed = random_fork_named(world_traits(job->world)->seed, "towns");
    SCRATCH(struct site, site, 1);
    for (struct town *town = job->places->towns + first; first < end; first++, town++) {
        const struct place *place = &job->places->list[town->place];
        site->town = town;
        site->place = place;
        site->random = (struct random){random_fork(seed, (uint64_t)town->place)};
        site->segment_count = 0;
        site->radius = place->rank == 0 ? KINDS[place->kind].most
                                        : mix(KINDS[place->kind].least, KINDS[place->kind].most,
                                              random_unit(&site->random));
        town->lots = KINDS[place->kind].lots;
        town->bounds = region_around(place->at, town->lots * LOT_METRES);
        site_survey(site, job->world);
        town->front = site_downhill(site);
        town->datum = NAN;
        (place_is_settlement(place) ? lay_out_settlement : lay_out_lone_building)(site,
                                                                                  job->places);
    }
}

bool layout_towns(struct places *places, const struct world *world, struct error *error)
{
    int count = 0;
    for (int i = 0; i < places->count; i++)
        count += place_is_built(&places->list[i]);
    if (!(places->towns = memory_zeroed(count, sizeof *places->towns, error)))
        return false;
    for (int rank = 0; rank < places->count; rank++)
        if (place_is_built(&places->list[places->by_rank[rank]]))
            places->towns[places->town_count++].place = places->by_rank[rank];
    parallel_for(count, 1, lay_out, &(struct laying){places, world});
    return true;
}
