/* One row of the table of settings, and the types of value that a row can have. */
#ifndef FJELL_SETTINGS_SETTING_H
#define FJELL_SETTINGS_SETTING_H

#include "settings/settings.h"
#include "settings/uses.h"

struct setting;

struct setting_type {
    size_t size;
    /* Leaves `value` alone after a failure. */
    bool (*parse)(const struct setting *setting, const char *text, void *value,
                  struct error *error);
    /* Writes text that parses back to the same value, or nothing for an absent one. */
    void (*format)(const struct setting *setting, const void *value, struct buffer *out);
    /* Optional: one step up or down, as an arrow key does. */
    void (*nudge)(const struct setting *setting, void *value, int direction);
};

extern const struct setting_type TYPE_FLAG, TYPE_SWITCH, TYPE_COUNT, TYPE_CHOICE, TYPE_INTEGER,
    TYPE_LONG, TYPE_REAL, TYPE_SIZE, TYPE_RESOLUTION, TYPE_PAIR, TYPE_RANGE, TYPE_REGION, TYPE_RATE,
    TYPE_SEED, TYPE_SEEDS, TYPE_PALETTE, TYPE_PATH, TYPE_PLACE, TYPE_NODATA, TYPE_LENGTH,
    TYPE_TITLE;

enum setting_group {
    GROUP_WORLD,
    GROUP_WALK,
    GROUP_NOISE,
    GROUP_LAND,
    GROUP_CLIMATE,
    GROUP_PLACES,
    GROUP_VIEW,
    GROUP_TERMINAL,
    GROUP_FILE,
    GROUP_EXPORT,
    GROUP_OTHER,
    GROUP_COUNT,
};

struct setting {
    const char *name;
    const char *placeholder;  /* for the value in the help; NULL for a flag */
    const char *default_text; /* the default, as text; NULL leaves the value absent */
    const char *help;
    const struct setting_type *type;
    size_t offset; /* in struct settings */
    enum setting_group group;
    enum stage stage; /* the first that a change makes stale */
    unsigned kinds;   /* of world that it applies to; 0 for all */
    double min, max;
    double step; /* of a nudge; with 0, a nudge multiplies or divides instead */
    const char *(*choice)(int index); /* NULL past the last */
    use_set uses;                     /* the uses (uses.h) that it affects; 0 for all */
    const char *unit;                 /* optional: what the panel writes after the value */
    /* The value of a stored setting in a record that lacks it. Unlike a default, it never changes.
     */
    const char *if_missing;
    size_t given_flag; /* optional: the offset of a bool that says whether it was given */
};

/* NULL past the last, and for an unknown name. */
const struct setting *setting_at(int index);
const struct setting *setting_find(const char *name);
int setting_index(const struct setting *setting);
const char *setting_group_name(enum setting_group group);

/* Whether it is given with no value, and turned off with --no-. */
static inline bool setting_is_flag(const struct setting *setting)
{
    return !setting->placeholder;
}

static inline bool setting_applies(const struct setting *setting, enum world_kind kind)
{
    return !setting->kinds || (setting->kinds & kind);
}

static inline void *setting_value(const struct setting *setting, struct settings *settings)
{
    return (char *)settings + setting->offset;
}

static inline const void *setting_read(const struct setting *setting,
                                       const struct settings *settings)
{
    return (const char *)settings + setting->offset;
}

static inline bool setting_differs(const struct setting *setting, const struct settings *a,
                                   const struct settings *b)
{
    return memcmp(setting_read(setting, a), setting_read(setting, b), setting->type->size) != 0;
}

static inline void setting_format(const struct setting *setting, const struct settings *settings,
                                  struct buffer *out)
{
    setting->type->format(setting, setting_read(setting, settings), out);
}

/* For text from fjell's own tables, which is always valid. It does not mark the setting as given.
 */
void setting_set_built_in(const struct setting *setting, const char *text,
                          struct settings *settings);

/* The choices, with `separator` between them. */
void setting_list_choices(const struct setting *setting, const char *separator, struct buffer *out);

#endif
