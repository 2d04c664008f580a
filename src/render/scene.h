/* A world with its colours and its light: all that a renderer needs besides a camera. */
#ifndef FJELL_RENDER_SCENE_H
#define FJELL_RENDER_SCENE_H

#include "base/canvas.h"
#include "base/sound.h"
#include "base/space.h"
#include "places/places.h"
#include "render/look.h"
#include "terrain/overview.h"

/* The number of flat colours that the sea is drawn in, from the shore out. */
enum { SEA_BANDS = 5 };

/* What the picture will be shown in. */
enum tones {
    TONES_FULL,    /* enough colours for light and shade */
    TONES_INDEXED, /* 256 colours: enough for shading, but not for blending two colours */
    TONES_BASIC,   /* 16 colours: hues only, so characters have to do the shading */
    TONES_NONE,
};

/* Coarse maps of what the surroundings hide from each place. */
struct occlusion {
    struct region region; /* the part of the world that both grids cover */
    struct grid shadow;   /* the height under which the sun is hidden */
    struct grid surround; /* the mean height of the neighbourhood */
};

/* A copy of a scene is made with scene_copy, and may then be given another look.layer or overlay.
 */
struct scene {
    const struct world *world;
    const struct traits *traits; /* the world's */
    const struct places *places; /* or NULL */
    const struct occlusion *occlusion;
    struct overview overview;
    struct look look;
    enum tones tones;
    bool is_ink_light; /* characters are lighter than their background */
    struct vec3 sun;
    bool has_sound;
    struct sound sound;
    float slope_gain; /* the world's, times the look's exaggeration */
    color level_colors[RECIPE_MAX_LEVELS];
    color sea_colors[SEA_BANDS];
    color sea_glow; /* of sunlit shallows */
    color river_color;
    color stream_color; /* of a river that is a line or a ribbon, and has to stand out more */
    bool has_shore;     /* level 0 is water */
    bool has_materials; /* else relief is tinted by level */
    struct materials materials;
};

/* Retains a reference to `world`. A zeroed or freed scene may be freed. */
bool scene_create(struct scene *scene, const struct world *world, const struct look *look,
                  enum tones tones, struct error *error);
struct scene scene_copy(const struct scene *scene);
void scene_free(struct scene *scene);

/* Retains a reference to them. NULL takes them away. */
void scene_set_places(struct scene *scene, const struct places *places);

/* The places to draw, or NULL. A summit that was only found, in a world where nothing is invented,
 * is not drawn. */
static inline const struct places *scene_places(const struct scene *scene)
{
    return scene->places && *scene->places->name && scene->look.places != SWITCH_OFF ? scene->places
                                                                                     : NULL;
}

/* Land in the sea, with mountains of no set shape. */
static inline bool scene_is_island(const struct scene *scene)
{
    return scene->overview.is_seabound && !scene->traits->is_volcano;
}

/* In the morning the sun is to the east. */
static inline bool scene_is_morning(const struct scene *scene)
{
    return scene->sun.x > 0;
}

/* The depth at which a band of the sea starts. Each is twice as deep as the one before. */
KERNEL_PART float scene_sea_depth(const struct traits *traits, int band)
{
    const float last_band = 0.16F; /* of the range of heights */
    return last_band * traits_range(traits) / (float)(1 << (SEA_BANDS - 1 - band));
}

/* The inverse of scene_sea_depth. The result's whole part indexes `sea_colors`. */
KERNEL_PART float scene_sea_band(const struct traits *traits, float depth)
{
    return clamp(rough_log2(max_float(depth, 0) / scene_sea_depth(traits, 0)), 0, SEA_BANDS - 0.5F);
}

/* A character of a picture. It has as much colour as the scene's tones allow. */
static inline struct cell scene_cell(const struct scene *scene, int glyph, color ink, color paper)
{
    /* With 16 colours, bold would change the ink. */
    bool is_bold = glyph != ' ' && scene->tones < TONES_BASIC;
    return (struct cell){(uint16_t)glyph, is_bold ? CELL_BOLD : 0,
                         glyph == ' ' || scene->tones == TONES_NONE ? COLOR_CLEAR : ink,
                         scene->tones == TONES_NONE ? COLOR_CLEAR : paper};
}

#endif
