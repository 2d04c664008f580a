#include "terrain/reaches.h"

#include "base/memory.h"
#include "terrain/water/bends.h"
#include "terrain/world_private.h"

enum { MOST_REACHES_IN_BEND = 8 };

struct cutting {
    struct vec2 pitch; /* of the rivers' grid */
    int reaches;       /* in each bend */
    reach_visitor *visit;
    void *context;
};

static struct position position_of(const struct cutting *job, const struct bend *bend,
                                   struct station station)
{
    return (struct position){(bend->x + (double)station.x) * job->pitch.x,
                             (bend->y + (double)station.y) * job->pitch.y};
}

static void cut_bend(void *context, const struct bend *bend)
{
    const struct cutting *job = context;
    struct reach reach = {.to = position_of(job, bend, bend->start),
                          .area = bend->node->area * (float)(job->pitch.x * job->pitch.y)};
    for (int i = 1; i <= job->reaches; i++) {
        struct station station = bend_station(bend, (float)i / (float)job->reaches);
        reach.from = reach.to;
        reach.to = position_of(job, bend, station);
        reach.level = station.level;
        reach.width = 2 * station.half_width * (float)job->pitch.y;
        reach.is_mouth = bend->is_last && i == job->reaches;
        job->visit(job->context, &reach);
    }
}

void reaches_visit(const struct world *world, struct reach_query query, reach_visitor *visit,
                   void *context)
{
    if (!world->water)
        return;
    struct vec2 pitch = world_grid_pitch(world);
    double cell_area = pitch.x * pitch.y;
    double reaches = clamp_double(snap(sqrt(cell_area) / query.length), 1, MOST_REACHES_IN_BEND);
    struct region region = query.region;
    bends_visit(
        &world->water->rivers,
        (struct region){region.x / pitch.x, region.y / pitch.y, region.width / pitch.x,
                        region.height / pitch.y},
        (struct bend_filter){(float)(query.area / cell_area), (float)(query.stem_area / cell_area)},
        cut_bend, &(struct cutting){pitch, (int)reaches, visit, context});
}

struct stem_end {
    float area;
    int node;
};

static int larger_first(const void *a, const void *b)
{
    const struct stem_end *first = a, *second = b;
    return first->area != second->area ? (first->area < second->area) - (first->area > second->area)
                                       : first->node - second->node;
}

/* Each array has room for every node and one more. A stem is filled in from the end backward. */
struct stemming {
    const struct rivers *rivers;
    struct vec2 pitch;
    int *donors;
    struct position *points;
    float *levels, *widths;
};

static struct stem trace_stem(const struct stemming *job, int end)
{
    const struct river_node *nodes = job->rivers->nodes, *last = &nodes[nodes[end].next];
    int first = job->rivers->count;
    job->points[first] =
        (struct position){(double)last->x * job->pitch.x, (double)last->y * job->pitch.y};
    job->levels[first] = last->level;
    job->widths[first] = 2 * nodes[end].half_width * (float)job->pitch.y;
    for (int i = last == &nodes[end] ? job->donors[end] : end; i >= 0;
         last = &nodes[i], i = job->donors[i]) {
        float x, y;
        rivers_offset(job->rivers, last, &nodes[i], &x, &y);
        struct position below = job->points[first--];
        job->points[first] = (struct position){below.x + (double)x * job->pitch.x,
                                               below.y + (double)y * job->pitch.y};
        job->levels[first] = nodes[i].level;
        job->widths[first] = 2 * nodes[i].half_width * (float)job->pitch.y;
    }
    return (struct stem){job->points + first,
                         job->rivers->count - first + 1,
                         nodes[end].area * (float)(job->pitch.x * job->pitch.y),
                         nodes[end].next != end,
                         job->levels + first,
                         job->widths + first};
}

bool reaches_visit_stems(const struct world *world, double area, stem_visitor *visit, void *context,
                         struct error *error)
{
    if (!world->water)
        return true;
    const struct rivers *rivers = &world->water->rivers;
    int room = rivers->count + 1, count = 0;
    struct stemming job = {rivers, .pitch = world_grid_pitch(world)};
    struct stem_end *ends = memory_array(room, sizeof *ends, error);
    bool ok = ends && (job.donors = memory_array(room, sizeof *job.donors, error)) &&
              (job.points = memory_array(room, sizeof *job.points, error)) &&
              (job.levels = memory_array(2 * room, sizeof *job.levels, error));
    if (ok) {
        float least = (float)(area / job.pitch.x / job.pitch.y);
        job.widths = job.levels + room;
        rivers_find_main_donors(rivers, job.donors);
        for (int i = 0; i < rivers->count; i++)
            if (rivers->nodes[i].area >= least && job.donors[rivers->nodes[i].next] != i)
                ends[count++] = (struct stem_end){rivers->nodes[i].area, i};
        qsort(ends, (size_t)count, sizeof *ends, larger_first);
    }
    for (int i = 0; i < count; i++) {
        struct stem stem = trace_stem(&job, ends[i].node);
        visit(context, &stem);
    }
    free(ends);
    free(job.donors);
    free(job.points);
    free(job.levels);
    return ok;
}
