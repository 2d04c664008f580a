/* What is worth seeing in a world: the first view, the landmarks, and the way of the tour. They
 * depend on the world and its seed, and not on the hour. Lengths are as in shot.h. */
#ifndef FJELL_FLIGHT_SIGHTS_H
#define FJELL_FLIGHT_SIGHTS_H

#include "flight/objects.h"

enum { TOUR_STOPS = 20 };

struct viewpoint {
    struct vec3 eye, target;
};

struct sights {
    struct vec3 peak;
    struct viewpoint stops[TOUR_STOPS]; /* the first is the first view */
    struct object objects[MODEL_COUNT];
    struct viewpoint close_ups[MODEL_COUNT];
    int object_count;
};

bool sights_find(struct sights *sights, const struct scene *scene, struct error *error);

/* Where the tour is after `time` seconds. It goes round for ever. */
struct viewpoint sights_tour(const struct sights *sights, float time);

#endif
