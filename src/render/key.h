/* A map's key: what each class of point looks like, and what the legend calls it. */
#ifndef FJELL_RENDER_KEY_H
#define FJELL_RENDER_KEY_H

#include "render/palette.h"
#include "terrain/recipe.h"

/* Room for every level, and for the other classes of a map that has levels. */
enum { KEY_MAX_ENTRIES = RECIPE_MAX_LEVELS + 32, KEY_LABEL_BYTES = 16 };

struct key_entry {
    color tint;
    char mark;                   /* stands for the class where there are only characters */
    char label[KEY_LABEL_BYTES]; /* empty: left out of the legend */
};

struct key {
    const char *unit; /* of the labels; may be empty */
    char title[3 * KEY_LABEL_BYTES];
    int count;
    struct key_entry entries[KEY_MAX_ENTRIES];
};

void key_add(struct key *key, color tint, char mark, const char *label);

/* Adds `count` unlabelled entries along a ramp, with marks from light to dense. */
void key_add_ramp(struct key *key, const struct ramp *ramp, int count);

/* A character as dark as the colour, or as light if ink is light. */
char key_shade_mark(color tint, bool is_ink_light);

/* Labels an entry with a number, to about three digits, or more if its neighbours are only `gap`
 * away. */
void key_label(struct key_entry *entry, double value, double gap);

/* Picks at most `room` of the labelled entries, evenly, and returns how many. */
int key_legend(const struct key *key, int room, const struct key_entry **out);

#endif
