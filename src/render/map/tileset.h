/* The tiles of a tile map, drawn in a scene's colours. */
#ifndef FJELL_RENDER_MAP_TILESET_H
#define FJELL_RENDER_MAP_TILESET_H

#include "base/picture.h"
#include "render/scene.h"
#include "terrain/trees.h"

enum { TILE_PIXELS = 16, TILESET_COLUMNS = 16 };

/* The first tile of each run, counted row by row from 0. */
enum tile {
    TILE_GROUND = 0, /* two for each biome */
    /* In each of these three rows a tile's column has a bit for each corner that is wet: 1
     * north-west, 2 north-east, 4 south-west and 8 south-east. */
    TILE_SEA = TILESET_COLUMNS,
    TILE_DEEP_SEA = 2 * TILESET_COLUMNS,
    TILE_LAKE = 3 * TILESET_COLUMNS,
    /* In these two it has a bit for each side that the line crosses. */
    TILE_RIVER = 4 * TILESET_COLUMNS,
    TILE_ROAD = 5 * TILESET_COLUMNS,
    TILE_TREE = 6 * TILESET_COLUMNS, /* one for each kind */
    TILE_HILL = TILE_TREE + TREE_KIND_COUNT,
    TILE_MOUNTAIN,
    TILE_SNOWY_MOUNTAIN,
    TILE_BUILT, /* one for each kind of built place */
    TILE_COUNT = 7 * TILESET_COLUMNS,
};

static const struct size TILESET_SIZE = {TILESET_COLUMNS * TILE_PIXELS,
                                         TILE_COUNT / TILESET_COLUMNS *TILE_PIXELS};

/* Fills a picture of that size. All but the ground's tiles are partly clear. */
void tileset_draw(const struct scene *scene, const struct picture *picture);

#endif
