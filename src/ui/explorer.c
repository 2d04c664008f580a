#include "ui/explorer.h"

#include "base/clock.h"
#include "base/quote.h"
#include "base/shared.h"
#include "export/planner.h"
#include "io/reading.h"
#include "settings/setting.h"
#include "ui/gallery/page.h"
#include "ui/jobs/report.h"
#include "ui/jobs/wakeup.h"

void explorer_notify(struct explorer *explorer, const char *text)
{
    explorer->is_canvas_stale |= explorer->notice.length > 0 || *text;
    buffer_free(&explorer->notice);
    buffer_add_text(&explorer->notice, text);
    explorer->is_notice_error = false;
}

void explorer_complain(struct explorer *explorer, const struct error *error)
{
    explorer_notify(explorer, "");
    quote_for_display(&explorer->notice, error->message);
    explorer->is_notice_error = explorer->is_canvas_stale = true;
}

void explorer_mention(struct explorer *explorer, const struct error *notice)
{
    if (notice->kind != ERROR_NONE)
        explorer_complain(explorer, notice);
}

static void picture_changed(struct explorer *explorer)
{
    images_discard(&explorer->images);
    explorer->is_picture_stale = true;
}

static bool show_world(struct explorer *explorer, const struct world *world, struct error *error)
{
    struct scene scene;
    if (!appearance_create_scene(&explorer->appearance, &scene, world,
                                 &explorer->settings.view.look, error))
        return false;
    scene_free(&explorer->scene);
    flight_free(&explorer->flight);
    explorer->scene = scene;
    scene_set_places(&explorer->scene,
                     world == explorer->surveyor.world ? explorer->surveyor.places : NULL);
    explorer->is_plan_stale = true;
    picture_changed(explorer);
    return true;
}

/* Takes what the builder gave. A failure is fatal only while there is nothing to show. */
static bool take_world(struct explorer *explorer, const struct world *world, struct error *failure,
                       struct error *error)
{
    if (world)
        show_world(explorer, world, failure);
    shared_release(world);
    if (failure->kind == ERROR_NONE)
        return true;
    *error = *failure;
    explorer_complain(explorer, failure);
    return explorer->scene.world != NULL;
}

static bool request_world(struct explorer *explorer, struct error *error)
{
    struct error failure = {0};
    return take_world(explorer,
                      builder_request(&explorer->builder, &explorer->settings.document, &failure),
                      &failure, error);
}

static bool apply_settings(struct explorer *explorer, struct error *error)
{
    struct settings *settings = &explorer->settings;
    /* On entering flight with no place set, drop the voxel view's turn, to get the usual first
     * view. */
    if (view_flies(settings->view.kind) && !view_flies(explorer->applied.view.kind) &&
        !camera_has_place(&settings->view.camera))
        settings->view.camera.turn = 0;
    enum stage changed = settings_compare(&explorer->applied, settings);
    struct error refusal;
    if (!settings_check(settings, &refusal)) {
        explorer_complain(explorer, &refusal);
        *settings = explorer->applied;
        return true;
    }
    explorer->applied = *settings;
    if (changed <= STAGE_VIEW) {
        explorer->scene.look = settings->view.look;
        picture_changed(explorer);
    }
    if ((changed == STAGE_PLACES || changed == STAGE_LOOK) && explorer->scene.world)
        return show_world(explorer, explorer->scene.world, error);
    return changed > STAGE_LEVELS || request_world(explorer, error);
}

/* Shows an export's outcome as a notice, and logs it to be printed on exit. */
static void report_on(struct explorer *explorer, const struct export_result *result,
                      const struct error *failure)
{
    struct buffer *log = &explorer->exported;
    size_t start = log->length;
    if (result) {
        report_export(result, log);
        buffer_add(log, result->instructions.bytes, result->instructions.length);
    } else {
        buffer_add_text(log, "not exported: ");
        quote_for_display(log, failure->message);
        buffer_add_text(log, "\n");
    }
    const char *text = buffer_text(log);
    explorer_notify(explorer, log->failed ? "out of memory" : text + start);
    explorer->is_notice_error = !result;
}

void explorer_export(struct explorer *explorer, const struct export_spec *spec)
{
    struct error failure;
    if (explorer->waiting_count == MOST_WAITING_EXPORTS)
        explorer_notify(explorer, "too many exports are waiting; try again in a moment");
    else if (planner_make(&explorer->waiting[explorer->waiting_count], spec, &failure))
        explorer->waiting_count++;
    else
        report_on(explorer, NULL, &failure);
}

bool explorer_start_export(struct explorer *explorer)
{
    struct plan *waiting = explorer->waiting;
    if (!explorer->exporter.job.is_running && explorer->waiting_count > 0) {
        exporter_start(&explorer->exporter, waiting,
                       builder_settled(&explorer->builder, &waiting->asked.document));
        memmove(waiting, waiting + 1, (size_t)--explorer->waiting_count * sizeof *waiting);
    }
    return explorer->exporter.job.is_running;
}

static void follow_places(struct explorer *explorer)
{
    const struct settings *settings = &explorer->settings;
    struct places_request request =
        settings_places_request(&settings->document, &settings->view.look);
    struct error notice = {0};
    const struct world *world = settings->view.look.places == SWITCH_OFF
                                    ? NULL
                                    : builder_settled(&explorer->builder, &settings->document);
    if (surveyor_follow(&explorer->surveyor, world, &request, &notice)) {
        scene_set_places(&explorer->scene, explorer->surveyor.places);
        explorer->places_visited = 0;
        /* Up close, a town's terraces change the height that the camera looks at. */
        explorer->is_plan_stale = true;
        picture_changed(explorer);
    }
    explorer_mention(explorer, &notice);
}

const struct places *explorer_await_places(struct explorer *explorer)
{
    static const double LONGEST_WAIT = 2;
    double deadline = clock_now() + LONGEST_WAIT;
    struct look *look = &explorer->settings.view.look;
    look->places = look->places == SWITCH_OFF ? SWITCH_AUTO : look->places;
    while (explorer_update(explorer, &(struct error){0}) && !explorer->scene.places &&
           clock_now() < deadline) {
        builder_start(&explorer->builder);
        if (!explorer->builder.job.is_running && !explorer->surveyor.job.is_running)
            break;
        wakeup_wait(-1, deadline);
    }
    return explorer->scene.places;
}

bool explorer_update(struct explorer *explorer, struct error *error)
{
    struct error failure = {0};
    struct exporter *exporter = &explorer->exporter;
    if (job_collect(&exporter->job)) {
        report_on(explorer, exporter->job.succeeded ? &exporter->result : NULL,
                  &exporter->job.task.error);
        exporter_free(exporter);
    }
    explorer_start_export(explorer);
    explorer->is_canvas_stale |= images_collect(&explorer->images);
    explorer->is_canvas_stale |= gallery_collect(&explorer->gallery);
    if (!apply_settings(explorer, error) ||
        !take_world(explorer, builder_collect(&explorer->builder, &failure), &failure, error))
        return false;
    follow_places(explorer);
    return true;
}

bool explorer_adapt(struct explorer *explorer, struct error *error)
{
    struct size size = explorer->screen.size;
    canvas_free(&explorer->picture);
    canvas_free(&explorer->canvas);
    picture_changed(explorer);
    struct size above_status = {size.width, max_int(size.height - 1, 0)};
    struct error notice = {0};
    gallery_adapt(&explorer->gallery, page_grid(above_status), &notice);
    explorer_mention(explorer, &notice);
    return canvas_create(&explorer->picture, above_status, error) &&
           canvas_create(&explorer->canvas, size, error) &&
           appearance_set_up(&explorer->appearance, (enum colors)explorer->settings.terminal.colors,
                             &explorer->screen.abilities, error) &&
           (!explorer->scene.world || show_world(explorer, explorer->scene.world, error));
}

bool explorer_plan_frame(struct explorer *explorer, struct error *error)
{
    struct size size = {explorer->picture.width, explorer->picture.height};
    if (!explorer->scene.world ||
        (!explorer->is_plan_stale &&
         settings_compare(&explorer->planned, &explorer->settings) == STAGE_NONE))
        return true;
    explorer->planned = explorer->settings;
    explorer->is_plan_stale =
        !frame_plan(&explorer->frame, size, &explorer->scene, &explorer->settings.view,
                    (enum glyphs)explorer->settings.terminal.glyphs, &explorer->appearance,
                    &explorer->flight, error);
    return !explorer->is_plan_stale;
}

void explorer_plan(struct explorer *explorer)
{
    explorer_plan_frame(explorer, &(struct error){0});
}

bool explorer_offers_pixels(const struct explorer *explorer)
{
    const struct abilities *abilities = &explorer->screen.abilities;
    return abilities->graphics != GRAPHICS_NONE && abilities->cell.width > 0 &&
           explorer->appearance.tones != TONES_NONE;
}

static bool looks_the_same(const struct explorer *explorer, enum glyphs a, enum glyphs b)
{
    int view = explorer->frame.viewports[0].kind;
    return a != GLYPHS_PIXELS && b != GLYPHS_PIXELS &&
           appearance_glyphs(&explorer->appearance, a, view) ==
               appearance_glyphs(&explorer->appearance, b, view);
}

enum glyphs explorer_next_glyphs(const struct explorer *explorer)
{
    static const enum glyphs NEXT[GLYPHS_COUNT] = {[GLYPHS_AUTO] = GLYPHS_BLOCKS,
                                                   [GLYPHS_BLOCKS] = GLYPHS_PIXELS,
                                                   [GLYPHS_PIXELS] = GLYPHS_ASCII,
                                                   [GLYPHS_ASCII] = GLYPHS_AUTO};
    enum glyphs now = (enum glyphs)explorer->settings.terminal.glyphs;
    enum glyphs next = NEXT[now];
    while (next != now && (next == GLYPHS_PIXELS ? !explorer_offers_pixels(explorer)
                                                 : looks_the_same(explorer, now, next)))
        next = NEXT[next];
    /* If auto looks the same in the main viewport, prefer it: the other then gets its own best
     * glyphs. */
    return next != now && looks_the_same(explorer, next, GLYPHS_AUTO) ? GLYPHS_AUTO : next;
}

const struct job *explorer_busy_job(const struct explorer *explorer)
{
    if (explorer->exporter.job.is_running)
        return &explorer->exporter.job;
    return explorer->builder.job.is_running ? &explorer->builder.job : NULL;
}

bool explorer_open(struct explorer *explorer, const struct settings *settings, struct error *error)
{
    explorer->settings = explorer->applied = *settings;
    if (settings_are_stored(settings))
        settings_forget_usual(&explorer->settings, GROUP_VIEW);
    explorer->pointer = NO_POINTER;
    for (const char *line = settings->document.source.findings
                                ? findings_notes(settings->document.source.findings)
                                : "";
         *line; line = strchr(line, '\n') + 1) {
        char text[FINDINGS_LINE_BYTES];
        snprintf(text, sizeof text, "%.*s", (int)strcspn(line, "\n"), line);
        buffer_add_text(&explorer->notice,
                        explorer->notice.length > 0 ? "\nthis file: " : "this file: ");
        quote_for_display(&explorer->notice, text);
    }
    if (settings->notice)
        explorer_complain(explorer, settings->notice);
    /* First, so that ncurses finds the signals taken and leaves them alone. */
    if ((settings->view.audio && !listener_start(&explorer->listener, settings->view.audio,
                                                 (double)settings->view.look.time, error)) ||
        !wakeup_start(true, error) ||
        !screen_open(&explorer->screen, settings->terminal.bandwidth, error))
        return false;
    if (explorer_adapt(explorer, error) && request_world(explorer, error))
        return true;
    explorer_close(explorer);
    return false;
}

void explorer_close(struct explorer *explorer)
{
    explorer->builder.job.task.cancelled = true;
    /* Before anything that could wait for a terminal that has gone. */
    struct error notice = {0};
    if (explorer->scene.world)
        journal_close(&explorer->journal, &explorer->settings, explorer->wants_to_quit, &notice);
    if (notice.kind != ERROR_NONE) {
        quote_for_display(&explorer->exported, notice.message);
        buffer_add_text(&explorer->exported, "\n");
    }
    screen_drain(&explorer->screen);
    screen_close(&explorer->screen);
}

void explorer_free(struct explorer *explorer)
{
    gallery_close(&explorer->gallery);
    exporter_free(&explorer->exporter);
    surveyor_free(&explorer->surveyor);
    builder_free(&explorer->builder);
    images_free(&explorer->images);
    scene_free(&explorer->scene);
    flight_free(&explorer->flight);
    listener_free(&explorer->listener);
    appearance_free(&explorer->appearance);
    canvas_free(&explorer->picture);
    canvas_free(&explorer->canvas);
    buffer_free(&explorer->notice);
    buffer_free(&explorer->exported);
}
