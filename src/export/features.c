#include "export/features.h"

#include "io/vector/extract.h"

#include <libdeflate.h>

static bool write_file(const struct extract *extract, feature_writer *write, const char *path,
                       int number_at, struct batch *batch)
{
    struct error *error = &extract->task->error;
    FILE *stream = outfile_open(batch, path, number_at, error);
    return stream && write(extract, stream, error) && outfile_close(batch, error);
}

/* The file names its companion, so that name cannot take a number later, as others do when they are
 * taken. It is made from the colours instead: a file of that name holds the same picture, and may
 * be replaced. */
static void name_companion(const struct scene *scene, const char *path, char companion[PATH_MAX])
{
    uint32_t hash = libdeflate_crc32(0, scene->materials.biomes, sizeof scene->materials.biomes);
    hash = libdeflate_crc32(hash, scene->sea_colors, sizeof scene->sea_colors);
    hash = libdeflate_crc32(hash, PACKAGE_VERSION, sizeof PACKAGE_VERSION);
    snprintf(companion, PATH_MAX, "%.*sfjell-tileset-%08x.png",
             min_int((int)(format_file_name(path) - path), PATH_MAX - 32), path, hash);
}

bool features_write(const struct plan *plan, int item, int part, const struct scene *scene,
                    struct batch *batch, struct task *task)
{
    const struct format *format = plan->items[item].format;
    char path[PATH_MAX], companion[PATH_MAX];
    int number_at = plan_path(plan, item, part, path);
    name_companion(scene, path, companion);
    struct title name = document_title(&plan->spec.document);
    const char *title = *plan->spec.request.title ? plan->spec.request.title
                        : scene_places(scene)     ? scene->places->name
                                                  : name.text;
    struct extract extract = {
        scene, user_grid_window(world_user_grid(scene->world), plan_tile(plan, item, part).window),
        format_file_name(companion), title, task};
    /* The companion comes first, so that the file never names one that is not there. */
    return (!format->write_companion || part > plan->first_part ||
            write_file(&extract, format->write_companion, companion, OUTFILE_REPLACES, batch)) &&
           write_file(&extract, format->write_features, path, number_at, batch);
}
