#include "render/map/map_towns.h"

#include "places/query.h"
#include "render/cells/strokes.h"
#include "render/town/models.h"

enum { GLYPH_MIDDLE_DOT = 0xb7, GLYPH_SQUARE = 0x25a0, PALE_GROUND = 196 };

/* A Braille pattern is its first code plus a bit for each dot. */
enum { GLYPH_BRAILLE = 0x2800, BRAILLE_PATTERNS = 256, BRAILLE_COLUMNS = 2, BRAILLE_ROWS = 4 };
static const uint8_t BRAILLE_DOTS[BRAILLE_ROWS][BRAILLE_COLUMNS] = {
    {1, 8}, {2, 16}, {4, 32}, {64, 128}};

/* In cells, each shows once the world is so many columns across. */
static const double LEAST_COLUMNS[WAY_KIND_COUNT] = {
    [WAY_ROAD] = 40, [WAY_TRACK] = 130, [WAY_FERRY] = 75};
/* In metres: the widest column or pixel that shows a town's buildings and fields, and its streets.
 */
static const double WIDEST_FOR_HOUSES = 26, WIDEST_FOR_STREETS = 9;

static const color LIGHT_DOTS = 0xfff0c0, DARK_DOTS = 0x684020;

struct marking {
    const struct scene *scene;
    const struct cell_map *map;
};

/* The dots in a cell. A console of 16 colours may have no Braille. */
static struct size dots_in_cell(const struct marking *job)
{
    return job->map->has_blocks && job->scene->tones != TONES_BASIC
               ? (struct size){BRAILLE_COLUMNS, BRAILLE_ROWS}
               : (struct size){1, 1};
}

static void dot(const struct marking *job, enum way_kind kind, struct offset at)
{
    const struct cell_map *map = job->map;
    const struct scene *scene = job->scene;
    struct size dots = dots_in_cell(job);
    struct offset in = {at.x / dots.width, at.y / dots.height};
    struct cell *cell = at.x < 0 || at.y < 0 ? NULL : canvas_at(&map->canvas, in.x, in.y);
    if (!cell || (kind == WAY_FERRY && (in.x + map->origin.x + in.y + map->origin.y) & 1))
        return;
    /* Roads share valleys with rivers, and would cut them to pieces. */
    if (strokes_is_box(cell->glyph))
        return;
    int glyph = map->has_blocks                                   ? GLYPH_MIDDLE_DOT
                : scene->tones == TONES_NONE && kind != WAY_FERRY ? '-'
                                                                  : '.';
    if (dots.width > 1)
        glyph =
            (cell->glyph / BRAILLE_PATTERNS == GLYPH_BRAILLE / BRAILLE_PATTERNS ? cell->glyph
                                                                                : GLYPH_BRAILLE) |
            BRAILLE_DOTS[at.y % BRAILLE_ROWS][at.x % BRAILLE_COLUMNS];
    map_overprint(scene, glyph, false, cell);
    if (scene->tones < TONES_BASIC)
        cell->ink = kind == WAY_FERRY || kind == WAY_BROOK        ? paints_way(scene, kind)
                    : color_brightness(cell->paper) > PALE_GROUND ? DARK_DOTS
                                                                  : LIGHT_DOTS;
}

/* One dot in each column of dots that the segment crosses, or in each row if it is steep. */
static void dot_segment(void *context, const struct segment *segment)
{
    const struct marking *job = context;
    const struct cell_map *map = job->map;
    if (job->scene->traits->span < LEAST_COLUMNS[segment->kind] * map->step)
        return;
    struct screen_point from = map_cell_of(map, segment->from), to = map_cell_of(map, segment->to);
    struct size dots = dots_in_cell(job);
    from = (struct screen_point){dots.width * from.x, dots.height * from.y};
    to = (struct screen_point){dots.width * to.x, dots.height * to.y};
    bool is_steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    double start = is_steep ? from.y : from.x, end = is_steep ? to.y : to.x;
    double limit = is_steep ? dots.height * map->canvas.height : dots.width * map->canvas.width;
    int last = (int)clamp_double(ceil(fmax(start, end) - 0.5), 0, limit);
    for (int i = (int)clamp_double(ceil(fmin(start, end) - 0.5), 0, limit); i < last; i++) {
        double share = (i + 0.5 - start) / (end - start);
        double across =
            is_steep ? from.x + share * (to.x - from.x) : from.y + share * (to.y - from.y);
        int other = (int)floor(clamp_double(snap(across), -1, INT16_MAX));
        dot(job, segment->kind, is_steep ? (struct offset){other, i} : (struct offset){i, other});
    }
}

static void mark_fields(void *context, const struct town *town, struct vec2 shift)
{
    const struct marking *job = context;
    struct window window = map_window(job->map, 1, 1);
    struct offset lot, at;
    RECT_EACH (lot, town_lots(town)) {
        enum land_use use = town_use_of(town, lot);
        if (land_is_field(use))
            RECT_EACH (at, window_points_in(&window, town_lot_region(town, lot, shift)))
                *canvas_at(&job->map->canvas, at.x, at.y) =
                    map_character(job->scene->tones, '"', paints_land(job->scene, use));
    }
}

static void mark_buildings(void *context, const struct town *town, struct vec2 shift)
{
    const struct marking *job = context;
    struct window window = map_window(job->map, 1, 1);
    struct offset at;
    for (int i = town->building_count - 1; i >= 0; i--) {
        const struct building *building = &town->buildings[i];
        struct vec2 least = {window.x.step / 2, window.y.step / 2};
        RECT_EACH (at, window_points_in(&window, model_footprint(building, shift, least))) {
            struct cell *cell = canvas_at(&job->map->canvas, at.x, at.y);
            map_overprint(job->scene,
                          building_floats(building) ? 'v'
                          : job->map->has_blocks    ? GLYPH_SQUARE
                                                    : '#',
                          false, cell);
            if (job->scene->tones != TONES_NONE)
                cell->ink = paints_from_above(job->scene, building);
        }
    }
}

void map_towns_draw(const struct scene *scene, const struct cell_map *map)
{
    const struct places *places = scene_places(scene);
    struct marking job = {scene, map};
    struct window window = map_window(map, 1, 1);
    struct region region = window_region(&window);
    if (!places)
        return;
    if (map->step <= WIDEST_FOR_HOUSES)
        query_towns(places, region, mark_fields, &job);
    /* Bends that are smaller than a cell would only thicken the line. */
    (map->step <= WIDEST_FOR_STREETS ? query_ways : query_roads)(
        places, region, CELL_ASPECT * map->step, dot_segment, &job);
    if (map->step <= WIDEST_FOR_HOUSES)
        query_towns(places, region, mark_buildings, &job);
}
