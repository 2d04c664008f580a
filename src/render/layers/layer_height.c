/* The layers that show height: terrain, levels and height. */
#include "render/layers/layer.h"
#include "terrain/patch.h"

enum { GREYS = 256, GREYS_PER_LABEL = 51 };

/* Levels that are near each other get marks that are easy to tell apart. */
char layer_level_mark(const struct scene *scene, int level)
{
    static const char MARKS[] = ".,:;+=*x%#&@";
    enum { MARK_COUNT = sizeof MARKS - 1 };
    int first = scene->has_shore;
    int count = scene->traits->levels.count - first;
    if (level < first)
        return '~';
    level -= first;
    return MARKS[count > MARK_COUNT ? level % MARK_COUNT
                                    : level * (MARK_COUNT - 1) / max_int(count - 1, 1)];
}

static double band_height(const struct traits *traits, int level)
{
    return (level + 1 < traits->levels.count ? traits_level_floor(traits, level + 1)
                                             : traits->high) -
           traits_level_floor(traits, level);
}

static void add_levels(const struct scene *scene, struct symbology *symbology, bool grey)
{
    const struct traits *traits = scene->traits;
    struct symbol *entries = &symbology->entries[symbology->count];
    symbology->unit = traits->height_unit;
    for (int level = 0; level < traits->levels.count; level++) {
        int value = level * 255 / (traits->levels.count - 1);
        symbology_add(symbology, grey ? color_of(value, value, value) : scene->level_colors[level],
                      layer_level_mark(scene, level), "sea");
        double floor = traits_level_floor(traits, level);
        double gap = fmin(band_height(traits, level),
                          band_height(traits, max_int(level - 1, scene->has_shore)));
        if (level > 0 || !scene->has_shore)
            symbol_label(&entries[level], traits->is_stepped ? ceil(floor) : floor, gap);
    }
    if (scene->has_shore && !traits_has_sea(traits))
        entries[0].label[0] = '\0';
}

static void level_symbology(const struct scene *scene, struct symbology *symbology)
{
    add_levels(scene, symbology, true);
}

static void level_classify(const struct scene *scene, const struct patch *patch,
                           int *restrict entries)
{
    levels_classify(&scene->traits->levels, patch->height, patch->count, entries);
}

static void terrain_symbology(const struct scene *scene, struct symbology *symbology)
{
    add_levels(scene, symbology, false);
    symbology_add(symbology, scene->river_color, 'w', "");
}

VECTORIZED static void terrain_classify(const struct scene *scene, const struct patch *patch,
                                        int *restrict entries)
{
    level_classify(scene, patch, entries);
    int fresh_water = scene->traits->levels.count;
    float sea_level = scene->traits->sea_level;
    for (int i = 0, count = patch->count; i < count; i++)
        entries[i] = patch_water_at(patch, i, sea_level) > WATER_SEA ? fresh_water : entries[i];
}

static void height_symbology(const struct scene *scene, struct symbology *symbology)
{
    const struct traits *traits = scene->traits;
    symbology->unit = traits->height_unit;
    symbology_add_ramp(symbology, &(struct ramp){2, {0x000000, 0xffffff}}, GREYS);
    for (int i = 0; i < GREYS; i += GREYS_PER_LABEL)
        symbol_label(&symbology->entries[i],
                     traits->low + (traits->high - traits->low) * i / (GREYS - 1),
                     (traits->high - traits->low) * GREYS_PER_LABEL / GREYS);
}

VECTORIZED static void height_classify(const struct scene *scene, const struct patch *patch,
                                       int *restrict entries)
{
    const struct traits *traits = scene->traits;
    float low = (float)traits->low;
    float scale = traits->high > traits->low ? 1 / (float)(traits->high - traits->low) : 0;
    for (int i = 0, count = patch->count; i < count; i++)
        entries[i] = (int)(saturate((patch->height[i] - low) * scale) * (GREYS - 1) + 0.5F);
}

const struct layer TERRAIN_LAYER = {
    .name = "terrain",
    .wants = WANT_WATER,
    .is_flat = true,
    .make_symbology = terrain_symbology,
    .classify = terrain_classify,
};

const struct layer LEVELS_LAYER = {
    .name = "levels",
    .data = DATA_LEVEL,
    .has_classes = true,
    .is_flat = true,
    .make_symbology = level_symbology,
    .classify = level_classify,
};

const struct layer HEIGHT_LAYER = {
    .name = "height",
    .data = DATA_HEIGHT,
    .make_symbology = height_symbology,
    .classify = height_classify,
};
