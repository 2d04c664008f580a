#include "ui/exporter.h"

#include "base/shared.h"

/* Of the time, where the exporter makes the world too. */
static const float WORLD_SHARE = 0.4F;

static bool run(void *context, struct task *task)
{
    struct exporter *exporter = context;
    const struct settings *settings = &exporter->settings;
    if (!export_check(settings, &task->error))
        return false;
    if (!exporter->world) {
        struct world_order order = settings_world_order(settings);
        order.share = WORLD_SHARE;
        exporter->world = world_create(&order, task);
    }
    struct scene scene = {0};
    bool ok = exporter->world &&
              scene_create(&scene, exporter->world, &settings->look, TONES_FULL, &task->error) &&
              export_run(settings, &scene, &exporter->result, task);
    scene_free(&scene);
    return ok;
}

void exporter_start(struct exporter *exporter, const struct settings *settings,
                    const struct world *world)
{
    *exporter = (struct exporter){.settings = *settings, .world = shared_retain(world)};
    job_start(&exporter->job, run, exporter);
}

void exporter_free(struct exporter *exporter)
{
    job_stop(&exporter->job);
    shared_release(exporter->world);
    exporter->world = NULL;
    buffer_free(&exporter->result.names);
    buffer_free(&exporter->result.instructions);
}
