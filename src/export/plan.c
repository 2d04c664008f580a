#include "export/plan.h"

#include "base/memory.h"
#include "render/layer.h"
#include "settings/preset.h"

#include <ctype.h>
#include <sys/stat.h>

static const struct size PICTURE_SIZE = {1920, 1080};
static const char *const STANDARD_LAYERS[] = {"height", "levels", "terrain"};
enum { STEM_SEED_BYTES = 64 };

static bool names_a_directory(const char *path)
{
    struct stat status;
    return path[strlen(path) - 1] == '/' || (stat(path, &status) == 0 && S_ISDIR(status.st_mode));
}

/* Keeps what is safe in a file's name on any system, and in any shell. */
static void make_stem(struct plan *plan, const struct settings *settings)
{
    int length = snprintf(plan->stem, sizeof plan->stem, "%s-%.*s", preset_name(settings->preset),
                          STEM_SEED_BYTES, settings->seed);
    for (int i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)plan->stem[i];
        if (byte > '~' || !(isalnum(byte) || byte == '-'))
            plan->stem[i] = '_';
    }
}

static bool choose_format(struct plan *plan, const struct settings *settings, struct error *error)
{
    const char *extension = plan->file ? format_extension(plan->file) : "";
    int format = settings->format ? settings->format : format_for_extension(extension);
    if (format == FORMAT_AUTO && *extension)
        return error_usage(error,
                           "fjell does not write %.40s files; use .png, or name one with --format",
                           extension);
    plan->format = format_at(format == FORMAT_AUTO ? FORMAT_PNG : format);
    return true;
}

/* The cells that a map shows: x, y, width and height. */
static bool find_region(const struct settings *settings, double region[4], struct error *error)
{
    struct size world = settings->recipe.size;
    const struct camera *camera = &settings->camera;
    bool wraps = settings->recipe.wrap;
    if (!isnan(settings->region[0])) {
        memcpy(region, settings->region, sizeof settings->region);
        bool overlaps = region[0] < world.width && region[1] < world.height &&
                        region[0] + region[2] > 0 && region[1] + region[3] > 0;
        return wraps || overlaps ||
               error_usage(error, "--region lies outside the world, which is %dx%d", world.width,
                           world.height);
    }
    double sides[2] = {world.width, world.height};
    double middle[2] = {camera->at.x, camera->at.y};
    for (int axis = 0; axis < 2; axis++) {
        double length = region[2 + axis] = sides[axis] / fmax(camera_zoom(camera), wraps ? 0 : 1);
        double start = (isnan(middle[axis]) ? sides[axis] / 2 : middle[axis]) - length / 2;
        region[axis] = wraps ? start : clamp_double(start, 0, sides[axis] - length);
    }
    return true;
}

static struct size image_size(struct size asked, double width, double height)
{
    if (asked.height)
        return asked;
    double scale = asked.width ? asked.width / fmax(width, height) : 1;
    return (struct size){max_int(round_to_int(width * scale), 1),
                         max_int(round_to_int(height * scale), 1)};
}

static bool find_window(const struct settings *settings, enum view view, struct window *window,
                        struct error *error)
{
    double region[4] = {0, 0, PICTURE_SIZE.width, PICTURE_SIZE.height};
    if (view == VIEW_MAP && !find_region(settings, region, error))
        return false;
    struct size asked = settings->resolution;
    /* Zooming in keeps the size of the image; naming a region keeps the size of a pixel. */
    if (!asked.width && view == VIEW_MAP && isnan(settings->region[0]))
        asked = settings->recipe.size;
    struct size size = image_size(asked, region[2], region[3]);
    if (size_longer_side(size) > EXPORT_MAX_SIDE)
        return error_usage(error,
                           "a %dx%d image is past the limit of %d a side; lower --resolution",
                           size.width, size.height, EXPORT_MAX_SIDE);
    *window = (struct window){{region[0], region[2] / size.width, 0, size.width},
                              {region[1], region[3] / size.height, 0, size.height}};
    return true;
}

static bool choose_subjects(struct plan *plan, const struct settings *settings, struct error *error)
{
    struct subject subject = {
        .view = settings->view == VIEW_SPLIT ? VIEW_MAP : (enum view)settings->view,
        .layer = settings->look.layer,
        .sample = settings->depth == DEPTH_8 ? SAMPLE_8 : SAMPLE_16,
    };
    if (!find_window(settings, subject.view, &subject.window, error))
        return false;
    bool is_named = settings_is_given(settings, "map") || settings->view != VIEW_SPLIT;
    plan->count = is_named || plan->file ? 1 : COUNT_OF(STANDARD_LAYERS);
    for (int i = 0; i < plan->count; i++) {
        plan->subjects[i] = subject;
        if (!is_named)
            plan->subjects[i].layer = layer_find(STANDARD_LAYERS[i]);
    }
    return true;
}

static bool clashes(const struct plan *plan)
{
    for (int i = 0; !plan->file && i < plan->count; i++) {
        char path[PATH_MAX];
        struct stat status;
        plan_path(plan, i, path);
        if (lstat(path, &status) == 0)
            return true;
    }
    return false;
}

bool plan_make(struct plan *plan, const struct settings *settings, struct error *error)
{
    *plan = (struct plan){.copy = 1};
    if (settings->output && names_a_directory(settings->output))
        plan->directory = settings->output;
    else
        plan->file = settings->output;
    make_stem(plan, settings);
    if (!choose_format(plan, settings, error) || !choose_subjects(plan, settings, error))
        return false;
    while (clashes(plan))
        plan->copy++;
    return true;
}

void plan_set_range(struct plan *plan, const struct settings *settings, const struct world *world)
{
    bool is_given = !isnan(settings->range[0]);
    for (int i = 0; i < plan->count; i++) {
        plan->subjects[i].low = is_given ? settings->range[0] : world->low;
        plan->subjects[i].high = is_given ? settings->range[1] : world->high;
    }
}

void plan_path(const struct plan *plan, int index, char path[PATH_MAX])
{
    if (plan->file) {
        snprintf(path, PATH_MAX, "%s", plan->file);
        return;
    }
    const struct subject *subject = &plan->subjects[index];
    const char *directory = plan->directory ? plan->directory : "";
    bool needs_slash = *directory && directory[strlen(directory) - 1] != '/';
    char copy[16] = "";
    if (plan->copy > 1)
        snprintf(copy, sizeof copy, "-%d", plan->copy);
    const char *extensions = plan->format->extensions;
    snprintf(path, PATH_MAX, "%s%s%s-%s%s%.*s", directory, needs_slash ? "/" : "", plan->stem,
             subject->view == VIEW_ISO ? "iso" : layer_name(subject->layer), copy,
             (int)strcspn(extensions, " "), extensions);
}
