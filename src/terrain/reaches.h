/* A world's rivers as lines, for drawing them where they are thinner than a point. */
#ifndef FJELL_TERRAIN_REACHES_H
#define FJELL_TERRAIN_REACHES_H

#include "terrain/world.h"

/* A short, straight piece of a river. Lengths are in metres. */
struct reach {
    struct position from, to;
    float level, width; /* of the water at `to` */
    float area;         /* that drains through it, in square metres */
    bool is_mouth;      /* the river ends at `to` */
};

struct reach_query {
    struct region region;
    double length;          /* about how long a reach should be */
    double area, stem_area; /* minimum drainage areas: of the reach, and at its stream's end */
};

typedef void reach_visitor(void *context, const struct reach *reach);

/* Visits every reach that may touch the region, and possibly others. The relative order of two
 * reaches does not depend on the region. */
void reaches_visit(const struct world *world, struct reach_query query, reach_visitor *visit,
                   void *context);

/* A stream from its spring, along its largest branch, to the sea or to a larger stream. In a world
 * that wraps, it ends within the bounds and may start beyond them. */
struct stem {
    const struct position *points;
    int count;
    float area; /* that drains through its end */
    bool is_tributary;
    const float *levels, *widths; /* of the water at each point */
};

typedef void stem_visitor(void *context, const struct stem *stem);

/* Visits those that drain at least `area`, the largest first. */
bool reaches_visit_stems(const struct world *world, double area, stem_visitor *visit, void *context,
                         struct error *error);

#endif
