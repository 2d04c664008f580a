/* The layers that show what covers the ground: relief, biome and splat. */
#include "render/layers.h"

#include "render/relief.h"

enum { ENTRY_SEA = BIOME_COUNT, ENTRY_FRESH_WATER, ENTRY_SHADE, SHADES = 10 };
enum { SPLAT_GRASS, SPLAT_ROCK, SPLAT_SAND, SPLAT_SNOW };

/* The tints are further apart than nature's, so that each biome can be told from the next. */
static const struct {
    const char *name;
    char mark;
    color tint;
    int splat;
} BIOMES[BIOME_COUNT] = {
    [BIOME_DESERT] = {"desert", ':', 0xdfae62, SPLAT_SAND},
    [BIOME_GRASSLAND] = {"grassland", '"', 0x9cc75a, SPLAT_GRASS},
    [BIOME_FOREST] = {"forest", '&', 0x2f7a3e, SPLAT_GRASS},
    [BIOME_MARSH] = {"marsh", '=', 0x4fa896, SPLAT_GRASS},
    [BIOME_TUNDRA] = {"tundra", ',', 0xb0a888, SPLAT_GRASS},
    [BIOME_BEACH] = {"beach", '.', 0xf5e8b0, SPLAT_SAND},
    [BIOME_ROCK] = {"rock", '^', 0x77706c, SPLAT_ROCK},
    [BIOME_SNOW] = {"snow", '*', 0xffffff, SPLAT_SNOW},
};

static void add_water(const struct scene *scene, struct key *key)
{
    key_add(key, scene->materials.sea, '~', "sea");
    key_add(key, scene->river_color, '~', scene->world->water ? "river" : "");
}

static void mark_water(const struct scene *scene, const struct patch *patch, int *entries)
{
    float sea_level = scene->world->sea_level;
    for (int i = 0, count = patch->count; i < count; i++) {
        enum water_kind water = water_kind_at(patch, i, sea_level);
        entries[i] = water == WATER_SEA ? ENTRY_SEA : water ? ENTRY_FRESH_WATER : entries[i];
    }
}

void biome_key(const struct scene *scene, struct key *key)
{
    for (int biome = 0; biome < BIOME_COUNT; biome++)
        key_add(key, BIOMES[biome].tint, BIOMES[biome].mark, BIOMES[biome].name);
    add_water(scene, key);
}

void biome_layer_classify(const struct scene *scene, const struct patch *patch, int *entries)
{
    biome_classify(patch, entries);
    mark_water(scene, patch, entries);
}

/* Characters show the light, as hatching does, and leave the biomes to the colours. */
void relief_key(const struct scene *scene, struct key *key)
{
    bool named = scene->has_materials && scene->tones != TONES_NONE;
    for (int biome = 0; biome < BIOME_COUNT; biome++)
        key_add(key, scene->materials.biomes[biome], ' ', named ? BIOMES[biome].name : "");
    add_water(scene, key);
    key_add_ramp(key, &(struct ramp){2, {0xd8d8d0, 0x404858}}, SHADES);
    for (int i = 0; scene->tones == TONES_NONE && scene->is_ink_light && i < SHADES / 2; i++) {
        char lit = key->entries[ENTRY_SHADE + i].mark;
        key->entries[ENTRY_SHADE + i].mark = key->entries[ENTRY_SHADE + SHADES - 1 - i].mark;
        key->entries[ENTRY_SHADE + SHADES - 1 - i].mark = lit;
    }
    if (!named) {
        strcpy(key->entries[ENTRY_SHADE].label, "sunlit");
        strcpy(key->entries[ENTRY_SHADE + SHADES - 1].label, "shaded");
    }
}

void relief_classify(const struct scene *scene, const struct patch *patch, int *entries)
{
    static const float FULL_SUN = 1.3F;
    float sunshine[TILE_CELLS];
    relief_sunshine(scene, patch, sunshine);
    for (int i = 0, count = patch->count; i < count; i++)
        entries[i] =
            ENTRY_SHADE + (int)(saturate(1 - sunshine[i] / FULL_SUN) * (SHADES - 1) + 0.5F);
    mark_water(scene, patch, entries);
}

/* Rounding the running total, and not each weight, keeps the sum exact. The bed of a lake or of
 * the sea is sand. */
void splat_weights(const struct patch *patch, int index, uint8_t weights[SPLAT_CHANNELS])
{
    float shares[SPLAT_CHANNELS] = {0};
    for (int biome = 0; biome < BIOME_COUNT; biome++)
        shares[patch->height[index] < patch->water[index] ? SPLAT_SAND : BIOMES[biome].splat] +=
            patch->cover[biome][index];
    float total = 0;
    for (int channel = 0, given = 0; channel < SPLAT_CHANNELS; channel++) {
        total += shares[channel];
        weights[channel] = (uint8_t)((int)(saturate(total) * 255 + 0.5F) - given);
        given += weights[channel];
    }
}

void splat_key(const struct scene *scene, struct key *key)
{
    (void)scene;
    key_add(key, 0xff0000, '"', "R grass");
    key_add(key, 0x00ff00, '^', "G rock");
    key_add(key, 0x0000ff, '.', "B sand");
    key_add(key, 0xffffff, '*', "A snow");
}

void splat_classify(const struct scene *scene, const struct patch *patch, int *entries)
{
    (void)scene;
    biome_classify(patch, entries);
    for (int i = 0; i < patch->count; i++)
        entries[i] = patch->height[i] < patch->water[i] ? SPLAT_SAND : BIOMES[entries[i]].splat;
}

void splat_paint(const struct scene *scene, const struct patch *patch, color *colors)
{
    (void)scene;
    for (int i = 0; i < patch->count; i++) {
        uint8_t weights[SPLAT_CHANNELS];
        splat_weights(patch, i, weights);
        int snow = weights[SPLAT_SNOW];
        colors[i] = color_of(weights[SPLAT_GRASS] + snow, weights[SPLAT_ROCK] + snow,
                             weights[SPLAT_SAND] + snow);
    }
}
