#include "render/print/lettering.h"

#include "render/print/paper.h"

/* The size of a font whose capitals are 1 high. */
static const double FONT_SIZE = 1.55;

void lettering_line(const struct picture *picture, struct pen pen, float from_x, float from_y,
                    float to_x, float to_y)
{
    float reach = pen.width / 2 + 1;
    int left = max_int((int)(min_float(from_x, to_x) - reach), 0);
    int right = min_int((int)(max_float(from_x, to_x) + reach), picture->width - 1);
    int top = max_int((int)(min_float(from_y, to_y) - reach), 0);
    int bottom = min_int((int)(max_float(from_y, to_y) + reach), picture->height - 1);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            float along;
            float distance = distance_to_segment((float)x + 0.5F - from_x, (float)y + 0.5F - from_y,
                                                 to_x - from_x, to_y - from_y, &along);
            color *pixel = picture_row(picture, y) + x;
            float cover = saturate(pen.width / 2 + 0.5F - distance);
            if (*pixel != COLOR_CLEAR)
                *pixel = color_mix(*pixel, pen.ink, cover);
        }
    }
}

static struct font font_for(float height)
{
    return (struct font){FONT_SIZE * (double)height, false, 0.02};
}

/* `mark` has the ink and the halo. */
static void write_mark(const struct press *press, const struct picture *picture, struct mark mark,
                       float x, float y, float height, const char *text)
{
    double width = (double)lettering_width(press, height, text);
    struct vec2 stations[] = {{(double)x + width / 2, (double)(y + height)}, {1, 0}};
    mark = (struct mark){MARK_TEXT,
                         mark.fill,
                         .stroke = mark.stroke,
                         .count = 2,
                         .font = font_for(height),
                         .top = -INFINITY,
                         .bottom = INFINITY};
    char words[LETTERING_MOST_BYTES];
    press->spell(text, false, words, sizeof words);
    struct drawing drawing = {.scale = 1,
                              .marks = {(char *)&mark, sizeof mark, .failed = false},
                              .points = {(char *)stations, sizeof stations, .failed = false},
                              .texts = {words, sizeof words, .failed = false}};
    struct region box =
        region_grown((struct region){(double)x, (double)y, width, (double)height}, (double)height);
    struct rect part =
        rect_overlap(rect_covering(box, 1), (struct rect){0, 0, picture->width, picture->height});
    if (rect_count(part) > 0)
        press->paint(&drawing, picture, part);
}

void lettering_write(const struct press *press, const struct picture *picture, color ink, float x,
                     float y, float height, const char *text)
{
    write_mark(press, picture, (struct mark){.fill = {ink, 1}}, x, y, height, text);
}

void lettering_write_faintly(const struct press *press, const struct picture *picture, float x,
                             float y, float height, const char *text)
{
    struct mark faint = {.fill = {PAPER_INK, 0.8},
                         .stroke = {{PAPER_WHITE, 0.42}, .width = 0.4 * (double)height}};
    write_mark(press, picture, faint, x, y, height, text);
}

float lettering_width(const struct press *press, float height, const char *text)
{
    struct font font = font_for(height);
    return (float)press->measure(text, (int)strlen(text), &font);
}

void lettering_fill(const struct picture *picture, struct area area, color tint, float cover)
{
    int right = min_int((int)(area.x + area.width), picture->width);
    int bottom = min_int((int)(area.y + area.height), picture->height);
    for (int y = max_int((int)area.y, 0); y < bottom; y++)
        for (int x = max_int((int)area.x, 0); x < right; x++)
            picture_row(picture, y)[x] = color_mix(picture_row(picture, y)[x], tint, cover);
}
