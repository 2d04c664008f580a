/* Both operations pour water into a pit and follow it: the flood always takes the lowest cell on
 * its shore next. That costs in proportion to the pits, where a flood from the sea would cost in
 * proportion to the map. */
#include "terrain/pits.h"

#include "base/memory.h"
#include "terrain/stencil.h"

/* The state of a cell. Only SETTLED outlasts a flood. */
enum { DRY, ON_SHORE, FLOODED, SETTLED, SETTLED_ON_SHORE };

struct wet_cell {
    float height;
    int cell;
    int from; /* the place in `flooded` of the cell that reached it */
};

struct wet_list {
    struct wet_cell *items;
    int count, capacity;
};

struct flood {
    struct grid heights;
    const struct grid *lakes; /* or NULL */
    float sea;
    uint8_t *states;
    struct wet_list shore;   /* a heap, lowest first */
    struct wet_list flooded; /* in the order taken; the last is the way out */
    struct error *error;
};

static bool make_room(struct wet_list *list, int more, struct error *error)
{
    if (list->count + more <= list->capacity)
        return true;
    int capacity = 2 * list->capacity + more;
    struct wet_cell *items = realloc(list->items, (size_t)capacity * sizeof *items);
    if (!items)
        return error_no_memory(error);
    list->items = items;
    list->capacity = capacity;
    return true;
}

static void heap_push(struct wet_list *heap, struct wet_cell item)
{
    int place = heap->count++;
    for (; place > 0 && item.height < heap->items[(place - 1) / 2].height; place = (place - 1) / 2)
        heap->items[place] = heap->items[(place - 1) / 2];
    heap->items[place] = item;
}

static struct wet_cell heap_pop(struct wet_list *heap)
{
    struct wet_cell *items = heap->items;
    struct wet_cell lowest = items[0];
    struct wet_cell last = items[--heap->count];
    int place = 0;
    for (int child = 1; child < heap->count; place = child, child = 2 * child + 1) {
        child += items[child + 1].height < items[child].height;
        if (last.height <= items[child].height)
            break;
        items[place] = items[child];
    }
    items[place] = last;
    return lowest;
}

static float surface_at(const struct flood *flood, int cell, bool settled)
{
    float ground = flood->heights.cells[cell];
    return settled && ground > flood->sea ? greater(ground, flood->lakes->cells[cell]) : ground;
}

static bool is_on_edge(const struct grid *grid, int x, int y)
{
    return !grid->wraps && (x == 0 || y == 0 || x == grid->width - 1 || y == grid->height - 1);
}

static void widen_shore(struct flood *flood, int x, int y)
{
    for (int i = 0; i < NEIGHBOURS; i++) {
        int cell = neighbour_index(&flood->heights, x, y, i);
        bool settled = flood->states[cell] == SETTLED;
        if (flood->states[cell] != DRY && !settled)
            continue;
        flood->states[cell] = settled ? SETTLED_ON_SHORE : ON_SHORE;
        heap_push(&flood->shore, (struct wet_cell){surface_at(flood, cell, settled), cell,
                                                   flood->flooded.count - 1});
    }
}

static void leave_shore(struct flood *flood, int cell)
{
    flood->states[cell] = flood->states[cell] == SETTLED_ON_SHORE ? SETTLED : DRY;
}

/* Floods from `pit` until the water finds a way out, or ground below `low_enough`. */
static bool pour(struct flood *flood, int pit, float low_enough)
{
    struct wet_cell next = {flood->heights.cells[pit], pit, -1};
    flood->flooded.count = 0;
    for (;; next = heap_pop(&flood->shore)) {
        if (!make_room(&flood->flooded, 1, flood->error) ||
            !make_room(&flood->shore, NEIGHBOURS, flood->error))
            return false;
        flood->flooded.items[flood->flooded.count++] = next;
        int x = next.cell % flood->heights.width;
        int y = next.cell / flood->heights.width;
        if (next.height <= flood->sea || next.height < low_enough ||
            flood->states[next.cell] == SETTLED_ON_SHORE || is_on_edge(&flood->heights, x, y))
            break;
        flood->states[next.cell] = FLOODED;
        widen_shore(flood, x, y);
        if (flood->shore.count == 0) {
            /* A world that wraps and has no sea: the pit itself is as low as water can go. */
            for (; flood->flooded.count > 1; flood->flooded.count--)
                leave_shore(flood, flood->flooded.items[flood->flooded.count - 1].cell);
            next = flood->flooded.items[0];
            break;
        }
    }
    leave_shore(flood, next.cell);
    while (flood->shore.count > 0)
        leave_shore(flood, flood->shore.items[--flood->shore.count].cell);
    return true;
}

static bool is_pit(const struct flood *flood, int cell)
{
    float height = flood->heights.cells[cell];
    for (int i = 0, width = flood->heights.width; i < NEIGHBOURS; i++) {
        int neighbour = neighbour_index(&flood->heights, cell % width, cell / width, i);
        if (neighbour >= 0 && flood->heights.cells[neighbour] < height)
            return false;
    }
    return true;
}

static bool breach(struct flood *flood, int pit)
{
    /* The channel may have been cut already, for another pit. */
    if (!is_pit(flood, pit))
        return true;
    static const float LEAST_FALL = 1e-4F; /* as a share of the height: many floats apart */
    float *heights = flood->heights.cells;
    float low_enough = mix(heights[pit], flood->sea, LEAST_FALL);
    if (!pour(flood, pit, low_enough))
        return false;

    const struct wet_cell *path = flood->flooded.items;
    int last = flood->flooded.count - 1;
    int length = 0;
    for (int i = last; i > 0; i = path[i].from)
        length++;
    float bottom = lesser(greater(path[last].height, flood->sea), low_enough);
    for (int i = last, step = 0; i > 0; i = path[i].from, step++)
        heights[path[i].cell] =
            lesser(path[i].height, mix(bottom, heights[pit], (float)step / (float)length));
    for (int i = 0; i < last; i++)
        flood->states[path[i].cell] = DRY;
    return true;
}

/* A cell's water stands as high as the highest ground that the flood took after it. For now the
 * level goes into `lakes`, for every flooded cell. */
static void find_levels(const struct flood *flood)
{
    const struct wet_cell *items = flood->flooded.items;
    float level = items[flood->flooded.count - 1].height;
    for (int i = flood->flooded.count - 2; i >= 0; i--) {
        level = greater(level, items[i].height);
        flood->lakes->cells[items[i].cell] = level;
    }
}

/* Spreads back from the way out, so that every flooded cell gets a short path that never climbs. */
static bool lead_out(struct flood *flood, int *receivers)
{
    struct wet_list *queue = &flood->shore;
    if (!make_room(queue, flood->flooded.count, flood->error))
        return false;
    struct wet_cell way_out = flood->flooded.items[flood->flooded.count - 1];
    if (flood->states[way_out.cell] != SETTLED)
        receivers[way_out.cell] = way_out.cell;
    flood->states[way_out.cell] = SETTLED;
    queue->items[0] = way_out;
    for (int head = 0, tail = 1, width = flood->heights.width; head < tail; head++) {
        struct wet_cell at = queue->items[head];
        for (int i = 0; i < NEIGHBOURS; i++) {
            int cell = neighbour_index(&flood->heights, at.cell % width, at.cell / width, i);
            if (cell < 0 || flood->states[cell] != FLOODED || flood->lakes->cells[cell] < at.height)
                continue;
            flood->states[cell] = SETTLED;
            receivers[cell] = at.cell;
            queue->items[tail++] = (struct wet_cell){flood->lakes->cells[cell], cell, head};
        }
    }
    return true;
}

/* Each run of flooded cells with one level is a pond. A pond that has no path out lies off to the
 * side of the way that the water took, and is left for its own pit to fill. */
static void keep_lakes(const struct flood *flood, struct lake_rule rule)
{
    const struct wet_cell *items = flood->flooded.items;
    float *lakes = flood->lakes->cells;
    for (int first = 0, end = 0; first < flood->flooded.count - 1; first = end) {
        float level = lakes[items[first].cell];
        float bed = level;
        for (; end < flood->flooded.count - 1 && lakes[items[end].cell] == level; end++)
            bed = lesser(bed, items[end].height);
        bool stays = level - bed >= rule.least_depth && end - first >= rule.least_cells;
        for (int i = first; i < end; i++) {
            if (flood->states[items[i].cell] == FLOODED) {
                flood->states[items[i].cell] = DRY;
                lakes[items[i].cell] = flood->sea;
            } else if (!stays || items[i].height == level) {
                flood->heights.cells[items[i].cell] = level;
                lakes[items[i].cell] = flood->sea;
            }
        }
    }
}

VECTORIZED static bool has_pit(const int *restrict receivers, const float *restrict heights,
                               int first, int end, float sea)
{
    int found = 0;
    for (int cell = first; cell < end; cell++)
        found |= (receivers[cell] == cell) & (heights[cell] > sea);
    return found;
}

/* The first pit from `cell` on, or -1. */
static int next_pit(const struct flood *flood, const int *receivers, int cell)
{
    enum { BATCH = 64 };
    for (int count = grid_count(&flood->heights); cell < count;) {
        int end = min_int(cell + BATCH, count);
        if (!has_pit(receivers, flood->heights.cells, cell, end, flood->sea))
            cell = end;
        for (; cell < end; cell++)
            if (receivers[cell] == cell && flood->heights.cells[cell] > flood->sea)
                return cell;
    }
    return -1;
}

static struct flood flood_start(const struct grid *heights, const struct drainage *drainage,
                                float sea, struct error *error)
{
    memset(drainage->donors, DRY, (size_t)grid_count(heights));
    return (struct flood){
        .heights = *heights, .sea = sea, .states = drainage->donors, .error = error};
}

static void flood_free(struct flood *flood)
{
    free(flood->shore.items);
    free(flood->flooded.items);
}

bool pits_breach(const struct grid *heights, const struct drainage *drainage, float sea,
                 struct error *error)
{
    struct flood flood = flood_start(heights, drainage, sea, error);
    bool ok = true;
    for (int pit = -1; ok && (pit = next_pit(&flood, drainage->receivers, pit + 1)) >= 0;)
        ok = breach(&flood, pit);
    flood_free(&flood);
    return ok;
}

static bool fill(struct flood *flood, int pit, int *receivers, struct lake_rule rule)
{
    if (flood->states[pit] == SETTLED)
        return true;
    if (!pour(flood, pit, flood->sea))
        return false;
    find_levels(flood);
    if (!lead_out(flood, receivers))
        return false;
    keep_lakes(flood, rule);
    return true;
}

bool pits_fill(const struct grid *heights, const struct drainage *drainage, float sea,
               struct lake_rule rule, const struct grid *lakes, struct error *error)
{
    struct flood flood = flood_start(heights, drainage, sea, error);
    flood.lakes = lakes;
    for (int cell = 0, count = grid_count(lakes); cell < count; cell++)
        lakes->cells[cell] = sea;
    bool ok = true;
    for (int pit = -1; ok && (pit = next_pit(&flood, drainage->receivers, pit + 1)) >= 0;)
        ok = fill(&flood, pit, drainage->receivers, rule);
    flood_free(&flood);
    return ok;
}
