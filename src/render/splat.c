#include "render/splat.h"

#include "render/layer.h"

/* The bed of a lake or of the sea is sand, whatever its biome. */
static const int CHANNELS[BIOME_COUNT] = {
    [BIOME_DESERT] = SPLAT_SAND, [BIOME_GRASSLAND] = SPLAT_GRASS, [BIOME_FOREST] = SPLAT_GRASS,
    [BIOME_MARSH] = SPLAT_GRASS, [BIOME_TUNDRA] = SPLAT_GRASS,    [BIOME_BEACH] = SPLAT_SAND,
    [BIOME_ROCK] = SPLAT_ROCK,   [BIOME_SNOW] = SPLAT_SNOW,
};

/* Rounding the running total, and not each weight, keeps the sum exact. */
VECTORIZED static void weigh_cover(const struct patch *restrict patch, struct splat *restrict splat)
{
    for (int i = 0, count = patch->count; i < count; i++) {
        float dry = patch->height[i] < patch->water[i] ? 0.F : 1.F;
        float shares[SPLAT_CHANNELS] = {[SPLAT_SAND] = 1 - dry};
#pragma GCC unroll 8
        for (int biome = 0; biome < BIOME_COUNT; biome++)
            shares[CHANNELS[biome]] += dry * patch->cover[biome][i];
        float total = 0;
        int given = 0;
#pragma GCC unroll 4
        for (int channel = 0; channel < SPLAT_CHANNELS; channel++) {
            total += shares[channel];
            int due = (int)(saturate(total) * UINT8_MAX + 0.5F);
            splat->weights[channel][i] = (uint8_t)(due - given);
            given = due;
        }
    }
}

void splat_weigh(const struct patch *patch, struct splat *splat)
{
    weigh_cover(patch, splat);
}

static void make_key(const struct scene *scene, struct key *key)
{
    (void)scene;
    key_add(key, 0xff0000, '"', "R grass");
    key_add(key, 0x00ff00, '^', "G rock");
    key_add(key, 0x0000ff, '.', "B sand");
    key_add(key, 0xffffff, '*', "A snow");
}

static void classify(const struct scene *scene, const struct patch *patch, int *entries)
{
    (void)scene;
    biome_classify(patch, entries);
    for (int i = 0; i < patch->count; i++)
        entries[i] = patch->height[i] < patch->water[i] ? SPLAT_SAND : CHANNELS[entries[i]];
}

/* A screen has no alpha, so snow whitens the other three. */
static void paint(const struct scene *scene, const struct patch *patch, color *colors)
{
    (void)scene;
    struct splat splat;
    splat_weigh(patch, &splat);
    for (int i = 0, count = patch->count; i < count; i++) {
        int snow = splat.weights[SPLAT_SNOW][i];
        colors[i] =
            color_of(splat.weights[SPLAT_GRASS][i] + snow, splat.weights[SPLAT_ROCK][i] + snow,
                     splat.weights[SPLAT_SAND][i] + snow);
    }
}

const struct layer SPLAT_LAYER = {
    .name = "splat",
    .wants = WANT_COVER,
    .data = DATA_WEIGHTS,
    .make_key = make_key,
    .classify = classify,
    .paint = paint,
};
