/* Writes the files that the settings ask for: all of them, or none. */
#ifndef FJELL_EXPORT_EXPORT_H
#define FJELL_EXPORT_EXPORT_H

#include "base/task.h"
#include "render/scene.h"
#include "settings/settings.h"

/* Finds what would go wrong, before time is spent on a world. */
bool export_check(const struct settings *settings, struct error *error);

/* `names` gets the name of each file, with a NUL after it. */
bool export_run(const struct settings *settings, const struct scene *scene, struct buffer *names,
                struct task *task);

#endif
