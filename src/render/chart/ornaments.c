/* The compass rose, and what livens an inked sea: rhumb lines, waves and a ship. */
#include "render/chart/parts.h"

#include "base/memory.h"
#include "render/chart/strands.h"

static const color HULL = 0xa8703c;
static const struct font NORTH = {34, false, 0};

/* In units. */
static const double RING = 88, RHUMB_STEP = 5, OPEN_WATER = 75;

enum { RHUMBS = 16, RHUMB_POINTS = 900, TICKS = 64, WAVE_TRIES = 80, SAIL_EDGE = 5 };

static struct vec2 heading(double turns)
{
    return (struct vec2){sin(2 * M_PI * turns), -cos(2 * M_PI * turns)};
}

static void draw_points(struct sheet *sheet, int count, double phase, double length, double width,
                        color dark)
{
    for (int i = 0; i < count; i++) {
        drawing_place(sheet->drawing, sheet->rose, heading((i + phase) / count));
        for (int side = -1; side <= 1; side += 2) {
            drawing_ring(sheet->drawing, POINTS({0, 0}, {width, side * width}, {length, 0}));
            sheet_outline(sheet, side > 0 ? dark : sheet->inks->paper, 1.1);
        }
    }
    drawing_unplace(sheet->drawing);
}

void ornaments_draw_rose(struct sheet *sheet)
{
    struct drawing *drawing = sheet->drawing;
    const struct inks *inks = sheet->inks;
    struct vec2 at = sheet->rose;
    drawing_layer(drawing, "compass", false);
    drawing_circle(drawing, at, RING);
    sheet_outline(sheet, inks->paper, 1.8);
    drawing_circle(drawing, at, RING - 9);
    drawing_circle(drawing, at, RING / 2);
    for (int i = 0; i < TICKS; i++) {
        struct vec2 out = heading((double)i / TICKS);
        drawing_line(drawing, POINTS(vec2_along(at, out, RING - 9),
                                     vec2_along(at, out, RING - (i % 2 ? 5 : 0))));
    }
    drawing_stroke(drawing, inks->line, 1, 0.8);
    draw_points(sheet, 8, 0.5, 60, 7, inks->line);
    draw_points(sheet, 4, 0.5, 78, 10, inks->red);
    draw_points(sheet, 4, 0, 114, 13, inks->line);
    drawing_circle(drawing, at, 5);
    sheet_outline(sheet, inks->paper, 1.3);
    sheet_write(sheet, "N", NORTH, inks->line, (struct vec2){at.x, at.y - 122});
}

static void draw_rhumb(struct sheet *sheet, int index)
{
    struct vec2 points[RHUMB_POINTS];
    for (int i = 0; i < RHUMB_POINTS; i++)
        points[i] = vec2_along(sheet->rose, heading((double)index / RHUMBS), RING + i * RHUMB_STEP);
    struct curve rest = {points, NULL, RHUMB_POINTS}, run;
    while (strands_next_run(sheet, &rest, 0, ON_LAND | ON_LAKE | ON_COAST | ON_VOID | ON_CLEARING,
                            &run))
        if (run.count * RHUMB_STEP > OPEN_WATER)
            drawing_line(sheet->drawing, POINTS(run.points[0], run.points[run.count - 1]));
    drawing_stroke(sheet->drawing, index % 2 ? sheet->inks->red : sheet->inks->line, 0.17, 1);
}

static void add_wave(struct drawing *drawing, double x, double y, int crests)
{
    for (int i = 0; i < crests; i++) {
        double left = x + 11 * i;
        drawing_line(drawing, POINTS({left, y - 2.6}, {left + 2.4, y - 0.4}, {left + 5.5, y + 0.4},
                                     {left + 8.6, y - 0.4}, {left + 11, y - 2.6}));
    }
}

/* A square sail, bellied to the right, that hangs from its yard at `top`. */
static void draw_sail(struct sheet *sheet, struct vec2 top, double width, double height)
{
    struct vec2 ring[2 * SAIL_EDGE + 1];
    for (int i = 0; i < SAIL_EDGE; i++) {
        double share = (double)i / (SAIL_EDGE - 1), belly = 0.2 * height * sin(share * 2.7);
        double half = width * (0.42 + 0.08 * share), y = top.y + share * height;
        ring[i] = (struct vec2){top.x + half + belly, y};
        ring[2 * SAIL_EDGE - i] = (struct vec2){top.x - half + 0.8 * belly, y};
    }
    ring[SAIL_EDGE] = (struct vec2){top.x + 0.1 * height, top.y + 0.86 * height};
    drawing_ring(sheet->drawing, ring, COUNT_OF(ring));
    sheet_outline(sheet, sheet->inks->paper, 1.2);
    drawing_line(sheet->drawing,
                 POINTS({top.x - 0.5 * width, top.y}, {top.x + 0.5 * width, top.y}));
    drawing_stroke(sheet->drawing, sheet->inks->line, 1, 1.7);
}

static void draw_ship(struct sheet *sheet)
{
    static const struct vec2 MASTS[] = {{-29, -62}, {0, -92}, {28, -72}};
    struct drawing *drawing = sheet->drawing;
    drawing_place(drawing, (struct vec2){sheet->ship.x - 6, sheet->ship.y + 36},
                  (struct vec2){1, 0});
    drawing_line(drawing, POINTS({-50, -12}, MASTS[0], MASTS[1], MASTS[2], {72, -20}));
    drawing_stroke(drawing, sheet->inks->line, 0.8, 0.6);
    for (int i = 0; i < COUNT_OF(MASTS); i++) {
        struct vec2 top = MASTS[i];
        double height = -top.y - 14;
        drawing_line(drawing, POINTS({top.x, 4}, {top.x, top.y - 8}));
        drawing_stroke(drawing, sheet->inks->line, 1, 1.6);
        drawing_ring(drawing,
                     POINTS({top.x, top.y - 9}, {top.x + 17, top.y - 5}, {top.x, top.y - 2}));
        drawing_fill(drawing, sheet->inks->red, 1);
        draw_sail(sheet, (struct vec2){top.x, top.y + 4}, 0.3 * height, 0.36 * height);
        draw_sail(sheet, (struct vec2){top.x, top.y + 5 + 0.4 * height}, 0.44 * height,
                  0.56 * height);
    }
    drawing_ring(drawing, POINTS({-52, -14}, {-32, -11}, {-31, -3}, {0, 0}, {32, -3}, {34, -9},
                                 {50, -11}, {44, 6}, {32, 19}, {0, 22}, {-36, 20}, {-47, 6}));
    sheet_outline(sheet, sheet->inks->has_washes ? HULL : sheet->inks->paper, 1.6);
    drawing_line(drawing, POINTS({-48, 0}, {0, 7}, {46, 1}));
    drawing_line(drawing, POINTS({-44, 10}, {0, 14}, {40, 10}));
    drawing_line(drawing, POINTS({46, -9}, {73, -20}));
    add_wave(drawing, -60, 24, 11);
    add_wave(drawing, -32, 32, 6);
    drawing_stroke(drawing, sheet->inks->line, 1, 1);
    drawing_unplace(drawing);
}

void ornaments_draw_sea(struct sheet *sheet)
{
    if (sheet->is_atlas)
        return;
    drawing_layer(sheet->drawing, "ornaments", true);
    for (int i = 0; sheet->scene->look.grid == GRID_NONE && i < RHUMBS; i++)
        draw_rhumb(sheet, i);
    for (int i = 0; i < WAVE_TRIES; i++) {
        struct vec2 share = sheet_jitter(sheet, 0.5), page = sheet->drawing->size;
        struct vec2 at = {(0.5 + share.x) * page.x, (0.5 + share.y) * page.y};
        struct region box = region_around((struct position){at.x + 16, at.y}, 80);
        if (sheet_field(sheet, FIELD_OFFSHORE, at) < OPEN_WATER ||
            sheet_flags_in(sheet, box) & (ON_RESERVED | ON_VOID | ON_ROAD))
            continue;
        add_wave(sheet->drawing, at.x, at.y, 3);
        add_wave(sheet->drawing, at.x + 13, at.y + 7, 2);
        drawing_stroke(sheet->drawing, sheet->inks->water, 0.8, 0.9);
        sheet_mark_box(sheet, box, ON_RESERVED);
    }
    if (sheet->ship.x > 0)
        draw_ship(sheet);
}
