#include "ui/marks.h"

#include "render/scale.h"
#include "ui/equalizer.h"

#include <stdio.h>

enum {
    BULLET = 0x2022,
    BOX_DASH = 0x2500,
    BOX_LEFT_END = 0x251c,
    BOX_RIGHT_END = 0x2524,
    TOO_LIGHT_FOR_WHITE = 165
};

static void put_mark(const struct frame *frame, const struct pane *map, const struct canvas *canvas,
                     struct point place, uint16_t glyph)
{
    int x = (int)floor(place.x);
    int y = (int)floor(place.y);
    if (!rect_contains(map->rect, x, y))
        return;
    struct cell *cell = canvas_at(canvas, x, y);
    color paper = quantize_true_color(cell->paper);
    color ink = color_brightness(paper) > TOO_LIGHT_FOR_WHITE ? ANSI_BLACK : ANSI_WHITE;
    bool is_plain = frame->display->tones == TONES_NONE;
    *cell = (struct cell){glyph, is_plain && glyph == '+' ? CELL_REVERSE : CELL_BOLD,
                          paper == COLOR_CLEAR ? COLOR_CLEAR : ink, cell->paper};
}

static void draw_line(const struct frame *frame, const struct pane *map,
                      const struct canvas *canvas, struct point from, struct point to)
{
    /* Dots two columns or one row apart look evenly spaced. */
    double steps = fmax(fabs(to.x - from.x) / CELL_ASPECT, fabs(to.y - from.y));
    for (int i = 0; i < (int)steps; i++) {
        struct point dot = {from.x + (to.x - from.x) * i / steps,
                            from.y + (to.y - from.y) * i / steps};
        if (scene_contains(frame->scene,
                           pane_ground_at(map, floor(dot.x) + 0.5, floor(dot.y) + 0.5)))
            put_mark(frame, map, canvas, dot, map->glyphs == GLYPHS_BLOCKS ? BULLET : 'o');
    }
}

static void point_ahead(const struct frame *frame, const struct pane *map,
                        const struct canvas *canvas)
{
    static const double LENGTH = 0.3; /* as a share of the map */
    struct point from = pane_place_on_map(map, scene_locate(frame->scene, &map->camera));
    struct vec3 way = vec3_heading(map->camera.turn);
    draw_line(frame, map, canvas, from,
              (struct point){from.x + (double)way.x * map->rect.width * LENGTH,
                             from.y + (double)way.y * map->rect.height * LENGTH});
}

static void outline_view(const struct frame *frame, const struct pane *map,
                         const struct canvas *canvas)
{
    const struct pane *other = &frame->panes[0];
    struct rect rect = other->rect;
    if (other->view == VIEW_FLY) {
        point_ahead(frame, map, canvas);
        return;
    }
    struct point corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            pane_place_on_map(map, pane_ground_at(other, rect.x + (i == 1 || i == 2) * rect.width,
                                                  rect.y + (i >= 2) * rect.height));
    for (int i = 0; i < 4; i++)
        draw_line(frame, map, canvas, corners[i], corners[(i + 1) % 4]);
}

/* A flight may have left the map, and is then marked at its edge. */
static void draw_cursor(const struct frame *frame, const struct pane *map,
                        const struct canvas *canvas)
{
    struct point at = pane_place_on_map(map, scene_locate(frame->scene, &map->camera));
    at.x = clamp_double(at.x, map->rect.x, map->rect.x + map->rect.width - 1);
    at.y = clamp_double(at.y, map->rect.y, map->rect.y + map->rect.height - 1);
    put_mark(frame, map, canvas, at, '+');
}

static void draw_scale_bar(const struct frame *frame, const struct pane *map,
                           const struct canvas *canvas)
{
    struct canvas part = canvas_part(canvas, map->rect);
    struct scale_bar bar = scale_bar_within(frame->scene->world, map->step, map->rect.width / 3.0);
    int length = max_int(round_to_int(bar.points), 1);
    int y = part.height - 1;
    for (int x = 0; x <= length; x++) {
        bool is_end = x == 0 || x == length;
        canvas_write(&part, x, y, is_end ? "|" : "-", COLOR_CLEAR, COLOR_CLEAR);
        if (map->glyphs == GLYPHS_BLOCKS && x < part.width)
            canvas_row(&part, y)[x].glyph = !is_end  ? BOX_DASH
                                            : x == 0 ? BOX_LEFT_END
                                                     : BOX_RIGHT_END;
    }
    char label[sizeof bar.label + 2];
    snprintf(label, sizeof label, " %s ", bar.label);
    canvas_write(&part, length + 1, y, label, COLOR_CLEAR, COLOR_CLEAR);
}

void marks_draw(const struct frame *frame, bool has_cursor, const struct canvas *canvas)
{
    if (frame->layout.pane_count > 0 && frame->scene->has_sound) {
        struct canvas main = canvas_part(canvas, frame->panes[0].rect);
        equalizer_draw(&frame->scene->sound, frame->display->has_unicode, &main);
    }
    for (int i = 0; i < frame->layout.pane_count; i++) {
        const struct pane *map = &frame->panes[i];
        if (map->view != VIEW_MAP)
            continue;
        if (i > 0)
            outline_view(frame, map, canvas);
        if (has_cursor || frame->panes[0].view == VIEW_FLY)
            draw_cursor(frame, map, canvas);
        if (frame->scene->look.scale_bar)
            draw_scale_bar(frame, map, canvas);
    }
}
