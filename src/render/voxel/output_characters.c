/* A cell's paper is the mean of its samples. Its glyph is the edge that crosses it, or else the
 * texture of what it shows most of. */
#include "render/voxel/output.h"

#include "base/memory.h"
#include "render/layers/layer.h"
#include "render/overlay.h"
#include "render/town/paints.h"
#include "render/voxel/flora.h"
#include "render/voxel/town/props.h"

/* The glyph for an edge, indexed by the cell's first sample under that edge. */
static const char EDGES[SAMPLES_IN_CELL] = {'\'', '\'', '-', '-', '.', '.', '_', '_'};

/* Extra weight for a material's samples in a cell's colour, so that thin rivers and roads show. */
static const int BONUSES[MATERIAL_COUNT] = {
    [MATERIAL_FRESH_WATER] = 2, [MATERIAL_ROAD] = 1, [MATERIAL_PLANKS] = 3, [MATERIAL_WAKE] = 1};

/* A contrast is the share by which ink is mixed from its surface's colour toward white, or on pale
 * paper toward black. */
static const float RIM_CONTRAST = 0.8F, FOAM_CONTRAST = 0.75F, TUFT_CONTRAST = 0.3F,
                   DARK_CONTRAST = 0.55F;
static const float WALL_INK_GAIN = 1.75F, WALL_INK_CONTRAST = 0.1F;
static const float INSHORE_CONTRAST = 0.8F, OFFSHORE_CONTRAST = 0.3F;
static const float RIM_DIMMING = 4;
static const color RIM_SHADE = 0xd0d0d0;
enum { PALE_PAPER = 188, BRIGHTEST_RIM_PAPER = 120, SNOW_WHITE = 225 };

/* The share of cells that have a ripple, for each band of the sea. */
static const float RIPPLES[SEA_BANDS] = {0.5F, 0.3F, 0.18F, 0.1F, 0.07F};
static const float WIDE_RIPPLES = 0.34F; /* on a lake or a wide river, up close */
static const float COAST_GAP = 0.3F;     /* in bands */

static const struct {
    const char *glyphs;
    float share;
} TUFTS[] = {
    [TOP_GRASS] = {"\",'.", 0.15F},
    [TOP_SAND] = {"..:.", 0.18F},
    [TOP_ROCK] = {".,^.:", 0.2F},
    [TOP_SNOW] = {"*..*", 0.22F},
};

/* A field's glyphs repeat along a row, and each row is one further on. */
static const char *const CROPS[LAND_USE_COUNT] = {
    [LAND_WHEAT] = "\\|/", [LAND_GREENS] = "v ", [LAND_PLOUGHED] = "-_", [LAND_LAVENDER] = "i:"};
static const float CROP_CONTRAST = 0.2F, GRAVEL = 0.55F, GRAVEL_SHADE = 0.6F, PLANK_SHADE = 0.4F;

static const color FLOWERS[] = {0xfff070, 0xffffff, 0xffa8c8};
static const float FLOWER_SHARE = 0.007F, DUNE_RIPPLES = 0.3F, WALK_MARKS = 0.5F;

static const char SKY_RULES[] = "=---..";
static const float BRIGHT_STAR = 0.94F;

static const color GRID_INK = 0xffe860;
static const float GRID_DIMMING = 0.78F;

enum edge_kind { EDGE_NONE, EDGE_WATERLINE, EDGE_RIM };

struct edge {
    enum edge_kind kind;
    int glyph;
    const struct run *top; /* the top face whose edge this is */
};

struct cell_samples {
    const struct shaded_column *shaded;
    const struct scene *scene;
    int row;
    const color *colors;
    const uint8_t *materials;
    int counts[MATERIAL_COUNT];
    int main;              /* the sample that stands for the cell */
    const struct run *run; /* the run that holds sample `main` */
    struct edge edge;
    color paper;
    struct game_grid grid;
};

/* The edge where `lower` ends and the next run begins. */
static struct edge edge_above(const struct run *lower)
{
    const struct run *upper = lower + 1;
    bool is_wall_above = upper->face > FACE_TOP;
    struct edge edge = {EDGE_NONE, EDGES[lower->top % SAMPLES_IN_CELL], lower};
    bool falls = lower->across > 0;
    if (lower->face > FACE_TOP && upper->face == FACE_TOP) {
        edge.kind = EDGE_RIM;
        edge.top = upper;
        falls = upper->across < 0;
    } else if (traversal_is_ridge(lower)) {
        edge.kind = EDGE_RIM;
    } else if (lower->face == FACE_TOP && is_wall_above && !column_is_dry(lower->column) &&
               upper->column->kind != TOP_DECK) {
        edge.kind = EDGE_WATERLINE;
    }
    edge.glyph = edge.glyph == '\'' && falls ? '`' : edge.glyph;
    return edge;
}

/* `lowest` is the run of the cell's last sample. */
static void find_edge(struct cell_samples *cell, const struct run *lowest)
{
    for (const struct run *run = lowest; run->top >= cell->row * SAMPLES_IN_CELL && run->top > 0;
         run++) {
        struct edge edge = edge_above(run);
        if (edge.kind > cell->edge.kind)
            cell->edge = edge;
    }
}

static void find_paper(struct cell_samples *cell)
{
    int weights[SAMPLES_IN_CELL];
    int total = 0, red = 0, green = 0, blue = 0;
    cell->main = SAMPLES_IN_CELL / 2;
    /* Most cells are all one thing. */
    if (memcmp(cell->materials, cell->materials + 1, SAMPLES_IN_CELL - 1) == 0) {
        cell->counts[*cell->materials] = SAMPLES_IN_CELL;
        cell->paper = cell->colors[cell->main];
        if (cell->scene->tones == TONES_FULL && *cell->materials == MATERIAL_LAND)
            cell->paper = color_mix(cell->colors[2], cell->colors[SAMPLES_IN_CELL - 3], 0.5F);
        return;
    }
    for (int i = 0; i < SAMPLES_IN_CELL; i++)
        cell->counts[cell->materials[i]]++;
    for (int i = 0; i < SAMPLES_IN_CELL; i++) {
        weights[i] = cell->counts[cell->materials[i]] + BONUSES[cell->materials[i]];
        total += weights[i];
        red += weights[i] * color_red(cell->colors[i]);
        green += weights[i] * color_green(cell->colors[i]);
        blue += weights[i] * color_blue(cell->colors[i]);
    }
    for (int i = 0; i < SAMPLES_IN_CELL; i++)
        cell->main = weights[i] > weights[cell->main] ? i : cell->main;

    cell->paper = cell->scene->tones == TONES_FULL
                      ? color_of(red / total, green / total, blue / total)
                      : cell->colors[cell->main];
}

static struct cell marked(const struct cell_samples *cell, int glyph, color surface, float contrast)
{
    bool is_pale = color_brightness(cell->paper) > PALE_PAPER;
    if (cell->scene->tones == TONES_BASIC)
        return scene_cell(cell->scene, glyph,
                          is_pale || (contrast <= TUFT_CONTRAST) ? ANSI_BLACK : ANSI_WHITE,
                          cell->paper);
    return scene_cell(cell->scene, glyph,
                      is_pale ? color_mix(surface, ANSI_BLACK, DARK_CONTRAST * contrast)
                              : color_mix(surface, ANSI_WHITE, contrast),
                      cell->paper);
}

/* Pale paper is dimmed, so that the line shows light all round a terrace. */
static struct cell rim_cell(const struct cell_samples *cell)
{
    const struct scene *scene = cell->scene;
    color top = shading_top_color(scene, cell->edge.top->column);
    float excess =
        (float)((color_brightness(top) - BRIGHTEST_RIM_PAPER) * cell->counts[MATERIAL_LAND]) /
        (255 * SAMPLES_IN_CELL);
    if (scene->tones != TONES_FULL || color_brightness(top) > SNOW_WHITE)
        return marked(cell, cell->edge.glyph, top, RIM_CONTRAST);
    return scene_cell(scene, cell->edge.glyph, color_mix(top, ANSI_WHITE, RIM_CONTRAST),
                      color_mix(cell->paper,
                                color_multiply(cell->paper, color_mix(top, RIM_SHADE, 0.5F)),
                                saturate(RIM_DIMMING * excess)));
}

static struct cell wall_cell(const struct cell_samples *cell)
{
    bool is_lit = cell->counts[MATERIAL_LIT_WALL] > cell->counts[MATERIAL_SHADED_WALL];
    int sample = 0;
    while (cell->materials[sample] != (is_lit ? MATERIAL_LIT_WALL : MATERIAL_SHADED_WALL))
        sample++;
    color wall = cell->colors[sample];
    color ink = color_mix(color_scale(wall, WALL_INK_GAIN), ANSI_WHITE, WALL_INK_CONTRAST);
    if (cell->scene->tones == TONES_BASIC)
        ink = is_lit ? ANSI_BROWN : ANSI_RED;
    /* Dunes have no cliffs, so their walls are drawn as slopes. */
    bool is_left = is_lit != scene_is_morning(cell->scene);
    int slope = is_left ? '/' : '\\';
    int glyph = cell->scene->traits->is_dunes ? slope : '|';
    return scene_cell(cell->scene, is_lit && cell->scene->tones >= TONES_BASIC ? '#' : glyph, ink,
                      cell->paper);
}

static bool shows(const struct cell_samples *cell, enum top_kind kind)
{
    return cell->run->face != FACE_SKY && cell->run->column->kind == kind;
}

static float draw_for(const struct cell_samples *cell, int x)
{
    return random_share(projection_hash(&cell->shaded->voxels->projection, x, cell->row));
}

/* A count that goes up by one from column to column and from row to row, and moves with a pan. */
static int stagger(const struct cell_samples *cell, int period)
{
    const struct projection *projection = &cell->shaded->voxels->projection;
    int64_t count = cell->shaded->traversal.x - (int64_t)projection->origin.x + cell->row -
                    (int64_t)projection->origin.y / SAMPLES_IN_CELL;
    return wrap_int((int)(count % period), period);
}

/* Ripples are two cells long, and staggered from row to row. */
static struct cell sea_cell(const struct cell_samples *cell)
{
    const struct voxels *voxels = cell->shaded->voxels;
    int x = cell->shaded->traversal.x;
    float offshore = shading_offshore(voxels, cell->run, cell->row * SAMPLES_IN_CELL + cell->main);
    int band = min_int((int)offshore, SEA_BANDS - 1);
    /* Without colour, ripples fill the sea to set the land off, but for a gap at the coast. */
    float draw = draw_for(cell, x - stagger(cell, 2));
    const struct backdrop *backdrop = cell->shaded->backdrop;
    if (cell->scene->tones != TONES_NONE &&
        draw < backdrop_glitter(backdrop, x, cell->row * SAMPLES_IN_CELL))
        return scene_cell(cell->scene, '~', backdrop->sun.inks[PAINT_LIT], cell->paper);
    bool has_ripple =
        cell->scene->tones == TONES_NONE ? offshore >= COAST_GAP : draw < RIPPLES[band];
    char glyph = has_ripple ? '~' : ' ';
    if (cell->scene->tones == TONES_BASIC)
        return scene_cell(cell->scene, glyph, band == 0 ? ANSI_AQUA : ANSI_SKY, cell->paper);
    color foam = color_mix(cell->scene->materials.shallows, ANSI_WHITE, 0.5F);
    float contrast = mix(INSHORE_CONTRAST, OFFSHORE_CONTRAST, (float)band / (SEA_BANDS - 1));
    return scene_cell(cell->scene, glyph, color_mix(cell->paper, foam, contrast), cell->paper);
}

static struct cell way_cell(const struct cell_samples *cell, enum material material)
{
    const struct scene *scene = cell->scene;
    if (material == MATERIAL_WAKE)
        return scene_cell(scene, '.', ANSI_WHITE, cell->paper);
    bool is_plain = scene->tones == TONES_NONE, is_planks = material == MATERIAL_PLANKS;
    int glyph = is_plain || draw_for(cell, cell->shaded->traversal.x) < GRAVEL ? '.' : ' ';
    if (is_planks || cell->run->face != FACE_TOP)
        glyph = is_planks && (is_plain || !flora_is_near(&cell->shaded->voxels->projection)) ? 'H'
                                                                                             : '=';
    color ink = color_scale(cell->paper, is_planks ? PLANK_SHADE : GRAVEL_SHADE);
    return scene_cell(scene, glyph, scene->tones == TONES_BASIC ? ANSI_BLACK : ink, cell->paper);
}

/* Its edges are lines, as a terrace's are. */
static struct cell deck_cell(const struct cell_samples *cell)
{
    int first = 1;
    while (first < SAMPLES_IN_CELL &&
           (cell->materials[first] == MATERIAL_PLANKS) == (*cell->materials == MATERIAL_PLANKS))
        first++;
    if (cell->counts[MATERIAL_PLANKS] >= SAMPLES_IN_CELL - 2)
        return way_cell(cell, MATERIAL_PLANKS);
    if (first < SAMPLES_IN_CELL)
        return marked(cell, EDGES[first], paints_way(cell->scene, WAY_PIER), RIM_CONTRAST);
    return marked(cell, cell->counts[MATERIAL_SHADED_WALL] > SAMPLES_IN_CELL / 2 ? '|' : ' ',
                  cell->paper, TUFT_CONTRAST);
}

static struct cell crop_cell(const struct cell_samples *cell, const char *glyphs)
{
    return scene_cell(
        cell->scene, glyphs[stagger(cell, (int)strlen(glyphs))],
        cell->scene->tones == TONES_BASIC
            ? ANSI_YELLOW
            : color_mix(color_scale(cell->paper, WALL_INK_GAIN), ANSI_WHITE, CROP_CONTRAST),
        cell->paper);
}

static struct cell land_cell(const struct cell_samples *cell)
{
    const struct column *column = cell->run->column;
    if (CROPS[column->use])
        return crop_cell(cell, CROPS[column->use]);
    float draw = draw_for(cell, cell->shaded->traversal.x);
    bool is_flat = cell->counts[MATERIAL_LAND] == SAMPLES_IN_CELL;
    if (is_flat && cell->scene->traits->is_dunes)
        return marked(cell, draw < DUNE_RIPPLES ? '~' : ' ', cell->paper, TUFT_CONTRAST);
    /* A walk's levels may be nearly one colour, so they also get the marks of the map. */
    if (is_flat && cell->scene->traits->is_stepped && cell->scene->tones != TONES_NONE)
        return marked(cell, draw < WALK_MARKS ? layer_level_mark(cell->scene, column->level) : ' ',
                      cell->paper, TUFT_CONTRAST);
    float share = column->kind == TOP_PLAIN ? 0 : TUFTS[column->kind].share;
    if (!is_flat || draw >= share || cell->scene->tones == TONES_NONE)
        return marked(cell, ' ', cell->paper, 0);
    const char *glyphs = TUFTS[column->kind].glyphs;
    int flower = (int)(draw / FLOWER_SHARE * COUNT_OF(FLOWERS));
    if (column->kind == TOP_GRASS && flower < COUNT_OF(FLOWERS) &&
        flora_is_near(&cell->shaded->voxels->projection))
        return scene_cell(cell->scene, '*', FLOWERS[flower], cell->paper);
    return marked(cell, glyphs[(int)(draw / share * (float)strlen(glyphs))], cell->paper,
                  column->kind == TOP_SNOW ? FOAM_CONTRAST : TUFT_CONTRAST);
}

static struct cell sky_cell(const struct cell_samples *cell)
{
    const struct scene *scene = cell->scene;
    const struct backdrop *backdrop = cell->shaded->backdrop;
    float star = backdrop_star(backdrop, cell->shaded->traversal.x, cell->row);
    if (star > 0)
        return scene_cell(scene, star > BRIGHT_STAR ? '+' : '.',
                          color_mix(cell->paper, ANSI_WHITE, scene->tones == TONES_FULL ? star : 1),
                          cell->paper);
    if (!backdrop_is_ruled(backdrop))
        return marked(cell, ' ', cell->paper, 0);
    int y = cell->row * SAMPLES_IN_CELL;
    float elevation = saturate(fabsf(backdrop_elevation(backdrop, y)));
    return scene_cell(scene, SKY_RULES[lroundf(elevation * (float)(strlen(SKY_RULES) - 1))],
                      backdrop_color(backdrop, y), cell->paper);
}

/* Without colour, fresh water needs glyphs that differ from the sea's and the walls'. */
static struct cell fresh_water_cell(const struct cell_samples *cell, bool is_falling)
{
    bool is_plain = cell->scene->tones == TONES_NONE;
    bool is_calm =
        shows(cell, TOP_FRESH_WATER) && flora_is_near(&cell->shaded->voxels->projection) &&
        (is_plain ? stagger(cell, 2)
                  : draw_for(cell, cell->shaded->traversal.x - stagger(cell, 3)) >= WIDE_RIPPLES);
    if (!is_falling)
        return marked(cell,
                      is_calm    ? ' '
                      : is_plain ? '='
                                 : '~',
                      cell->scene->stream_color, FOAM_CONTRAST);
    bool is_spray = is_plain || draw_for(cell, cell->shaded->traversal.x) >= 0.5F;
    return scene_cell(cell->scene, is_spray ? ':' : '|', ANSI_WHITE, cell->paper);
}

static int grid_glyph(const struct cell_samples *cell)
{
    const struct projection *projection = &cell->shaded->voxels->projection;
    if (cell->grid.kind == GRID_NONE || cell->run->face != FACE_TOP)
        return 0;
    struct position at =
        shading_place(projection, cell->run, cell->row * SAMPLES_IN_CELL + SAMPLES_IN_CELL / 2);
    if (!traits_contains(cell->scene->traits, at))
        return 0;
    /* One column and one row of the picture, in voxels along each axis. */
    double column = 1 / (2 * projection->half_width);
    double row = SAMPLES_IN_CELL / (2 * projection->half_depth);
    return overlay_grid_glyph(cell->grid, at, projection_way(projection, column, -column),
                              projection_way(projection, row, row), false);
}

static struct cell cell_of(const struct cell_samples *cell)
{
    const struct scene *scene = cell->scene;
    enum material main = cell->materials[cell->main];
    int walls = cell->counts[MATERIAL_LIT_WALL] + cell->counts[MATERIAL_SHADED_WALL];
    int grid = grid_glyph(cell);
    if (grid)
        return scene_cell(scene, grid, GRID_INK,
                          scene->tones == TONES_FULL ? color_scale(cell->paper, GRID_DIMMING)
                                                     : cell->paper);
    if (main == MATERIAL_WATERFALL || main == MATERIAL_FRESH_WATER)
        return fresh_water_cell(cell, main == MATERIAL_WATERFALL);
    if (shows(cell, TOP_DECK) && cell->counts[MATERIAL_LIT_WALL] > SAMPLES_IN_CELL / 2)
        return wall_cell(cell);
    if (shows(cell, TOP_DECK) ||
        (main == MATERIAL_PLANKS && flora_is_near(&cell->shaded->voxels->projection)))
        return deck_cell(cell);
    if (cell->edge.kind == EDGE_RIM && main != MATERIAL_PLANKS &&
        cell->edge.top->column->kind != TOP_DECK)
        return rim_cell(cell);
    if (main == MATERIAL_ROAD || main == MATERIAL_PLANKS || main == MATERIAL_WAKE)
        return way_cell(cell, main);

    if (cell->edge.kind == EDGE_WATERLINE && scene->tones != TONES_NONE)
        return marked(cell, cell->edge.glyph, scene->sea_colors[0], FOAM_CONTRAST);
    if (2 * walls >= SAMPLES_IN_CELL || main >= MATERIAL_LIT_WALL)
        return wall_cell(cell);
    if (main == MATERIAL_SEA)
        return sea_cell(cell);
    return main == MATERIAL_LAND ? land_cell(cell) : sky_cell(cell);
}

void output_characters(const struct shaded_column *shaded, const struct canvas *canvas)
{
    const struct scene *scene = shaded->voxels->projection.scene;
    const struct run *lowest = shaded->traversal.runs;
    struct game_grid grid = overlay_grid(scene, projection_grid_step(&shaded->voxels->projection));
    for (int row = canvas->height - 1; row >= 0; row--) {
        int first = row * SAMPLES_IN_CELL;
        struct cell_samples cell = {shaded,
                                    scene,
                                    row,
                                    &shaded->samples.colors[first],
                                    &shaded->samples.materials[first],
                                    .grid = grid};
        while (lowest->top >= first + SAMPLES_IN_CELL)
            lowest++;
        find_edge(&cell, lowest);
        find_paper(&cell);
        for (cell.run = lowest; cell.run->top > first + cell.main;)
            cell.run++;
        *canvas_row(canvas, row) = cell_of(&cell);
    }
    for (int i = shaded->traversal.figure_count - 1; i >= 0; i--) {
        const struct standing *standing = &shaded->traversal.figures[i];
        (standing->prop ? props_stamp : figure_stamp)(standing, scene, canvas);
    }
}
