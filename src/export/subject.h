/* What one exported image shows, and the drawing of it. */
#ifndef FJELL_EXPORT_SUBJECT_H
#define FJELL_EXPORT_SUBJECT_H

#include "base/task.h"
#include "io/raster.h"
#include "render/scene.h"
#include "settings/settings.h"

struct subject {
    enum view view; /* never VIEW_SPLIT */
    int layer;
    struct window window; /* its counts are the image's size; a map shows its points */
    enum sample sample;   /* of heights */
    double low, high;     /* the heights of black and white, unless they are floats */
};

/* Fills in the size and samples of `raster`. The caller frees the samples, even after a failure. */
bool subject_draw(const struct subject *subject, const struct scene *scene,
                  const struct camera *camera, struct raster *raster, struct task *task);

#endif
