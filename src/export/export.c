#include "export/export.h"

#include "base/shared.h"
#include "export/features.h"
#include "export/instructions.h"
#include "export/metadata.h"
#include "export/plan.h"
#include "export/planner.h"
#include "export/plate.h"
#include "export/prj.h"
#include "export/scenery.h"
#include "io/audio.h"
#include "io/directory.h"
#include "io/outfile.h"
#include "settings/settings.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* For the progress bar: WORLD_SHARE of an export's time goes to making the world, PLACES_SHARE of
 * the rest to its places, and DRAWING_SHARE of each image's time to drawing it. */
static const float WORLD_SHARE = 0.4F, PLACES_SHARE = 0.2F, DRAWING_SHARE = 0.5F;

static bool is_same_file(const struct stat *output, const char *path)
{
    struct stat input;
    return (strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &input) : stat(path, &input)) == 0 &&
           output->st_dev == input.st_dev && output->st_ino == input.st_ino;
}

/* Whether `path` is an input file, or lies in an input directory and so may have been read. */
static bool is_the_input(const char *path, const struct source *source)
{
    struct stat output;
    bool is_found = false;
    char inside[PATH_MAX];
    if (stat(path, &output) != 0 || !S_ISREG(output.st_mode))
        return false;
    for (int i = 0; i < source->file_count; i++) {
        snprintf(inside, sizeof inside, "%s/%s", source->files[i], format_file_name(path));
        is_found |= is_same_file(&output, source->files[i]) || is_same_file(&output, inside);
    }
    return is_found;
}

/* Finds what would go wrong, before time is spent on a world. */
static bool check_destination(const struct plan *plan, struct error *error)
{
    const char *file = plan->destination.file, *directory = plan->destination.directory;
    if (file && is_the_input(file, &plan->spec.document.source))
        return error_usage(error, "%.800s is the input; choose another name for the output", file);
    return file ? outfile_check(file, error) : directory_check(directory ? directory : ".", error);
}

struct run {
    struct plan plan;
    struct scene scene;
    struct batch batch;
    FILE *stream; /* stays open between the frames of a video file */
    struct flight flight;
    struct audio *audio;
    int images_left;
    struct task *task;
};

static bool store(struct run *run, int item, int part, struct raster *raster)
{
    const struct plan *plan = &run->plan;
    struct error *error = &run->task->error;
    bool is_one_file = plan->items[item].format->is_video;
    if (!is_one_file || part == 0) {
        char path[PATH_MAX];
        int number_at = plan_path(plan, item, part, path);
        if ((plan->items[item].format->has_prj &&
             !prj_write(&run->batch, path, number_at, raster, error)) ||
            !(run->stream = outfile_open(&run->batch, path, number_at, error)))
            return false;
    }
    raster->largest_tile = plan_largest_tile(plan);
    raster->frame = part;
    raster->frames_per_second = plan->spec.request.fps;
    return plan->items[item].format->write(raster, run->stream, error) &&
           (is_one_file && part + 1 < plan->end_part ? outfile_check_writes(&run->batch, error)
                                                     : outfile_close(&run->batch, error));
}

/* Sets the scene's time and sound for a video frame. Returns the spec with that frame's time and
 * camera. */
static struct export_spec seek(struct run *run, const struct image *image, int frame)
{
    struct export_spec moment = run->plan.spec;
    const struct view_kind *view = view_at(image->view);
    double time = (double)moment.view.look.time + frame / (double)moment.request.fps;
    run->scene.look.time = moment.view.look.time = (float)time;
    if (run->plan.is_video && view->animate)
        view->animate(&moment.view.camera, (float)frame / (float)moment.request.frames);
    run->scene.has_sound = run->audio && audio_listen(run->audio, time, &run->scene.sound);
    return moment;
}

static bool write_image(struct run *run, int item, int part)
{
    struct image image = plan_tile(&run->plan, item, part);
    struct task *task = run->task;
    struct raster raster = {0};
    struct metadata metadata = {0};
    struct scenery scenery = {0};
    struct export_spec moment = seek(run, &image, run->plan.is_video ? part : 0);
    float left = (float)run->images_left--;
    if (run->plan.items[item].format->contents) {
        task_begin_step(task, 1 / left);
        return features_write(&run->plan, item, part, &run->scene, &run->batch, task) &&
               task_advance(task, 1);
    }
    task_begin_step(task, DRAWING_SHARE / left);
    struct plate plate = {.title = ""};
    bool ok = image.style ? plate_draw(&plate, &image, &moment, run->plan.items[item].format,
                                       &run->scene, &raster, task)
                          : image_draw(&image, &run->scene, &moment.view.camera, &run->flight,
                                       &raster, task);
    if (ok && run->plan.items[item].format->has_scenery)
        ok = scenery_draw(raster.scenery = &scenery, &image, &run->scene, task);
    task_begin_step(task, (1 - DRAWING_SHARE) / (left - DRAWING_SHARE));
    ok = ok &&
         metadata_attach(&metadata, &raster, &image, &moment, run->scene.world, &task->error) &&
         store(run, item, part, &raster) && task_advance(task, 1);
    free(raster.samples);
    scenery_free(&scenery);
    drawing_free(&plate.drawing);
    buffer_free(&metadata.settings);
    return ok;
}

static bool write_instructions(struct run *run, struct buffer *instructions)
{
    char path[PATH_MAX];
    if (!run->plan.has_instructions)
        return true;
    int number_at = destination_path(&run->plan.destination, "import", ".txt", path);
    FILE *stream = outfile_open(&run->batch, path, number_at, &run->task->error);
    if (stream)
        fputs(buffer_text(instructions), stream);
    return stream && outfile_close(&run->batch, &run->task->error);
}

static void describe_shape(const struct plan *plan, struct export_result *result)
{
    struct image image = plan_tile(plan, 0, plan->first_part);
    char range[64] = "";
    if (image.sample != SAMPLE_FLOAT)
        snprintf(range, sizeof range, ", spanning heights %.7g to %.7g", image.low, image.high);
    snprintf(result->shape, sizeof result->shape, "%dx%d samples%s\n", image.window.x.count,
             image.window.y.count, range);
}

static bool write_files(struct run *run, struct export_result *result)
{
    struct plan *plan = &run->plan;
    struct error *error = &run->task->error;
    planner_fit(plan, run->scene.traits);
    if (plan->spec.request.engine)
        instructions_write(plan, run->scene.world, &result->instructions);
    else if (plan->items[0].format->is_bare)
        describe_shape(plan, result);

    run->images_left = plan->count * (plan->end_part - plan->first_part);
    const char *directory = plan->destination.directory, *audio = plan->spec.view.audio;
    bool ok = buffer_check(&result->instructions, error) &&
              (!directory || directory_make(&run->batch, directory, error)) &&
              (!audio || (run->audio = audio_open(audio, error)));
    for (int item = 0; ok && item < plan->count; item++)
        for (int part = plan->first_part; ok && part < plan->end_part; part++)
            ok = write_image(run, item, part);
    return ok && write_instructions(run, &result->instructions) &&
           outfile_commit(&run->batch, &result->names, error);
}

/* A new reference to `given`; or a new world, if `given` is NULL or the plan has adapted the
 * document to an engine. */
static const struct world *world_for(const struct plan *plan, const struct world *given,
                                     struct task *task)
{
    if (given &&
        settings_compare_documents(&plan->asked.document, &plan->spec.document) > STAGE_LEVELS)
        return shared_retain(given);
    struct world_request request = settings_world_request(&plan->spec.document);
    request.share = WORLD_SHARE;
    return world_create(&request, task);
}

static bool find_places(struct run *run)
{
    const struct plan *plan = &run->plan;
    const struct look *look = &plan->spec.view.look;
    struct places_request request = settings_places_request(&plan->spec.document, look);
    bool are_shown = false;
    for (int i = 0; i < plan->count; i++)
        are_shown |= plan_shows_places(&plan->items[i], look);
    if (!are_shown || !(request.invents || plan->items->format->contents))
        return true;
    task_begin_step(run->task, PLACES_SHARE);
    run->scene.places = places_create(run->scene.world, &request, run->task);
    return run->scene.places != NULL;
}

bool export_run(const struct plan *plan, const struct world *world, struct export_result *result,
                struct task *task)
{
    if (!check_destination(plan, &task->error) || !(world = world_for(plan, world, task)))
        return false;
    struct run run = {*plan, .task = task};
    bool ok = scene_create(&run.scene, world, &plan->spec.view.look, TONES_FULL, &task->error) &&
              find_places(&run) && write_files(&run, result);
    outfile_discard(&run.batch);
    flight_free(&run.flight);
    audio_close(run.audio);
    scene_free(&run.scene);
    shared_release(world);
    return ok;
}
