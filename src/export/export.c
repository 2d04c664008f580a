#include "export/export.h"

#include "export/plan.h"
#include "render/layer.h"
#include "settings/record.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The share of an image's time that goes into drawing it, and not into writing it. */
static const float DRAWING_SHARE = 0.5F;

bool export_check(const struct settings *settings, struct error *error)
{
    struct plan plan;
    char path[PATH_MAX];
    if (!plan_make(&plan, settings, error))
        return false;
    plan_path(&plan, 0, path);
    bool is_new_directory = plan.directory && access(plan.directory, F_OK) != 0;
    return outfile_check(is_new_directory ? plan.directory : path, error);
}

struct notes {
    struct buffer settings;
    char version[16], range[64], region[128];
};

static bool annotate(struct raster *raster, struct notes *notes, const struct settings *settings,
                     const struct subject *subject, struct error *error)
{
    struct settings shown = *settings;
    if (settings_is_given(settings, "map") || settings->view != VIEW_SPLIT)
        shown.view = (int)subject->view;
    record_store(&shown, &notes->settings);
    snprintf(notes->version, sizeof notes->version, "%d", RECORD_VERSION);
    struct note *note = raster->notes;
    *note++ = (struct note){"Software", PACKAGE_STRING};
    *note++ = (struct note){NOTE_VERSION, notes->version};
    *note++ = (struct note){NOTE_SETTINGS, buffer_text(&notes->settings)};
    if (subject->view == VIEW_MAP) {
        const struct window *window = &subject->window;
        snprintf(notes->region, sizeof notes->region, "%.15g,%.15g,%.15g,%.15g",
                 window->x.origin + window->x.first * window->x.step,
                 window->y.origin + window->y.first * window->y.step,
                 window->x.count * window->x.step, window->y.count * window->y.step);
        *note++ = (struct note){NOTE_LAYER, layer_name(subject->layer)};
        *note++ = (struct note){NOTE_REGION, notes->region};
    }
    if (subject->view == VIEW_MAP && layer_at(subject->layer)->data == DATA_HEIGHT) {
        snprintf(notes->range, sizeof notes->range, "%.17g:%.17g", subject->low, subject->high);
        *note++ = (struct note){NOTE_RANGE, notes->range};
    }
    raster->note_count = (int)(note - raster->notes);
    return buffer_check(&notes->settings, error);
}

static bool write_image(const struct plan *plan, int index, const struct settings *settings,
                        const struct scene *scene, struct batch *batch, struct task *task)
{
    const struct subject *subject = &plan->subjects[index];
    struct error *error = &task->error;
    struct raster raster = {0};
    struct notes notes = {0};
    char path[PATH_MAX];
    plan_path(plan, index, path);
    FILE *stream = NULL;
    float left = (float)(plan->count - index);
    task_begin_step(task, DRAWING_SHARE / left);
    bool ok = subject_draw(subject, scene, &settings->camera, &raster, task);
    task_begin_step(task, (1 - DRAWING_SHARE) / (left - DRAWING_SHARE));
    ok = ok && annotate(&raster, &notes, settings, subject, error) &&
         (stream = outfile_open(batch, path, plan->file ? CLASH_REPLACES : CLASH_FAILS, error)) &&
         plan->format->write(&raster, stream, error) && outfile_close(batch, error) &&
         task_advance(task, 1);
    free(raster.samples);
    buffer_free(&notes.settings);
    return ok;
}

bool export_run(const struct settings *settings, const struct scene *scene, struct buffer *names,
                struct task *task)
{
    struct plan plan;
    if (!plan_make(&plan, settings, &task->error))
        return false;
    plan_set_range(&plan, settings, scene->world);
    bool made_directory = plan.directory && mkdir(plan.directory, 0777) == 0;

    struct batch batch = {0};
    bool ok = true;
    for (int i = 0; ok && i < plan.count; i++)
        ok = write_image(&plan, i, settings, scene, &batch, task);
    ok = ok && outfile_commit(&batch, names, &task->error);
    outfile_discard(&batch);
    if (!ok && made_directory)
        rmdir(plan.directory);
    return ok;
}
