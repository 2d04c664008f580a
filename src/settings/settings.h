/* Everything that the user can set. table.c has a row for each. */
#ifndef FJELL_SETTINGS_SETTINGS_H
#define FJELL_SETTINGS_SETTINGS_H

#include "base/buffer.h"
#include "render/look.h"
#include "terrain/world.h"

enum {
    SETTINGS_MAX = 96,
    SEED_MAX_BYTES = 255,
    EXPORT_MAX_SIDE = 16385,
    EXPORT_MAX_TILED_SIDE = 1 << 22
};

enum view { VIEW_SPLIT, VIEW_MAP, VIEW_ISO, VIEW_FLY };
enum glyphs { GLYPHS_AUTO, GLYPHS_ASCII, GLYPHS_BLOCKS, GLYPHS_PIXELS, GLYPHS_COUNT };
enum colors { COLORS_AUTO, COLORS_TRUE, COLORS_256, COLORS_16, COLORS_NONE };
enum depth { DEPTH_8, DEPTH_16 };

/* A size or a list of numbers is absent when its first number is 0 or NaN. */
struct settings {
    int preset;
    char seed[SEED_MAX_BYTES + 1]; /* as typed; recipe.seed follows from it */
    struct recipe recipe;
    const char *file;            /* that the command named, or NULL; not owned */
    const char *remark;          /* what the user should know about it, or NULL */
    const struct ground *source; /* its heights, unless it held settings; not owned */

    int view;
    struct look look;
    struct camera camera;
    const char *audio; /* not owned */

    int glyphs, colors;
    struct size geometry;
    double bandwidth; /* bytes a second, or 0 */

    const char *output; /* not owned */
    int format, input_format, byte_order, engine;
    struct size tiles;
    int frames;
    float fps;
    struct size resolution; /* a height of 0 means the longer side, at the subject's proportions */
    int depth;
    int paper;
    double range[2], tile[2];
    struct region region;

    int threads;
    bool quiet, json;

    bool given[SETTINGS_MAX]; /* by the user, for each row */
};

/* The default preset, with no seed. */
struct settings settings_default(void);

/* Parses `text` into the setting of that name, and marks it as given. */
bool settings_set(struct settings *settings, const char *name, const char *text,
                  struct error *error);

/* To be called after writing a setting's value by other means. */
struct setting;
void settings_mark_changed(struct settings *settings, const struct setting *setting);

void settings_mark_given(struct settings *settings, const char *name, bool is_given);
bool settings_is_given(const struct settings *settings, const char *name);

/* Whether it has its flag in `typed`, and is not at its default. */
bool settings_is_chosen(const struct settings *settings, const bool *typed, const char *name);

/* Gives every setting that is not marked as given the value that settings->preset has for it. */
void settings_apply_preset(struct settings *settings);

/* A saved world gives every setting. This leaves as given only those that are not its preset's. */
void settings_forget_usual(struct settings *settings);

/* To be called once settings->preset has changed from `left`. The view stays, and so does whatever
 * the user has set, except for how the walkers walk. */
void settings_leave_preset(struct settings *settings, int left);

/* What the preset alone gives, for the same file. */
struct settings settings_of_preset(const struct settings *settings, int preset);

void settings_choose_seed(struct settings *settings);

/* The limits that take more than one setting to break. */
bool settings_check(const struct settings *settings, struct error *error);

/* The name of the preset, or of the file without its directory. */
const char *settings_title(const struct settings *settings);

/* From --format, or else from the output's extension; FORMAT_AUTO if neither tells. */
int settings_output_format(const struct settings *settings);
bool settings_output_takes_pictures(const struct settings *settings);

/* Whether an export is of one chosen layer or view, and not of the usual maps. */
bool settings_name_an_image(const struct settings *settings);

const char *settings_view_name(enum view view);

enum world_kind settings_kind(const struct settings *settings);
bool settings_has_rivers(const struct settings *settings);

/* As world_is_survey, before there is a world. */
bool settings_is_survey(const struct settings *settings);

/* An order for the whole world, which refers to the settings. */
struct world_order settings_world_order(const struct settings *settings);

/* The first stage that differs between the two. */
enum stage settings_compare(const struct settings *a, const struct settings *b);

#endif
