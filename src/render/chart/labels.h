/* A name on an arc: what it would cover there, and the writing of it. */
#ifndef FJELL_RENDER_CHART_LABELS_H
#define FJELL_RENDER_CHART_LABELS_H

#include "render/chart/sheet.h"

enum { LABEL_BYTES = 2 * PLACE_NAME_BYTES };

/* The line through the middle of the letters. */
struct arc {
    struct vec2 middle;
    double angle;
    double bend; /* how far it turns clockwise from end to end, in radians */
};

struct label {
    char text[LABEL_BYTES];
    char note[24]; /* in smaller letters beneath; may be empty */
    struct font font;
    color ink;
    unsigned home; /* the flag that the ground under it should have, or 0 */
    bool is_afloat;

    double width;
    struct arc arc;
    double cost; /* at `arc` */
};

/* Starts a search, after the first six fields are set. */
void label_start(const struct sheet *sheet, struct label *label);

/* Moves the label to `arc` if it is free there, and cheaper with `bias` added. */
void label_try(const struct sheet *sheet, struct label *label, struct arc arc, double bias);

/* Gives it its room, unless it costs more than `limit`. */
bool label_settle(struct sheet *sheet, const struct label *label, double limit);

void labels_write_all(struct sheet *sheet);

#endif
