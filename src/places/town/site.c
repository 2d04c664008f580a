#include "places/town/site.h"

#include "base/scratch.h"

#include <stdlib.h>

static const double POINT_METRES = (double)LOT_METRES / SITE_POINTS_IN_LOT;

/* In metres of height, either side of the sea's. */
static const float TIDELINE = 1;
enum { SLOPE_POINTS = 7 };

static const float STEEPEST = 0.42F;
/* In metres: the bank that a stream keeps free, and the widest that a street will bridge. */
static const float BANK = 5.2F, WIDEST_STREAM = 14;

/* In metres from a building's middle: to the middle of a way, and to unfit ground. A house keeps as
 * far from the brook as a boat does from a pier. */
static const float FROM_WAY = 9.5F, BOAT_FROM_WAY = 16.5F, FROM_UNFIT = 5, FROM_SHORE = 11;
/* In metres: half of the least distance between two. */
static const double CHURCH_ROOM = 17, VILLAGE_ROOM = 14, TOWN_ROOM = 11.5, SMALL_ROOM = 8.5;
/* The share of buildings that have one of the local colours. The rest take each colour in turn. */
static const float LOCAL_COLORS = 0.25F;

struct surveying {
    struct site *site;
    const struct traits *traits;
    const struct window *window;
};

static enum ground ground_at(const struct patch *patch, int i, int biome,
                             const struct traits *traits)
{
    /* A gap is only measured within a cell of a river. */
    float bank = min_float(BANK / (float)traits->cell_size, 0.99F);
    if (patch->absent[i])
        return GROUND_NONE;
    if (patch_is_submerged(patch, i, traits->sea_level))
        return GROUND_OPEN_WATER;
    if (patch->rivers.gap[i] < bank)
        return patch->rivers.width[i] <= WIDEST_STREAM ? GROUND_STREAM
               : patch->rivers.gap[i] < 0              ? GROUND_OPEN_WATER
                                                       : GROUND_BANK;
    if (length_of(patch->slope_x[i], patch->slope_y[i]) > STEEPEST)
        return GROUND_STEEP;
    return biome == BIOME_BEACH                         ? GROUND_BEACH
           : biome == BIOME_SNOW || biome == BIOME_ROCK ? GROUND_BARREN
                                                        : GROUND_FERTILE;
}

static void store_grounds(void *context, const struct patch *patch)
{
    const struct surveying *job = context;
    SCRATCH(int, biomes, TILE_CELLS);
    int width = job->window->x.count, middle = (window_count(job->window) + width) / 2;
    struct offset at;
    biome_classify(patch, biomes);
    RECT_EACH (at, ((struct rect){0, 0, patch->window.x.count, patch->window.y.count})) {
        int i = patch_index(patch, at.x, at.y);
        int point = window_offset(job->window, &patch->window) + at.y * width + at.x;
        if (point == middle) {
            job->site->town->warmth = patch->warmth[i];
            job->site->is_arid = biomes[i] == BIOME_DESERT;
        }
        job->site->heights[point] = patch->height[i];
        job->site->grounds[point] = (uint8_t)ground_at(patch, i, biomes[i], job->traits);
    }
}

static enum ground point_at(const struct site *site, struct offset at)
{
    int side = SITE_POINTS_IN_LOT * site->town->lots;
    struct rect points = {0, 0, side, side};
    return rect_contains(points, at.x, at.y) ? site->grounds[rect_index(points, at)] : GROUND_NONE;
}

static struct lot lot_of(const struct site *site, struct offset at)
{
    struct lot lot = {.ground = GROUND_FERTILE};
    struct rect points = {SITE_POINTS_IN_LOT * at.x, SITE_POINTS_IN_LOT * at.y, SITE_POINTS_IN_LOT,
                          SITE_POINTS_IN_LOT};
    RECT_EACH (at, points) {
        enum ground ground = point_at(site, at);
        lot.ground = ground > lot.ground ? ground : lot.ground;
        lot.wetness += (float)(ground == GROUND_OPEN_WATER) / (float)rect_count(points);
        lot.height += site->heights[at.y * SITE_POINTS_IN_LOT * site->town->lots + at.x] /
                      (float)rect_count(points);
    }
    return lot;
}

/* A town takes what beach is not right by the water. */
static void reclaim_beach(struct site *site, struct offset at)
{
    struct offset near;
    bool is_strand = false;
    if (site_lot(site, at)->ground != GROUND_BEACH)
        return;
    RECT_EACH (near, rect_grown((struct rect){SITE_POINTS_IN_LOT * at.x, SITE_POINTS_IN_LOT * at.y,
                                              SITE_POINTS_IN_LOT, SITE_POINTS_IN_LOT},
                                1))
        is_strand |= point_at(site, near) == GROUND_OPEN_WATER;
    site_lot(site, at)->ground = is_strand ? GROUND_BEACH : GROUND_FERTILE;
}

/* A counting sort by the square of the distance. */
void site_set_square(struct site *site, struct offset square)
{
    enum { MOST_SQUARES = SITE_MOST_LOTS / 2 + 2 };
    int starts[MOST_SQUARES] = {0}, half = site->town->lots / 2;
    struct rect around = rect_grown((struct rect){0, 0, 1, 1}, half);
    struct offset at;
    RECT_EACH (at, around)
        starts[at.x * at.x + at.y * at.y + 1]++;
    for (int i = 1; i < MOST_SQUARES; i++)
        starts[i] += starts[i - 1];
    RECT_EACH (at, around)
        site->outward[starts[at.x * at.x + at.y * at.y]++] = offset_by(square, at.x, at.y);
    site->square = square;
    site->town->square = town_lot_middle(site->town, square);
}

void site_survey(struct site *site, const struct world *world)
{
    const struct town *town = site->town;
    site->world = world;
    int points = SITE_POINTS_IN_LOT * town->lots, middle = town->lots / 2;
    struct window window = window_over(town->bounds, points, points);
    struct rect lots = town_lots(town);
    struct offset at;
    patch_visit(world, &window, WANT_COVER, store_grounds,
                &(struct surveying){site, world_traits(world), &window});
    RECT_EACH (at, lots) {
        site->lots[rect_index(lots, at)] = lot_of(site, at);
        site->town->heights[rect_index(lots, at)] = site_lot(site, at)->height;
        reclaim_beach(site, at);
    }

    site_set_square(site, (struct offset){middle, middle});
    for (int i = 0; i < 2; i++) {
        site->walls[i] = (uint8_t)random_below(&site->random, BUILDING_COLORS);
        site->roofs[i] = (uint8_t)random_below(&site->random, BUILDING_COLORS);
    }
}

bool site_is_free(struct site *site, struct offset lot, enum ground worst)
{
    return site_lot(site, lot) && site_lot(site, lot)->ground <= worst &&
           town_use_of(site->town, lot) == LAND_WILD;
}

static struct rect points_near(const struct site *site, struct position at, double reach)
{
    struct position within = {at.x - site->town->bounds.x, at.y - site->town->bounds.y};
    return rect_covering(region_around(within, 2 * reach), POINT_METRES);
}

/* A settlement cuts terraces into steep ground. */
static bool is_firm(const struct site *site, struct position at)
{
    struct offset point;
    RECT_EACH (point, points_near(site, at, (double)FROM_UNFIT)) {
        enum ground ground = point_at(site, point);
        if (ground > GROUND_BEACH && !(ground == GROUND_STEEP && town_has_core(site->town)))
            return false;
    }
    return true;
}

void site_add_segment(struct site *site, struct segment segment)
{
    if (site->segment_count < SITE_MOST_SEGMENTS)
        site->segments[site->segment_count++] = segment;
    struct offset from = town_lot_at(site->town, segment.from),
                  to = town_lot_at(site->town, segment.to), at;
    struct rect passed = {min_int(from.x, to.x), min_int(from.y, to.y), abs(to.x - from.x) + 1,
                          abs(to.y - from.y) + 1};
    RECT_EACH (at, rect_overlap(passed, town_lots(site->town))) {
        struct lot *lot = site_lot(site, at);
        struct position middle = town_lot_middle(site->town, at), nearest;
        double distance = segment_distance(&segment, middle, &nearest);
        if (distance > LOT_METRES / 2.0 ||
            (lot->has_street && position_exact_distance(lot->junction, middle) <= distance))
            continue;
        if (segment.kind == WAY_BROOK) {
            lot->has_brook = true;
            lot->ground = lot->ground < GROUND_STREAM ? GROUND_STREAM : lot->ground;
            continue;
        }
        lot->has_street = true;
        lot->is_barred |= segment.kind == WAY_PIER && lot->ground == GROUND_OPEN_WATER;
        lot->junction = nearest;
        site_use(site, at, LAND_YARD);
    }
}

void site_add_way(struct site *site, enum way_kind kind, struct position from, struct position to)
{
    struct town *town = site->town;
    if (town->street_count < TOWN_MOST_STREETS && position_exact_distance(from, to) > 0) {
        town->streets[town->street_count++] = (struct segment){kind, from, to};
        site_add_segment(site, (struct segment){kind, from, to});
    }
}

/* A flat shore has pools and bars that lie between the points. */
static bool is_on_its_element(const struct site *site, const struct building *building)
{
    float sea_level = world_traits(site->world)->sea_level;
    int side = SITE_POINTS_IN_LOT * site->town->lots;
    struct rect near = points_near(site, building->at, (double)FROM_UNFIT);
    if (fabsf(site->heights[near.y * side + near.x] - sea_level) > TIDELINE)
        return true;
    bool is_under_sea = patch_spot(site->world, building->at, 1).height <= sea_level;
    return is_under_sea == (site->heights[near.y * side + near.x] <= sea_level);
}

static double room_for(const struct site *site, const struct building *building)
{
    if (building->kind == BUILDING_CHURCH || building->kind == BUILDING_WINDMILL)
        return CHURCH_ROOM;
    if (building->kind > BUILDING_CHURCH)
        return SMALL_ROOM;
    return site->place->kind == PLACE_TOWN ? TOWN_ROOM : VILLAGE_ROOM;
}

static bool has_room(const struct site *site, const struct building *building)
{
    const struct town *town = site->town;
    struct position nearest;
    for (const struct building *other = town->buildings;
         other < town->buildings + town->building_count; other++)
        if (position_exact_distance(other->at, building->at) <
            room_for(site, other) + room_for(site, building))
            return false;
    for (const struct segment *way = site->segments; way < site->segments + site->segment_count;
         way++)
        if (segment_distance(way, building->at, &nearest) <
            (double)(building_floats(building) || way->kind == WAY_BROOK ? BOAT_FROM_WAY
                                                                         : FROM_WAY))
            return false;
    return true;
}

static bool is_afloat(const struct site *site, struct position at)
{
    struct offset point;
    RECT_EACH (point, points_near(site, at, (double)FROM_SHORE))
        if (point_at(site, point) != GROUND_OPEN_WATER ||
            site_grade(site,
                       (struct offset){point.x / SITE_POINTS_IN_LOT, point.y / SITE_POINTS_IN_LOT})
                    ->shore == SHORE_LAND)
            return false;
    return true;
}

enum side site_downhill(const struct site *site)
{
    int side = SITE_POINTS_IN_LOT * site->town->lots, reach = min_int(SLOPE_POINTS, side / 2 - 1);
    const float *middle = &site->heights[side / 2 * side + side / 2];
    float east = middle[-reach] - middle[reach],
          south = middle[-reach * side] - middle[reach * side];
    if (fabsf(east) > fabsf(south))
        return east > 0 ? SIDE_EAST : SIDE_WEST;
    return south > 0 ? SIDE_SOUTH : SIDE_NORTH;
}

static uint8_t draw_color(struct random *random, const uint8_t local[2], int turn)
{
    return (uint8_t)(random_unit(random) < LOCAL_COLORS ? local[random_below(random, 2)]
                                                        : turn % BUILDING_COLORS);
}

/* Of the shore as it is squared off. */
static bool is_on_brink(struct site *site, struct position at)
{
    bool is_wet = false;
    for (enum side side = 0; side < SIDE_COUNT; side++)
        is_wet |= site_is_afloat(
            site,
            town_lot_at(site->town, position_along(at, side_direction(side), (double)FROM_SHORE)));
    return is_wet;
}

bool site_build(struct site *site, enum building_kind kind, struct position at, enum side facing)
{
    struct building building = {at, kind, .facing = facing};
    bool is_fit = building_floats(&building) ? is_afloat(site, at)
                                             : is_firm(site, at) && !is_on_brink(site, at);
    return is_fit && has_room(site, &building) && is_on_its_element(site, &building) &&
           site_add_building(site, building);
}

bool site_add_building(struct site *site, struct building building)
{
    struct town *town = site->town;
    struct offset lot = town_lot_at(town, building.at);
    if (town->building_count == TOWN_MOST_BUILDINGS)
        return false;
    building.wall = draw_color(&site->random, site->walls, town->building_count);
    building.roof = draw_color(&site->random, site->roofs, town->building_count);
    /* From afar, one of the first two stands for the place. */
    if (town->building_count < 2)
        building.wall = building.roof = BUILDING_BOLDEST_COLOR;
    building.roof = building.kind == BUILDING_CHURCH ? BUILDING_SLATE : building.roof;
    town->buildings[town->building_count++] = building;
    if (!building_floats(&building) && !land_is_field(town_use_of(town, lot)))
        site_use(site, lot, LAND_YARD);
    return true;
}
