/* The brush that draws cubes in printable ASCII. */
#include "render/cubes.h"

#include "base/memory.h"
#include "base/random.h"

/* Where colour cannot shade the faces, their fill does. */
static const char DARK_FILLS[FACE_COUNT] = {
    [FACE_TOP] = ' ', [FACE_LEFT] = ':', [FACE_RIGHT] = '#'};
static const char PLAIN_FILLS[FACE_COUNT] = {
    [FACE_TOP] = '.', [FACE_LEFT] = '#', [FACE_RIGHT] = '/'};

static const color EDGE_INK = 0x0a0c14, RIPPLE_INK = 0xffffff;
static const float CREASE_STRENGTH = 0.85F, SEAM_STRENGTH = 0.3F, RIPPLE_STRENGTH = 0.3F;
static const float OPENNESS_BY_A_WALL = 0.9F;
/* One cell of water in this many has a ripple. */
enum { RIPPLE_RARITY = 9 };

struct brush {
    const struct voxels *voxels;
    const struct canvas *canvas;
    struct stamp stamp;
    enum tones tones;
};

static bool has_ripple(const struct cube *cube, int dot)
{
    uint32_t hash =
        random_point(random_column(cube->east), random_row(cube->south, random_column(dot)));
    return (hash >> 16) % RIPPLE_RARITY == 0;
}

static struct cell face_cell(const struct brush *brush, const struct cube *cube,
                             enum stamp_part face)
{
    struct cell cell = {(unsigned char)PLAIN_FILLS[face], 0, COLOR_CLEAR, COLOR_CLEAR};
    if (brush->tones == TONES_BASIC) {
        cell.glyph = (unsigned char)DARK_FILLS[face];
        cell.paper = cube->tint;
        cell.ink = EDGE_INK;
    } else if (brush->tones == TONES_FULL) {
        bool walled = face == FACE_TOP &&
                      voxels_top(brush->voxels, cube->east, cube->south - 1) > cube->layer;
        cell.glyph = ' ';
        cell.paper = cubes_shade(cube, face, walled ? OPENNESS_BY_A_WALL : 1);
    }
    return cell;
}

static void draw_face(const struct brush *brush, const struct cube *cube, enum stamp_part face)
{
    struct cell plain = face_cell(brush, cube, face);
    struct cell ripple = plain;
    ripple.glyph = '~';
    if (brush->tones != TONES_NONE)
        ripple.ink = color_mix(plain.paper, RIPPLE_INK, RIPPLE_STRENGTH);
    bool is_water = cube->is_water && face == FACE_TOP;
    if (is_water)
        plain.glyph = ' ';
    for (int i = brush->stamp.starts[face]; i < brush->stamp.starts[face + 1]; i++) {
        const struct dot *dot = &brush->stamp.dots[i];
        struct cell *cell = canvas_at(brush->canvas, cube->at.x + dot->x, cube->at.y + dot->y);
        if (cell)
            *cell = is_water && (cube->layer > 0 || has_ripple(cube, i)) ? ripple : plain;
    }
}

/* An edge keeps the paper that it is drawn on, which may belong to a cube behind. */
static void draw_edge(const struct brush *brush, const struct cube *cube, enum stamp_part edge,
                      bool is_crease)
{
    for (int i = brush->stamp.starts[edge]; i < brush->stamp.starts[edge + 1]; i++) {
        const struct dot *dot = &brush->stamp.dots[i];
        struct cell *cell = canvas_at(brush->canvas, cube->at.x + dot->x, cube->at.y + dot->y);
        if (!cell || (!is_crease && cell->glyph != ' '))
            continue;
        /* A face that is one cell tall has no room for both its fill and its edges. */
        if (brush->voxels->iso.shape.rise == 1 && (cell->glyph == '#' || cell->glyph == ':'))
            continue;
        cell->glyph = (unsigned char)dot->glyph;
        if (brush->tones == TONES_NONE)
            continue;
        if (cell->paper == COLOR_CLEAR)
            cell->ink = cube->tint;
        else if (brush->tones == TONES_BASIC)
            cell->ink = EDGE_INK;
        else
            cell->ink =
                color_mix(cell->paper, EDGE_INK, is_crease ? CREASE_STRENGTH : SEAM_STRENGTH);
    }
}

static void draw_cube(void *context, const struct cube *cube)
{
    const struct brush *brush = context;
    /* Faint seams show the single cubes, but without colour they would be a thicket. */
    bool shows_seams = brush->tones == TONES_FULL && !cube->is_water;
    for (enum stamp_part part = 0; part < PART_COUNT; part++) {
        bool is_crease = cube->creases >> part & 1;
        if (!(cube->parts >> part & 1))
            continue;
        if (part < FACE_COUNT)
            draw_face(brush, cube, part);
        else if (is_crease || shows_seams)
            draw_edge(brush, cube, part, is_crease);
    }
}

bool cubes_draw_characters(const struct voxels *voxels, const struct canvas *canvas,
                           struct error *error)
{
    struct brush brush = {.voxels = voxels, .canvas = canvas, .tones = voxels->iso.scene->tones};
    if (!stamp_create(&brush.stamp, voxels->iso.shape, error))
        return false;
    canvas_fill(canvas, CELL_BLANK);
    cubes_traverse(voxels, 0, canvas->height, draw_cube, &brush);
    free(brush.stamp.dots);
    return true;
}
