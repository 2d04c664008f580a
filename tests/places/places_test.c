/* Where places lie and how they are joined, checked against the ground itself. */
#include "support/suite.h"

#include "base/parallel.h"
#include "base/scratch.h"
#include "places/query.h"
#include "places/spelling.h"
#include "support/measures.h"
#include "terrain/patch.h"

#include <libdeflate.h>

SUITE(places);

static struct scene peopled(const char *options)
{
    return fixture_peopled(fixture_settings("%s", options), TONES_FULL);
}

struct ground {
    bool is_wet;
    float slope;
};

/* Only a river's true bed counts as wet. */
static struct ground ground_at(const struct world *world, struct position at, double spacing)
{
    SCRATCH(struct patch, patch, 1);
    struct window window = window_over(region_around(at, spacing), 1, 1);
    patch_fill(patch, world, &window, WANT_WATER | WANT_SLOPE);
    int i = patch_index(patch, 0, 0);
    float sea_level = world->traits.sea_level;
    return (struct ground){patch_is_submerged(patch, i, sea_level) ||
                               patch_is_in_river(patch, i, 0),
                           length_of(patch->slope_x[i], patch->slope_y[i])};
}

static void check_settlements(const struct scene *scene, const char *options)
{
    const struct places *places = scene->places;
    for (const struct town *town = places->towns; town < places->towns + places->town_count;
         town++) {
        const struct place *place = &places->list[town->place];
        struct ground ground = ground_at(scene->world, place->at, 2 * LOT_METRES);
        CHECK(town->building_count > 0, "%s: %s is empty", options, place->name);
        if (!place_is_settlement(place))
            continue;
        CHECK(!ground_at(scene->world, place->at, 1).is_wet && ground.slope < 0.36F,
              "%s: %s is wet, or on a slope of %g", options, place->name, (double)ground.slope);
        for (int i = 0; i < town->building_count; i++) {
            const struct building *building = &town->buildings[i];
            CHECK(ground_at(scene->world, building->at, 1).is_wet == building_floats(building) ||
                      building->kind == BUILDING_BRIDGE,
                  "%s: building %d of %s", options, i, place->name);
            for (int other = 0; other < i; other++)
                CHECK(position_distance(building->at, town->buildings[other].at) > 16,
                      "%s: buildings collide in %s", options, place->name);
        }
    }
}

static bool passes(const struct places *places, const struct way *way, struct position at)
{
    bool is_on = false;
    for (int i = 0; i < way->line.count; i++)
        is_on |= position_distance(places_line(places, way->line)[i], at) < 0.01;
    return is_on;
}

static bool ends_on(const struct places *places, const struct way *way, const struct way *other)
{
    const struct position *points = places_line(places, way->line);
    return passes(places, other, points[0]) || passes(places, other, points[way->line.count - 1]);
}

/* From the chief town, by ways that share a point. */
static void check_network(const struct places *places, const char *options)
{
    bool is_reached[1000] = {0}, has_grown = true;
    const struct place *chief = &places->list[places->by_rank[0]];
    cr_assert_lt(places->way_count, COUNT_OF(is_reached));
    for (int i = 0; i < places->way_count; i++)
        is_reached[i] = passes(places, &places->ways[i], chief->at);
    while (has_grown) {
        has_grown = false;
        for (int i = 0; i < places->way_count; i++)
            for (int other = 0; other < places->way_count && !is_reached[i]; other++)
                has_grown |= is_reached[i] =
                    is_reached[other] && (ends_on(places, &places->ways[i], &places->ways[other]) ||
                                          ends_on(places, &places->ways[other], &places->ways[i]));
    }
    for (const struct place *place = places->list; place < places->list + places->count; place++) {
        bool is_joined = place == chief || !place_is_settlement(place);
        for (int i = 0; i < places->way_count && !is_joined; i++)
            is_joined = is_reached[i] && passes(places, &places->ways[i], place->at);
        CHECK(is_joined, "%s: no way leads to %s", options, place->name);
    }
}

/* What a road crosses of water is drawn as a bridge, so it has to be short enough for one. In the
 * gorges of a mainland it may have to follow the river for a while. */
static void check_crossings(const struct scene *scene, const char *options)
{
    const struct places *places = scene->places;
    double longest = scene->traits->span / (scene->traits->is_mostly_sea ? 70 : 30);
    for (const struct way *way = places->ways; way < places->ways + places->way_count; way++) {
        const struct position *points = places_line(places, way->line);
        double wet = 0;
        for (int i = 2; way->kind != WAY_FERRY && i < way->line.count; i += 2) {
            wet = ground_at(scene->world, points[i], scene->traits->cell_size).is_wet
                      ? wet + position_distance(points[i - 2], points[i])
                      : 0;
            CHECK(wet < longest, "%s: a bridge of %.0f m at %.0f,%.0f", options, wet, points[i].x,
                  points[i].y);
        }
    }
}

static void check_names(const struct places *places, const char *options)
{
    for (int i = 0; i < places->count; i++) {
        const struct place *found[2], *place = &places->list[i];
        char key[PLACE_NAME_BYTES], other_key[PLACE_NAME_BYTES];
        spelling_key(place->name, key, sizeof key);
        CHECK(*key && *place->about && strcmp(place->name, places->name) != 0, "%s: place %d",
              options, i);
        CHECK(query_name(places, key, found, 2) > 0 && found[0] == place, "%s: %s", options, key);
        for (int other = 0; other < i; other++) {
            spelling_key(places->list[other].name, other_key, sizeof other_key);
            CHECK(strcmp(key, other_key) != 0, "%s: two places are %s", options, key);
        }
    }
}

static void check_world(const char *options)
{
    struct scene scene = peopled(options);
    check_settlements(&scene, options);
    check_network(scene.places, options);
    check_crossings(&scene, options);
    check_names(scene.places, options);
    scene_free(&scene);
}

Test(places, an_islands_towns_are_dry_gentle_joined_and_named_apart)
{
    char options[64];
    for (int seed = 1; seed <= seeds_to_try(8); seed++) {
        snprintf(options, sizeof options, "--seed %d", seed);
        check_world(options);
    }
}

Test(places, so_are_those_of_every_landscape)
{
    static const char *const WORLDS[] = {"--preset continent", "--preset isles",  "--preset alps",
                                         "--preset fjords",    "--preset canyon", "--preset dunes",
                                         "--preset volcano",   "--preset atoll",  "--wrap",
                                         "--towns 100"};
    char options[64];
    for (int i = 0; i < COUNT_OF(WORLDS) * seeds_to_try(1); i++) {
        snprintf(options, sizeof options, "%s --seed %d", WORLDS[i % COUNT_OF(WORLDS)],
                 1 + i / COUNT_OF(WORLDS));
        check_world(options);
    }
}

Test(places, roads_are_gentle)
{
    cr_assert_lt(measure_road_grade(3), 0.12);
}

static uint32_t hash_of(const struct places *places, bool with_towns)
{
    uint32_t hash = libdeflate_crc32(0, places->name, strlen(places->name));
    for (const struct place *place = places->list; place < places->list + places->count; place++) {
        hash = libdeflate_crc32(hash, place->name, strlen(place->name));
        hash = libdeflate_crc32(hash, &place->at, sizeof place->at);
        hash = libdeflate_crc32(hash, &place->rank, sizeof place->rank);
    }
    for (const struct way *way = places->ways; way < places->ways + places->way_count; way++)
        hash = libdeflate_crc32(hash, places_line(places, way->line),
                                (size_t)way->line.count * sizeof(struct position));
    for (const struct town *town = places->towns;
         with_towns && town < places->towns + places->town_count; town++) {
        hash = libdeflate_crc32(hash, town->uses, sizeof town->uses);
        for (int i = 0; i < town->building_count; i++)
            hash = libdeflate_crc32(hash, &town->buildings[i].at, sizeof(struct position));
    }
    return hash;
}

/* These hold for every compiler, processor and number of threads. */
Test(places, are_the_same_everywhere_and_at_any_size)
{
    static const struct {
        const char *options;
        uint32_t hash;
    } PINNED[] = {{"--seed 2027", 0x00d2535b}, {"--seed 2027 --preset continent", 0x8ef5ec95}};
    for (int i = 0; i < COUNT_OF(PINNED); i++) {
        parallel_set_threads(1 + 2 * i);
        struct scene usual = peopled(PINNED[i].options);
        cr_expect_eq(hash_of(usual.places, true), PINNED[i].hash, "{\"%s\", 0x%08x}",
                     PINNED[i].options, hash_of(usual.places, true));
        struct scene other = fixture_peopled(
            fixture_settings("%s --size %d", PINNED[i].options, i ? 1500 : 200), TONES_FULL);
        cr_expect_eq(hash_of(other.places, false), hash_of(usual.places, false), "%s",
                     PINNED[i].options);
        scene_free(&other);
        scene_free(&usual);
    }
}

static int count_of(const char *options, enum place_kind kind)
{
    struct scene scene = peopled(options);
    int count = 0;
    for (int i = 0; i < scene.places->count; i++)
        count += scene.places->list[i].kind == kind;
    scene_free(&scene);
    return count;
}

Test(places, their_number_suits_the_world_or_the_user)
{
    cr_expect_geq(count_of("--preset continent", PLACE_TOWN), 12);
    cr_expect_leq(count_of("--preset dunes", PLACE_TOWN), 2);
    cr_expect_eq(count_of("--towns 17", PLACE_TOWN), 17);
    cr_expect_eq(count_of("--towns 0", PLACE_VILLAGE), 0);
    cr_expect_eq(count_of("--sea 0", PLACE_BAY), 0);
}

Test(places, odd_worlds_have_sensible_ones)
{
    static const char *const WORLDS[] = {"--sea 100",      "--size 2x2",
                                         "--size 1024x3",  "--extent 0.1",
                                         "--extent 20000", "--preset classic --size 40"};
    for (int i = 0; i < COUNT_OF(WORLDS); i++) {
        struct scene scene = peopled(WORLDS[i]);
        check_names(scene.places, WORLDS[i]);
        for (int place = 0; place < scene.places->count; place++)
            CHECK(traits_contains(scene.traits, scene.places->list[place].at), "%s", WORLDS[i]);
        scene_free(&scene);
    }
}

static void count_place(void *count, const struct place *place, struct vec2 shift)
{
    (void)place;
    (void)shift;
    ++*(int *)count;
}

Test(places, a_query_finds_what_a_search_of_every_copy_does)
{
    struct scene scene = peopled("--wrap");
    struct random random = {5};
    double span = scene.traits->span;
    for (int round = 0; round < 100; round++) {
        struct position middle = {span * (double)(4 * random_unit(&random) - 2),
                                  span * (double)(4 * random_unit(&random) - 2)};
        struct region region = region_around(middle, span * (double)(2 * random_unit(&random)));
        int found = 0, wanted = 0;
        struct offset copy;
        query_places(scene.places, region, count_place, &found);
        RECT_EACH (copy, ((struct rect){-4, -4, 8, 8}))
            for (int i = 0; i < scene.places->count; i++)
                wanted += region_contains(region, scene.places->list[i].at.x + copy.x * span,
                                          scene.places->list[i].at.y + copy.y * span);
        CHECK(found == wanted, "%d, not %d", found, wanted);
    }
    scene_free(&scene);
}
