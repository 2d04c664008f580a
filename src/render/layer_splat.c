/* The layer that shows the weights of splat.h. */
#include "render/layer.h"

#include "render/splat.h"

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
    struct splat splat;
    splat_weigh(patch, scene->world->sea_level, &splat);
    for (int i = 0; i < patch->count; i++) {
        entries[i] = 0;
        for (int channel = 1; channel < SPLAT_CHANNELS; channel++)
            entries[i] =
                splat.weights[channel][i] > splat.weights[entries[i]][i] ? channel : entries[i];
    }
}

/* A screen has no alpha, so snow whitens the other three. */
static void paint(const struct scene *scene, const struct patch *patch, color *colors)
{
    struct splat splat;
    splat_weigh(patch, scene->world->sea_level, &splat);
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
