/* The parts of the rows in layer.c, by the file that holds them. */
#ifndef FJELL_RENDER_LAYERS_H
#define FJELL_RENDER_LAYERS_H

#include "render/key.h"
#include "render/scene.h"

typedef void key_maker(const struct scene *scene, struct key *key);
typedef void classifier(const struct scene *scene, const struct patch *patch, int *entries);
typedef void painter(const struct scene *scene, const struct patch *patch, color *colors);

/* layer_height.c */
key_maker terrain_key, level_key, height_key;
classifier terrain_classify, level_classify, height_classify;

/* layer_cover.c */
key_maker relief_key, biome_key, splat_key;
classifier relief_classify, biome_layer_classify, splat_classify;
painter splat_paint;

enum { SPLAT_CHANNELS = 4 };
static const char *const SPLAT_NAMES[SPLAT_CHANNELS] = {"grass", "rock", "sand", "snow"};

/* Grass, rock, sand and snow at one point of a patch. They sum to 255. */
void splat_weights(const struct patch *patch, int index, uint8_t weights[SPLAT_CHANNELS]);

/* layer_water.c */
key_maker water_key, flow_key;
classifier water_classify, flow_classify;

enum water_kind { WATER_NONE, WATER_SEA, WATER_LAKE, WATER_RIVER };

KERNEL_PART enum water_kind water_kind_at(const struct patch *patch, int index, float sea_level)
{
    enum water_kind standing = patch->water[index] > sea_level ? WATER_LAKE : WATER_SEA;
    enum water_kind running = patch->river[index] > 0.2F ? WATER_RIVER : WATER_NONE;
    /* A lake's outlet lies exactly at its level, and is dry; the sea takes in its own level. */
    bool is_under = patch->height[index] < patch->water[index] || patch->height[index] <= sea_level;
    return is_under ? standing : running;
}

/* layer_slope.c */
key_maker slope_key, normal_key;
classifier slope_classify, normal_classify;
painter normal_paint;

#endif
