/* What lies in each hexagon or square of a game's grid, as CSV. */
#include "io/format.h"

#include "base/quote.h"
#include "base/scratch.h"
#include "io/vector/extract.h"
#include "places/query.h"
#include "render/game_cells.h"
#include "terrain/patch.h"
#include "terrain/reaches.h"

/* A cell is mountains or hills if its land rises so much, as a share of its width or, where cells
 * are large, in metres. */
static const double MOUNTAIN_RISE = 0.3, HILL_RISE = 0.12, MOUNTAIN_METRES = 700, HILL_METRES = 200;

/* As a share of the largest basin: the least that a river drains. */
static const double LEAST_RIVER = 0.02;

enum { SAMPLES = 12, PIECES_ACROSS = 8 };

struct keying {
    const struct extract *extract;
    FILE *stream;
    struct buffer row, places;
    const struct game_cell *cell;
    bool has_river, has_road;
};

struct tally {
    int biomes[BIOME_COUNT], land, sea, lake;
    float low, high;
    double sum;
};

static bool is_inside(const struct game_cell *cell, struct position at)
{
    bool is_left = true, is_right = true;
    for (int i = 0; i < cell->corner_count; i++) {
        struct position from = cell->corners[i], to = cell->corners[(i + 1) % cell->corner_count];
        double side = (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
        is_left &= side <= 0;
        is_right &= side >= 0;
    }
    return is_left || is_right;
}

static struct tally tally_of(const struct scene *scene, const struct game_cell *cell,
                             struct region box)
{
    SCRATCH(struct patch, patch, 1);
    SCRATCH(int, biomes, TILE_CELLS);
    struct window window = window_over(box, SAMPLES, SAMPLES);
    struct tally tally = {.low = INFINITY, .high = -INFINITY};
    patch_fill(patch, scene->world, &window, WANT_COVER);
    biome_classify(patch, biomes);
    struct offset at;
    RECT_EACH (at, ((struct rect){0, 0, SAMPLES, SAMPLES})) {
        int i = patch_index(patch, at.x, at.y);
        enum water_kind water = patch_water_at(patch, i, scene->traits->sea_level);
        if (patch->absent[i] || !is_inside(cell, (struct position){axis_position(&window.x, at.x),
                                                                   axis_position(&window.y, at.y)}))
            continue;
        tally.sea += water == WATER_SEA;
        tally.lake += water == WATER_LAKE;
        tally.sum += (double)patch->height[i];
        if (water == WATER_SEA || water == WATER_LAKE)
            continue;
        tally.land++;
        tally.biomes[biomes[i]]++;
        tally.low = min_float(tally.low, patch->height[i]);
        tally.high = max_float(tally.high, patch->height[i]);
    }
    return tally;
}

static const char *terrain_of(const struct tally *tally, const struct traits *traits, double width)
{
    double rise = (double)((tally->high - tally->low) * traits->unit_metres);
    if (tally->land < tally->sea + tally->lake)
        return tally->sea >= tally->lake ? "sea" : "lake";
    return rise > fmin(MOUNTAIN_RISE * width, MOUNTAIN_METRES) ? "mountains"
           : rise > fmin(HILL_RISE * width, HILL_METRES)       ? "hills"
                                                               : "plain";
}

static const char *cover_of(const struct tally *tally, const struct traits *traits)
{
    int most = 0;
    for (int i = 0; i < BIOME_COUNT; i++)
        most = tally->biomes[i] > tally->biomes[most] ? i : most;
    return tally->land > 0 && trees_grow_on(traits) ? biome_name(most) : "";
}

static void note_river(void *context, const struct reach *reach)
{
    struct keying *job = context;
    job->has_river |= is_inside(job->cell, reach->to);
}

static void note_road(void *context, const struct segment *segment)
{
    struct keying *job = context;
    for (int i = 0; i <= PIECES_ACROSS && segment->kind != WAY_FERRY; i++)
        job->has_road |=
            is_inside(job->cell, segment_part(segment, 0, (double)i / PIECES_ACROSS).to);
}

static void note_place(void *context, const struct place *place, struct vec2 shift)
{
    struct keying *job = context;
    if (is_inside(job->cell, position_along(place->at, shift, 1)))
        buffer_format(&job->places, "%s%s (%s)", job->places.length ? "; " : "", place->name,
                      place_kind_name(place->kind));
}

static void put_cell(void *context, const struct game_cell *cell)
{
    struct keying *job = context;
    const struct scene *scene = job->extract->scene;
    const struct traits *traits = scene->traits;
    /* Where a world wraps, a cell on the seam is at both edges, and its number is the last. */
    struct position centre =
        position_along(cell->centre, (struct vec2){-1, -1}, 1e-6 * cell->width);
    if (!*cell->name || !region_contains(window_region(&job->extract->window), centre.x, centre.y))
        return;
    struct region box = region_around(cell->centre, 1.2 * cell->width);
    double piece = cell->width / PIECES_ACROSS, area = LEAST_RIVER * traits->largest_basin;
    job->cell = cell;
    job->has_river = job->has_road = false;
    job->row.length = job->places.length = 0;
    reaches_visit(scene->world, (struct reach_query){box, piece, area, area}, note_river, job);
    if (scene->places) {
        query_roads(scene->places, box, piece, note_road, job);
        query_places(scene->places, box, note_place, job);
    }
    struct tally tally = tally_of(scene, cell, box);
    quote_for_csv(&job->row, job->extract->title);
    buffer_format(&job->row, ",%s,%d,%d,%s,%s,%.4g,%s,%s,%s,", cell->name, cell->column, cell->row,
                  terrain_of(&tally, traits, cell->width), cover_of(&tally, traits),
                  tally.sum / max_int(tally.land + tally.sea + tally.lake, 1),
                  tally.land && tally.sea ? "yes" : "no", job->has_river ? "yes" : "no",
                  job->has_road ? "yes" : "no");
    quote_for_csv(&job->row, buffer_text(&job->places));
    buffer_add_text(&job->row, "\n");
    fputs(buffer_text(&job->row), job->stream);
}

static bool grid_key_write(const struct extract *extract, FILE *stream, struct error *error)
{
    struct keying job = {extract, .stream = stream};
    fputs("map,cell,column,row,terrain,cover,height,coast,river,road,places\n", stream);
    game_cells_visit(extract->scene, window_region(&extract->window), put_cell, &job);
    bool ok = buffer_check(&job.row, error) && buffer_check(&job.places, error);
    buffer_free(&job.row);
    buffer_free(&job.places);
    return ok;
}

const struct format GRID_KEY_FORMAT = {
    .name = "key",
    .extensions = {".csv"},
    .write_features = grid_key_write,
    .contents = "key",
};
