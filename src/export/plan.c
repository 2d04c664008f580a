#include "export/plan.h"

#include "base/memory.h"
#include "export/engine.h"
#include "io/engines.h"
#include "render/layer.h"

#include <ctype.h>
#include <sys/stat.h>
#include <wchar.h>
#include <wctype.h>

static const struct size PICTURE_SIZE = {1920, 1080}, VIDEO_SIZE = {1280, 720};
static const int STANDARD_LAYERS[] = {LAYER_HEIGHT, LAYER_LEVELS, LAYER_TERRAIN};
enum { STEM_PART_BYTES = 64, USUAL_MESH_SIDE = 512, LARGEST_MESH_SIDE = 4097 };

static bool names_a_directory(const char *path)
{
    struct stat status;
    return path[strlen(path) - 1] == '/' || (stat(path, &status) == 0 && S_ISDIR(status.st_mode));
}

/* Keeps what is safe in a file's name on any system and in any shell. Unreal would take the like of
 * "3x4" for the image's size. */
static void make_stem(struct plan *plan, const struct settings *settings)
{
    const char *title = settings_title(settings);
    char *stem = plan->stem;
    if (settings->source)
        snprintf(stem, sizeof plan->stem, "%.*s",
                 min_int((int)strcspn(title + 1, ".") + 1, STEM_PART_BYTES), title);
    else
        snprintf(stem, sizeof plan->stem, "%.20s-%.*s", title, STEM_PART_BYTES, settings->seed);
    for (char *at = stem; *at;) {
        wchar_t character = 0;
        size_t length = mbrtowc(&character, at, strlen(at), &(mbstate_t){0});
        bool reads_as_size =
            settings->engine && at > stem && *at == 'x' && isdigit((unsigned char)at[1]);
        if ((iswalnum((wint_t)character) || (*at == '-' && at > stem)) && !reads_as_size)
            at += length;
        else
            *at++ = '_';
    }
}

static bool choose_destination(struct plan *plan, const struct settings *settings,
                               struct error *error)
{
    const char *output = settings->output;
    bool is_stream = output && (settings->format ? settings->format == FORMAT_Y4M
                                                 : strcmp(output, "-") == 0 ||
                                                       format_for_path(output) == FORMAT_Y4M);
    bool makes_many = plan->is_tiled || settings->engine || (plan->is_video && !is_stream);
    if (output && plan->is_video && !is_stream && *format_extension(output) &&
        !names_a_directory(output))
        return error_usage(error, "video goes to a directory or a .y4m file; for other formats, "
                                  "use -o - | ffmpeg -i - FILE");
    if (output && makes_many && !names_a_directory(output) &&
        (strcmp(output, "-") == 0 || *format_extension(output)))
        return error_usage(error,
                           "--tiles and --for write several files, so -o needs a "
                           "directory, not '%.200s'",
                           output);
    if (output && (makes_many || names_a_directory(output)))
        plan->directory = output;
    else
        plan->file = output;
    make_stem(plan, settings);
    return true;
}

static bool choose_tiles(struct plan *plan, const struct settings *settings, struct error *error)
{
    const double *tile = settings->tile;
    plan->is_tiled = settings->tiles.width > 0;
    plan->tiles = plan->is_tiled ? settings->tiles : (struct size){1, 1};
    plan->end_part = plan->tiles.width * plan->tiles.height;
    plan->is_video = settings->frames > 0;
    if (plan->is_video && (plan->is_tiled || settings->engine || settings->view == VIEW_MAP))
        return error_usage(error,
                           "--frames goes with --view fly or iso, and not with --tiles or --for");
    plan->end_part = plan->is_video ? settings->frames : plan->end_part;
    if (isnan(tile[0]))
        return true;
    if (!plan->is_tiled || tile[0] >= plan->tiles.width || tile[1] >= plan->tiles.height ||
        tile[0] != floor(tile[0]) || tile[1] != floor(tile[1]))
        return error_usage(error,
                           "--tile needs --tiles, and a column and row among them, counted from 0");
    if (!settings->source && !settings_is_given(settings, "seed"))
        return error_usage(error, "--tile needs --seed, or each tile would be of another world");
    plan->first_part = (int)tile[1] * plan->tiles.width + (int)tile[0];
    plan->end_part = plan->first_part + 1;
    return true;
}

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

struct size plan_image_size(struct size asked, const double region[4])
{
    if (asked.height)
        return asked;
    double scale = asked.width ? asked.width / fmax(region[2], region[3]) : 1;
    return (struct size){max_int(round_to_int(region[2] * scale), 1),
                         max_int(round_to_int(region[3] * scale), 1)};
}

struct window plan_window(const double region[4], struct size size)
{
    return (struct window){{region[0], region[2] / size.width, 0, size.width},
                           {region[1], region[3] / size.height, 0, size.height}};
}

void plan_add(struct plan *plan, struct subject subject, const char *name, const char *extension)
{
    plan->items[plan->count++] =
        (struct plan_item){subject, format_at(format_for_extension(extension)), name, extension};
}

static const struct format *choose_format(const struct plan *plan, const struct settings *settings,
                                          struct error *error)
{
    const char *extension = plan->file ? format_extension(plan->file) : "";
    int index = settings->format               ? settings->format
                : *extension                   ? format_for_extension(extension)
                : plan->is_video && plan->file ? FORMAT_Y4M
                                               : FORMAT_PNG;
    if (format_at(index)->write)
        return format_at(index);
    struct buffer known = {0};
    for (int i = 0; format_at(i); i++)
        if (format_at(i)->write)
            buffer_format(&known, "%s%s", known.length ? ", " : "", format_at(i)->extensions[0]);
    error_usage(error, "fjell does not write %.40s files; use %s, or give --format",
                settings->format ? format_name(index) : extension, buffer_text(&known));
    buffer_free(&known);
    return NULL;
}

static struct size usual_size(const struct settings *settings, const struct format *format,
                              enum view view, const double region[4])
{
    struct size usual = settings->frames ? VIDEO_SIZE : PICTURE_SIZE;
    if (view != VIEW_MAP) {
        struct size size =
            plan_image_size(settings->resolution, (double[]){0, 0, usual.width, usual.height});
        /* Video codecs want even sides. */
        size.height += settings->frames && !settings->resolution.height && size.height % 2;
        return size;
    }
    if (settings->resolution.width)
        return plan_image_size(settings->resolution, region);
    /* Zooming in keeps the size of the image; naming a region keeps the size of a pixel. */
    struct size size = isnan(settings->region[0]) ? settings->recipe.size
                                                  : plan_image_size(settings->resolution, region);
    return format->is_mesh ? size_within(size, USUAL_MESH_SIDE) : size;
}

static bool choose_items(struct plan *plan, const struct settings *settings, const double region[4],
                         struct error *error)
{
    const struct format *format = choose_format(plan, settings, error);
    if (!format)
        return false;
    bool is_named =
        settings_is_given(settings, "map") || settings->view != VIEW_SPLIT || plan->is_video;
    struct subject subject = {
        .view = settings->view != VIEW_SPLIT ? (enum view)settings->view
                : plan->is_video             ? VIEW_FLY
                                             : VIEW_MAP,
        .layer = is_named ? settings->look.layer : LAYER_HEIGHT,
        .sample = format->has_floats                                 ? SAMPLE_FLOAT
                  : settings->depth == DEPTH_8 && format->has_8_bits ? SAMPLE_8
                                                                     : SAMPLE_16,
        .fills_voids = !format->has_floats && !format->has_pictures,
    };
    subject.window = plan_window(region, usual_size(settings, format, subject.view, region));
    if (!format->has_pictures &&
        (subject.view != VIEW_MAP || layer_at(subject.layer)->data != DATA_HEIGHT))
        return error_usage(error,
                           "%s files hold only heights; write other layers and views as .png",
                           format->name);
    if (format == format_at(FORMAT_Y4M) && !(plan->is_video && plan->file))
        return error_usage(error, "y4m is video, so it needs --frames, and a file or - for -o");
    if (plan->is_tiled && subject.view != VIEW_MAP)
        return error_usage(error, "only maps can be cut into --tiles");
    int count = is_named || plan->file || !format->has_pictures ? 1 : COUNT_OF(STANDARD_LAYERS);
    for (int i = 0; i < count; i++) {
        subject.layer = is_named ? subject.layer : STANDARD_LAYERS[i];
        plan->items[plan->count++] = (struct plan_item){
            subject, format,
            subject.view == VIEW_MAP ? layer_name(subject.layer) : settings_view_name(subject.view),
            format->extensions[0]};
    }
    return true;
}

static bool check_size(const struct plan *plan, struct error *error)
{
    const struct plan_item *item = plan->items;
    struct size whole = {item->subject.window.x.count, item->subject.window.y.count};
    struct size tile = {divide_up(whole.width, plan->tiles.width),
                        divide_up(whole.height, plan->tiles.height)};
    int least = item->format->is_mesh ? 2 : 1;
    int most = item->format->is_mesh ? LARGEST_MESH_SIDE : EXPORT_MAX_SIDE;
    if (size_longer_side(tile) > most)
        return error_usage(error,
                           "%dx%d in one file is past the limit of %d a side; lower --resolution, "
                           "or cut it into more --tiles",
                           tile.width, tile.height, most);
    if (whole.width < least * plan->tiles.width || whole.height < least * plan->tiles.height)
        return error_usage(error, "%dx%d samples are too few for %s; raise --resolution",
                           whole.width, whole.height, plan->is_tiled ? "so many tiles" : "a mesh");
    return true;
}

static bool clashes(const struct plan *plan)
{
    for (int i = 0; !plan->file && i < plan->count; i++) {
        for (int tile = plan->first_part; tile < plan->end_part; tile++) {
            char path[PATH_MAX];
            struct stat status;
            plan_path(plan, i, tile, path);
            if (lstat(path, &status) == 0)
                return true;
        }
    }
    return false;
}

bool plan_make(struct plan *plan, const struct settings *settings, struct error *error)
{
    double region[4];
    *plan = (struct plan){.copy = 1};
    if (!choose_tiles(plan, settings, error) || !choose_destination(plan, settings, error) ||
        !find_region(settings, region, error) ||
        !(settings->engine ? engine_plan(plan, settings, region, error)
                           : choose_items(plan, settings, region, error)) ||
        !check_size(plan, error))
        return false;
    while (clashes(plan))
        plan->copy++;
    return true;
}

void plan_fit(struct plan *plan, const struct settings *settings, const struct world *world)
{
    bool is_given = !isnan(settings->range[0]);
    for (int i = 0; i < plan->count; i++) {
        struct subject *subject = &plan->items[i].subject;
        subject->window.x.origin *= world_stretch(world);
        subject->window.x.step *= world_stretch(world);
        subject->low = is_given ? settings->range[0] : world->low;
        subject->high = is_given ? settings->range[1] : world->high;
        subject->fills_voids |= !world->heights->levels[0].has_voids;
        /* Black stands for a void, so the lowest ground has to be a step above it. */
        if (!subject->fills_voids && !is_given && subject->sample != SAMPLE_FLOAT)
            subject->low -= fmax(subject->high - subject->low, 1) / (subject_white(subject) - 1);
        if (settings->engine && !is_given)
            engine_fit_range(settings, world, subject);
    }
}

static void cut_axis(struct axis *axis, int index, int count, int overlap)
{
    int64_t length = axis->count - overlap;
    axis->first = (int)(length * index / count);
    axis->count = (int)(length * (index + 1) / count) - axis->first + overlap;
}

struct subject plan_tile(const struct plan *plan, int item, int part)
{
    int tile = plan->is_video ? 0 : part;
    struct subject subject = plan->items[item].subject;
    cut_axis(&subject.window.x, tile % plan->tiles.width, plan->tiles.width, plan->overlap);
    cut_axis(&subject.window.y, tile / plan->tiles.width, plan->tiles.height, plan->overlap);
    subject.is_tile = plan->is_tiled;
    return subject;
}

void plan_path(const struct plan *plan, int item, int part, char path[PATH_MAX])
{
    if (plan->file) {
        snprintf(path, PATH_MAX, "%s", plan->file);
        return;
    }
    const char *directory = plan->directory ? plan->directory : "";
    bool needs_slash = *directory && directory[strlen(directory) - 1] != '/';
    char copy[16] = "";
    char place[32] = "";
    if (plan->copy > 1)
        snprintf(copy, sizeof copy, "-%d", plan->copy);
    if (plan->is_tiled)
        snprintf(place, sizeof place, "_x%d_y%d", part % plan->tiles.width,
                 part / plan->tiles.width);
    if (plan->is_video)
        snprintf(place, sizeof place, "_%06d", part);
    snprintf(path, PATH_MAX, "%s%s%s-%s%s%s%s", directory, needs_slash ? "/" : "", plan->stem,
             plan->items[item].name, copy, place, plan->items[item].extension);
}
