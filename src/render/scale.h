/* A map's scale in words and round numbers, for the screen and for exports. */
#ifndef FJELL_RENDER_SCALE_H
#define FJELL_RENDER_SCALE_H

#include "render/scene.h"

enum { SCALE_MAX_NOTES = 2, SCALE_NOTE_BYTES = 48 };

static const double FOOT = 0.3048, MILE = 1609.344;

struct scale_bar {
    double points, number; /* its length, on the map and in `unit` */
    const char *unit;      /* as a heading */
    char label[32];
};

/* The longest round distance that fits in `room` points, each `step` metres from the next. */
struct scale_bar scale_bar_within(const struct scene *scene, double step, double room);

/* Text such as "20 x 20 km" for the world's size, and "3.6 km2" for a share of its area. */
void scale_write_extent(const struct traits *traits, char text[SCALE_NOTE_BYTES]);
void scale_write_area(const struct traits *traits, double share, char text[SCALE_NOTE_BYTES]);

/* Notes such as "contours 50 m" and "hex 1 km", for the scene's overlays. Returns how many. An
 * `interval` other than 0 is that of contours which are drawn some other way. */
int scale_notes(const struct scene *scene, double step, double interval,
                char notes[SCALE_MAX_NOTES][SCALE_NOTE_BYTES]);

#endif
