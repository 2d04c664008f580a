/* Finds a place for each model, where the ground suits it and the first view may show it. */
#ifndef FJELL_FLIGHT_LANDMARKS_H
#define FJELL_FLIGHT_LANDMARKS_H

#include "flight/objects.h"
#include "flight/survey.h"

struct landmarks {
    int count;
    struct object objects[MODEL_COUNT];
    struct viewpoint close_ups[MODEL_COUNT];
};

/* A file that is shown as it is gets none. */
struct landmarks landmarks_place(const struct survey *survey, struct viewpoint first_view);

#endif
