/* The layers that show what covers the ground: relief and biome. */
#include "base/scratch.h"
#include "render/canopy.h"
#include "render/layers/layer.h"

#include "render/layers/relief.h"
#include "render/surface.h"

enum { ENTRY_SEA = BIOME_COUNT, ENTRY_FRESH_WATER, ENTRY_SHADE, SHADES = 10 };

/* The tints are further apart than nature's, so that each biome can be told from the next. */
static const struct {
    char mark;
    color tint;
} BIOMES[BIOME_COUNT] = {
    [BIOME_DESERT] = {':', 0xdfae62}, [BIOME_GRASSLAND] = {'"', 0x9cc75a},
    [BIOME_FOREST] = {'&', 0x2f7a3e}, [BIOME_MARSH] = {'=', 0x4fa896},
    [BIOME_TUNDRA] = {',', 0xb0a888}, [BIOME_BEACH] = {'.', 0xf5e8b0},
    [BIOME_ROCK] = {'^', 0x77706c},   [BIOME_SNOW] = {'*', 0xffffff},
};

static void add_water(const struct scene *scene, struct symbology *symbology)
{
    symbology_add(symbology, scene->materials.sea, '~', traits_has_sea(scene->traits) ? "sea" : "");
    symbology_add(symbology, scene->river_color, 'w',
                  traits_has_rivers(scene->traits) ? "river" : "");
}

KERNEL_PART void mark_water(const struct scene *scene, const struct patch *patch,
                            int *restrict entries)
{
    float sea_level = scene->traits->sea_level;
    for (int i = 0, count = patch->count; i < count; i++) {
        enum water_kind water = patch_water_at(patch, i, sea_level);
        entries[i] = water == WATER_SEA ? ENTRY_SEA : water ? ENTRY_FRESH_WATER : entries[i];
    }
}

static void biome_symbology(const struct scene *scene, struct symbology *symbology)
{
    for (int biome = 0; biome < BIOME_COUNT; biome++)
        symbology_add(symbology, BIOMES[biome].tint, BIOMES[biome].mark, biome_name(biome));
    add_water(scene, symbology);
}

VECTORIZED static void biome_layer_classify(const struct scene *scene, const struct patch *patch,
                                            int *restrict entries)
{
    biome_classify(patch, entries);
    mark_water(scene, patch, entries);
}

/* Marks show the shading, as hatching does. Colours show the biomes or heights. */
static void relief_symbology(const struct scene *scene, struct symbology *symbology)
{
    static const struct ramp LIGHT_TO_DARK = {2, {0xd8d8d0, 0x404858}};
    bool has_colors = scene->tones != TONES_NONE;
    for (int biome = 0; biome < BIOME_COUNT; biome++)
        symbology_add(symbology, scene->materials.biomes[biome], ' ',
                      has_colors && scene->has_materials ? biome_name(biome) : "");
    add_water(scene, symbology);

    struct symbol *shades = &symbology->entries[ENTRY_SHADE];
    symbology_add_ramp(symbology, &LIGHT_TO_DARK, SHADES);
    for (int i = 0; !has_colors && scene->is_ink_light && i < SHADES / 2; i++) {
        char lit = shades[i].mark;
        shades[i].mark = shades[SHADES - 1 - i].mark;
        shades[SHADES - 1 - i].mark = lit;
    }
    if (!has_colors) {
        strcpy(shades[0].label, "sunlit");
        strcpy(shades[SHADES - 1].label, "shaded");
    } else if (!scene->has_materials) {
        symbology->entries[ENTRY_SEA].label[0] = '\0'; /* the levels include a sea symbol */
        TERRAIN_LAYER.make_symbology(scene, symbology);
    }
}

VECTORIZED static void relief_classify(const struct scene *scene, const struct patch *patch,
                                       int *restrict entries)
{
    static const float FULL_SUN = 1.3F;
    SCRATCH(float, sunshine, TILE_CELLS);
    relief_sunshine(scene, patch, sunshine);
    for (int i = 0, count = patch->count; i < count; i++)
        entries[i] =
            ENTRY_SHADE + (int)(saturate(1 - sunshine[i] / FULL_SUN) * (SHADES - 1) + 0.5F);
    mark_water(scene, patch, entries);
}

static void color_paint(const struct scene *scene, const struct patch *patch, color *colors)
{
    SCRATCH(float, wet, TILE_CELLS);
    surface_ground(scene, patch, colors);
    surface_flood(scene, patch, colors, wet);
    canopy_paint(scene, patch, false, colors);
}

const struct layer BIOME_LAYER = {
    .name = "biome",
    .wants = WANT_COVER,
    .is_flat = true,
    .make_symbology = biome_symbology,
    .classify = biome_layer_classify,
    .has_classes = true,
};

const struct layer COLOR_LAYER = {
    .name = "color",
    .wants = WANT_COVER,
    .is_shaded = true,
    .make_symbology = biome_symbology,
    .classify = biome_layer_classify,
    .paint = color_paint,
};

const struct layer RELIEF_LAYER = {
    .name = "relief",
    .is_shaded = true,
    .make_symbology = relief_symbology,
    .classify = relief_classify,
    .paint = relief_paint,
};
