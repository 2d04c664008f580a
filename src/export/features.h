/* Writes a file of features, and the picture that goes with it. */
#ifndef FJELL_EXPORT_FEATURES_H
#define FJELL_EXPORT_FEATURES_H

#include "export/plan.h"
#include "io/outfile.h"

bool features_write(const struct plan *plan, int item, int part, const struct scene *scene,
                    struct batch *batch, struct task *task);

#endif
