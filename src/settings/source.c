#include "settings/source.h"

#include "base/shared.h"
#include "io/format.h"
#include "io/infile.h"
#include "settings/record.h"
#include "settings/setting.h"

static struct read_hints hints_of(struct settings *settings, bool exports)
{
    if (!settings->input_format && (!exports || !format_at(settings->format)->write)) {
        settings->input_format = settings->format;
        settings->format = FORMAT_AUTO;
        settings_mark_given(settings, "input-format", true);
    }
    return (struct read_hints){
        .format = settings->input_format,
        .fallback_format = settings->format,
        .size = settings_is_given(settings, "size") ? settings->recipe.size : (struct size){0},
        .byte_order = settings->byte_order,
        .stored_version = RECORD_VERSION,
    };
}

static bool take_heights(struct settings *settings, const struct ground *ground,
                         struct error *error)
{
    settings->source = shared_retain(ground);
    return settings_is_given(settings, "seed") || settings_set(settings, "seed", "0", error);
}

/* An export repeats the view that the file shows, unless it asks for something else. */
static bool repeats_view(const struct settings *users, const struct settings *loaded)
{
    return loaded->view != VIEW_SPLIT && !users->engine &&
           !(users->frames && loaded->view == VIEW_MAP) && settings_output_takes_pictures(users) &&
           !(settings_is_given(users, "map") && loaded->view != VIEW_MAP);
}

static bool take_settings(struct settings *settings, const char *text, bool exports,
                          struct error *error)
{
    struct settings users = *settings;
    struct error cause;
    if (!record_load(settings, text, &cause))
        return error_fail(error, "cannot read the settings in %.400s: %.500s", settings->file,
                          cause.message);
    if (exports && !repeats_view(&users, settings)) {
        settings->view = users.view;
        settings->look.layer = users.look.layer;
        settings->camera = users.camera;
        settings_mark_given(settings, "map", settings_is_given(&users, "map"));
    }
    /* A flight's stored place would hold its video still. */
    if (exports && settings->frames && settings->view == VIEW_FLY)
        settings->camera = users.camera;
    return true;
}

bool source_open(struct settings *settings, const char *path, bool exports, struct task *task)
{
    struct error *error = &task->error;
    struct reading reading = {.hints = hints_of(settings, exports), .error = error, .task = task};

    settings->file = path;
    bool ok = infile_read(&reading, path);
    if (ok && reading.settings.length > 0)
        ok = take_settings(settings, buffer_text(&reading.settings), exports, error);
    else if (ok)
        ok = take_heights(settings, reading.ground, error);
    if (reading.used_fallback && settings->output && format_for_path(settings->output))
        settings->format = FORMAT_AUTO;
    settings->remark = reading.remark;
    shared_release(reading.ground);
    buffer_free(&reading.settings);
    return ok;
}
