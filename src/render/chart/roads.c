/* Roads, tracks, ferries and bridges. */
#include "render/chart/parts.h"

#include "render/chart/strands.h"

static const double CASING_WIDTH = 5;

/* In points of a road: the longest crossing that is a bridge and not a bank, and the least from one
 * bridge to the next. */
enum { LONGEST_CROSSING = 5, BRIDGES_APART = 14 };

struct stroke roads_stroke(const struct sheet *sheet, enum strand_kind kind)
{
    struct wash paint = {sheet->inks->road, 1};
    if (kind == STRAND_FERRY)
        return (struct stroke){{sheet->inks->water, 0.9}, 1.4, 7, 7};
    if (kind == STRAND_TRACK)
        return (struct stroke){paint, 2.1, 0.1, 5.5};
    return (struct stroke){paint, 2.3, 8, sheet->is_atlas ? 0 : 6};
}

static void draw_bridges(struct sheet *sheet, struct curve road)
{
    struct curve rest = road, run;
    int last = -BRIDGES_APART;
    while (strands_next_run(sheet, &rest, ON_RIVER, ON_CLEARING, &run)) {
        int middle = (int)(run.points - road.points) + run.count / 2;
        if (run.count > LONGEST_CROSSING || middle < max_int(last + BRIDGES_APART, 2) ||
            middle + 2 >= road.count || sheet_flags(sheet, road.points[middle]) & ON_RESERVED)
            continue;
        last = middle;
        struct vec2 along = vec2_along(road.points[middle + 2], road.points[middle - 2], -1);
        drawing_place(
            sheet->drawing, road.points[middle],
            vec2_along((struct vec2){0, 0}, along, 1 / sqrt(vec2_dot(along, along) + 1e-9)));
        drawing_box(sheet->drawing, (struct region){-5, -3, 10, 6});
        drawing_fill(sheet->drawing, sheet->inks->paper, 1);
        for (int side = -1; side <= 1; side += 2)
            drawing_line(sheet->drawing, POINTS({-7.5, 5.6 * side}, {-4.5, 3.1 * side},
                                                {4.5, 3.1 * side}, {7.5, 5.6 * side}));
        drawing_stroke(sheet->drawing, sheet->inks->line, 1, 1.6);
        drawing_unplace(sheet->drawing);
    }
}

void roads_draw(struct sheet *sheet)
{
    struct curve road, run;
    drawing_layer(sheet->drawing, "roads", true);
    for (int i = 0; sheet->is_atlas && strands_next(sheet, STRAND_ROAD, &i, &road);) {
        drawing_line(sheet->drawing, road.points, road.count);
        drawing_stroke(sheet->drawing, sheet->inks->paper, 0.75, CASING_WIDTH);
    }
    for (enum strand_kind kind = STRAND_ROAD; kind <= STRAND_FERRY; kind++) {
        unsigned shunned =
            (sheet->is_atlas ? 0U : ON_CLEARING) | (kind == STRAND_FERRY ? ON_LAND : 0U);
        for (int i = 0; strands_next(sheet, kind, &i, &road);) {
            while (strands_next_run(sheet, &road, 0, shunned, &run))
                drawing_line(sheet->drawing, run.points, run.count);
            drawing_paint(sheet->drawing, (struct wash){0}, roads_stroke(sheet, kind));
        }
    }
    for (int i = 0; strands_next(sheet, STRAND_ROAD, &i, &road);)
        draw_bridges(sheet, road);
}
