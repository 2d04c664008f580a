/* The layer that shows how densely trees stand. */
#include "base/scratch.h"
#include "render/layers/layer.h"
#include "terrain/trees.h"

enum { FULL = 100, PERCENT_PER_LABEL = 20, ENTRY_WATER = FULL + 1 };

static void make_symbology(const struct scene *scene, struct symbology *symbology)
{
    static const struct ramp RAMP = {5, {0xf0ecd4, 0xb4d078, 0x68ac54, 0x2c7c44, 0x0c4430}};
    symbology->unit = "%";
    symbology_add_ramp(symbology, &RAMP, FULL + 1);
    for (int percent = 0; percent <= FULL; percent += PERCENT_PER_LABEL)
        symbol_label(&symbology->entries[percent], percent, PERCENT_PER_LABEL);
    symbology_add(symbology, scene->materials.sea, '~', "");
}

static void classify(const struct scene *scene, const struct patch *patch, int *entries)
{
    SCRATCH(float, density, TILE_CELLS);
    trees_density(patch, scene->traits, density);
    for (int i = 0; i < patch->count; i++)
        entries[i] = patch_water_at(patch, i, scene->traits->sea_level)
                         ? ENTRY_WATER
                         : (int)(FULL * density[i] + 0.5F);
}

static void measure(const struct scene *scene, const struct patch *patch, float *density)
{
    trees_density(patch, scene->traits, density);
}

static double full(const struct traits *traits)
{
    (void)traits;
    return 1;
}

const struct layer TREES_LAYER = {
    .name = "trees",
    .wants = WANT_COVER,
    .data = DATA_TREES,
    .make_symbology = make_symbology,
    .classify = classify,
    .measure = measure,
    .largest = full,
};
