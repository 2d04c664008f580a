#include "render/print/drawing.h"

static int point_count(const struct drawing *drawing)
{
    return (int)(drawing->points.length / sizeof(struct vec2));
}

static void add_raw(struct drawing *drawing, struct vec2 point)
{
    buffer_add(&drawing->points, &point, sizeof point);
}

static struct vec2 placed(const struct drawing *drawing, struct vec2 point)
{
    struct vec2 axis = drawing->axis;
    return axis.x == 0 && axis.y == 0 ? point
                                      : vec2_along(vec2_along(drawing->origin, axis, point.x),
                                                   (struct vec2){-axis.y, axis.x}, point.y);
}

static void add_point(struct drawing *drawing, struct vec2 point)
{
    add_raw(drawing, placed(drawing, point));
}

static int add_words(struct drawing *drawing, const char *text)
{
    int start = (int)drawing->texts.length;
    buffer_add(&drawing->texts, text, strlen(text) + 1);
    return start;
}

/* Gives the mark the pending points. `reach` is how far it may paint beyond them. */
static void add_mark(struct drawing *drawing, struct mark mark, double reach)
{
    mark.first = drawing->pending;
    mark.count = point_count(drawing) - mark.first;
    drawing->pending += mark.count;
    if (mark.count == 0)
        return;
    const struct vec2 *points = drawing_points(drawing, &mark);
    mark.top = INFINITY;
    mark.bottom = -INFINITY;
    for (int i = 0; i < mark.count; i += mark.kind == MARK_TEXT ? 2 : 1) {
        mark.top = fmin(mark.top, points[i].y - reach);
        mark.bottom = isinf(points[i].y) ? mark.bottom : fmax(mark.bottom, points[i].y + reach);
    }
    buffer_add(&drawing->marks, &mark, sizeof mark);
}

void drawing_layer(struct drawing *drawing, const char *name, bool is_clipped)
{
    struct mark mark = {MARK_LAYER, .text = add_words(drawing, name), .is_clipped = is_clipped};
    buffer_add(&drawing->marks, &mark, sizeof mark);
}

void drawing_place(struct drawing *drawing, struct vec2 origin, struct vec2 axis)
{
    drawing->origin = origin;
    drawing->axis = axis;
}

void drawing_unplace(struct drawing *drawing)
{
    drawing->axis = (struct vec2){0, 0};
}

void drawing_line(struct drawing *drawing, const struct vec2 *points, int count)
{
    add_raw(drawing, DRAWING_LIFT);
    for (int i = 0; i < count; i++)
        add_point(drawing, points[i]);
}

void drawing_ring(struct drawing *drawing, const struct vec2 *points, int count)
{
    drawing_line(drawing, points, count);
    add_point(drawing, points[0]);
}

void drawing_box(struct drawing *drawing, struct region box)
{
    double right = box.x + box.width, bottom = box.y + box.height;
    drawing_ring(drawing, POINTS({box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}));
}

void drawing_circle(struct drawing *drawing, struct vec2 middle, double radius)
{
    const double corners_per_root = 7;
    int corners = (int)ceil(corners_per_root * sqrt(radius));
    add_raw(drawing, DRAWING_LIFT);
    for (int i = 0; i <= corners; i++) {
        double angle = 2 * M_PI * i / corners;
        add_point(drawing, vec2_along(middle, (struct vec2){cos(angle), sin(angle)}, radius));
    }
}

static double width_at(const double *widths, int count, double share)
{
    double place = share * (count - 1);
    int before = (int)place, after = min_int(before + 1, count - 1);
    return widths[before] + (widths[after] - widths[before]) * (place - before);
}

void drawing_ribbon(struct drawing *drawing, const struct vec2 *points, int count,
                    const double *widths, int width_count)
{
    add_raw(drawing, DRAWING_LIFT);
    for (int step = 0; count > 1 && step < 2 * count; step++) {
        int i = step < count ? step : 2 * count - 1 - step;
        struct vec2 run =
            vec2_along(points[min_int(i + 1, count - 1)], points[max_int(i - 1, 0)], -1);
        double half = width_at(widths, width_count, (double)i / (count - 1)) / 2;
        add_point(drawing,
                  vec2_along(points[i], (struct vec2){run.y, -run.x},
                             (step < count ? half : -half) / fmax(sqrt(vec2_dot(run, run)), 1e-9)));
    }
}

void drawing_paint(struct drawing *drawing, struct wash fill, struct stroke stroke)
{
    add_mark(drawing, (struct mark){MARK_PATH, fill, .stroke = stroke}, stroke.width);
}

void drawing_fill(struct drawing *drawing, color tint, double cover)
{
    drawing_fade(drawing, (struct wash){tint, cover}, 0, 0);
}

void drawing_stroke(struct drawing *drawing, color tint, double cover, double width)
{
    drawing_paint(drawing, (struct wash){0}, (struct stroke){{tint, cover}, .width = width});
}

void drawing_fade(struct drawing *drawing, struct wash fill, double from_y, double to_y)
{
    add_mark(drawing,
             (struct mark){MARK_PATH, fill, placed(drawing, (struct vec2){0, from_y}).y,
                           .fade_to = placed(drawing, (struct vec2){0, to_y}).y},
             0);
}

void drawing_text(struct drawing *drawing, const char *text, struct font font, struct wash fill,
                  struct stroke halo, const struct vec2 *stations, int count)
{
    for (int i = 0; i < count; i++)
        add_raw(drawing, i % 2 ? stations[i] : placed(drawing, stations[i]));
    double slanted = count > 2 ? 0 : fabs(stations[1].y) * (double)strlen(text);
    add_mark(drawing,
             (struct mark){MARK_TEXT, fill, .stroke = halo, .text = add_words(drawing, text),
                           .font = font},
             (2 + slanted) * font.size + halo.width);
}

bool drawing_check(const struct drawing *drawing, struct error *error)
{
    return buffer_check(&drawing->marks, error) && buffer_check(&drawing->points, error) &&
           buffer_check(&drawing->texts, error);
}

void drawing_free(struct drawing *drawing)
{
    picture_free(&drawing->ground);
    buffer_free(&drawing->marks);
    buffer_free(&drawing->points);
    buffer_free(&drawing->texts);
}
