#include "places/draft/siting.h"

#include "base/distance.h"
#include "base/scratch.h"
#include "places/town/town.h"
#include "terrain/patch.h"

/* Each search has POINTS a side, and is NARROWING times as fine as the last. */
enum { POINTS = 22, NARROWING = 5 };

static const double FINEST_STEP = 14, FIRST_CELLS = 3.6;

/* Ground that slopes this much drains, and has a view. */
static const float BEST_SLOPE = 0.06F;

/* A river this many metres wide has boats. Such water draws a town more than a stream does. */
static const float NAVIGABLE = 36;

/* What counts against a point: missing the distance from water, for each step; straying from the
 * middle, likewise; its slope, by the land's typical one; and lying so low that a world of another
 * size might flood it. */
static const float WATER_COST = 0.55F, STRAY_COST = 0.04F, SLOPE_COST = 1.6F, LOW_COST = 1,
                   LOW_GROUND = 0.002F;

/* And against a port on the sea or a lake, at the most: a river close by, a cliff, a spit, a creek,
 * and a shore that does not run with the compass as its streets do. */
static const struct {
    float river, cliff, spit, creek, slant;
} PORT_COSTS = {4, 3, 4, 5, 2.4F};

/* In metres: the room that a port leaves a river, the land that it wants behind it, and how far
 * from land its open water should reach. Any steeper shore than CLIFF_SLOPE is a cliff. */
static const float RIVER_ROOM = 190, HINTERLAND = 80, OFFING = 70, CLIFF_SLOPE = 0.2F;

/* What each map holds the distance to. Broad water is the sea or a lake, and open water is that or
 * a navigable river. The offing is broad water far from land. */
enum target { TO_WATER, TO_OPEN_WATER, TO_BROAD_WATER, TO_RIVER, TO_BANK, TO_OFFING, TARGET_COUNT };

struct search {
    const struct survey *survey;
    const struct patch *patch;
    float step, wanted; /* metres between points, and steps from the shore */
    bool is_settlement;
    float lowest; /* of the ground or the sea */
    bool has[TARGET_COUNT];
    float distances[TARGET_COUNT][POINTS * POINTS]; /* in steps */
};

static const struct rect SQUARE = {0, 0, POINTS, POINTS};

static void mark(struct search *search, enum target target, struct offset at, bool is_there)
{
    search->distances[target][rect_index(SQUARE, at)] = is_there ? 0 : POINTS;
    search->has[target] |= is_there;
}

static void spread(struct search *search, enum target target)
{
    distance_spread(
        &(struct grid){.width = POINTS, .height = POINTS, .cells = search->distances[target]}, 1);
}

static float distance_to(const struct search *search, enum target target, struct offset at)
{
    return search->distances[target][rect_index(
        SQUARE, (struct offset){clamp_int(at.x, 0, POINTS - 1), clamp_int(at.y, 0, POINTS - 1)})];
}

static void measure_waters(struct search *search)
{
    const struct patch *patch = search->patch;
    float sea_level = world_traits(search->survey->world)->sea_level;
    struct offset at;
    RECT_EACH (at, SQUARE) {
        int i = patch_index(patch, at.x, at.y);
        enum water_kind water = patch_water_at(patch, i, sea_level);
        bool is_broad = water != WATER_NONE && water != WATER_RIVER;
        mark(search, TO_WATER, at, water != WATER_NONE);
        mark(search, TO_OPEN_WATER, at,
             is_broad || (water == WATER_RIVER && patch->rivers.width[i] > NAVIGABLE));
        mark(search, TO_BROAD_WATER, at, is_broad);
        mark(search, TO_RIVER, at, water == WATER_RIVER);
        mark(search, TO_BANK, at, !is_broad);
        search->lowest = min_float(search->lowest, max_float(patch->height[i], sea_level));
    }
    for (enum target target = 0; target < TO_OFFING; target++)
        spread(search, target);
    RECT_EACH (at, SQUARE)
        mark(search, TO_OFFING, at, distance_to(search, TO_BANK, at) * search->step >= OFFING);
    spread(search, TO_OFFING);
}

static float port_cost(const struct search *search, struct offset at)
{
    int reach = max_int((int)(HINTERLAND / search->step), 1);
    float shore = distance_to(search, TO_BROAD_WATER, at), inland = 0, beside[SIDE_COUNT];
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        struct offset way = side_neighbour((struct offset){0, 0}, side);
        beside[side] = distance_to(search, TO_BROAD_WATER, offset_by(at, 2 * way.x, 2 * way.y));
        inland = max_float(inland, distance_to(search, TO_BROAD_WATER,
                                               offset_by(at, reach * way.x, reach * way.y)));
    }
    float slant = min_float(fabsf(beside[SIDE_EAST] - beside[SIDE_WEST]),
                            fabsf(beside[SIDE_NORTH] - beside[SIDE_SOUTH])) /
                  4;
    float rise = search->patch->height[patch_index(search->patch, at.x, at.y)] - search->lowest;
    return PORT_COSTS.river *
               saturate(1 - distance_to(search, TO_RIVER, at) * search->step / RIVER_ROOM) +
           PORT_COSTS.cliff * saturate(rise / (CLIFF_SLOPE * search->wanted * search->step) - 1) +
           PORT_COSTS.spit * saturate(1 - (inland - shore) / (float)reach) +
           PORT_COSTS.creek *
               saturate((distance_to(search, TO_OFFING, at) - shore) * search->step / OFFING - 1) +
           PORT_COSTS.slant * slant;
}

static float cost_of(const struct search *search, struct offset at)
{
    const struct traits *traits = world_traits(search->survey->world);
    const struct patch *patch = search->patch;
    int i = patch_index(patch, at.x, at.y);
    bool is_port = search->is_settlement && search->has[TO_BROAD_WATER];
    float wanted = search->wanted;
    float shore = distance_to(search,
                              is_port                      ? TO_BROAD_WATER
                              : search->has[TO_OPEN_WATER] ? TO_OPEN_WATER
                                                           : TO_WATER,
                              at);
    float height = (patch->height[i] - traits_floor(traits)) / traits_range(traits);
    return WATER_COST * ((shore < wanted ? 4 * (wanted - shore) : shore - wanted) +
                         4 * max_float(wanted / 2 - distance_to(search, TO_WATER, at), 0)) +
           STRAY_COST * length_of((float)at.x - POINTS / 2.F, (float)at.y - POINTS / 2.F) +
           SLOPE_COST * fabsf(length_of(patch->slope_x[i], patch->slope_y[i]) - BEST_SLOPE) /
               search->survey->typical_slope +
           LOW_COST * saturate(1 - height / LOW_GROUND) +
           (is_port ? port_cost(search, at) : PORT_COSTS.creek);
}

/* The middle itself, if all is wet. */
static struct siting search_round(const struct survey *survey, struct position middle, double step,
                                  double from_water, bool is_settlement)
{
    const struct traits *traits = world_traits(survey->world);
    SCRATCH(struct patch, patch, 1);
    struct search search = {survey,        patch,
                            (float)step,   max_float((float)(from_water / step), 1),
                            is_settlement, .lowest = INFINITY};
    struct window window = window_over(region_around(middle, POINTS * step), POINTS, POINTS);
    struct siting best = {middle, INFINITY};
    struct offset at;
    patch_fill(patch, survey->world, &window, WANT_WATER | WANT_SLOPE);
    measure_waters(&search);
    RECT_EACH (at, rect_grown(SQUARE, -1)) {
        if (distance_to(&search, TO_WATER, at) == 0 ||
            patch->absent[patch_index(patch, at.x, at.y)])
            continue;
        struct siting here = {{axis_position(&window.x, at.x), axis_position(&window.y, at.y)},
                              cost_of(&search, at)};
        if (here.cost < best.cost && region_contains(traits->bounds, here.at.x, here.at.y) &&
            patch_cell(survey->world, here.at).height > traits->sea_level)
            best = here;
    }
    return best;
}

bool siting_is_habitable(const struct survey *survey, struct position at)
{
    SCRATCH(struct patch, patch, 1);
    struct window window = window_over(region_around(at, 2 * LOT_METRES), 1, 1);
    patch_fill(patch, survey->world, &window, WANT_SLOPE | WANT_LAKES);
    int i = patch_index(patch, 0, 0);
    return length_of(patch->slope_x[i], patch->slope_y[i]) <= SITING_STEEPEST &&
           !patch_is_submerged(patch, i, world_traits(survey->world)->sea_level);
}

struct siting siting_find(const struct survey *survey, int cell, double from_water,
                          bool is_settlement)
{
    double step = FIRST_CELLS * survey->step.y / POINTS;
    struct siting found =
        search_round(survey, survey_position(survey, cell), step, from_water, is_settlement);
    while (step > FINEST_STEP) {
        step = fmax(step / NARROWING, FINEST_STEP);
        found = search_round(survey, found.at, step, from_water, is_settlement);
    }
    return found;
}
