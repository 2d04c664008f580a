/* A world with its colours and its light: all that a renderer needs besides a camera. */
#ifndef FJELL_RENDER_SCENE_H
#define FJELL_RENDER_SCENE_H

#include "base/sound.h"
#include "base/space.h"
#include "render/look.h"
#include "terrain/patch.h"

/* What the picture will be shown in. */
enum tones {
    TONES_FULL,  /* enough colours for light and shade */
    TONES_BASIC, /* 16 colours: hues only, so characters have to do the shading */
    TONES_NONE,
};

/* Coarse maps of what the surroundings hide from each place. */
struct shelter {
    struct grid shadow;   /* the height under which the sun is hidden */
    struct grid surround; /* the mean height of the neighbourhood */
};

/* A copy of a scene is made with scene_copy, and may then be given another look.layer or overlay.
 */
struct scene {
    const struct world *world;
    const struct shelter *shelter;
    struct look look;
    enum tones tones;
    bool is_ink_light; /* characters are lighter than their background */
    struct vec3 sun;
    bool has_sound;
    struct sound sound;
    float steepening; /* the world's, times the look's exaggeration */
    color level_colors[RECIPE_MAX_LEVELS];
    color river_color;
    bool has_shore;     /* level 0 is water */
    bool has_materials; /* else relief is tinted by level */
    struct materials materials;
};

/* Keeps a share in `world`. A zeroed or freed scene may be freed. */
bool scene_create(struct scene *scene, const struct world *world, const struct look *look,
                  enum tones tones, struct error *error);
struct scene scene_copy(const struct scene *scene);
void scene_free(struct scene *scene);

bool scene_contains(const struct scene *scene, struct point at);

/* The camera's place, in the world if it does not wrap. */
struct point scene_locate(const struct scene *scene, const struct camera *camera);

#endif
