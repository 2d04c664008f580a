#include "render/map/map_rivers.h"

#include "render/cells/cell_mask.h"
#include "render/cells/strokes.h"
#include "render/streams.h"

#include <stdlib.h>

/* For one square per cell. map_rivers_draw scales it for quarter cells and narrow maps. */
static const struct stream_rule RULE = {.stem_squares = 32,
                                        .stem_share = 0.011F,
                                        .source_squares = 4,
                                        .source_share = 0.0018F,
                                        .spur = 2};

/* Squares traced beyond each edge of the map, because their streams affect those inside. */
enum { MARGIN = 4 };

/* In cells: how far a river's mouth may be extended to reach water. */
enum { LONGEST_ESTUARY = 3 };

/* A river stays a line up to this multiple of MAP_RIVERS_WIDEST_LINE, so that the line overlaps the
 * wide water. */
static const float OVERLAP = 1.15F;

/* Quarter blocks follow curves well, but look too thick on a map under WIDE_WIDTH columns. One
 * under ROOMY_WIDTH shows fewer rivers. */
enum {
    WIDE_WIDTH = 76,
    ROOMY_WIDTH = 40,
    UPPER_QUARTERS = 3,
    LOWER_QUARTERS = 12,
    ALL_QUARTERS = 15,
    THIN_EIGHTHS = 2
};

/* A drawn line is pale, except on ground that is brighter than this. */
enum { BRIGHTEST_BANK = 196 };
static const color PALE_RIVER = 0x98e4ff, DARK_RIVER = 0x2070e0;

struct drawing {
    const struct scene *scene;
    const struct cell_map *map;
    const struct map_ground *ground;
    int fineness; /* squares along each side of a cell */
    struct streams streams;
};

static const struct map_ground *ground_at(const struct drawing *job, struct offset at)
{
    return &job->ground[rect_index(canvas_rect(&job->map->canvas), at)];
}

static bool is_water(const struct drawing *job, struct offset at)
{
    return canvas_at(&job->map->canvas, at.x, at.y) && cell_mask_is_most(ground_at(job, at)->water);
}

static bool has_line(const struct drawing *job, struct offset square)
{
    const struct stream *stream = streams_at(&job->streams, square);
    return stream && stream->width <= OVERLAP * MAP_RIVERS_WIDEST_LINE * (float)job->map->step;
}

static bool is_outlet(const void *context, struct offset square)
{
    const struct drawing *job = context;
    struct offset from =
        offset_by(square, -job->fineness * job->map->origin.x, -job->fineness * job->map->origin.y);
    struct offset at = {from.x / job->fineness, from.y / job->fineness};
    if (from.x < 0 || from.y < 0 || !canvas_at(&job->map->canvas, at.x, at.y))
        return false;
    return job->fineness == 1
               ? is_water(job, at)
               : cell_mask_fills_quarter(ground_at(job, at)->water, from.x % 2 + from.y % 2 * 2);
}

static void draw_line(const struct drawing *job, struct offset at)
{
    const struct scene *scene = job->scene;
    struct offset square = offset_by(at, job->map->origin.x, job->map->origin.y);
    if (!has_line(job, square) || is_water(job, at))
        return;
    unsigned links = streams_links(&job->streams, square);
    color paper = ground_at(job, at)->tint;
    color ink = scene->tones == TONES_BASIC                ? ANSI_BLUE
                : color_brightness(paper) > BRIGHTEST_BANK ? DARK_RIVER
                                                           : PALE_RIVER;
    *canvas_at(&job->map->canvas, at.x, at.y) =
        scene_cell(scene, strokes_junction(links, job->map->has_blocks), ink, paper);

    /* Without colour, only a gap sets a river off from the marks beside it. */
    for (int x = -1; scene->tones == TONES_NONE && x <= 1; x += 2)
        if (canvas_at(&job->map->canvas, at.x + x, at.y) &&
            !has_line(job, offset_by(square, x, 0)) && !is_water(job, offset_by(at, x, 0)))
            *canvas_at(&job->map->canvas, at.x + x, at.y) = CELL_BLANK;
}

/* The quarters of a cell that are river, less one that is only the corner between two others. */
static int river_quarters(const struct drawing *job, struct offset at)
{
    struct offset first = {2 * (at.x + job->map->origin.x), 2 * (at.y + job->map->origin.y)};
    int quarters = 0, corner = 0;
    for (int i = 0; i < 4; i++) {
        struct offset square = offset_by(first, i % 2, i / 2);
        unsigned inward =
            1U << (i % 2 ? SIDE_WEST : SIDE_EAST) | 1U << (i / 2 ? SIDE_NORTH : SIDE_SOUTH);
        if (has_line(job, square)) {
            quarters |= 1 << i;
            corner = streams_links(&job->streams, square) == inward ? 1 << i : corner;
        }
    }
    return quarters & ~corner;
}

static void draw_quarters(const struct drawing *job, struct offset at)
{
    int quarters = river_quarters(job, at);
    const struct map_ground *ground = ground_at(job, at);
    if (quarters == 0 || ground->water == UINT64_MAX)
        return;
    for (int i = 0; i < 4; i++)
        quarters |= cell_mask_fills_quarter(ground->water, i) << i;
    color river = job->scene->stream_color;
    struct cell cell = {glyph_quadrants(quarters), 0, river, ground->tint};
    /* A quarter is twice as tall as it is wide, so a level stretch is thinned. */
    if (quarters == LOWER_QUARTERS && !ground->water)
        cell.glyph = glyph_lower_eighths(THIN_EIGHTHS);
    else if (quarters == UPPER_QUARTERS && !ground->water)
        cell = (struct cell){glyph_lower_eighths(8 - THIN_EIGHTHS), 0, ground->tint, river};
    else if (quarters == ALL_QUARTERS)
        cell = (struct cell){' ', 0, COLOR_CLEAR, river};
    *canvas_at(&job->map->canvas, at.x, at.y) = cell;
}

bool map_rivers_draw(const struct scene *scene, const struct cell_map *map,
                     const struct map_ground *ground, struct error *error)
{
    struct rect cells = canvas_rect(&map->canvas);
    /* Without colour, a small map has no room for rivers between its marks. */
    if (scene->tones == TONES_NONE && cells.width < ROOMY_WIDTH)
        return true;
    bool has_quarters = map->has_blocks && scene->tones < TONES_BASIC && cells.width >= WIDE_WIDTH;
    int fineness = has_quarters ? 2 : 1;
    struct rect squares = {fineness * map->origin.x, fineness * map->origin.y,
                           fineness * cells.width, fineness * cells.height};
    struct drawing job = {scene,
                          map,
                          ground,
                          fineness,
                          {{map->step / fineness, 0},
                           {0, CELL_ASPECT * map->step / fineness},
                           rect_grown(squares, MARGIN),
                           NULL}};
    struct stream_rule rule = RULE;
    rule.stem_share *= max_float((float)ROOMY_WIDTH / (float)cells.width, 1);
    rule.source_share *= square(max_float((float)ROOMY_WIDTH / (float)cells.width, 1));
    rule.stem_squares *= (float)(fineness * fineness);
    rule.source_squares *= (float)(fineness * fineness);
    if (!streams_trace(&job.streams, scene->world, rule, error))
        return false;
    struct offset at;
    RECT_EACH (at, squares)
        if (streams_at(&job.streams, at) && streams_at(&job.streams, at)->outflow == SIDE_NONE)
            streams_lead_mouth(&job.streams, at, LONGEST_ESTUARY * fineness, is_outlet, &job);
    RECT_EACH (at, cells)
        (has_quarters ? draw_quarters : draw_line)(&job, at);
    free(job.streams.squares);
    return true;
}
