#include "render/layers/layer.h"

#include "base/scratch.h"
#include "render/surface.h"

#include <stdio.h>

#define ADDRESS(NAME) &NAME##_LAYER,
static const struct layer *const LAYERS[] = {EACH_LAYER(ADDRESS)};

const struct layer *layer_at(int index)
{
    return index < LAYER_COUNT ? LAYERS[index] : NULL;
}

const char *layer_name(int index)
{
    return layer_at(index) ? LAYERS[index]->name : NULL;
}

unsigned layer_wants(const struct scene *scene)
{
    const struct layer *layer = LAYERS[scene->look.layer];
    return layer->wants | (layer->is_shaded ? surface_wants(scene) : 0);
}

void layer_symbology(const struct scene *scene, struct symbology *symbology)
{
    symbology->count = 0;
    symbology->unit = "";
    LAYERS[scene->look.layer]->make_symbology(scene, symbology);
    snprintf(symbology->title, sizeof symbology->title, "%s%s%s", layer_name(scene->look.layer),
             *symbology->unit ? ", " : "", symbology->unit);
}

void layer_measure(const struct scene *scene, const struct patch *patch, float *numbers)
{
    const struct layer *layer = LAYERS[scene->look.layer];
    if (layer->measure) {
        layer->measure(scene, patch, numbers);
        return;
    }
    SCRATCH(int, entries, TILE_CELLS);
    layer->classify(scene, patch, entries);
    for (int i = 0; i < patch->count; i++)
        numbers[i] = (float)entries[i];
}

void layer_paint(const struct scene *scene, const struct symbology *symbology,
                 const struct patch *patch, color *colors, int *entries)
{
    const struct layer *layer = LAYERS[scene->look.layer];
    SCRATCH(int, own_entries, TILE_CELLS);
    if (entries || !layer->paint) {
        entries = entries ? entries : own_entries;
        layer->classify(scene, patch, entries);
    }
    if (layer->paint)
        layer->paint(scene, patch, colors);
    else
        for (int i = 0; i < patch->count; i++)
            colors[i] = symbology->entries[entries[i]].tint;
}
