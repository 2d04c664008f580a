#include "places/draft/siting.h"

#include "base/distance.h"
#include "base/memory.h"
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

/* By the sea or a lake, a town fronts on that, and leaves RIVER_ROOM metres to a river. Its streets
 * run with the compass, so it likes a shore that does too, and one no steeper than CLIFF_SLOPE. */
static const float RIVER_ROOM = 190, RIVER_COST = 4, SLANT_COST = 1.6F, CLIFF_SLOPE = 0.2F,
                   CLIFF_COST = 3;

/* A town wants so many steps of land behind it, and not a spit. */
enum { HINTERLAND = 5 };
static const float SPIT_COST = 4;

/* From 0 if the land goes on behind a point, to 1 if the shore is no further off there. */
static float narrowness(const float *to_shore, struct offset at)
{
    struct rect square = {0, 0, POINTS, POINTS};
    float furthest = 0;
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        struct offset step = side_neighbour((struct offset){0, 0}, side);
        struct offset behind = {clamp_int(at.x + HINTERLAND * step.x, 0, POINTS - 1),
                                clamp_int(at.y + HINTERLAND * step.y, 0, POINTS - 1)};
        furthest = max_float(furthest, to_shore[rect_index(square, behind)]);
    }
    return saturate(1 - (furthest - to_shore[rect_index(square, at)]) / HINTERLAND);
}

/* The middle itself, if all is wet. */
static struct position search(const struct survey *survey, struct position middle, double step,
                              double from_water)
{
    const struct traits *traits = world_traits(survey->world);
    SCRATCH(struct patch, patch, 1);
    float distances[POINTS * POINTS], to_open[POINTS * POINTS], to_broad[POINTS * POINTS],
        to_river[POINTS * POINTS];
    bool has_open_water = false, has_broad_water = false;
    float lowest = INFINITY;
    struct rect square = {0, 0, POINTS, POINTS};
    struct window window = window_over(region_around(middle, POINTS * step), POINTS, POINTS);
    struct offset at;
    patch_fill(patch, survey->world, &window, WANT_WATER | WANT_SLOPE);
    RECT_EACH (at, square) {
        int i = patch_index(patch, at.x, at.y);
        enum water_kind water = patch_water_at(patch, i, traits->sea_level);
        bool is_open =
            water == WATER_RIVER ? patch->rivers.width[i] > NAVIGABLE : water != WATER_NONE;
        distances[rect_index(square, at)] = water ? 0 : POINTS;
        to_open[rect_index(square, at)] = is_open ? 0 : POINTS;
        to_broad[rect_index(square, at)] = is_open && water != WATER_RIVER ? 0 : POINTS;
        to_river[rect_index(square, at)] = water == WATER_RIVER ? 0 : POINTS;
        has_open_water |= is_open;
        has_broad_water |= is_open && water != WATER_RIVER;
        lowest = min_float(lowest, max_float(patch->height[i], traits->sea_level));
    }
    float *maps[] = {distances, to_open, to_broad, to_river};
    for (int i = 0; i < COUNT_OF(maps); i++)
        distance_spread(&(struct grid){.width = POINTS, .height = POINTS, .cells = maps[i]}, 1);
    const float *to_shore = has_broad_water ? to_broad : has_open_water ? to_open : distances;

    float wanted = max_float((float)(from_water / step), 1), least = INFINITY;
    struct position found = middle;
    RECT_EACH (at, rect_grown(square, -1)) {
        int i = patch_index(patch, at.x, at.y);
        float distance = distances[rect_index(square, at)];
        const float *here = &to_shore[rect_index(square, at)];
        float shore = *here,
              slant = min_float(fabsf(here[1] - here[-1]), fabsf(here[POINTS] - here[-POINTS])) / 2;
        float crowding =
            has_broad_water
                ? max_float(1 - to_river[rect_index(square, at)] * (float)step / RIVER_ROOM, 0)
                : 0;
        float height = (patch->height[i] - traits_floor(traits)) / traits_range(traits);
        float cost =
            WATER_COST * ((shore < wanted ? 4 * (wanted - shore) : shore - wanted) +
                          4 * max_float(wanted / 2 - distance, 0)) +
            (has_broad_water ? CLIFF_COST * saturate((patch->height[i] - lowest) /
                                                         (CLIFF_SLOPE * wanted * (float)step) -
                                                     1)
                             : 0) +
            (has_broad_water ? SPIT_COST * narrowness(to_shore, at) : 0) + RIVER_COST * crowding +
            SLANT_COST * slant +
            STRAY_COST * length_of((float)at.x - POINTS / 2.F, (float)at.y - POINTS / 2.F) +
            SLOPE_COST * fabsf(length_of(patch->slope_x[i], patch->slope_y[i]) - BEST_SLOPE) /
                survey->typical_slope +
            LOW_COST * saturate(1 - height / LOW_GROUND);
        struct position place = {axis_position(&window.x, at.x), axis_position(&window.y, at.y)};
        if (distance > 0 && cost < least && region_contains(traits->bounds, place.x, place.y) &&
            !patch->absent[i] && patch_cell(survey->world, place).height > traits->sea_level) {
            least = cost;
            found = place;
        }
    }
    return found;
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

struct position siting_find(const struct survey *survey, int cell, double from_water)
{
    struct position at = survey_position(survey, cell);
    double step = FIRST_CELLS * survey->step.y / POINTS;
    for (at = search(survey, at, step, from_water); step > FINEST_STEP;) {
        step = fmax(step / NARROWING, FINEST_STEP);
        at = search(survey, at, step, from_water);
    }
    return at;
}
