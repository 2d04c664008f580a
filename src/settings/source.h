/* The file that a command names. */
#ifndef FJELL_SETTINGS_SOURCE_H
#define FJELL_SETTINGS_SOURCE_H

#include "settings/settings.h"

/* Reads `path` into settings->source, which the caller releases; or, if fjell wrote the file, fills
 * in the settings that the user has not given.
 * With `exports`, --format is for the output unless it can only be for the input. */
bool source_open(struct settings *settings, const char *path, bool exports, struct task *task);

#endif
