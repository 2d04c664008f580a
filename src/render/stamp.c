#include "render/stamp.h"

#include "base/memory.h"
#include "base/scalar.h"

/* A corner of the cube, in steps east, south and down from the top's north-west corner. */
struct corner {
    int east, south, down;
};

/* A face spans `along` and `across` from `from`. An edge has only `along`. */
static const struct {
    struct corner from, along, across;
} PARTS[PART_COUNT] = {
    [FACE_TOP] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
    [FACE_LEFT] = {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
    [FACE_RIGHT] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    [EDGE_NORTH] = {{0, 0, 0}, {1, 0, 0}, {0}},
    [EDGE_WEST] = {{0, 0, 0}, {0, 1, 0}, {0}},
    [EDGE_SOUTH] = {{0, 1, 0}, {1, 0, 0}, {0}},
    [EDGE_EAST] = {{1, 0, 0}, {0, 1, 0}, {0}},
    [EDGE_LEFT] = {{0, 1, 0}, {0, 0, 1}, {0}},
    [EDGE_FRONT] = {{1, 1, 0}, {0, 0, 1}, {0}},
    [EDGE_RIGHT] = {{1, 0, 0}, {0, 0, 1}, {0}},
    [EDGE_LEFT_FOOT] = {{0, 1, 1}, {1, 0, 0}, {0}},
    [EDGE_RIGHT_FOOT] = {{1, 0, 1}, {0, 1, 0}, {0}},
};

/* Decides which face has a cell whose centre is on the edge between two. */
static const double TIE_BREAK = 1e-4;

static struct offset project(struct stamp_shape shape, struct corner corner)
{
    return (struct offset){corner.east * shape.east.x + corner.south * shape.south.x,
                           corner.east * shape.east.y + corner.south * shape.south.y +
                               corner.down * shape.rise};
}

static struct dot *cut_face(struct dot *out, struct stamp_shape shape, struct offset from,
                            struct offset along, struct offset across)
{
    double area = along.x * across.y - along.y * across.x;
    for (int y = 0; y < stamp_height(shape); y++) {
        for (int x = shape.south.x; x < shape.east.x; x++) {
            double right = x + 0.5 + TIE_BREAK - from.x;
            double down = y + 0.5 - from.y;
            double u = (right * across.y - down * across.x) / area;
            double v = (down * along.x - right * along.y) / area;
            if (u >= 0 && u < 1 && v >= 0 && v < 1)
                *out++ =
                    (struct dot){(int16_t)x, (int16_t)y, (uint8_t)(u * 256), (uint8_t)(v * 256), 0};
        }
    }
    return out;
}

/* The character whose stroke lies `depth` of the way down its cell. */
static char glyph_at_depth(double depth, bool falls)
{
    static const struct {
        double depth;
        char glyph;
    } STROKES[] = {{0.8, '_'}, {0.55, '.'}, {0.3, '-'}};
    for (int i = 0; i < COUNT_OF(STROKES); i++)
        if (depth > STROKES[i].depth)
            return STROKES[i].glyph;
    return falls ? '`' : '\'';
}

static struct dot *trace_sloping_edge(struct dot *out, struct offset from, struct offset along)
{
    bool falls = along.x > 0;
    for (int i = 0; i < abs(along.x); i++) {
        double y = from.y + (i + 0.5) * along.y / abs(along.x) - TIE_BREAK;
        char glyph = glyph_at_depth(y - floor(y), falls);
        if (abs(along.x) == along.y)
            glyph = falls ? '\\' : '/';
        *out++ = (struct dot){(int16_t)(falls ? from.x + i : from.x - 1 - i), (int16_t)floor(y),
                              .glyph = glyph};
    }
    return out;
}

/* An upright edge runs between two columns of cells. It takes the one inside the cube. */
static struct dot *trace_upright_edge(struct dot *out, struct offset from, int length,
                                      bool is_right)
{
    for (int y = from.y; y < from.y + length; y++)
        *out++ = (struct dot){(int16_t)(from.x - is_right), (int16_t)y, .glyph = '|'};
    return out;
}

bool stamp_create(struct stamp *stamp, struct stamp_shape shape, struct error *error)
{
    int longest_edge = max_int(stamp_width(shape), stamp_height(shape));
    int most = stamp_width(shape) * stamp_height(shape) + PART_COUNT * longest_edge;
    struct dot *end = stamp->dots = memory_array(most, sizeof *end, error);
    if (!end)
        return false;
    stamp->starts[0] = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        struct offset from = project(shape, PARTS[part].from);
        struct offset along = project(shape, PARTS[part].along);
        if (part < FACE_COUNT)
            end = cut_face(end, shape, from, along, project(shape, PARTS[part].across));
        else if (along.x != 0)
            end = trace_sloping_edge(end, from, along);
        else if (part == EDGE_LEFT || shape.east.y > 0) /* an oblique stamp has no room for more */
            end = trace_upright_edge(end, from, along.y, part == EDGE_RIGHT);
        stamp->starts[part + 1] = (int)(end - stamp->dots);
    }
    return true;
}
