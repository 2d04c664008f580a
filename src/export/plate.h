/* A styled map on its page, as pixels or as the drawing for a PDF or an SVG. */
#ifndef FJELL_EXPORT_PLATE_H
#define FJELL_EXPORT_PLATE_H

#include "export/plan.h"
#include "render/print/drawing.h"

/* Starts zeroed. */
struct plate {
    struct drawing drawing;
    char title[CHART_TITLE_BYTES];
};

/* Fills in the raster, which then refers to the plate, and sets the image's window to what is
 * shown. The caller frees the plate's drawing and the raster's samples, even after a failure. */
bool plate_draw(struct plate *plate, struct image *image, const struct export_spec *spec,
                const struct format *format, const struct scene *scene, struct raster *raster,
                struct task *task);

#endif
