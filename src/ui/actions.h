/* What the keys do. One table drives both the keys and the help panel. */
#ifndef FJELL_UI_ACTIONS_H
#define FJELL_UI_ACTIONS_H

#include "ui/explorer.h"

enum { BINDING_MAX_KEYS = 8 };

struct binding {
    const char *label; /* the keys, as the help and the manual write them */
    const char *help;
    int keys[BINDING_MAX_KEYS]; /* the rest are 0 */
    /* `which` is the place in `keys` of the key that was pressed. */
    void (*act)(struct explorer *explorer, const struct binding *binding, int which);
    const char
        *setting; /* for an action that steps a setting: up on the first key, down on the second */
};

/* NULL past the last. */
const struct binding *actions_binding(int index);

void actions_handle(struct explorer *explorer, const struct event *event);

/* Steps a setting up or down, as the settings panel does too. */
struct setting;
void actions_nudge(struct explorer *explorer, const struct setting *setting, int direction);

/* Makes the other settings follow one that has changed from `before`. */
void actions_follow_change(struct explorer *explorer, const struct setting *setting,
                           const struct settings *before);

#endif
