/* Where the map lies on its page. layout.c also has chart_frame. */
#ifndef FJELL_RENDER_CHART_LAYOUT_H
#define FJELL_RENDER_CHART_LAYOUT_H

#include "render/chart/chart.h"

/* In units: the box of the title, and its distance from the frame. */
static const struct vec2 CARTOUCHE = {500, 240};
static const double CARTOUCHE_INSET = 30;

/* Pixels to a unit. */
double layout_scale(const struct chart_request *request);

/* In units: what is inside the frame. */
struct region layout_map(const struct chart_request *request);

#endif
