#include "render/furniture.h"

#include "base/memory.h"
#include "render/layer.h"
#include "render/lettering.h"

#include "render/overlay.h"
#include "render/scale.h"

#include <stdio.h>

static const color INK = 0x20242c, PAPER = 0xffffff;
static const float PAPER_COVER = 0.9F;

static const float LETTERS_IN_A_SIDE = 95, LEAST_LETTER = 7;

/* In heights of a letter. */
static const float INSET = 1.6F, PADDING = 1, LINE = 1.75F, SWATCH_WIDTH = 2.2F,
                   SWATCH_HEIGHT = 1.5F, BAR_LINE = 0.17F;

/* A grid cell's number: its height and how far over the centre it starts, in widths of the cell. */
static const float LABEL_HEIGHT = 0.11F, LABEL_RISE = 0.36F;

/* The paper under it: its rim in heights of a letter, and how much it hides. */
static const float LABEL_RIM = 0.25F, LABEL_COVER = 0.55F;

enum { MOST_LINES = 16, LABEL_BYTES = 32, BARS_IN_A_WIDTH = 4 };

struct box {
    float x, y, width, height;
};

/* Where the furniture goes. */
struct sheet {
    const struct scene *scene;
    const struct picture *picture;
    double step;
    float letter; /* its height */
    float inset;  /* from the picture's edge */
};

static void fill_box(const struct picture *picture, struct box box, color tint, float cover)
{
    int right = min_int((int)(box.x + box.width), picture->width);
    int bottom = min_int((int)(box.y + box.height), picture->height);
    for (int y = max_int((int)box.y, 0); y < bottom; y++)
        for (int x = max_int((int)box.x, 0); x < right; x++)
            picture_row(picture, y)[x] = color_mix(picture_row(picture, y)[x], tint, cover);
}

/* Lays paper for contents of this size in a lower corner, and returns the place of the contents. */
static struct box lay_card(const struct sheet *sheet, float width, float height, bool is_right)
{
    float padding = PADDING * sheet->letter;
    struct box card = {sheet->inset, 0, width + 2 * padding, height + 2 * padding};
    card.x = is_right ? (float)sheet->picture->width - sheet->inset - card.width : card.x;
    card.y = (float)sheet->picture->height - sheet->inset - card.height;
    fill_box(sheet->picture, card, PAPER, PAPER_COVER);
    return (struct box){card.x + padding, card.y + padding, width, height};
}

static void draw_scale_bar(const struct sheet *sheet)
{
    const struct picture *picture = sheet->picture;
    float letter = sheet->letter;
    struct scale_bar bar = scale_bar_within(sheet->scene->world, sheet->step,
                                            (double)picture->width / BARS_IN_A_WIDTH);
    float length = (float)bar.points;
    float label = length + PADDING * letter;
    struct box at = lay_card(sheet, label + lettering_width(letter, bar.label), letter, false);
    struct pen pen = {INK, BAR_LINE * letter};
    float foot = at.y + letter;
    lettering_line(picture, pen, at.x, foot, at.x + length, foot);
    for (int half = 0; half <= 2; half++) {
        float tick = at.x + length * (float)half / 2;
        lettering_line(picture, pen, tick, at.y + (half == 1 ? letter / 2 : 0), tick, foot);
    }
    lettering_write(picture, INK, at.x + label, at.y, letter, bar.label);
}

static void draw_legend(const struct sheet *sheet)
{
    const struct picture *picture = sheet->picture;
    float letter = sheet->letter;
    struct key key;
    const struct key_entry *entries[MOST_LINES];
    layer_key(sheet->scene, &key);
    int count = key_legend(&key, MOST_LINES, entries);
    char headings[1 + SCALE_MAX_NOTES][SCALE_NOTE_BYTES];
    strcpy(headings[0], key.title);
    int heading_count = 1 + scale_notes(sheet->scene, sheet->step, headings + 1);

    float indent = (SWATCH_WIDTH + PADDING) * letter;
    float width = 0;
    for (int i = 0; i < heading_count; i++)
        width = greater(width, lettering_width(letter, headings[i]));
    for (int i = 0; i < count; i++)
        width = greater(width, indent + lettering_width(letter, entries[i]->label));
    struct box at =
        lay_card(sheet, width, (LINE * (float)(heading_count + count - 1) + 1) * letter, true);

    for (int i = 0; i < heading_count; i++, at.y += LINE * letter)
        lettering_write(picture, INK, at.x, at.y, letter, headings[i]);
    for (int i = count - 1; i >= 0; i--, at.y += LINE * letter) {
        struct box swatch = {at.x, at.y - (SWATCH_HEIGHT - 1) * letter / 2, SWATCH_WIDTH * letter,
                             SWATCH_HEIGHT * letter};
        /* An outline, or snow would not show on the paper. */
        fill_box(picture,
                 (struct box){swatch.x - 1, swatch.y - 1, swatch.width + 2, swatch.height + 2}, INK,
                 1);
        fill_box(picture, swatch, entries[i]->tint, 1);
        lettering_write(picture, INK, at.x + indent, at.y, letter, entries[i]->label);
    }
}

static void draw_label(const struct picture *picture, float x, float y, float letter,
                       const char *text)
{
    float width = lettering_width(letter, text);
    float rim = LABEL_RIM * letter;
    struct box tag = {x - width / 2 - rim, y - rim, width + 2 * rim, letter + 2 * rim};
    if (tag.x + tag.width < 0 || tag.y + tag.height < 0 || tag.x > (float)picture->width ||
        tag.y > (float)picture->height)
        return;
    fill_box(picture, tag, PAPER, LABEL_COVER);
    lettering_write(picture, INK, tag.x + rim, y, letter, text);
}

/* Column and then row, as on a wargame's map. A world that wraps repeats its numbers. */
static void name_cell(const struct scene *scene, int column, int row, char name[LABEL_BYTES])
{
    struct size grid = overlay_grid_size(scene);
    int digits = snprintf(NULL, 0, "%02d", size_longer_side(grid));
    /* The first row of hexagons is cut in half by the edge, as is the first of every other row. */
    bool is_hex = scene->look.grid == GRID_HEX;
    snprintf(name, LABEL_BYTES, "%0*d%0*d", digits,
             wrap_int(column - (is_hex && row % 2 == 0), grid.width) + 1, digits,
             wrap_int(row - is_hex, grid.height) + 1);
}

/* Cells whose centre is on the world's edge, or beyond it, get no number. */
static void draw_grid_labels(const struct sheet *sheet, struct region shown)
{
    const struct scene *scene = sheet->scene;
    struct point origin = overlay_grid_centre(scene, 0, 0);
    double across = overlay_grid_centre(scene, 1, 0).x - origin.x;
    double down = overlay_grid_centre(scene, 0, 1).y - origin.y;
    float width = (float)(across / sheet->step);
    for (int row = (int)floor(shown.y / down); (row - 1) * down < shown.y + shown.height; row++) {
        for (int column = (int)floor(shown.x / across) - 1;
             (column - 1) * across < shown.x + shown.width; column++) {
            struct point at = overlay_grid_centre(scene, column, row);
            if (!scene_contains(scene, (struct point){at.x - across / 4, at.y - down / 4}) ||
                !scene_contains(scene, (struct point){at.x + across / 4, at.y}))
                continue;
            char name[LABEL_BYTES];
            name_cell(scene, column, row, name);
            draw_label(sheet->picture, (float)((at.x - shown.x) / sheet->step),
                       (float)((at.y - shown.y) / sheet->step) - LABEL_RISE * width,
                       LABEL_HEIGHT * width, name);
        }
    }
}

/* The pixel that an edge of the world falls on, kept within the margins. */
static float edge_at(double cells, double start, double length, int pixels, float margin)
{
    return roundf(
        clamp((float)((cells - start) / length * pixels), margin, (float)pixels - margin));
}

static void clear_surroundings(const struct sheet *sheet, struct region shown, float margin)
{
    const struct picture *picture = sheet->picture;
    const struct world *world = sheet->scene->world;
    double beyond = world->recipe.wrap ? (double)INFINITY : 0;
    float left = edge_at(-beyond, shown.x, shown.width, picture->width, margin);
    float right = edge_at(world->size.width + beyond, shown.x, shown.width, picture->width, margin);
    float top = edge_at(-beyond, shown.y, shown.height, picture->height, margin);
    float bottom =
        edge_at(world->size.height + beyond, shown.y, shown.height, picture->height, margin);
    float width = (float)picture->width;
    float height = (float)picture->height;
    struct box sides[] = {{0, 0, width, top},
                          {0, bottom, width, height},
                          {0, 0, left, height},
                          {right, 0, width, height}};
    for (int i = 0; i < COUNT_OF(sides); i++)
        fill_box(picture, sides[i], PAPER, 1);
}

void furniture_draw(const struct scene *scene, const struct window *window, int margin,
                    const struct picture *picture)
{
    float letter =
        greater((float)min_int(picture->width, picture->height) / LETTERS_IN_A_SIDE, LEAST_LETTER);
    struct sheet sheet = {scene, picture, window->y.step, letter,
                          greater(INSET * letter, (float)margin)};
    if (scene->look.grid_labels && overlay_shows_grid(scene, sheet.step))
        draw_grid_labels(&sheet, window_region(window));
    clear_surroundings(&sheet, window_region(window), (float)margin);
    if (scene->look.scale_bar)
        draw_scale_bar(&sheet);
    if (scene->look.legend)
        draw_legend(&sheet);
}
