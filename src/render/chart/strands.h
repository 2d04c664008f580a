/* The lines of a chart, kept as curves on the page: coasts, rivers and roads. */
#ifndef FJELL_RENDER_CHART_STRANDS_H
#define FJELL_RENDER_CHART_STRANDS_H

#include "render/chart/sheet.h"

/* Finds them all, and marks the cells under them. */
bool strands_trace(struct sheet *sheet);

/* Gives the next of a kind from `*index` on, which starts at 0. */
bool strands_next(const struct sheet *sheet, enum strand_kind kind, int *index,
                  struct curve *curve);

typedef void curve_visitor(struct sheet *sheet, struct curve curve, void *context);

/* Visits each line on which a grid like the sheet's has a value, smoothed, and with its first point
 * repeated at its end. Rings round less than `least_area` are left out. */
bool strands_visit_contours(struct sheet *sheet, const struct grid *grid, double level,
                            double least_area, curve_visitor *visit, void *context);

/* Cuts from `*rest` the next run of points whose cells have all the flags `wanted` and none of
 * those `shunned`. False if there is none left. */
bool strands_next_run(const struct sheet *sheet, struct curve *rest, unsigned wanted,
                      unsigned shunned, struct curve *run);

static inline struct curve curve_part(struct curve curve, int first, int count)
{
    return (struct curve){curve.points + first, curve.widths ? curve.widths + first : NULL, count};
}

#endif
