/* Height levels: the steps of the terrain map, and the layers of a voxel column. */
#ifndef FJELL_TERRAIN_LEVELS_H
#define FJELL_TERRAIN_LEVELS_H

#include "terrain/recipe.h"

struct levels {
    int count;
    float floors[RECIPE_MAX_LEVELS]; /* the least height of each level; floors[0] is not used */
};

/* level = visits * (count - 1) / most, rounded down. */
struct levels levels_for_visits(int count, double most);

/* Bands of equal height. */
struct levels levels_even(int count, double low, double high);

/* Level 0 is at or under `shore`. Bands are thin near it, where most land lies. */
struct levels levels_for_land(int count, float shore, double high);

void levels_classify(const struct levels *levels, const float *heights, int count, int *out);

int levels_find(const struct levels *levels, float height);

#endif
