/* A coarse copy of the ground, on which to look for sights. Lengths are as in shot.h. */
#ifndef FJELL_FLIGHT_SURVEY_H
#define FJELL_FLIGHT_SURVEY_H

#include "flight/shot.h"

struct viewpoint {
    struct vec3 eye, target;
};

struct survey {
    const struct scene *scene;
    struct grid heights; /* 0 at sea */
    float side;
    bool has_sea;
    struct vec3 peak;
};

/* The caller frees `heights`. */
bool survey_create(struct survey *survey, const struct scene *scene, struct error *error);

/* On the ground, in the middle of a cell of `heights`. */
struct vec3 survey_place(const struct survey *survey, int cell);

/* The ground under or over a point. */
struct vec3 survey_ground(const struct survey *survey, struct vec3 at);

/* The ground on a compass heading from `centre`, `distance` sides of the world away. */
struct vec3 survey_around(const struct survey *survey, struct vec3 centre, float degrees,
                          float distance);

/* How far the ground rises over the line between two points, at most. */
float survey_obstruction(const struct survey *survey, struct vec3 from, struct vec3 to);

/* 0 within the world. */
float survey_distance_outside(const struct survey *survey, struct vec3 at);

#endif
