#include "settings/source.h"

#include "base/shared.h"
#include "io/format.h"
#include "io/infile.h"
#include "settings/record.h"

static struct read_hints hints_of(struct settings *settings, bool exports)
{
    if (!settings->input_format && (!exports || !format_at(settings->format)->write)) {
        settings->input_format = settings->format;
        settings->format = FORMAT_AUTO;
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

bool source_open(struct settings *settings, const char *path, bool exports, const char **remark,
                 struct error *error)
{
    struct reading reading = {.hints = hints_of(settings, exports), .error = error};
    struct error cause;
    settings->file = path;
    bool ok = infile_read(&reading, path);
    if (ok && reading.settings.length > 0)
        ok = record_load(settings, buffer_text(&reading.settings), &cause) ||
             error_fail(error, "cannot read the settings in %.400s: %.500s", path, cause.message);
    else if (ok)
        ok = take_heights(settings, reading.ground, error);
    if (reading.used_fallback && settings->output &&
        format_for_extension(format_extension(settings->output)))
        settings->format = FORMAT_AUTO;
    *remark = reading.remark;
    shared_release(reading.ground);
    buffer_free(&reading.settings);
    return ok;
}
