#include "io/mesh/tin.h"

#include "base/memory.h"
#include "base/vector.h"

enum {
    SIDE = TIN_BLOCK + 1,
    MOST_TRIANGLES = 2 * TIN_BLOCK * TIN_BLOCK,
    LANES = 8,
    NO_EDGE = -1,
    UNQUEUED = -1,
    STALE = -2,
};

/* So far under any ground that no triangle can span both. */
static const float VOID_HEIGHT = -1e12F;

/* A float's rounding must not take a sample past the tolerance. */
static const float SAFETY = 0.999F;

struct point {
    uint8_t x, y;
};

struct candidate {
    float error;
    int triangle;
};

/* Edge 3t + i of triangle t runs from its corner i to the next. */
struct tin {
    struct size cells;
    float tolerance;
    float heights[SIDE * SIDE + LANES];
    struct point corners[3 * MOST_TRIANGLES];
    int twins[3 * MOST_TRIANGLES];          /* the same edge in the next triangle, or NO_EDGE */
    struct point worst[MOST_TRIANGLES];     /* the sample that a triangle misses most */
    int places[MOST_TRIANGLES];             /* in `queue`, or UNQUEUED or STALE */
    struct candidate queue[MOST_TRIANGLES]; /* a heap, with the worst first */
    int stale[MOST_TRIANGLES];
    int count, queued, stale_count;
};

static float height_at(const struct tin *tin, struct point at)
{
    return tin->heights[at.y * SIDE + at.x];
}

static int next_edge(int edge)
{
    return edge % 3 == 2 ? edge - 2 : edge + 1;
}

/* Twice the area of a triangle; positive if it is anticlockwise with y down. */
static int turning(struct point a, struct point b, struct point c)
{
    return (b.y - a.y) * (c.x - a.x) - (b.x - a.x) * (c.y - a.y);
}

static bool is_in_circle(struct point a, struct point b, struct point c, struct point p)
{
    int64_t ax = a.x - p.x, ay = a.y - p.y, bx = b.x - p.x, by = b.y - p.y, cx = c.x - p.x,
            cy = c.y - p.y;
    return (ax * ax + ay * ay) * (bx * cy - cx * by) + (bx * bx + by * by) * (cx * ay - ax * cy) +
               (cx * cx + cy * cy) * (ax * by - bx * ay) <
           0;
}

static void place_candidate(struct tin *tin, int place, struct candidate candidate)
{
    tin->queue[place] = candidate;
    tin->places[candidate.triangle] = place;
}

/* Moves a candidate up or down the heap from a free place to where it belongs. */
static void settle_candidate(struct tin *tin, int place, struct candidate candidate)
{
    for (; place > 0 && tin->queue[(place - 1) / 2].error < candidate.error;
         place = (place - 1) / 2)
        place_candidate(tin, place, tin->queue[(place - 1) / 2]);
    for (int child; (child = 2 * place + 1) < tin->queued; place = child) {
        child += child + 1 < tin->queued && tin->queue[child + 1].error > tin->queue[child].error;
        if (tin->queue[child].error <= candidate.error)
            break;
        place_candidate(tin, place, tin->queue[child]);
    }
    place_candidate(tin, place, candidate);
}

/* Gives a triangle its corners, and the twins of its edges. It is then due for a scan. */
static void set_triangle(struct tin *tin, int triangle, const struct point corners[3],
                         const int twins[3])
{
    for (int i = 0, edge = 3 * triangle; i < 3; i++, edge++) {
        tin->corners[edge] = corners[i];
        tin->twins[edge] = twins[i];
        if (twins[i] != NO_EDGE)
            tin->twins[twins[i]] = edge;
    }
    int place = tin->places[triangle];
    if (place >= 0 && place < --tin->queued)
        settle_candidate(tin, place, tin->queue[tin->queued]);
    if (place != STALE)
        tin->stale[tin->stale_count++] = triangle;
    tin->places[triangle] = STALE;
}

static int new_triangle(struct tin *tin)
{
    tin->places[tin->count] = UNQUEUED;
    return tin->count++;
}

/* Flips the first edge of a triangle, and those beyond, until all are Delaunay. Its third corner is
 * the newest point. */
static void legalize(struct tin *tin, int triangle)
{
    int edge = 3 * triangle, twin = tin->twins[edge];
    if (twin == NO_EDGE)
        return;
    int to_far = next_edge(twin), from_far = next_edge(to_far), other = twin / 3;
    struct point a = tin->corners[edge], b = tin->corners[edge + 1],
                 newest = tin->corners[edge + 2], far = tin->corners[from_far];
    if (!is_in_circle(a, b, newest, far))
        return;
    const int first[] = {tin->twins[to_far], NO_EDGE, tin->twins[edge + 2]},
              second[] = {tin->twins[from_far], tin->twins[edge + 1], edge + 1};
    set_triangle(tin, triangle, (struct point[]){a, far, newest}, first);
    set_triangle(tin, other, (struct point[]){far, b, newest}, second);
    legalize(tin, triangle);
    legalize(tin, other);
}

/* Replaces the triangle that holds a point, and the one across the edge if it lies on one, by a fan
 * round it. */
static void insert(struct tin *tin, int triangle, struct point at)
{
    int rim[4], fan[4] = {triangle}, count = 0, reused = 1, first = 3 * triangle;
    while (first < 3 * triangle + 3 &&
           turning(tin->corners[first], tin->corners[next_edge(first)], at) != 0)
        first++;
    bool is_on_edge = first < 3 * triangle + 3;
    first = is_on_edge ? first : 3 * triangle;
    int twin = is_on_edge ? tin->twins[first] : first;
    rim[count++] = next_edge(first);
    rim[count++] = next_edge(next_edge(first));
    if (!is_on_edge) {
        rim[count++] = first;
    } else if (twin != NO_EDGE) {
        rim[count++] = next_edge(twin);
        rim[count++] = next_edge(next_edge(twin));
        fan[reused++] = twin / 3;
    }
    struct point corners[4][3];
    int outer[4];
    for (int i = 0; i < count; i++) {
        corners[i][0] = tin->corners[rim[i]];
        corners[i][1] = tin->corners[next_edge(rim[i])];
        corners[i][2] = at;
        outer[i] = tin->twins[rim[i]];
        fan[i] = i < reused ? fan[i] : new_triangle(tin);
    }
    for (int i = 0; i < count; i++)
        set_triangle(tin, fan[i], corners[i],
                     (int[]){outer[i], i + 1 == count && twin != NO_EDGE ? 3 * fan[0] + 2 : NO_EDGE,
                             i > 0 ? 3 * fan[i - 1] + 1 : NO_EDGE});
    for (int i = 0; i < count; i++)
        legalize(tin, fan[i]);
}

/* Finds the sample inside the block that a triangle misses most, and queues it if that is too much.
 * Each lane keeps its own worst, so that a row takes no branch. */
VECTORIZED static void scan_triangle(struct tin *restrict tin, int triangle)
{
    const struct point *corner = &tin->corners[3 * triangle];
    int area = turning(corner[0], corner[1], corner[2]);
    tin->places[triangle] = UNQUEUED;
    /* By Pick's theorem, it then has no samples but its corners. */
    if (area == 1)
        return;
    int west = max_int(min_int(corner[0].x, min_int(corner[1].x, corner[2].x)), 1),
        east =
            min_int(max_int(corner[0].x, max_int(corner[1].x, corner[2].x)), tin->cells.width - 1),
        north = max_int(min_int(corner[0].y, min_int(corner[1].y, corner[2].y)), 1),
        south =
            min_int(max_int(corner[0].y, max_int(corner[1].y, corner[2].y)), tin->cells.height - 1);
    /* A corner's weight at a sample is the area that the opposite edge makes with that. */
    float heights[3], starts[3], across[3], down[3];
    for (int i = 0; i < 3; i++) {
        struct point from = corner[(i + 1) % 3], to = corner[(i + 2) % 3];
        heights[i] = height_at(tin, corner[i]) / (float)area;
        starts[i] = (float)turning(from, to, (struct point){0, 0});
        across[i] = (float)(to.y - from.y);
        down[i] = (float)(from.x - to.x);
    }
    bool is_void =
        max_float(heights[0], max_float(heights[1], heights[2])) * (float)area < VOID_HEIGHT / 2;
    float errors[LANES] = {0}, allowance = is_void ? -VOID_HEIGHT / 2 : tin->tolerance;
    int places[LANES] = {0};
    for (int y = north; y <= south; y++) {
        for (int first = west; first <= east; first += LANES) {
#pragma GCC unroll 1
            for (int lane = 0; lane < LANES; lane++) {
                int x = first + lane;
                float a = starts[0] + down[0] * (float)y + across[0] * (float)x,
                      b = starts[1] + down[1] * (float)y + across[1] * (float)x,
                      c = (float)area - a - b;
                float error = fabsf(a * heights[0] + b * heights[1] + c * heights[2] -
                                    tin->heights[y * SIDE + x]);
                bool is_inside = min_float(a, min_float(b, c)) >= 0;
                bool is_worse = is_inside & (max_float(a, max_float(b, c)) < (float)area) &
                                (x <= east) & (error > errors[lane]);
                errors[lane] = is_worse ? error : errors[lane];
                places[lane] = is_worse ? y * SIDE + x : places[lane];
            }
        }
    }
    int worst = 0;
    for (int lane = 1; lane < LANES; lane++)
        worst = errors[lane] > errors[worst] ? lane : worst;
    if (errors[worst] <= allowance)
        return;
    tin->worst[triangle] =
        (struct point){(uint8_t)(places[worst] % SIDE), (uint8_t)(places[worst] / SIDE)};
    settle_candidate(tin, tin->queued++, (struct candidate){errors[worst], triangle});
}

/* The triangle that has the piece of the block's side on which a point lies. */
static int find_on_side(const struct tin *tin, struct point at)
{
    for (int edge = 3 * tin->count - 1;; edge--) {
        struct point from = tin->corners[edge], to = tin->corners[next_edge(edge)];
        if (tin->twins[edge] == NO_EDGE && turning(from, to, at) == 0 &&
            (at.x - from.x) * (at.x - to.x) + (at.y - from.y) * (at.y - to.y) < 0)
            return edge / 3;
    }
}

/* Douglas and Peucker's method, between two points of one side. `from` is the north or west one. */
static void refine_side(struct tin *tin, struct point from, struct point to)
{
    int length = to.x - from.x + to.y - from.y;
    double start = (double)height_at(tin, from), end = (double)height_at(tin, to),
           most = (double)tin->tolerance;
    struct point worst = from;
    for (int i = 1; i < length; i++) {
        struct point at = {(uint8_t)(from.x + (to.x > from.x) * i),
                           (uint8_t)(from.y + (to.y > from.y) * i)};
        double error = fabs(start + (end - start) * i / length - (double)height_at(tin, at));
        worst = error > most ? at : worst;
        most = fmax(error, most);
    }
    if (worst.x == from.x && worst.y == from.y)
        return;
    insert(tin, find_on_side(tin, worst), worst);
    refine_side(tin, from, worst);
    refine_side(tin, worst, to);
}

static void start_block(struct tin *tin, const struct grid *heights, struct rect block)
{
    struct offset at;
    tin->cells = (struct size){block.width, block.height};
    tin->count = tin->queued = tin->stale_count = 0;
    memset(tin->heights, 0, sizeof tin->heights);
    RECT_EACH (at, ((struct rect){0, 0, block.width + 1, block.height + 1})) {
        float height = grid_row(heights, block.y + at.y)[block.x + at.x];
        tin->heights[at.y * SIDE + at.x] = isnan(height) ? VOID_HEIGHT : height;
    }
    struct point north_west = {0, 0}, south_east = {(uint8_t)block.width, (uint8_t)block.height},
                 north_east = {south_east.x, 0}, south_west = {0, south_east.y};
    set_triangle(tin, new_triangle(tin), (struct point[]){north_west, south_west, south_east},
                 (int[]){NO_EDGE, NO_EDGE, NO_EDGE});
    set_triangle(tin, new_triangle(tin), (struct point[]){north_west, south_east, north_east},
                 (int[]){2, NO_EDGE, NO_EDGE});
    refine_side(tin, north_west, north_east);
    refine_side(tin, north_west, south_west);
    refine_side(tin, north_east, south_east);
    refine_side(tin, south_west, south_east);
}

void tin_triangulate(const struct grid *heights, struct rect block, float tolerance,
                     struct buffer *corners)
{
    struct tin *tin = memory_array(1, sizeof *tin, &(struct error){0});
    if (!tin) {
        corners->failed = true;
        return;
    }
    tin->tolerance = SAFETY * tolerance;
    start_block(tin, heights, block);
    for (;;) {
        while (tin->stale_count > 0)
            scan_triangle(tin, tin->stale[--tin->stale_count]);
        if (tin->queued == 0)
            break;
        insert(tin, tin->queue->triangle, tin->worst[tin->queue->triangle]);
    }
    size_t bytes = 3 * (size_t)tin->count * sizeof(struct tin_point);
    struct tin_point *out = (void *)buffer_reserve(corners, bytes);
    for (int i = 0; out && i < 3 * tin->count; i++)
        out[i] = (struct tin_point){(uint16_t)(block.x + tin->corners[i].x),
                                    (uint16_t)(block.y + tin->corners[i].y)};
    corners->length += out ? bytes : 0;
    free(tin);
}
