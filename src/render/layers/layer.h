/* The maps that can be drawn of a world. */
#ifndef FJELL_RENDER_LAYERS_LAYER_H
#define FJELL_RENDER_LAYERS_LAYER_H

#include "render/layers/symbology.h"
#include "render/scene.h"

/* What an export of the layer holds. */
enum layer_data {
    DATA_COLOR,   /* the picture on the screen */
    DATA_HEIGHT,  /* the heights themselves */
    DATA_LEVEL,   /* level * 255 / (levels - 1) */
    DATA_TREES,   /* their density * 255 */
    DATA_WEIGHTS, /* four channels that sum to 255 */
};

/* Each function fills an array laid out like the patch's. */
struct layer {
    const char *name;
    unsigned wants;
    enum layer_data data;
    bool is_flat;   /* a few exact colours, which must not be blended */
    bool is_shaded; /* lit ground; it also needs surface_wants() */
    void (*make_symbology)(const struct scene *scene, struct symbology *symbology);
    void (*classify)(const struct scene *scene, const struct patch *patch, int *entries);
    /* Optional: a colour for each point, in place of its symbol's tint. */
    void (*paint)(const struct scene *scene, const struct patch *patch, color *colors);
    /* Its numbers are these, if it has the function; or else its symbols' indices, if it has
     * classes. `largest` gives the number that is white in a grey image. */
    void (*measure)(const struct scene *scene, const struct patch *patch, float *numbers);
    double (*largest)(const struct traits *traits);
    bool has_classes;
};

/* Every layer, in the order that the keyboard cycles through them. ROW(NAME) defines the index
 * LAYER_NAME and declares NAME_LAYER, which a layer_*.c file defines. */
// clang-format off
#define EACH_LAYER(ROW) \
    ROW(TERRAIN)        \
    ROW(RELIEF)         \
    ROW(BIOME)          \
ROW(TREES)          \
    ROW(WATER)          \
    ROW(SLOPE)          \
    ROW(FLOW)           \
    ROW(HEIGHT)         \
    ROW(LEVELS)         \
    ROW(COLOR)          \
    ROW(NORMAL)         \
    ROW(SPLAT)
// clang-format on

#define LAYER_INDEX(NAME) LAYER_##NAME,
#define LAYER_DECLARATION(NAME) extern const struct layer NAME##_LAYER;
enum { EACH_LAYER(LAYER_INDEX) LAYER_COUNT };
EACH_LAYER(LAYER_DECLARATION)

/* NULL past the last. */
const struct layer *layer_at(int index);
const char *layer_name(int index);

/* Whether the layer is a picture for people, as opposed to data for another program. */
static inline bool layer_is_picture(int layer)
{
    return layer == LAYER_TERRAIN || layer == LAYER_RELIEF;
}

/* Whether the layer shows the ground's natural colours, as opposed to a colour-coded quantity. */
static inline bool layer_shows_ground(const struct scene *scene)
{
    return layer_is_picture(scene->look.layer) || scene->look.layer == LAYER_COLOR;
}

static inline bool layer_has_numbers(int layer)
{
    return layer_at(layer)->measure || layer_at(layer)->has_classes;
}

void layer_measure(const struct scene *scene, const struct patch *patch, float *numbers);

/* What the scene's layer needs of a patch. */
unsigned layer_wants(const struct scene *scene);

/* The character that stands for a level. */
char layer_level_mark(const struct scene *scene, int level);

void layer_symbology(const struct scene *scene, struct symbology *symbology);

/* The colours of the scene's layer. `entries`, if given, gets each point's index in the
 * symbology. */
void layer_paint(const struct scene *scene, const struct symbology *symbology,
                 const struct patch *patch, color *colors, int *entries);

#endif
