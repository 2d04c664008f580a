#include "export/export.h"

#include "export/engine.h"
#include "export/notes.h"
#include "export/plan.h"
#include "io/outfile.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The share of an image's time that goes into drawing it, and not into writing it. */
static const float DRAWING_SHARE = 0.5F;

static bool is_the_input(const char *path, const struct settings *settings)
{
    struct stat output, input;
    return settings->file && stat(path, &output) == 0 && S_ISREG(output.st_mode) &&
           (strcmp(settings->file, "-") == 0 ? fstat(STDIN_FILENO, &input)
                                             : stat(settings->file, &input)) == 0 &&
           output.st_dev == input.st_dev && output.st_ino == input.st_ino;
}

bool export_check(const struct settings *settings, struct error *error)
{
    struct plan plan;
    char path[PATH_MAX];
    if (!plan_make(&plan, settings, error))
        return false;
    plan_path(&plan, 0, plan.first_tile, path);
    if (is_the_input(path, settings))
        return error_usage(error, "%.800s is the input; choose another name for the output", path);
    bool is_new_directory = plan.directory && access(plan.directory, F_OK) != 0;
    return outfile_check(is_new_directory ? plan.directory : path, error);
}

struct run {
    const struct settings *settings;
    const struct scene *scene;
    struct plan plan;
    struct batch batch;
    int images_left;
    struct task *task;
};

static bool write_image(struct run *run, int item, int tile)
{
    struct subject subject = plan_tile(&run->plan, item, tile);
    struct task *task = run->task;
    struct error *error = &task->error;
    struct raster raster = {0};
    struct notes notes = {0};
    char path[PATH_MAX];
    plan_path(&run->plan, item, tile, path);
    FILE *stream = NULL;
    float left = (float)run->images_left--;
    task_begin_step(task, DRAWING_SHARE / left);
    bool ok = subject_draw(&subject, run->scene, &run->settings->camera, &raster, task);
    task_begin_step(task, (1 - DRAWING_SHARE) / (left - DRAWING_SHARE));
    ok = ok && notes_attach(&notes, &raster, &subject, run->settings, run->scene->world, error) &&
         (stream = outfile_open(&run->batch, path, run->plan.file ? CLASH_REPLACES : CLASH_FAILS,
                                error)) &&
         run->plan.items[item].format->write(&raster, stream, error) &&
         outfile_close(&run->batch, error) && task_advance(task, 1);
    free(raster.samples);
    buffer_free(&notes.settings);
    return ok;
}

bool export_run(const struct settings *settings, const struct scene *scene,
                struct export_result *result, struct task *task)
{
    struct run run = {settings, scene, .task = task};
    struct plan *plan = &run.plan;
    if (!plan_make(plan, settings, &task->error))
        return false;
    plan_fit(plan, settings, scene->world);
    if (settings->engine)
        engine_instruct(plan, settings, scene->world, &result->instructions);
    run.images_left = plan->count * (plan->end_tile - plan->first_tile);
    bool made_directory = plan->directory && mkdir(plan->directory, 0777) == 0;

    bool ok = buffer_check(&result->instructions, &task->error);
    for (int item = 0; ok && item < plan->count; item++)
        for (int tile = plan->first_tile; ok && tile < plan->end_tile; tile++)
            ok = write_image(&run, item, tile);
    ok = ok && outfile_commit(&run.batch, &result->names, &task->error);
    outfile_discard(&run.batch);
    if (!ok && made_directory)
        rmdir(plan->directory);
    return ok;
}
