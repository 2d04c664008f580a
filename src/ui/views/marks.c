#include "ui/views/marks.h"

#include "render/cells/strokes.h"
#include "render/map/map.h"
#include "render/scale.h"
#include "ui/views/equalizer.h"
#include "view/labels.h"

#include <stdio.h>

enum { BOX_DASH = 0x2500, BOX_LEFT_END = 0x251c, BOX_RIGHT_END = 0x2524 };

/* Between two points of the frame, within the map. */
static void draw_line(const struct frame *frame, const struct viewport *map,
                      const struct canvas *canvas, struct screen_point from, struct screen_point to)
{
    struct vec2 run = {to.x - from.x, to.y - from.y};
    struct vec2 normal = {-run.y, run.x};
    struct offset at;
    RECT_EACH (at, map->rect) {
        struct vec2 offset = {at.x + 0.5 - from.x, at.y + 0.5 - from.y};
        double along = vec2_dot(offset, run);
        int glyph = strokes_glyph(vec2_dot(offset, normal), normal, map->glyphs == GLYPHS_BLOCKS);
        if (glyph && along >= 0 && along <= vec2_dot(run, run))
            map_overprint(frame->scene, glyph, true, canvas_at(canvas, at.x, at.y));
    }
}

static void point_ahead(const struct frame *frame, const struct viewport *map,
                        const struct canvas *canvas)
{
    static const double LENGTH = 0.3; /* as a share of the map */
    struct screen_point from =
        viewport_project(map, camera_locate(&map->camera, frame->scene->world));
    struct vec3 way = vec3_heading(map->camera.turn);
    draw_line(frame, map, canvas, from,
              (struct screen_point){from.x + (double)way.x * map->rect.width * LENGTH,
                                    from.y + (double)way.y * map->rect.height * LENGTH});
}

static void outline_view(const struct frame *frame, const struct viewport *map,
                         const struct canvas *canvas)
{
    if (view_flies(frame->viewports[0].kind))
        point_ahead(frame, map, canvas);
    else if (!frame_shades_footprint(frame))
        for (int i = 0; i < FOOTPRINT_CORNERS; i++)
            draw_line(frame, map, canvas, frame->footprint[i],
                      frame->footprint[(i + 1) % FOOTPRINT_CORNERS]);
}

/* A flight may have left the map, and is then marked at its edge. */
static void draw_cursor(const struct frame *frame, const struct viewport *map,
                        const struct canvas *canvas)
{
    struct screen_point at =
        viewport_project(map, camera_locate(&map->camera, frame->scene->world));
    at.x = clamp_double(at.x, map->rect.x, map->rect.x + map->rect.width - 1);
    at.y = clamp_double(at.y, map->rect.y, map->rect.y + map->rect.height - 1);
    struct cell cursor = frame->appearance->theme.styles[TEXT_CHOSEN];
    canvas_write(canvas, (int)at.x, (int)at.y, "+", cursor);
}

static void draw_scale_bar(const struct frame *frame, const struct viewport *map,
                           const struct canvas *canvas)
{
    struct canvas part = canvas_part(canvas, map->rect);
    struct scale_bar bar = scale_bar_within(frame->scene, map->step, map->rect.width / 3.0);
    int length = max_int(round_to_int(bar.points), 1);
    int y = part.height - 1;
    struct cell style = frame->appearance->theme.styles[TEXT_PLAIN];
    for (int x = 0; x <= length; x++) {
        bool is_end = x == 0 || x == length;
        canvas_write(&part, x, y, is_end ? "|" : "-", style);
        if (map->glyphs == GLYPHS_BLOCKS && x < part.width)
            canvas_row(&part, y)[x].glyph = !is_end  ? BOX_DASH
                                            : x == 0 ? BOX_LEFT_END
                                                     : BOX_RIGHT_END;
    }
    char label[sizeof bar.label + 2];
    snprintf(label, sizeof label, " %s ", bar.label);
    canvas_write(&part, length + 1, y, label, style);
}

/* What the lines over the main viewport stand for, in its lower right corner. */
static void draw_notes(const struct frame *frame, const struct canvas *canvas)
{
    const struct viewport *main = frame->viewports;
    struct canvas part = canvas_part(canvas, main->rect);
    struct scene scene = frame_scene(frame);
    char notes[SCALE_MAX_NOTES][SCALE_NOTE_BYTES];
    scene.look.contours &= main->kind == VIEW_MAP;
    for (int i = scale_notes(&scene, main->overlay_step, 0, notes) - 1; i >= 0; i--) {
        char text[SCALE_NOTE_BYTES + 2];
        snprintf(text, sizeof text, " %.*s ", SCALE_NOTE_BYTES - 1, notes[i]);
        canvas_write_right(&part, part.height - 1 - i, text,
                           frame->appearance->theme.styles[TEXT_PLAIN]);
    }
}

void marks_draw(const struct frame *frame, bool has_cursor, const struct canvas *canvas)
{
    if (frame->layout.viewport_count > 0 && frame->scene->has_sound) {
        struct canvas main = canvas_part(canvas, frame->viewports[0].rect);
        equalizer_draw(&frame->scene->sound, frame->appearance->has_unicode, &main);
    }
    if (frame->layout.viewport_count > 0 && !view_flies(frame->viewports[0].kind))
        draw_notes(frame, canvas);
    for (int i = 0; i < frame->layout.viewport_count; i++) {
        const struct viewport *map = &frame->viewports[i];
        if (map->kind != VIEW_MAP)
            continue;
        if (i > 0)
            outline_view(frame, map, canvas);
        if (has_cursor || view_flies(frame->viewports[0].kind))
            draw_cursor(frame, map, canvas);
        if (i > 0) {
            struct label_view labels = labels_of_viewport(map);
            struct canvas part = canvas_part(canvas, map->rect);
            labels_draw(&labels, map, &part);
        }
        if (frame->scene->look.scale_bar)
            draw_scale_bar(frame, map, canvas);
    }
}
