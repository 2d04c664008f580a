/* Coasts, rivers and lakes, and the lines that an engraver puts round a shore. */
#include "render/chart/parts.h"

#include "base/memory.h"
#include "render/chart/strands.h"

/* A line is broken where a noise from -1 to 1 is over `wholeness`. */
static const struct water_line {
    double offshore, width;
    float wholeness;
} WATER_LINES[] = {
    {5.5, 1.15, 1}, {11.5, 1, 0.75F}, {19.5, 0.85, 0.45F}, {30, 0.75, 0.15F}, {45, 0.65, -0.15F}};

/* In units. A coast is heavier by COAST_SHADE where it faces south-east. */
static const double COAST_WIDTH = 2.15, COAST_SHADE = 0.75, ATLAS_COAST_WIDTH = 1.3;
static const double HATCH_SPACING = 3.6, HATCH_REACH = 26, BREAK_LENGTH = 26, LEAST_RING = 150;

static const color ATLAS_RIVER = 0x3378a8;

/* A river wider than BANKED is drawn as two banks, each BANK wide. */
static const double BANKED = 2.6, ATLAS_BANKED = 6, BANK = 1.1;

/* Long lines are drawn in pieces, so that each band of a picture paints only its own. */
enum { PIECE = 96 };

static void draw_water_line(struct sheet *sheet, struct curve ring, void *context)
{
    const struct water_line *line = context;
    struct curve run;
    while (strands_next_run(sheet, &ring, 0, ON_LAND | ON_LAKE | ON_VOID | ON_CLEARING, &run)) {
        for (int first = 0, end = 0; first < run.count; first = ++end) {
            while (end < run.count && sheet_noise(run.points[end], BREAK_LENGTH,
                                                  (uint32_t)line->offshore) <= line->wholeness)
                end++;
            double width = line->width, tip = end - first < PIECE ? 0.15 : width;
            if (end - first > 4)
                drawing_ribbon(sheet->drawing, run.points + first, end - first,
                               WIDTHS(tip, width, width, width, tip));
            drawing_fill(sheet->drawing, sheet->inks->water, sheet->inks->has_washes ? 0.8 : 1);
        }
    }
}

static bool draw_water_lines(struct sheet *sheet)
{
    struct grid offshore = {0};
    bool ok = sheet_blur(sheet, &sheet->fields[FIELD_OFFSHORE], 2, &offshore);
    for (int i = 0; ok && i < COUNT_OF(WATER_LINES); i++) {
        struct water_line line = WATER_LINES[i];
        /* The outer lines are rounder. */
        ok = (i != 2 || grid_blur(&offshore, 3, sheet->error)) &&
             strands_visit_contours(sheet, &offshore, line.offshore, LEAST_RING, draw_water_line,
                                    &line);
    }
    grid_free(&offshore);
    return ok;
}

static bool is_hatched(const struct sheet *sheet, struct vec2 at)
{
    return (sheet_flags(sheet, at) & (ON_LAKE | ON_CLEARING)) == ON_LAKE &&
           sheet_field(sheet, FIELD_OFFSHORE, at) <
               HATCH_REACH * (1 + 0.3 * (double)sheet_noise((struct vec2){0, at.y}, 2, 0));
}

static void hatch_lakes(struct sheet *sheet)
{
    int columns = sheet->window.x.count;
    for (int row = 0; row * HATCH_SPACING < sheet->drawing->size.y; row++) {
        double y = row * HATCH_SPACING;
        for (int first = 0, end = 0; first < columns; first = ++end) {
            while (end < columns && is_hatched(sheet, (struct vec2){(end + 0.5) * sheet->cell, y}))
                end++;
            if (end - first > 2)
                drawing_line(sheet->drawing,
                             POINTS({first * sheet->cell, y}, {end * sheet->cell, y}));
        }
        drawing_stroke(sheet->drawing, sheet->inks->water, 0.9, 0.85);
    }
}

/* Adds a river's outline, each side moved in by `inset`. */
static void add_channel(struct sheet *sheet, struct curve run, double inset)
{
    double widths[PIECE + 1];
    for (int first = 0; first + 1 < run.count; first += PIECE - 1) {
        int count = min_int(PIECE + 1, run.count - first);
        for (int i = 0; i < count; i++) {
            double width = run.widths[first + i];
            double banks = clamp_double(width - (sheet->is_atlas ? ATLAS_BANKED : BANKED), 0, 1);
            widths[i] = inset > 0 ? fmax(width + banks * BANK - 2 * inset, 0) * banks
                                  : width + banks * BANK;
        }
        drawing_ribbon(sheet->drawing, run.points + first, count, widths, count);
    }
}

static double widest(struct curve river)
{
    double most = 0;
    for (int i = 0; i < river.count; i++)
        most = fmax(most, river.widths[i]);
    return most;
}

static void draw_rivers(struct sheet *sheet, color tint, double inset)
{
    struct curve river, run;
    for (int i = 0; strands_next(sheet, STRAND_RIVER, &i, &river);) {
        const struct vec2 *end = river.points + river.count;
        while (strands_next_run(sheet, &river, ON_LAND, 0, &run)) {
            run.count += run.points + run.count < end; /* to reach the water */
            if (inset == 0 || widest(run) > (sheet->is_atlas ? ATLAS_BANKED : BANKED))
                add_channel(sheet, run, inset);
        }
        drawing_fill(sheet->drawing, tint, 1);
    }
}

static void draw_coast(struct sheet *sheet, struct curve coast)
{
    double widths[PIECE + 1];
    for (int first = 0; first + 1 < coast.count; first += PIECE - 1) {
        int count = min_int(PIECE + 1, coast.count - first);
        for (int i = 0; i < count; i++) {
            struct vec2 run = vec2_along(coast.points[min_int(first + i + 3, coast.count - 1)],
                                         coast.points[max_int(first + i - 3, 0)], -1);
            double facing = (run.x - run.y) / sqrt(2 * vec2_dot(run, run) + 1e-9);
            widths[i] = sheet->is_atlas ? ATLAS_COAST_WIDTH : COAST_WIDTH + COAST_SHADE * facing;
        }
        drawing_ribbon(sheet->drawing, coast.points + first, count, widths, count);
        drawing_fill(sheet->drawing, sheet->is_atlas ? sheet->inks->water : sheet->inks->line, 1);
    }
}

bool waters_draw(struct sheet *sheet)
{
    drawing_layer(sheet->drawing, "water", true);
    if (!sheet->is_atlas) {
        if (!draw_water_lines(sheet))
            return false;
        hatch_lakes(sheet);
    }
    drawing_layer(sheet->drawing, "rivers", true);
    draw_rivers(sheet, sheet->is_atlas ? ATLAS_RIVER : sheet->inks->water, 0);
    draw_rivers(sheet, sheet->inks->shallows, BANK);
    drawing_layer(sheet->drawing, "coast", true);
    struct curve coast;
    for (int i = 0; strands_next(sheet, STRAND_COAST, &i, &coast);)
        draw_coast(sheet, coast);
    return true;
}
