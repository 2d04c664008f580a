#include "terrain/channels.h"

#include "base/resample.h"

static const float WIDTH_PER_ROOT_AREA = 0.0075F; /* half the width, in cells */
static const float LEAST_WIDTH = 0.62F;           /* half the width, in points */
static const float BANK_WIDTH = 1.1F;             /* cells over which a channel meets the ground */
static const float FAINTEST = 0.7F;               /* the cover of a stream that was widened */
static const float FIRST_COVER = 0.4F; /* and of one that is only just large enough to show */
static const float NODE_REACH = 4;     /* cells from a node's cell to its curve's end */

/* A stream shows if this many points drain through it. On a coarse map the largest rivers show
 * with fewer, and the very largest always do: those are shares of its area. */
static const float VISIBLE_AREA = 330, LARGE_VISIBLE_AREA = 40, LARGE = 0.3F, VERY_LARGEST = 0.7F;

/* In cells: a bend is drawn in straight pieces, one more for each time that a step fits in this. */
static const float PIECE_STEP = 0.35F;

/* Channels are cut in from the first of these steps, in cells, and fully at the second. */
static const float CUTTING_START = 0.999F, CUTTING_FULL = 0.5F;

enum { MOST_PIECES = 6 };

/* A place on a river, in cells from the node that draws it. Nothing is measured from the tile, so
 * a point gets the same bits whichever tile it is in. */
struct station {
    float x, y, level, half_width;
};

struct drawing {
    const struct rivers *rivers;
    int width, height;
    double columns[TILE_WIDTH], rows[TILE_HEIGHT]; /* where the points lie */
    double node_x, node_y;
    float step_x, step_y, step;
    float least_area; /* of a stream that shows */
    bool is_cutting;
    float margin;            /* how far past its bank a river has any effect */
    float gap[TILE_CELLS];   /* to the nearest bank; negative in the water */
    float level[TILE_CELLS]; /* of that river */
    float *cover;
};

KERNEL_PART void draw_piece(struct drawing *restrict drawing, struct station from,
                            struct station to, float strength)
{
    float drawn_width = greater(from.half_width, LEAST_WIDTH * drawing->step);
    float reach = greater(drawn_width, to.half_width) + drawing->margin + drawing->step / 2;
    float node_x = (float)(drawing->node_x - drawing->columns[0]);
    float node_y = (float)(drawing->node_y - drawing->rows[0]);
    int left = max_int(0, (int)floorf((node_x + lesser(from.x, to.x) - reach) / drawing->step_x));
    int right = min_int(drawing->width - 1,
                        (int)ceilf((node_x + greater(from.x, to.x) + reach) / drawing->step_x));
    int top = max_int(0, (int)floorf((node_y + lesser(from.y, to.y) - reach) / drawing->step_y));
    int bottom = min_int(drawing->height - 1,
                         (int)ceilf((node_y + greater(from.y, to.y) + reach) / drawing->step_y));
    float run_x = to.x - from.x;
    float run_y = to.y - from.y;
    float per_step = 1 / drawing->step;
    double origin = drawing->node_x;
    float least_width = LEAST_WIDTH * drawing->step;
    strength *= mix(FAINTEST, 1, saturate(2 * from.half_width / drawn_width));
    float *restrict cover = drawing->cover;
    for (int y = top; y <= bottom; y++) {
        float south = (float)(drawing->rows[y] - drawing->node_y) - from.y;
        for (int x = left, i = y * drawing->width + left; x <= right; x++, i++) {
            float east = (float)(drawing->columns[x] - origin) - from.x;
            float along;
            float distance = distance_to_segment(east, south, run_x, run_y, &along);
            float half_width = mix(from.half_width, to.half_width, along);
            float inside = (greater(half_width, least_width) - distance) * per_step + 0.5F;
            cover[i] = greater(cover[i], strength * saturate(inside));
            float gap = distance - half_width;
            float level = mix(from.level, to.level, along);
            drawing->level[i] = gap < drawing->gap[i] ? level : drawing->level[i];
            drawing->gap[i] = lesser(gap, drawing->gap[i]);
        }
    }
}

KERNEL_PART struct station station_between(struct station a, struct station b, float share)
{
    return (struct station){mix(a.x, b.x, share), mix(a.y, b.y, share),
                            mix(a.level, b.level, share), mix(a.half_width, b.half_width, share)};
}

static float half_width_of(const struct river_node *node)
{
    return WIDTH_PER_ROOT_AREA * sqrtf(node->area);
}

static struct station station_after(const struct rivers *rivers, struct station station,
                                    const struct river_node *node)
{
    const struct river_node *next = &rivers->nodes[node->next];
    float x, y;
    rivers_offset(rivers, node, next, &x, &y);
    return (struct station){station.x + x, station.y + y, next->level, half_width_of(next)};
}

/* Each node draws the bend round the next one, from midpoint to midpoint. So a tributary ends on
 * the very curve of the river that it joins. */
VECTORIZED static void draw_bend(struct drawing *drawing, const struct river_node *node)
{
    const struct rivers *rivers = drawing->rivers;
    struct station here = {0, 0, node->level, half_width_of(node)};
    struct station corner = station_after(rivers, here, node);
    struct station after = station_after(rivers, corner, &rivers->nodes[node->next]);
    struct station start = station_between(here, corner, 0.5F);
    struct station end = station_between(corner, after, 0.5F);
    float excess = node->area / drawing->least_area - 1;
    float strength = excess < 0 ? 0 : mix(FIRST_COVER, 1, saturate(excess));
    int pieces = clamp_int((int)(PIECE_STEP / drawing->step), 1, MOST_PIECES);
    struct station from = start;
    for (int i = 1; i <= pieces; i++) {
        float share = (float)i / (float)pieces;
        struct station to = station_between(station_between(start, corner, share),
                                            station_between(corner, end, share), share);
        draw_piece(drawing, from, to, strength);
        from = to;
    }
}

/* Draws the copy of the world that has its corner at (left, top). */
static void draw_copy(struct drawing *drawing, double left, double top, double reach)
{
    const struct rivers *rivers = drawing->rivers;
    int first_row = (int)clamp_double(drawing->rows[0] - top - reach, 0, rivers->size.height);
    int end_row = (int)clamp_double(drawing->rows[drawing->height - 1] - top + reach + 1, 0,
                                    rivers->size.height);
    int end = rivers_find(rivers, end_row * rivers->size.width);
    for (int i = rivers_find(rivers, first_row * rivers->size.width); i < end; i++) {
        const struct river_node *node = &rivers->nodes[i];
        drawing->node_x = left + (double)node->x;
        drawing->node_y = top + (double)node->y;
        if (drawing->node_x > drawing->columns[0] - reach &&
            drawing->node_x < drawing->columns[drawing->width - 1] + reach &&
            (drawing->is_cutting || node->area >= drawing->least_area) && node->next != i)
            draw_bend(drawing, node);
    }
}

VECTORIZED static void cut_channels(const struct drawing *restrict drawing, float strength,
                                    const float *restrict water, float *restrict heights)
{
    for (int i = 0; i < drawing->width * drawing->height; i++) {
        float level = drawing->level[i];
        level = heights[i] <= water[i] && level <= water[i] ? heights[i] : level;
        heights[i] = mix(heights[i], level, strength * smoothstep(BANK_WIDTH, 0, drawing->gap[i]));
    }
}

/* Which copy of a world that wraps `position` lies in. */
static int copy_at(double position, int side, bool wraps)
{
    return wraps ? (int)floor(position / side) : 0;
}

static float least_visible_area(const struct rivers *rivers, float step)
{
    float large = clamp(LARGE_VISIBLE_AREA * square(step), LARGE * rivers->most_area,
                        VERY_LARGEST * rivers->most_area);
    return greater(rivers->least_area, lesser(VISIBLE_AREA * square(step), large));
}

void channels_draw(const struct rivers *rivers, const struct window *tile, const float *water,
                   float *heights, float *cover)
{
    struct drawing drawing;
    drawing.rivers = rivers;
    drawing.width = tile->x.count;
    drawing.height = tile->y.count;
    drawing.step_x = (float)tile->x.step;
    drawing.step_y = (float)tile->y.step;
    drawing.step = greater(drawing.step_x, drawing.step_y);
    drawing.least_area = least_visible_area(rivers, drawing.step);
    drawing.cover = cover;
    float cutting = smoothstep(CUTTING_START, CUTTING_FULL, drawing.step);
    drawing.is_cutting = cutting > 0;
    drawing.margin = cutting > 0 ? BANK_WIDTH : 0;
    for (int i = 0; i < window_count(tile); i++) {
        cover[i] = drawing.level[i] = 0;
        drawing.gap[i] = BANK_WIDTH;
    }

    for (int x = 0; x < drawing.width; x++)
        drawing.columns[x] = axis_position(&tile->x, x);
    for (int y = 0; y < drawing.height; y++)
        drawing.rows[y] = axis_position(&tile->y, y);

    double reach = (double)(NODE_REACH + drawing.margin + 2 * drawing.step +
                            WIDTH_PER_ROOT_AREA * sqrtf(rivers->most_area));
    struct size size = rivers->size;
    int last_x = copy_at(drawing.columns[drawing.width - 1] + reach, size.width, rivers->wraps);
    int last_y = copy_at(drawing.rows[drawing.height - 1] + reach, size.height, rivers->wraps);
    for (int y = copy_at(drawing.rows[0] - reach, size.height, rivers->wraps); y <= last_y; y++)
        for (int x = copy_at(drawing.columns[0] - reach, size.width, rivers->wraps); x <= last_x;
             x++)
            draw_copy(&drawing, (double)x * size.width, (double)y * size.height, reach);
    if (cutting > 0)
        cut_channels(&drawing, cutting, water, heights);
}
