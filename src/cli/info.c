#include "cli/cli.h"

#include "base/quote.h"
#include "base/shared.h"
#include "cli/console.h"
#include "settings/preset.h"
#include "settings/record.h"
#include "terrain/patch.h"

struct census {
    const struct world *world;
    atomic_int levels[RECIPE_MAX_LEVELS];
    atomic_int voids;
};

static void count_patch(void *context, const struct patch *patch)
{
    struct census *census = context;
    int found[TILE_CELLS];
    int counts[RECIPE_MAX_LEVELS] = {0};
    int voids = 0;
    levels_classify(&census->world->levels, patch->height, patch->count, found);
    for (int y = 0; y < patch->window.y.count; y++) {
        for (int i = patch_index(patch, 0, y), end = i + patch->window.x.count; i < end; i++) {
            counts[found[i]] += !patch->absent[i];
            voids += patch->absent[i];
        }
    }
    for (int level = 0; level < census->world->levels.count; level++)
        census->levels[level] += counts[level];
    census->voids += voids;
}

/* Writes the same fields as JSON or as lines for people. */
struct report {
    bool is_json;
    struct buffer out;
};

static void add_name(struct report *report, const char *name)
{
    if (report->is_json)
        buffer_format(&report->out, "%s\"%s\": ", report->out.length ? ", " : "{", name);
    else
        buffer_format(&report->out, "%s%-14s", report->out.length ? "\n" : "", name);
}

static void add_text(struct report *report, const char *name, const char *text)
{
    add_name(report, name);
    (report->is_json ? quote_for_json : quote_for_display)(&report->out, text);
}

static void add_number(struct report *report, const char *name, double number)
{
    add_name(report, name);
    buffer_format(&report->out, "%.*g", report->is_json || number == floor(number) ? 10 : 6,
                  number);
}

static void describe(struct report *report, const struct settings *settings,
                     const struct census *census)
{
    const struct world *world = census->world;
    struct buffer command = {0};
    record_command(settings, &command);
    add_text(report, "preset", settings->source ? "file" : preset_name(settings->preset));
    if (settings->source)
        add_text(report, "file", settings->file);
    add_text(report, "seed", settings->seed);
    add_number(report, "width", world->recipe.size.width);
    add_number(report, "height", world->size.height);
    if (world->has_scale)
        add_number(report, "cell_metres", world->cell_metres);
    add_text(report, "unit", *world_height_unit(world) ? world_height_unit(world) : "none");
    add_number(report, "min", world->summary.min);
    add_number(report, "max", world->summary.max);
    add_number(report, "mean", world->summary.mean);
    add_number(report, "voids", census->voids);
    add_name(report, "level_counts");
    for (int level = 0; level < world->levels.count; level++)
        buffer_format(&report->out, "%s%d",
                      !report->is_json ? level ? " " : ""
                      : level          ? ", "
                                       : "[",
                      census->levels[level]);
    buffer_add_text(&report->out, report->is_json ? "]" : "");
    add_text(report, "command", buffer_text(&command));
    buffer_add_text(&report->out, report->is_json ? "}\n" : "\n");
    report->out.failed |= command.failed;
    buffer_free(&command);
}

bool info_command(const struct settings *settings, struct error *error)
{
    struct census census = {.world = console_make_world(settings, error)};
    if (!census.world)
        return false;
    struct size size = settings->recipe.size;
    patch_visit(
        census.world,
        &(struct window){{0, world_stretch(census.world), 0, size.width}, {0, 1, 0, size.height}},
        0, count_patch, &census);
    struct report report = {.is_json = settings->json};
    describe(&report, settings, &census);
    shared_release(census.world);
    return console_print(&report.out, error);
}
