/* The layers that show how the ground tilts: slope and normal. */
#include "render/layers/layer.h"
#include "terrain/patch.h"

#include "base/memory.h"

enum { STEEPEST = 60, DEGREES_PER_LABEL = 10 };

static void slope_symbology(const struct scene *scene, struct symbology *symbology)
{
    static const struct ramp RAMP = {5, {0xf7f4e4, 0xf2d070, 0xe58338, 0xa8323c, 0x3c1848}};
    (void)scene;
    symbology->unit = "degrees";
    symbology_add_ramp(symbology, &RAMP, STEEPEST + 1);
    for (int degrees = 0; degrees <= STEEPEST; degrees += DEGREES_PER_LABEL)
        symbol_label(&symbology->entries[degrees], degrees, DEGREES_PER_LABEL);
}

/* The arctangent's series, after halving the angle twice; right to 0.01 degrees. */
KERNEL_PART float degrees_of(float slope)
{
    float half = slope / (1 + length_of(1, slope));
    float quarter = half / (1 + length_of(1, half));
    float s = quarter * quarter;
    return 4 * (float)(180 / M_PI) * quarter * (1 - s * (1.F / 3 - s * (1.F / 5 - s / 7)));
}

VECTORIZED static void slope_classify(const struct scene *scene, const struct patch *patch,
                                      int *restrict entries)
{
    (void)scene;
    for (int i = 0, count = patch->count; i < count; i++)
        entries[i] = (int)min_float(
            degrees_of(length_of(patch->slope_x[i], patch->slope_y[i])) + 0.5F, STEEPEST);
}

VECTORIZED static void slope_measure(const struct scene *scene, const struct patch *patch,
                                     float *restrict degrees)
{
    (void)scene;
    for (int i = 0, count = patch->count; i < count; i++)
        degrees[i] = degrees_of(length_of(patch->slope_x[i], patch->slope_y[i]));
}

static double upright(const struct traits *traits)
{
    (void)traits;
    return 90;
}

/* Red is east, green is north and blue is up, as in OpenGL. */
KERNEL_PART color normal_color(float slope_x, float slope_y)
{
    float scale = 127.5F / sqrtf(1 + slope_x * slope_x + slope_y * slope_y);
    return color_of((int)(128 - slope_x * scale), (int)(128 + slope_y * scale), (int)(128 + scale));
}

static const struct {
    const char *name;
    char mark;
    float slope_x, slope_y;
} ASPECTS[] = {
    {"flat", '.', 0, 0},   {"north", '^', 0, 1}, {"east", '>', -1, 0},
    {"south", 'v', 0, -1}, {"west", '<', 1, 0},
};

static void normal_symbology(const struct scene *scene, struct symbology *symbology)
{
    (void)scene;
    for (int i = 0; i < COUNT_OF(ASPECTS); i++)
        symbology_add(symbology, normal_color(ASPECTS[i].slope_x, ASPECTS[i].slope_y),
                      ASPECTS[i].mark, ASPECTS[i].name);
}

VECTORIZED static void normal_classify(const struct scene *scene, const struct patch *patch,
                                       int *restrict entries)
{
    static const float NEARLY_FLAT = 0.08F;
    for (int i = 0; i < patch->count; i++) {
        float best = NEARLY_FLAT / scene->slope_gain;
        entries[i] = 0;
        for (int aspect = 1; aspect < COUNT_OF(ASPECTS); aspect++) {
            float match = patch->slope_x[i] * ASPECTS[aspect].slope_x +
                          patch->slope_y[i] * ASPECTS[aspect].slope_y;
            entries[i] = match > best ? aspect : entries[i];
            best = max_float(match, best);
        }
    }
}

VECTORIZED static void normal_paint(const struct scene *scene, const struct patch *patch,
                                    color *restrict colors)
{
    (void)scene;
    for (int i = 0, count = patch->count; i < count; i++)
        colors[i] = normal_color(patch->slope_x[i], patch->slope_y[i]);
}

const struct layer SLOPE_LAYER = {
    .name = "slope",
    .wants = WANT_SLOPE,
    .make_symbology = slope_symbology,
    .classify = slope_classify,
    .measure = slope_measure,
    .largest = upright,
};

const struct layer NORMAL_LAYER = {
    .name = "normal",
    .wants = WANT_SLOPE,
    .make_symbology = normal_symbology,
    .classify = normal_classify,
    .paint = normal_paint,
};
