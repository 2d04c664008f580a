/* Draws what a mesh needs to look like its world. */
#ifndef FJELL_EXPORT_SCENERY_H
#define FJELL_EXPORT_SCENERY_H

#include "export/image.h"

/* For the mesh of an image of heights. Free it even after a failure. */
bool scenery_draw(struct scenery *scenery, const struct image *image, const struct scene *scene,
                  struct task *task);
void scenery_free(struct scenery *scenery);

#endif
