#include "render/layer.h"

#include "base/memory.h"
#include "render/layers.h"
#include "render/relief.h"
#include "render/surface.h"

static const struct layer LAYERS[] = {
    {"terrain", WANT_WATER, DATA_COLOR, true, terrain_key, terrain_classify, NULL},
    {"relief", WANT_COVER, DATA_COLOR, false, relief_key, relief_classify, relief_paint},
    {"biome", WANT_COVER, DATA_COLOR, true, biome_key, biome_layer_classify, NULL},
    {"water", WANT_WATER, DATA_COLOR, true, water_key, water_classify, NULL},
    {"flow", WANT_WATER | WANT_FLOW, DATA_COLOR, false, flow_key, flow_classify, NULL},
    {"slope", WANT_SLOPE, DATA_COLOR, false, slope_key, slope_classify, NULL},
    {"normal", WANT_SLOPE, DATA_COLOR, false, normal_key, normal_classify, normal_paint},
    {"splat", WANT_COVER, DATA_WEIGHTS, false, splat_key, splat_classify, splat_paint},
    {"height", 0, DATA_HEIGHT, false, height_key, height_classify, NULL},
    {"levels", 0, DATA_LEVEL, true, level_key, level_classify, NULL},
};

const struct layer *layer_at(int index)
{
    return index < COUNT_OF(LAYERS) ? &LAYERS[index] : NULL;
}

const char *layer_name(int index)
{
    return layer_at(index) ? LAYERS[index].name : NULL;
}

int layer_find(const char *name)
{
    int index = 0;
    while (strcmp(LAYERS[index].name, name) != 0)
        index++;
    return index;
}

unsigned layer_wants(const struct scene *scene)
{
    const struct layer *layer = &LAYERS[scene->look.layer];
    return layer->paint == relief_paint ? surface_wants(scene) : layer->wants;
}

void layer_key(const struct scene *scene, struct key *key)
{
    key->count = 0;
    key->unit = "";
    LAYERS[scene->look.layer].make_key(scene, key);
}

void layer_paint(const struct scene *scene, const struct key *key, const struct patch *patch,
                 color *colors, int *entries)
{
    const struct layer *layer = &LAYERS[scene->look.layer];
    int own_entries[TILE_CELLS];
    if (entries || !layer->paint) {
        entries = entries ? entries : own_entries;
        layer->classify(scene, patch, entries);
    }
    if (layer->paint)
        layer->paint(scene, patch, colors);
    else
        for (int i = 0; i < patch->count; i++)
            colors[i] = key->entries[entries[i]].tint;
}
