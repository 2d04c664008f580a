/* Everything that the user can set; table.c has a row for each. Only code that goes through that
 * table takes a whole struct settings. Other code takes the document, view or export request. */
#ifndef FJELL_SETTINGS_SETTINGS_H
#define FJELL_SETTINGS_SETTINGS_H

#include "settings/document.h"
#include "settings/export_request.h"
#include "view/viewport.h"

enum { SETTINGS_MAX = 112 };

enum colors { COLORS_AUTO, COLORS_TRUE, COLORS_256, COLORS_16, COLORS_NONE };

struct terminal_settings {
    int glyphs, colors;
    struct size geometry; /* 0 if it is absent */
    double bandwidth;     /* bytes a second, or 0 */
};

/* A flag for each row of the table. */
struct setting_flags {
    bool rows[SETTINGS_MAX];
};

/* `count` is 0 if it is absent. */
struct seed_range {
    uint64_t first, count;
};

struct settings {
    struct document document;
    struct view view;
    struct export_request export;
    struct terminal_settings terminal;
    struct seed_range seeds;
    int threads;
    bool resumes, quiet, json;
    bool is_advised;            /* notes on these options have been given already */
    const struct error *notice; /* why --resume did not get the last world, or NULL */

    /* The settings that a preset must leave alone. A row with a `given_flag` keeps its flag at that
     * offset instead, so use settings_is_given. */
    struct setting_flags given;
    struct setting_flags typed; /* on the command line */
};

struct setting;

/* The default preset, with no seed. */
struct settings settings_default(void);

/* Parses `text` into the setting of that name, and marks it as given. */
bool settings_set(struct settings *settings, const char *name, const char *text,
                  struct error *error);

/* To be called after writing a setting's value by other means. */
void settings_mark_changed(struct settings *settings, const struct setting *setting);

void settings_mark_given(struct settings *settings, const struct setting *setting, bool is_given);
bool settings_is_given(const struct settings *settings, const struct setting *setting);

/* Returns the "given" flag of every setting, and clears them all. */
struct setting_flags settings_take_given(struct settings *settings);

/* Whether it was typed, and is not at its default. */
bool settings_is_chosen(const struct settings *settings, const char *name);

/* Gives every setting that is not marked as given the value that the preset has for it, as the seed
 * varies it. */
void settings_apply_preset(struct settings *settings);

/* A preset's relief shrinks with the extent, unless the user has chosen one, or has asked for 1.0's
 * heights. */
void settings_follow_extent(struct document *document);

/* To be called once the seed, the variety or the lowlands have changed: the settings that the user
 * has not set follow them. */
void settings_follow_seed(struct settings *settings);

/* Clears the "given" flag of each setting that equals its preset's value and was not typed, up to
 * the `last` of enum setting_group. It is for a stored world, whose loading marks every setting as
 * given. */
void settings_forget_usual(struct settings *settings, int last);

/* To be called once the preset has changed from `left`. The view stays, and so does whatever the
 * user has set, except for how the walkers walk. */
void settings_leave_preset(struct settings *settings, int left);

/* The settings that `preset` alone gives, with the document's file, seed and variety, and the
 * relief for its extent. */
struct settings settings_of_preset(const struct document *document, int preset);

/* Whether the world's settings came from a PNG or from the history. */
static inline bool settings_are_stored(const struct settings *settings)
{
    return !settings->document.source.heights &&
           (settings->document.source.file_count > 0 || settings->resumes);
}

/* Checks the limits that depend on more than one setting. */
bool settings_check(const struct settings *settings, struct error *error);

/* A request for the document's full world, not a preview. */
struct world_request settings_world_request(const struct document *document);

/* Places are invented for a file only if the user has asked for them. */
struct places_request settings_places_request(const struct document *document,
                                              const struct look *look);

/* The first stage that differs between the two. */
enum stage settings_compare(const struct settings *a, const struct settings *b);
enum stage settings_compare_documents(const struct document *a, const struct document *b);

#endif
