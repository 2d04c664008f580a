/* Chooses the tiles of tileset.h that show a part of a world. */
#ifndef FJELL_RENDER_MAP_TILE_MAP_H
#define FJELL_RENDER_MAP_TILE_MAP_H

#include "render/map/tileset.h"

/* From the bottom up. */
enum tile_layer {
    TILES_GROUND,
    TILES_RIVERS,
    TILES_LAKES,
    TILES_SEA,
    TILES_DEEP_SEA,
    TILES_ROADS,
    TILES_FEATURES,
    TILE_LAYER_COUNT
};

struct tile_map {
    struct window window; /* with a point in the middle of each tile */
    /* For each point, its tile in each layer, counted from 1; or 0. */
    uint8_t (*tiles)[TILE_LAYER_COUNT];
};

/* The caller frees `tiles`, even after a failure. */
bool tile_map_create(struct tile_map *map, const struct scene *scene, const struct window *window,
                     struct error *error);

const char *tile_map_layer_name(enum tile_layer layer);

#endif
