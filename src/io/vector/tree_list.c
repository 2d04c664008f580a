/* Every tree, as a row of CSV. */
#include "io/format.h"

#include "base/parallel.h"
#include "io/decimal.h"
#include "io/vector/extract.h"
#include "places/town/woods.h"

/* The region is cut into strips, of which so many are listed at once. */
enum { STRIPS_AT_ONCE = 16, MOST_ROW_BYTES = 6 * DECIMAL_MAX_BYTES };

/* In metres. */
static const double STRIP_DEPTH = 8.0 * (PATCH_HEIGHT - 4);

struct strip {
    const struct extract *extract;
    struct region region;
    struct buffer rows;
};

static void add_tree(void *context, const struct tree *tree)
{
    struct strip *strip = context;
    char *out = buffer_reserve(&strip->rows, MOST_ROW_BYTES);
    if (!out)
        return;
    struct vec2 map = extract_coordinates(strip->extract, tree->at);
    int decimals = extract_decimals(strip->extract);
    const struct {
        double value;
        int decimals;
    } fields[] = {{map.x, decimals},
                  {map.y, decimals},
                  {(double)tree->ground, 1},
                  {(double)tree->height, 1},
                  {(double)tree->radius, 1}};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        out = decimal_write_fixed(out, fields[i].value, fields[i].decimals);
        *out++ = ',';
    }
    out = stpcpy(out, trees_kind_name(tree->kind));
    *out++ = '\n';
    strip->rows.length = (size_t)(out - strip->rows.bytes);
}

static void list_strips(void *context, int first, int end)
{
    for (struct strip *strip = (struct strip *)context + first; first < end; first++, strip++)
        woods_visit(strip->extract->scene->places, strip->extract->scene->world, strip->region,
                    add_tree, strip);
}

static bool tree_list_write(const struct extract *extract, FILE *stream, struct error *error)
{
    struct region all = window_region(&extract->window);
    struct strip strips[STRIPS_AT_ONCE] = {0};
    int total = (int)ceil(all.height / STRIP_DEPTH);
    bool ok = true;
    fputs("x,y,z,height,radius,kind\n", stream);
    for (int first = 0; ok && first < total && !ferror(stream); first += STRIPS_AT_ONCE) {
        int count = min_int(total - first, STRIPS_AT_ONCE);
        for (int i = 0; i < count; i++) {
            double north = all.y + (first + i) * STRIP_DEPTH,
                   south = fmin(all.y + (first + i + 1) * STRIP_DEPTH, all.y + all.height);
            strips[i].extract = extract;
            strips[i].region = (struct region){all.x, north, all.width, south - north};
            strips[i].rows.length = 0;
        }
        parallel_for(count, 1, list_strips, strips);
        for (int i = 0; ok && i < count; i++)
            if ((ok = buffer_check(&strips[i].rows, error)) && strips[i].rows.length > 0)
                fwrite(strips[i].rows.bytes, 1, strips[i].rows.length, stream);
        ok = ok && task_advance(extract->task, (float)(first + count) / (float)total);
    }
    for (int i = 0; i < STRIPS_AT_ONCE; i++)
        buffer_free(&strips[i].rows);
    return ok;
}

const struct format TREE_LIST_FORMAT = {
    .name = "trees",
    .extensions = {".csv"},
    .write_features = tree_list_write,
    .contents = "trees",
    .most_square_km = 10000,
};
