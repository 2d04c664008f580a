/* Changes the explorer's settings, and keeps the worlds that can be gone back to. */
#ifndef FJELL_UI_CHANGES_H
#define FJELL_UI_CHANGES_H

#include "settings/setting.h"
#include "ui/explorer.h"

/* Makes `settings` the world that changes_undo goes back to. */
void changes_remember(struct explorer *explorer, const struct settings *settings);

/* False if there is no earlier world. */
bool changes_undo(struct explorer *explorer);

/* Steps a setting up or down. False if it does not apply to this world. */
bool changes_nudge(struct explorer *explorer, const struct setting *setting, int direction);

/* Makes the other settings follow one that has changed from `before`. */
void changes_follow(struct explorer *explorer, const struct setting *setting,
                    const struct settings *before);

#endif
