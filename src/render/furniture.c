#include "render/furniture.h"

#include "render/layer.h"
#include "render/lettering.h"
#include "render/overlay.h"

#include <stdio.h>

static const color INK = 0x20242c, PAPER = 0xf8f5ec;
static const float PAPER_COVER = 0.9F;
static const float LETTERS_IN_A_SIDE = 95, LEAST_LETTER = 7;
/* In heights of a letter. */
static const float MARGIN = 1.6F, PADDING = 1, LINE = 1.75F, SWATCH = 2.2F;
enum { MOST_LINES = 16 };

struct scale_bar furniture_scale_bar(const struct world *world, double step, double room)
{
    double per_point = step * (world->has_scale ? world->cell_metres : 1);
    double length = overlay_round_number(room * per_point);
    struct scale_bar bar = {.points = length / per_point};
    if (!world->has_scale)
        snprintf(bar.label, sizeof bar.label, "%g cells", length);
    else
        snprintf(bar.label, sizeof bar.label, length < 1000 ? "%g m" : "%g km",
                 length < 1000 ? length : length / 1000);
    return bar;
}

static void fill_box(const struct picture *picture, float x, float y, float width, float height,
                     color tint, float cover)
{
    for (int row = max_int((int)y, 0); row < min_int((int)(y + height), picture->height); row++)
        for (int column = max_int((int)x, 0); column < min_int((int)(x + width), picture->width);
             column++)
            picture_row(picture, row)[column] =
                color_mix(picture_row(picture, row)[column], tint, cover);
}

static void draw_scale_bar(const struct scene *scene, double step, const struct picture *picture,
                           float letter)
{
    struct scale_bar bar = furniture_scale_bar(scene->world, step, picture->width / 4.0);
    float length = (float)bar.points;
    float height = (2 * PADDING + 1) * letter;
    float x = MARGIN * letter;
    float y = (float)picture->height - MARGIN * letter - height;
    fill_box(picture, x, y, length + lettering_width(letter, bar.label) + 2.7F * PADDING * letter,
             height, PAPER, PAPER_COVER);
    x += PADDING * letter;
    y += PADDING * letter;
    struct pen pen = {INK, letter / 6};
    lettering_line(picture, pen, x, y + letter, x + length, y + letter);
    for (int half = 0; half <= 2; half++) {
        float tick = x + length * (float)half / 2;
        lettering_line(picture, pen, tick, y + (half == 1 ? letter / 2 : 0), tick, y + letter);
    }
    lettering_write(picture, INK, x + length + PADDING * letter, y, letter, bar.label);
}

static void draw_legend(const struct scene *scene, const struct picture *picture, float letter)
{
    struct key key;
    const struct key_entry *entries[MOST_LINES];
    layer_key(scene, &key);
    int count = key_legend(&key, MOST_LINES, entries);
    char title[2 * KEY_LABEL_BYTES];
    snprintf(title, sizeof title, "%s %s", layer_name(scene->look.layer), key.unit);
    float width = lettering_width(letter, title);
    for (int i = 0; i < count; i++)
        width = greater(width,
                        (SWATCH + PADDING) * letter + lettering_width(letter, entries[i]->label));

    width += 2 * PADDING * letter;
    float height = (LINE * (float)count + 1 + 2 * PADDING) * letter;
    float x = (float)picture->width - MARGIN * letter - width;
    float y = (float)picture->height - MARGIN * letter - height;
    fill_box(picture, x, y, width, height, PAPER, PAPER_COVER);
    x += PADDING * letter;
    y += PADDING * letter;
    lettering_write(picture, INK, x, y, letter, title);
    for (int i = count - 1; i >= 0; i--) {
        y += LINE * letter;
        fill_box(picture, x, y - letter / 4, SWATCH * letter, 1.5F * letter, entries[i]->tint, 1);
        lettering_write(picture, INK, x + (SWATCH + PADDING) * letter, y, letter,
                        entries[i]->label);
    }
}

void furniture_draw(const struct scene *scene, double step, const struct picture *picture)
{
    float letter =
        greater((float)min_int(picture->width, picture->height) / LETTERS_IN_A_SIDE, LEAST_LETTER);
    if (scene->look.scale_bar)
        draw_scale_bar(scene, step, picture, letter);
    if (scene->look.legend)
        draw_legend(scene, picture, letter);
}
