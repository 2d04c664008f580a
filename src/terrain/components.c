/* The runs of set cells in each row are the members of a disjoint-set forest. */
#include "terrain/components.h"

#include <string.h>

struct run {
    int start, end;
    int parent;
    int cells; /* of its whole component, if it is a root */
};

static struct run *runs_of(const struct components *components)
{
    return (void *)components->runs.bytes;
}

static int run_count(const struct components *components)
{
    return (int)(components->runs.length / sizeof(struct run));
}

static int root_of(struct run *runs, int run)
{
    while (runs[run].parent != run)
        run = runs[run].parent = runs[runs[run].parent].parent;
    return run;
}

static void unite(struct run *runs, int a, int b)
{
    a = root_of(runs, a);
    b = root_of(runs, b);
    if (a == b)
        return;
    runs[b].parent = a;
    runs[a].cells += runs[b].cells;
}

/* Where the mask wraps, joins one row's last run to another's first if both reach their edges. */
static void join_round(const struct components *components, int last, int first)
{
    struct run *runs = runs_of(components);
    if (components->wraps && runs[last].end == components->width && runs[first].start == 0)
        unite(runs, last, first);
}

/* Each row is the runs from its start up to its end. */
static void join_rows(const struct components *components, int a, int a_end, int b, int b_end)
{
    struct run *runs = runs_of(components);
    if (a == a_end || b == b_end)
        return;
    join_round(components, a_end - 1, b);
    join_round(components, b_end - 1, a);
    while (a < a_end && b < b_end) {
        if (runs[a].start <= runs[b].end && runs[b].start <= runs[a].end)
            unite(runs, a, b);
        if (runs[a].end < runs[b].end)
            a++;
        else
            b++;
    }
}

static int find(const bool *row, int from, int width, bool value)
{
    const bool *found = memchr(row + from, value, (size_t)(width - from));
    return found ? (int)(found - row) : width;
}

void components_add_row(struct components *components, const bool *row)
{
    int first = run_count(components), width = components->width;
    for (int start, end = 0; (start = find(row, end, width, true)) < width;) {
        end = find(row, start, width, false);
        struct run run = {start, end, run_count(components), end - start};
        buffer_add(&components->runs, &run, sizeof run);
    }
    int end = run_count(components);
    if (components->runs.failed)
        return;
    if (first < end)
        join_round(components, end - 1, first);
    join_rows(components, components->last_row_start, first, first, end);
    components->last_row_start = first;
    if (components->rows++ == 0)
        components->first_row_end = end;
}

bool components_finish(struct components *components, int least_cells, int *count,
                       struct error *error)
{
    bool ok = buffer_check(&components->runs, error);
    const struct run *runs = runs_of(components);
    if (ok && components->wraps)
        join_rows(components, 0, components->first_row_end, components->last_row_start,
                  run_count(components));
    *count = 0;
    for (int i = 0; ok && i < run_count(components); i++)
        *count += runs[i].parent == i && runs[i].cells >= least_cells;
    buffer_free(&components->runs);
    return ok;
}
