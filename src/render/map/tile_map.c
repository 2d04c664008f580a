#include "render/map/tile_map.h"

#include "base/memory.h"
#include "base/scratch.h"
#include "places/query.h"
#include "terrain/reaches.h"
#include "terrain/shores.h"

/* Hills and mountains start at these shares of the range of heights, on at least this slope. */
static const float HILL_LINE = 0.2F, MOUNTAIN_LINE = 0.42F, LEAST_HILL_SLOPE = 0.12F,
                   HILL_CHANCE = 0.45F;

/* A tile's chance of a tree is this many times the trees' density. */
static const float TREE_GAIN = 1.3F;

/* A river shows if it drains so many tiles. The sea is deep from this band on. */
enum { RIVER_TILES = 36, DEEP_BAND = 2 };

struct tiling {
    const struct tile_map *map;
    const struct scene *scene;
};

const char *tile_map_layer_name(enum tile_layer layer)
{
    static const char *const NAMES[TILE_LAYER_COUNT] = {"ground",   "rivers", "lakes",   "sea",
                                                        "deep sea", "roads",  "features"};
    return NAMES[layer];
}

/* NULL outside. */
static uint8_t *tiles_at(const struct tile_map *map, struct offset at)
{
    struct rect all = {0, 0, map->window.x.count, map->window.y.count};
    return rect_contains(all, at.x, at.y) ? map->tiles[rect_index(all, at)] : NULL;
}

/* -1 for none. */
static int feature_at(const struct scene *scene, const struct patch *patch, int i, enum biome biome,
                      float trees, uint32_t hash)
{
    float altitude = (patch->height[i] - traits_floor(scene->traits)) / traits_range(scene->traits);
    bool is_steep = length_of(patch->slope_x[i], patch->slope_y[i]) * patch->slope_correction >
                    LEAST_HILL_SLOPE;
    if (altitude > MOUNTAIN_LINE && (is_steep || biome == BIOME_SNOW))
        return biome == BIOME_SNOW ? TILE_SNOWY_MOUNTAIN : TILE_MOUNTAIN;
    if (random_share(hash) < TREE_GAIN * trees)
        return TILE_TREE + (int)trees_kind(biome, patch->warmth[i], random_point(hash, 1));
    return altitude > HILL_LINE && is_steep && random_share(hash) > 1 - HILL_CHANCE ? TILE_HILL
                                                                                    : -1;
}

static void choose_ground(void *context, const struct patch *patch)
{
    const struct tiling *job = context;
    SCRATCH(int, biomes, TILE_CELLS);
    SCRATCH(float, trees, TILE_CELLS);
    biome_classify(patch, biomes);
    trees_density(patch, job->scene->traits, trees);
    struct offset at;
    RECT_EACH (at, ((struct rect){0, 0, patch->window.x.count, patch->window.y.count})) {
        int i = patch_index(patch, at.x, at.y);
        uint8_t *tiles = job->map->tiles[window_offset(&job->map->window, &patch->window) +
                                         at.y * job->map->window.x.count + at.x];
        uint32_t hash = random_point(random_column(patch->window.x.first + at.x),
                                     random_row(patch->window.y.first + at.y, 0));
        if (patch->absent[i])
            continue;
        int feature = feature_at(job->scene, patch, i, (enum biome)biomes[i], trees[i], hash);
        int ground = feature == TILE_SNOWY_MOUNTAIN ? BIOME_ROCK : biomes[i];
        tiles[TILES_GROUND] = (uint8_t)(1 + TILE_GROUND + 2 * ground + (int)(hash & 1));
        tiles[TILES_FEATURES] = (uint8_t)(1 + feature);
    }
}

/* Water is sampled at the tiles' corners. */
static bool choose_water(const struct tiling *job, struct error *error)
{
    const struct traits *traits = job->scene->traits;
    struct window corners = job->map->window;
    struct shores shores;
    corners.x.origin -= corners.x.step / 2;
    corners.y.origin -= corners.y.step / 2;
    corners.x.count++;
    corners.y.count++;
    bool ok = shores_sample(&shores, job->scene->world, &corners, error);
    struct offset at;
    RECT_EACH (at,
               ((struct rect){0, 0, job->map->window.x.count, ok ? job->map->window.y.count : 0})) {
        uint8_t *tiles = tiles_at(job->map, at);
        int sea = 0, deep = 0, lake = 0, absent = 0;
        for (int corner = 0; corner < 4; corner++) {
            int cell = (at.y + corner / 2) * corners.x.count + at.x + corner % 2;
            float depth = traits->sea_level - shores.heights.cells[cell];
            sea |= (depth >= 0) << corner;
            deep |= (depth >= scene_sea_depth(traits, DEEP_BAND)) << corner;
            lake |= (shores.lake_depths.cells[cell] > 0) << corner;
            absent |= isnan(depth) << corner;
        }
        /* Past the world's edge the water goes on as it is inside. */
        sea |= sea ? absent : 0;
        deep |= deep ? absent : 0;
        tiles[TILES_SEA] = (uint8_t)(sea ? 1 + TILE_SEA + sea : 0);
        tiles[TILES_DEEP_SEA] =
            (uint8_t)(deep && sea == TILESET_COLUMNS - 1 ? 1 + TILE_DEEP_SEA + deep : 0);
        tiles[TILES_LAKES] = (uint8_t)(lake ? 1 + TILE_LAKE + lake : 0);
        tiles[TILES_FEATURES] = sea | lake ? 0 : tiles[TILES_FEATURES];
    }
    shores_free(&shores);
    return ok;
}

static void open_side(const struct tile_map *map, enum tile_layer layer, struct offset at,
                      enum side side)
{
    uint8_t *tiles = tiles_at(map, at);
    if (!tiles)
        return;
    int tile = tiles[layer] ? tiles[layer] - 1 : layer == TILES_RIVERS ? TILE_RIVER : TILE_ROAD;
    tiles[layer] = (uint8_t)(1 + (tile | 1 << side));
    tiles[TILES_FEATURES] = 0;
}

/* Steps from tile to tile along a line. It leaves a tile only when well out of it, so that a bend
 * on the border between two does not fill both. */
static void lay_line(const struct tile_map *map, enum tile_layer layer,
                     const struct position *points, int count, struct vec2 shift)
{
    static const double LEASH = 0.85;
    struct screen_point start = window_point_of(&map->window, position_along(points[0], shift, 1));
    struct offset at = offset_at(start.x, start.y);
    for (int i = 1; i < count; i++) {
        struct screen_point to = window_point_of(&map->window, position_along(points[i], shift, 1));
        for (;;) {
            struct vec2 away = {to.x - at.x - 0.5, to.y - at.y - 0.5};
            if (fmax(fabs(away.x), fabs(away.y)) <= (i + 1 < count ? LEASH : 0.5))
                break;
            enum side side = fabs(away.x) > fabs(away.y) ? away.x > 0 ? SIDE_EAST : SIDE_WEST
                             : away.y > 0                ? SIDE_SOUTH
                                                         : SIDE_NORTH;
            open_side(map, layer, at, side);
            open_side(map, layer, at = side_neighbour(at, side), side_opposite(side));
        }
    }
}

static void lay_copies(const struct tiling *job, enum tile_layer layer,
                       const struct position *points, int count)
{
    const struct traits *traits = job->scene->traits;
    struct offset copy;
    RECT_EACH (copy,
               rect_grown(traits_copies(traits, window_region(&job->map->window)), traits->wraps))
        lay_line(job->map, layer, points, count,
                 (struct vec2){copy.x * traits->bounds.width, copy.y * traits->bounds.height});
}

static void lay_river(void *context, const struct stem *stem)
{
    lay_copies(context, TILES_RIVERS, stem->points, stem->count);
}

static void clear_site(void *context, const struct place *place, struct vec2 shift)
{
    const struct tiling *job = context;
    struct screen_point at =
        window_point_of(&job->map->window, position_along(place->at, shift, 1));
    uint8_t *tiles = tiles_at(job->map, offset_at(at.x, at.y));
    if (tiles && place_is_built(place))
        tiles[TILES_FEATURES] = 0;
}

bool tile_map_create(struct tile_map *map, const struct scene *scene, const struct window *window,
                     struct error *error)
{
    const struct places *places = scene->places;
    struct tiling job = {map, scene};
    *map =
        (struct tile_map){*window, memory_zeroed(window_count(window), sizeof *map->tiles, error)};
    if (!map->tiles)
        return false;
    patch_visit(scene->world, window, WANT_COVER, choose_ground, &job);
    for (int i = 0; places && i < places->way_count; i++)
        if (places->ways[i].kind != WAY_FERRY)
            lay_copies(&job, TILES_ROADS, places_line(places, places->ways[i].line),
                       places->ways[i].line.count);
    if (places)
        query_places(places, window_region(window), clear_site, &job);
    return choose_water(&job, error) &&
           reaches_visit_stems(scene->world, RIVER_TILES * window->x.step * window->y.step,
                               lay_river, &job, error);
}
