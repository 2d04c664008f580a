/* Things that stand in the landscape and give it scale. */
#ifndef FJELL_FLIGHT_OBJECTS_H
#define FJELL_FLIGHT_OBJECTS_H

#include "flight/shot.h"

struct skin {
    float distance;
    color tint;
};

enum site { SITE_OFFSHORE, SITE_HEADLAND, SITE_SHORE_OR_RIDGE };

/* A model has its foot at the origin, and fits in a sphere of radius 1 around (0, 0, MODEL_MIDDLE).
 */
#define MODEL_MIDDLE 0.55F

struct model {
    const char *name;
    struct skin (*shape)(struct vec3 p, float time);
    float size; /* the sphere's radius, in sides of the world */
    enum site site;
};

enum { MODEL_COUNT = 3 };
extern const struct model MODELS[MODEL_COUNT];

struct object {
    const struct model *model;
    struct vec3 foot;
    float turns;
};

/* Draws the object into the column, wherever it is nearer than what is there. */
void object_trace(const struct object *object, const struct shot *shot, bool as_cubes,
                  struct column_view *column);

#endif
