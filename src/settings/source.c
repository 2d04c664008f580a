#include "settings/source.h"

#include "io/format.h"
#include "settings/record.h"
#include "settings/setting.h"

/* As a share of a side: a place that was rounded may lie a little outside. */
static const double EDGE_TOLERANCE = 0.01;

static struct read_hints hints_of(struct settings *settings, bool exports)
{
    if (!settings->document.source.format &&
        (!exports || !format_is_written(format_at(settings->export.format)))) {
        settings->document.source.format = settings->export.format;
        settings->export.format = FORMAT_AUTO;
        settings_mark_given(settings, setting_find("input-format"), true);
    }
    return (struct read_hints){
        .format = settings->document.source.format,
        .fallback_format = settings->export.format,
        .size =
            settings->document.overrides.size ? settings->document.recipe.size : (struct size){0},
        .byte_order = settings->export.byte_order,
        .has_byte_order = settings->export.names_byte_order,
        .band = settings->document.source.band,
        .nodata = settings->document.source.nodata,
        .height_unit = settings->document.source.height_unit,
        .stored_version = RECORD_VERSION,
    };
}

static bool load(struct settings *settings, struct stored *stored, struct error *error)
{
    struct error cause;
    return record_load(settings, buffer_text(&stored->settings), &cause) ||
           error_fail(error, "cannot read the settings in %.400s: %.500s",
                      settings->document.source.files[0], cause.message);
}

/* An export of a stored map covers the same ground in as many pixels, unless it says otherwise. */
static void repeat_framing(struct settings *settings, const struct settings *users,
                           const struct stored *stored)
{
    bool is_moved = users->export.names_region || settings_is_given(users, setting_find("at")) ||
                    settings_is_given(users, setting_find("zoom"));
    bool shows_map = (settings->view.kind == VIEW_SPLIT || settings->view.kind == VIEW_MAP) &&
                     !users->export.frames;
    bool is_same_view = shows_map ? stored->region.width > 0
                                  : stored->is_picture && settings->view.kind != users->view.kind &&
                                        !users->export.frames;
    struct size size = settings->document.recipe.size;
    bool is_usual = stored->region.x == 0 && stored->region.y == 0 &&
                    stored->region.width == size.width && stored->region.height == size.height &&
                    stored->size.width == size.width && stored->size.height == size.height;
    if (!is_same_view || (shows_map && (is_moved || is_usual || users->document.overrides.size)))
        return;
    if (shows_map)
        settings->export.region = stored->region;
    bool adds_lettering =
        users->view.look.legend || users->view.look.scale_bar || users->view.look.grid_labels;
    if (!users->export.resolution.width && !users->export.engine && !users->export.paper &&
        !adds_lettering && !format_at(export_request_format(&users->export))->is_mesh &&
        !format_at(export_request_format(&users->export))->usual_side)
        settings->export.resolution = stored->size;
}

/* An export repeats the view that the file shows, unless it asks for something else. */
static bool repeats_view(const struct settings *users, const struct settings *loaded)
{
    return loaded->view.kind != VIEW_SPLIT && !users->export.engine &&
           !(users->export.frames && loaded->view.kind == VIEW_MAP) &&
           export_request_takes_pictures(&users->export) &&
           !(users->view.names_layer && loaded->view.kind != VIEW_MAP);
}

void source_narrow_view(struct settings *settings, const struct settings *users)
{
    if (!repeats_view(users, settings)) {
        settings->view.kind = users->view.kind;
        settings->view.look.layer = users->view.look.layer;
        settings->view.camera = users->view.camera;
        settings->view.names_layer = users->view.names_layer;
    }
    /* A stored camera place would keep a flight video from following the tour. */
    if (settings->export.frames && view_flies(settings->view.kind))
        settings->view.camera = users->view.camera;
}

static bool take_settings(struct settings *settings, struct stored *stored, bool exports,
                          struct error *error)
{
    struct settings users = *settings;
    if (!load(settings, stored, error))
        return false;
    if (exports) {
        source_narrow_view(settings, &users);
        repeat_framing(settings, &users, stored);
    }
    return true;
}

bool source_open(struct settings *settings, struct import *import, bool exports, struct task *task)
{
    struct error *error = &task->error;
    struct read_hints hints = hints_of(settings, exports);
    if (!import_read(import, settings->document.source.files, settings->document.source.file_count,
                     &hints, task))
        return false;
    settings->document.source.findings = &import->findings;
    settings->document.source.heights = import->heightfield;
    if (import->findings.used_fallback && settings->export.output &&
        format_for_path(settings->export.output))
        settings->export.format = FORMAT_AUTO;
    if (!settings->document.source.heights)
        return take_settings(settings, &import->stored, exports, error);
    return load(settings, &import->stored, error) &&
           (settings->document.names_seed || settings_set(settings, "seed", "0", error));
}

bool source_locate(const struct document *document, struct view *view, struct error *error)
{
    const struct heightfield *heights = document->source.heights;
    const struct geolocation *location = heights ? heights->location : NULL;
    if (isnan(view->degrees.x))
        return true;
    if (!location)
        return error_usage(error, "%s has no latitudes and longitudes, so --at needs X,Y in cells",
                           document_title(document).text);
    struct vec2 place = geolocation_from_degrees(location, view->degrees);
    if (!(fabs(place.x - 0.5) <= 0.5 + EDGE_TOLERANCE &&
          fabs(place.y - 0.5) <= 0.5 + EDGE_TOLERANCE)) {
        char corners[2][GEOLOCATION_TEXT_BYTES];
        for (int i = 0; i < 2; i++)
            geolocation_write(location, (struct vec2){i, i}, geolocation_decimals(location),
                              corners[i]);
        return error_usage(error, "--at lies outside %s, which reaches from %s to %s",
                           document_title(document).text, corners[0], corners[1]);
    }
    struct size size = document->recipe.size;
    view->camera.at =
        (struct grid_point){round(100 * clamp_double(place.x, 0, 1) * size.width) / 100,
                            round(100 * clamp_double(place.y, 0, 1) * size.height) / 100};
    view->degrees.x = NAN;
    return true;
}
