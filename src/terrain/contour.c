#include "terrain/contour.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/plane.h"

struct tracing {
    const struct grid *grid;
    float level;
    bool *is_traced; /* for each sample, the crack on its west side */
    struct buffer points;
};

/* NaN outside. */
static float excess_at(const struct tracing *job, struct offset at)
{
    return rect_contains((struct rect){0, 0, job->grid->width, job->grid->height}, at.x, at.y)
               ? grid_row(job->grid, at.y)[at.x] - job->level
               : NAN;
}

static bool is_inside(const struct tracing *job, struct offset at)
{
    return excess_at(job, at) > 0;
}

/* Follows the cracks between samples, from the west side of one that is inside. */
static void follow(struct tracing *job, struct offset start)
{
    struct offset at = start;
    enum side out = SIDE_WEST;
    job->points.length = 0;
    do {
        int index = at.y * job->grid->width + at.x;
        float here = excess_at(job, at), beyond = excess_at(job, side_neighbour(at, out));
        double share = isnan(beyond) ? 0.5 : (double)(here / (here - beyond));
        struct vec2 way = side_direction(out);
        buffer_add(&job->points,
                   &(struct contour_point){(float)(at.x + 0.5 + share * way.x),
                                           (float)(at.y + 0.5 + share * way.y), index,
                                           isnan(beyond)},
                   sizeof(struct contour_point));
        job->is_traced[index] |= out == SIDE_WEST;
        enum side ahead = side_opposite(side_turned(out));
        struct offset next = side_neighbour(at, ahead), corner = side_neighbour(next, out);
        if (!is_inside(job, next)) {
            out = ahead;
        } else if (!is_inside(job, corner)) {
            at = next;
        } else {
            at = corner;
            out = side_turned(out);
        }
    } while (at.x != start.x || at.y != start.y || out != SIDE_WEST);
}

bool contour_trace(const struct grid *grid, float level, contour_visitor *visit, void *context,
                   struct error *error)
{
    struct tracing job = {grid, level,
                          .is_traced = memory_zeroed(grid_count(grid), sizeof(bool), error)};
    if (!job.is_traced)
        return false;
    for (int y = 0; y < grid->height; y++) {
        const float *row = grid_row(grid, y);
        for (int x = 0; x < grid->width; x++) {
            if (!(row[x] - level > 0) || (x > 0 && row[x - 1] - level > 0) ||
                job.is_traced[y * grid->width + x])
                continue;
            follow(&job, (struct offset){x, y});
            if (!job.points.failed)
                visit(context, (const void *)job.points.bytes,
                      (int)(job.points.length / sizeof(struct contour_point)));
        }
    }
    bool ok = buffer_check(&job.points, error);
    buffer_free(&job.points);
    free(job.is_traced);
    return ok;
}

double contour_area(const struct contour_point *points, int count)
{
    double sum = 0;
    for (int i = 0, last = count - 1; i < count; last = i++)
        sum += (double)(points[i].x - points[last].x) * (double)(points[i].y + points[last].y);
    return sum / 2;
}

bool contour_encloses(const struct contour_point *points, int count, float x, float y)
{
    bool is_in = false;
    for (int i = 0, last = count - 1; i < count; last = i++) {
        const struct contour_point *a = &points[i], *b = &points[last];
        if ((a->y > y) != (b->y > y))
            is_in ^= x < a->x + (y - a->y) / (b->y - a->y) * (b->x - a->x);
    }
    return is_in;
}
