#ifndef FJELL_UI_PANELS_H
#define FJELL_UI_PANELS_H

#include "ui/explorer.h"

extern const struct panel HELP_PANEL, SETTINGS_PANEL;

#endif
