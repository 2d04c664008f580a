/* A world's bare heights, generated or read from a file. */
#ifndef FJELL_TERRAIN_GROUND_H
#define FJELL_TERRAIN_GROUND_H

#include "base/pyramid.h"

enum { PLACEMENT_MAX_KEYS = 256, PLACEMENT_MAX_NUMBERS = 64, PLACEMENT_MAX_TEXT = 4096 };

/* Where a grid lies on the Earth. */
struct placement {
    double west, north;             /* its outer corner, in the unit of its map projection */
    double cell_width, cell_height; /* in the same unit; 0 if nothing is known */
    double unit_metres;             /* 0 for degrees */
    /* The projection, as a GeoTIFF's three tags give it. */
    uint16_t keys[PLACEMENT_MAX_KEYS];
    double numbers[PLACEMENT_MAX_NUMBERS];
    char text[PLACEMENT_MAX_TEXT];
    int key_count, number_count;
};

struct ground {
    struct pyramid heights;
    struct grid_summary summary;
    /* The rest is only for a file's. */
    bool is_in_metres;
    struct placement placement;
};

/* A shared object with no heights yet, or NULL. */
struct ground *ground_create(struct error *error);

/* The east and south sides of a cell in the middle; 0 if they are not known. */
void ground_cell_metres(const struct ground *ground, double metres[2]);

/* How many times as wide as long a cell is drawn; 1 if that is not known. */
double ground_stretch(const struct ground *ground);

/* Completes a ground whose heights.levels[0] has been filled. */
bool ground_finish(struct ground *ground, struct error *error);

#endif
