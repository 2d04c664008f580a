/* What the wheel, clicks and drags do. */
#ifndef FJELL_UI_MOUSE_H
#define FJELL_UI_MOUSE_H

#include "ui/explorer.h"

void mouse_handle(struct explorer *explorer, enum event_type type, struct offset cell);

#endif
