#include "render/relief.h"

#include "render/surface.h"

/* Together they come to white on level ground. */
static const struct light SUNLIGHT = {0.73F, 0.67F, 0.55F}, SKYLIGHT = {0.27F, 0.33F, 0.45F};

/* A map must stay readable in shadow, so light wraps past the terminator and leaks into shade. */
static const float WRAP = 0.12F, SHADOW_LEAK = 0.4F, WATER_SHADOW = 0.3F;
/* Averaging flattens slopes; a coarse map steepens them again by this much per doubling. */
static const float COARSE_STEEPENING = 0.2F, FINE_SIDE = 700;
static const float MAP_STEEPENING = 1.35F, BRIGHTEST = 1.55F;

VECTORIZED static void face_the_sun(const struct scene *scene, const struct patch *restrict patch,
                                    float *restrict out)
{
    struct direction sun = scene->sun;
    float points = (float)(size_longer_side(scene->world->size) / patch->window.y.step);
    float coarseness = greater(rough_log2(FINE_SIDE / points), 0);
    float steepening = scene->steepening * MAP_STEEPENING * (1 + COARSE_STEEPENING * coarseness);
    float per_level = 1 / (sun.z + WRAP);
    for (int i = 0, count = patch->count; i < count; i++) {
        float east = steepening * patch->slope_x[i];
        float south = steepening * patch->slope_y[i];
        float facing =
            (sun.z - east * sun.x - south * sun.y) / sqrtf(1 + east * east + south * south);
        out[i] = clamp((facing + WRAP) * per_level, 0, BRIGHTEST);
    }
}

void relief_sunshine(const struct scene *scene, const struct patch *patch, float *out)
{
    face_the_sun(scene, patch, out);
}

struct lighting {
    float facing[TILE_CELLS], sun[TILE_CELLS], sky[TILE_CELLS], wet[TILE_CELLS];
};

VECTORIZED static void light_relief(const struct lighting *restrict in, int count,
                                    color *restrict colors)
{
    for (int i = 0; i < count; i++) {
        float on_land = in->facing[i] * mix(SHADOW_LEAK, 1, in->sun[i]);
        float on_water = mix(1 - WATER_SHADOW, 1, in->sun[i]);
        float sky = mix(in->sky[i] * (0.8F + 0.2F * in->facing[i]), 1, in->wet[i]);
        struct light light = light_add(light_scale(SUNLIGHT, mix(on_land, on_water, in->wet[i])),
                                       light_scale(SKYLIGHT, sky));
        colors[i] = light_to_color(light_reflect(light_of(colors[i]), light));
    }
}

void relief_paint(const struct scene *scene, const struct patch *patch, color *out)
{
    struct lighting lighting;
    surface_ground(scene, patch, out);
    surface_flood(scene, patch, out, lighting.wet);
    surface_exposure(scene, patch, lighting.sun, lighting.sky);
    face_the_sun(scene, patch, lighting.facing);
    light_relief(&lighting, patch->count, out);
}
