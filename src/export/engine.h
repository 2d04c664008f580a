/* Exports for a game engine. */
#ifndef FJELL_EXPORT_ENGINE_H
#define FJELL_EXPORT_ENGINE_H

#include "export/subject.h"

struct plan;

/* Adds to the plan all that settings->engine needs. `region` is in the world's own cells. */
bool engine_plan(struct plan *plan, const struct settings *settings, struct region region,
                 struct error *error);

/* Widens a range of heights so that the sea lies where the engine expects it. */
void engine_fit_range(const struct settings *settings, const struct world *world,
                      struct subject *subject);

/* The numbers to type into the engine's import dialog. */
void engine_instruct(const struct plan *plan, const struct settings *settings,
                     const struct world *world, struct buffer *out);

#endif
