#include "render/voxel/figure.h"

#include "render/voxel/projection.h"

static const float LEAST_DETAILED_WIDTH = 3.9F; /* samples */

/* Figures are drawn lit from the left, and in the morning the sun is on the right. */
static enum paint paint_in(const struct scene *scene, enum paint paint)
{
    if (!scene_is_morning(scene) || paint == PAINT_STEM)
        return paint;
    return paint == PAINT_LIT ? PAINT_SHADED : PAINT_LIT;
}

static color tinted(const struct standing *standing, color paint)
{
    return standing->figure->takes_tint ? color_multiply(paint, standing->ground) : paint;
}

/* A shape's bottom and top, as shares of its height, at `out` from its axis (0) to its edge (1). */
static void cut_shape(enum shape shape, float out, float *from, float *to)
{
    float round = sqrtf(1 - out * out);
    *from = shape == SHAPE_OVAL   ? (1 - round) / 2
            : shape == SHAPE_CONE ? (out - 0.5F) * out / 5
                                  : 0;
    *to = shape == SHAPE_OVAL   ? (1 + round) / 2
          : shape == SHAPE_DOME ? round
          : shape == SHAPE_CONE ? 1 - out
                                : 1;
}

void figure_paint(const struct standing *standing, const struct scene *scene, color *colors)
{
    const struct figure *figure = standing->figure;
    bool is_coarse = standing->width < LEAST_DETAILED_WIDTH && figure->outline.shape != SHAPE_NONE;
    /* A coarse figure stands in the middle of a column, so that its tip is one column and not two.
     */
    float x = (standing->offset + (is_coarse ? 0.499F : 0)) / standing->width *
              (scene_is_morning(scene) ? -1.F : 1.F);
    const struct part *part = is_coarse ? &figure->outline : figure->parts;
    for (const struct part *end = part + (is_coarse ? 1 : FIGURE_MAX_PARTS);
         part < end && part->shape != SHAPE_NONE; part++) {
        float out = (x - part->x) / part->half_width;
        if (fabsf(out) >= 1)
            continue;
        float from, to;
        cut_shape(part->shape, fabsf(out), &from, &to);
        float base = standing->foot - part->y * standing->height;
        int top = round_to_int((double)(base - to * part->height * standing->height));
        int bottom = round_to_int((double)(base - from * part->height * standing->height));
        for (int y = max_int(top, 0); y < min_int(bottom, standing->floor); y++)
            colors[y] = tinted(standing, figure->papers[out < 0 ? part->left : part->right]);
    }
}

static void stamp_cell(const struct standing *standing, const struct scene *scene, char glyph,
                       char letter, struct cell *cell)
{
    const struct figure *figure = standing->figure;
    static const float HALF_COVER = 0.45F;
    bool is_whole = letter == 'L' || letter == 'S' || letter == 'T';
    bool is_half = letter == 'l' || letter == 's';
    enum paint paint = letter == 'i'                    ? PAINT_LIT
                       : letter == 'T' || letter == 't' ? PAINT_STEM
                       : letter == 'L' || letter == 'l' ? paint_in(scene, PAINT_LIT)
                                                        : paint_in(scene, PAINT_SHADED);
    color paper = cell->paper;
    if (is_whole && scene->tones == TONES_BASIC) {
        *cell = scene_cell(scene, glyph,
                           paint == PAINT_LIT ? figure->inks[paint] : figure->papers[PAINT_LIT],
                           ANSI_BLACK);
        return;
    }
    if (is_whole)
        paper = tinted(standing, figure->papers[paint]);
    else if (is_half && scene->tones == TONES_FULL)
        paper = color_mix(paper, tinted(standing, figure->papers[paint]), HALF_COVER);
    *cell = scene_cell(scene, glyph, tinted(standing, figure->inks[paint]), paper);
}

void figure_stamp_sprite(const struct standing *standing, const struct sprite *sprite,
                         bool is_mirrored, cell_stamper *stamp, const struct scene *scene,
                         const struct canvas *canvas)
{
    int rows = sprite_height(sprite);
    int top = (int)floorf(standing->foot / SAMPLES_IN_CELL) - rows + 1;
    for (int row = max_int(-top, 0); row < rows; row++) {
        const char *const *text = sprite->rows[row];
        int width = (int)strlen(text[0]);
        int x = (int)floorf(is_mirrored ? -standing->offset : standing->offset) + width / 2;
        bool is_hidden = (top + row) * SAMPLES_IN_CELL + SAMPLES_IN_CELL / 2 > standing->floor;
        if (x < 0 || x >= width || text[1][x] == ' ' || is_hidden)
            continue;
        char glyph = text[0][x];
        if (is_mirrored)
            glyph = sprite_mirrored(glyph);
        stamp(standing, scene, glyph, text[1][x], canvas_row(canvas, top + row));
    }
}

void figure_stamp(const struct standing *standing, const struct scene *scene,
                  const struct canvas *canvas)
{
    const struct figure *figure = standing->figure;
    bool is_near = !figure->far.rows[0][0] || (standing->is_near && figure->near.rows[0][0]);
    figure_stamp_sprite(standing, is_near ? &figure->near : &figure->far, false, stamp_cell, scene,
                        canvas);
}
