/* Exports that start from a key. */
#ifndef FJELL_UI_KEYS_SNAPSHOT_H
#define FJELL_UI_KEYS_SNAPSHOT_H

#include "ui/explorer.h"

/* The three standard maps; what the main viewport shows; and a styled map of that. */
enum snapshot { SNAPSHOT_MAPS, SNAPSHOT_VIEW, SNAPSHOT_INK, SNAPSHOT_ATLAS };

/* Queues an export. */
void snapshot_export(struct explorer *explorer, enum snapshot what);

#endif
