/* The layers that show water: where it lies, and how much of it flows. */
#include "render/layers/layer.h"
#include "terrain/patch.h"

enum { FLOW_STEPS = 64, FLOW_STEPS_PER_LABEL = 9, ENTRY_STANDING = FLOW_STEPS };

static const double SQUARE_KILOMETRE = 1e6;

static void water_symbology(const struct scene *scene, struct symbology *symbology)
{
    (void)scene;
    symbology_add(symbology, 0xece4cf, '.', "land");
    symbology_add(symbology, 0x1d4e89, '~', "sea");
    symbology_add(symbology, 0x35a8c4, '=', "lake");
    symbology_add(symbology, 0x2f7ff0, '#', "river");
}

VECTORIZED static void water_classify(const struct scene *scene, const struct patch *patch,
                                      int *restrict entries)
{
    float sea_level = scene->traits->sea_level;
    for (int i = 0, count = patch->count; i < count; i++)
        entries[i] = (int)patch_water_at(patch, i, sea_level);
}

/* log2 of the largest catchment, as a patch's `flow` counts it. */
static float most_flow(const struct traits *traits)
{
    double units = traits_has_rivers(traits) ? traits->largest_basin / traits->flow_unit : 0;
    return rough_log2(max_float((float)units, 2));
}

static void flow_symbology(const struct scene *scene, struct symbology *symbology)
{
    static const struct ramp RAMP = {5, {0x2a2620, 0x3d4a48, 0x2f7fa0, 0x63cfee, 0xffffff}};
    const struct traits *traits = scene->traits;
    double unit_km2 =
        (traits_has_rivers(traits) ? traits->flow_unit : traits->cell_size * traits->cell_size) /
        SQUARE_KILOMETRE;
    symbology->unit = "km2";
    symbology_add_ramp(symbology, &RAMP, FLOW_STEPS);
    for (int i = 2 * FLOW_STEPS_PER_LABEL; i < FLOW_STEPS; i += FLOW_STEPS_PER_LABEL)
        symbol_label(&symbology->entries[i],
                     exp2((double)most_flow(traits) * i / (FLOW_STEPS - 1)) * unit_km2, INFINITY);
    symbology_add(symbology, 0x101c34, '~', "sea");
}

/* Averaging would wash the rivers out of a coarse map, so they are drawn over it. */
VECTORIZED static void flow_classify(const struct scene *scene, const struct patch *patch,
                                     int *restrict entries)
{
    static const float RIVER_FLOW = 0.8F;
    float scale = 1 / most_flow(scene->traits);
    float sea_level = scene->traits->sea_level;
    for (int i = 0, count = patch->count; i < count; i++) {
        float flow = max_float(patch->flow[i] * scale, RIVER_FLOW * patch->rivers.cover[i]);
        entries[i] = patch->height[i] <= sea_level
                         ? ENTRY_STANDING
                         : (int)(saturate(flow) * (FLOW_STEPS - 1) + 0.5F);
    }
}

static void flow_measure(const struct scene *scene, const struct patch *patch, float *areas)
{
    float unit = (float)(scene->traits->flow_unit / SQUARE_KILOMETRE);
    for (int i = 0; i < patch->count; i++)
        areas[i] = patch->height[i] <= scene->traits->sea_level ? 0 : unit * exp2f(patch->flow[i]);
}

static double largest_basin(const struct traits *traits)
{
    return traits->largest_basin / SQUARE_KILOMETRE;
}

const struct layer WATER_LAYER = {
    .name = "water",
    .wants = WANT_WATER,
    .is_flat = true,
    .make_symbology = water_symbology,
    .classify = water_classify,
    .has_classes = true,
};

const struct layer FLOW_LAYER = {
    .name = "flow",
    .wants = WANT_WATER | WANT_FLOW,
    .make_symbology = flow_symbology,
    .classify = flow_classify,
    .measure = flow_measure,
    .largest = largest_basin,
};
