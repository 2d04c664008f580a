/* The plans of towns, checked against each other's parts and against brute force. */
#include "support/suite.h"

#include "places/query.h"

SUITE(town);

static struct grade grade_at(const struct town *town, struct position at)
{
    return town->grades[rect_index(town_lots(town), town_lot_at(town, at))];
}

static double distance_to(const struct segment *segment, struct position at)
{
    return segment_distance(segment, at, &(struct position){0});
}

static bool meet(const struct segment *a, const struct segment *b)
{
    enum { STEPS = 200 };
    for (int i = 0; i <= STEPS; i++)
        if (distance_to(b, segment_part(a, (double)i / STEPS, 1).from) < 2)
            return true;
    return false;
}

/* Every street and the pier can be reached from the square, over the others. */
static void check_streets(const struct town *town, const char *name)
{
    bool is_reached[TOWN_MOST_STREETS] = {0};
    int queue[TOWN_MOST_STREETS], count = 0;
    for (int i = 0; i < town->street_count; i++)
        if ((is_reached[i] = distance_to(&town->streets[i], town->square) < 1))
            queue[count++] = i;
    for (int done = 0; done < count; done++)
        for (int i = 0; i < town->street_count; i++)
            if (!is_reached[i] && town->streets[i].kind != WAY_BROOK &&
                (is_reached[i] = meet(&town->streets[i], &town->streets[queue[done]])))
                queue[count++] = i;
    for (int i = 0; i < town->street_count; i++)
        CHECK(is_reached[i] || town->streets[i].kind == WAY_BROOK, "street %d of %s is cut off", i,
              name);
}

static void check_brook(const struct town *town, const struct segment *brook, const char *name)
{
    int terrace = UINT8_MAX;
    for (int i = 0; i <= 50; i++) {
        struct grade grade = grade_at(town, segment_part(brook, i / 50.0, 1).from);
        CHECK(grade.terrace <= terrace, "the brook of %s climbs", name);
        terrace = grade.terrace;
    }
    CHECK(grade_at(town, brook->to).shore > SHORE_LAND, "the brook of %s ends on land", name);
}

/* Where a road stops at the core's edge, a street starts. */
static void check_gate(void *context, const struct segment *road)
{
    const struct town *town = context;
    struct position ends[] = {road->from, road->to};
    for (int end = 0; end < 2 && road->kind < WAY_FERRY; end++) {
        bool has_street = false;
        for (int i = 0; i < town->street_count; i++)
            has_street |= distance_to(&town->streets[i], ends[end]) < 0.1;
        CHECK(!region_contains(region_grown(town->core, -0.01), ends[end].x, ends[end].y),
              "a road enters a core");
        CHECK(has_street ||
                  !region_contains(region_grown(town->core, 0.01), ends[end].x, ends[end].y),
              "a road ends at no street");
    }
}

Test(town, streets_join_each_road_to_the_square_and_a_brook_runs_down_to_the_harbour)
{
    int brooks = 0, harbours = 0, settlements = 0;
    for (int seed = 1; seed <= 4; seed++) {
        struct scene scene = fixture_peopled(fixture_settings("--seed %d", seed), TONES_FULL);
        for (int t = 0; t < scene.places->town_count; t++) {
            struct town town = scene.places->towns[t];
            const char *name = scene.places->list[town.place].name;
            if (!town_has_core(&town))
                continue;
            check_streets(&town, name);
            query_ways(scene.places, town.bounds, 0, check_gate, &town);
            for (int i = 0; i < town.street_count; i++) {
                if (town.streets[i].kind == WAY_BROOK)
                    check_brook(&town, &town.streets[i], name);
                brooks += town.streets[i].kind == WAY_BROOK;
            }
            harbours += town_has_harbour(&town);
            settlements++;
        }
        scene_free(&scene);
    }
    cr_assert(2 * harbours > settlements && 3 * brooks > harbours, "%d, %d and %d", settlements,
              harbours, brooks);
}

Test(town, a_segment_crosses_a_region_where_its_points_lie_in_it)
{
    enum { STEPS = 400 };
    struct random random = {3};
    struct region region = {2, 3, 4, 3};
    for (int round = 0; round < 300; round++) {
        /* Some are level or upright. */
        struct position from = {random_below(&random, 9) + 0.5, random_below(&random, 9) + 0.5};
        struct segment segment = {
            WAY_ROAD, from, {random_below(&random, 9) + 0.5, random_below(&random, 9) + 0.5}};
        double shares[2];
        bool crosses = segment_crosses(&segment, region, shares);
        for (int i = 0; i < STEPS; i++) {
            double share = (i + 0.37) / STEPS;
            struct position at = segment_part(&segment, share, 1).from;
            CHECK(region_contains(region, at.x, at.y) ==
                      (crosses && share > shares[0] && share < shares[1]),
                  "round %d", round);
        }
    }
}
