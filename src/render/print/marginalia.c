#include "render/print/marginalia.h"

#include "base/memory.h"
#include "render/layers/layer.h"
#include "render/print/grid_labels.h"
#include "render/print/lettering.h"
#include "render/print/paper.h"
#include "render/scale.h"

#include <stdlib.h>

static const float PAPER_COVER = 0.9F;

static const float LETTERS_IN_A_SIDE = 95, LEAST_LETTER = 7;

/* In heights of a letter. */
static const float INSET = 1.6F, PADDING = 1, LINE = 1.75F, SWATCH_WIDTH = 2.2F,
                   SWATCH_HEIGHT = 1.5F, BAR_LINE = 0.17F, COLUMN_GAP = 3, LARGEST_LABEL = 1.5F;

enum { MOST_LINES = 16, FOOT_LINES = 4, BARS_IN_A_WIDTH = 4 };

/* Where the marginalia goes. */
struct sheet {
    const struct press *press;
    const struct scene *scene;
    const struct picture *picture;
    double step;
    float letter; /* a letter's height, in pixels */
    struct area map;
    bool is_on_paper;
};

static float letter_height(struct size size)
{
    return max_float((float)min_int(size.width, size.height) / LETTERS_IN_A_SIDE, LEAST_LETTER);
}

/* In heights of a letter, from the map to the end of the legend. */
static float legend_foot(const struct look *look)
{
    return look->legend ? INSET + LINE * FOOT_LINES : 0;
}

int marginalia_foot(const struct look *look, struct size page)
{
    return (int)ceilf((legend_foot(look) + (look->scale_bar ? INSET + LINE : 0)) *
                      letter_height(page));
}

/* Draws a white card in a lower corner of the map, and returns the area for contents of this
 * size. */
static struct area lay_card(const struct sheet *sheet, float width, float height, bool is_right)
{
    float padding = PADDING * sheet->letter;
    float inset = INSET * sheet->letter;
    struct area map = sheet->map;
    struct area card = {map.x + inset, 0, width + 2 * padding, height + 2 * padding};
    card.x = is_right ? max_float(map.x + map.width - inset - card.width, 0) : card.x;
    card.y = max_float(map.y + map.height - inset - card.height, 0);
    lettering_fill(sheet->picture, card, PAPER_WHITE, PAPER_COVER);
    return (struct area){card.x + padding, card.y + padding, width, height};
}

/* The area for contents of this width, `letters` letter heights down the foot of the page. It is
 * aligned with the map's left edge, or centred if it is wider than the map. */
static struct area place_in_foot(const struct sheet *sheet, float width, float letters)
{
    struct area map = sheet->map;
    float x = map.x + min_float(map.width - width, 0) / 2;
    x = max_float(min_float(x, (float)(sheet->picture->width - PAPER_MARGIN) - width),
                  PAPER_MARGIN);
    return (struct area){x, map.y + map.height + (INSET + letters) * sheet->letter, width, 0};
}

static void draw_scale_bar(const struct sheet *sheet)
{
    const struct picture *picture = sheet->picture;
    float letter = sheet->letter;
    struct scale_bar bar =
        scale_bar_within(sheet->scene, sheet->step, (double)picture->width / BARS_IN_A_WIDTH);
    float length = (float)bar.points;
    float label = length + PADDING * letter;
    float width = label + lettering_width(sheet->press, letter, bar.label);
    struct area at = sheet->is_on_paper
                         ? place_in_foot(sheet, width, legend_foot(&sheet->scene->look))
                         : lay_card(sheet, width, letter, false);
    struct pen pen = {PAPER_INK, BAR_LINE * letter};
    float foot = at.y + letter;
    lettering_line(picture, pen, at.x, foot, at.x + length, foot);
    for (int half = 0; half <= 2; half++) {
        float tick = at.x + length * (float)half / 2;
        lettering_line(picture, pen, tick, at.y + (half == 1 ? letter / 2 : 0), tick, foot);
    }
    lettering_write(sheet->press, picture, PAPER_INK, at.x + label, at.y, letter, bar.label);
}

static void draw_entry(const struct sheet *sheet, const struct symbol *entry, float x, float y)
{
    float letter = sheet->letter;
    struct area swatch = {x, y - (SWATCH_HEIGHT - 1) * letter / 2, SWATCH_WIDTH * letter,
                          SWATCH_HEIGHT * letter};
    /* An outline, or snow would not show on the paper. */
    struct area outline = {swatch.x - 1, swatch.y - 1, swatch.width + 2, swatch.height + 2};
    lettering_fill(sheet->picture, outline, PAPER_INK, 1);
    lettering_fill(sheet->picture, swatch, entry->tint, 1);
    lettering_write(sheet->press, sheet->picture, PAPER_INK, x + (SWATCH_WIDTH + PADDING) * letter,
                    y, letter, entry->label);
}

/* One column on a card; on paper, the headings and then short columns side by side. */
static void draw_legend(const struct sheet *sheet)
{
    float letter = sheet->letter;
    struct symbology symbology;
    const struct symbol *entries[MOST_LINES];
    layer_symbology(sheet->scene, &symbology);
    int count = symbology_legend(&symbology, MOST_LINES, entries);
    char headings[1 + SCALE_MAX_NOTES][SCALE_NOTE_BYTES];
    strcpy(headings[0], symbology.title);
    int heading_count = 1 + scale_notes(sheet->scene, sheet->step, 0, headings + 1);

    float heading_width = 0;
    float entry_width = 0;
    for (int i = 0; i < heading_count; i++)
        heading_width =
            max_float(heading_width, lettering_width(sheet->press, letter, headings[i]));
    for (int i = 0; i < count; i++)
        entry_width =
            max_float(entry_width, lettering_width(sheet->press, letter, entries[i]->label));
    entry_width += (SWATCH_WIDTH + PADDING) * letter;
    float gap = COLUMN_GAP * letter;
    float line = LINE * letter;
    int rows = sheet->is_on_paper ? FOOT_LINES : MOST_LINES;
    float columns_width = (float)divide_up(count, rows) * (gap + entry_width);
    struct area at = sheet->is_on_paper
                         ? place_in_foot(sheet, heading_width + columns_width, 0)
                         : lay_card(sheet, max_float(heading_width, entry_width),
                                    line * (float)(heading_count + count - 1) + letter, true);

    for (int i = 0; i < heading_count; i++)
        lettering_write(sheet->press, sheet->picture, PAPER_INK, at.x, at.y + (float)i * line,
                        letter, headings[i]);
    if (sheet->is_on_paper)
        at.x += heading_width + gap;
    else
        at.y += (float)heading_count * line;
    for (int i = 0; i < count; i++) {
        div_t place = div(i, rows);
        draw_entry(sheet, entries[count - 1 - i], at.x + (float)place.quot * (entry_width + gap),
                   at.y + (float)place.rem * line);
    }
}

/* The region to show: the world's bounds or, if it wraps, `asked` grown to at least one world. */
static struct region bounds_of(const struct traits *traits, struct region asked)
{
    if (!traits->wraps)
        return traits->bounds;
    double width = fmax(asked.width, traits->bounds.width);
    double height = fmax(asked.height, traits->bounds.height);
    return (struct region){asked.x - (width - asked.width) / 2,
                           asked.y - (height - asked.height) / 2, width, height};
}

/* The pixels that `bounds` covers, inside the margin and above the foot. */
static struct area place_map(const struct sheet *sheet, const struct window *window,
                             struct region bounds)
{
    struct size page = {sheet->picture->width, sheet->picture->height};
    struct region shown = window_region(window);
    int margin = sheet->is_on_paper ? PAPER_MARGIN : 0;
    int foot = sheet->is_on_paper ? marginalia_foot(&sheet->scene->look, page) : 0;
    double x = bounds.x - shown.x;
    double y = bounds.y - shown.y;
    double left = round(fmax(x / window->x.step, margin));
    double top = round(fmax(y / window->y.step, margin));
    double right = round(fmin((x + bounds.width) / window->x.step, page.width - margin));
    double bottom = round(fmin((y + bounds.height) / window->y.step, page.height - margin - foot));
    return (struct area){(float)left, (float)top, (float)(right - left), (float)(bottom - top)};
}

static void clear_surroundings(const struct picture *picture, struct area map)
{
    float width = (float)picture->width;
    float height = (float)picture->height;
    struct area sides[] = {{0, 0, width, map.y},
                           {0, map.y + map.height, width, height},
                           {0, 0, map.x, height},
                           {map.x + map.width, 0, width, height}};
    for (int i = 0; i < COUNT_OF(sides); i++)
        lettering_fill(picture, sides[i], PAPER_WHITE, 1);
}

bool marginalia_number_cells(const struct scene *scene, const struct window *window,
                             const struct picture *picture, struct error *error)
{
    if (!scene->look.grid_labels)
        return true;
    const struct press *press = press_load(error);
    float letter = letter_height((struct size){picture->width, picture->height});
    if (press)
        grid_labels_draw(press, scene, window, LARGEST_LABEL * letter, picture);
    return press != NULL;
}

bool marginalia_draw(const struct scene *scene, const struct window *window, struct region asked,
                     bool is_on_paper, const struct picture *picture, struct error *error)
{
    const struct look *look = &scene->look;
    bool has_text = look->scale_bar || look->legend;
    const struct press *press = has_text ? press_load(error) : NULL;
    if (has_text && !press)
        return false;
    float letter = letter_height((struct size){picture->width, picture->height});
    struct sheet sheet = {press,          scene,  picture,
                          window->y.step, letter, .is_on_paper = is_on_paper};
    sheet.map = place_map(&sheet, window, bounds_of(scene->traits, asked));
    clear_surroundings(picture, sheet.map);
    if (scene->look.scale_bar)
        draw_scale_bar(&sheet);
    if (scene->look.legend)
        draw_legend(&sheet);
    return true;
}
