#include "export/image.h"

#include "base/memory.h"
#include "base/scratch.h"
#include "render/layers/layer.h"
#include "render/layers/splat.h"
#include "render/map/map.h"
#include "render/print/marginalia.h"
#include "render/print/paper.h"
#include "render/print/town_plan.h"

#include "view/labels.h"

static const color BACKDROP = 0x10141c, SHEET_VOID = 0xd4d0dc;

/* Tiles are labelled as a picture of this size would be. */
static const struct size TILE_LETTERING = {1500, 1500};

/* Rows drawn between checks for cancellation and reports of progress. */
enum { BAND_ROWS = 16 * PATCH_HEIGHT };

struct rendering {
    const struct image *image;
    const struct scene *scene;
    const struct raster *raster;
    struct window window; /* the image's, in metres */
};

bool image_has_values(const struct image *image)
{
    return image->view == VIEW_MAP && (image->has_numbers || image->layer == LAYER_HEIGHT);
}

bool image_is_in_color(const struct image *image)
{
    return image->view != VIEW_MAP ||
           (layer_at(image->layer)->data == DATA_COLOR && !image->has_numbers);
}

bool image_shows_places(const struct image *image, const struct look *look)
{
    if (!image_is_in_color(image))
        return false;
    return look->places == SWITCH_ON ||
           (look->places == SWITCH_AUTO && (image->view == VIEW_ISO || image->style));
}

void image_metres(const struct image *image, const struct world *world, double metres[3])
{
    struct vec2 cell = world_user_grid(world)->cell_metres;
    metres[0] = image->window.x.step * cell.x;
    metres[1] = image->window.y.step * cell.y;
    metres[2] = (double)world_traits(world)->unit_metres;
}

VECTORIZED static void store_values(const struct rendering *job, const float *restrict heights,
                                    const bool *restrict absent, int count, void *restrict out)
{
    const struct image *image = job->image;
    if (image->sample == SAMPLE_FLOAT) {
        for (int x = 0; x < count; x++)
            ((float *)out)[x] = absent[x] ? NAN : heights[x];
        return;
    }
    float white = (float)image_white(image);
    double low = image->low;
    double scale = image->high > low ? (double)white / (image->high - low) : 0;
    float raised_from = !image->fills_voids     ? -INFINITY
                        : image->keeps_land_dry ? job->scene->traits->sea_level
                                                : INFINITY;
    bool voids_at_floor = image->voids_at_floor;
    int values[TILE_WIDTH];
    for (int x = 0; x < count; x++)
        values[x] = (int)clamp((float)floor(((double)heights[x] - low) * scale + 0.5),
                               heights[x] > raised_from ? 1.F : 0.F, white) *
                    (!absent[x] | voids_at_floor);
    for (int x = 0; image->sample == SAMPLE_16 && x < count; x++)
        ((uint16_t *)out)[x] = (uint16_t)values[x];
    for (int x = 0; image->sample == SAMPLE_8 && x < count; x++)
        ((uint8_t *)out)[x] = (uint8_t)values[x];
}

static void store_weights(const struct splat *splat, int start, int count, int only,
                          uint8_t *restrict out)
{
    if (only)
        memcpy(out, &splat->weights[only - 1][start], (size_t)count);
    for (int x = 0; !only && x < count; x++)
        for (int channel = 0; channel < SPLAT_CHANNELS; channel++)
            out[x * SPLAT_CHANNELS + channel] = splat->weights[channel][start + x];
}

static void store_levels(const struct levels *levels, const float *heights, int count, uint8_t *out)
{
    int found[TILE_WIDTH];
    levels_classify(levels, heights, count, found);
    float top = (float)(levels->count - 1);
    for (int x = 0; x < count; x++)
        out[x] = (uint8_t)((float)(found[x] * UINT8_MAX) / top);
}

static void store_shares(const float *shares, int count, uint8_t *out)
{
    for (int x = 0; x < count; x++)
        out[x] = (uint8_t)(shares[x] * UINT8_MAX + 0.5F);
}

static void store_data(void *context, const struct patch *patch)
{
    const struct rendering *job = context;
    const struct image *image = job->image;
    enum layer_data data = layer_at(image->layer)->data;
    int width = patch->window.x.count;
    SCRATCH(struct splat, splat, 1);
    SCRATCH(float, numbers, TILE_CELLS);
    if (image->has_numbers || data == DATA_TREES)
        layer_measure(job->scene, patch, numbers);
    if (data == DATA_WEIGHTS)
        splat_weigh(patch, job->scene->traits, splat);
    for (int y = 0; y < patch->window.y.count; y++) {
        int start = patch_index(patch, 0, y);
        int row = patch->window.y.first - image->window.y.first + y;
        row = image->is_south_first ? image->window.y.count - 1 - row : row;
        int place = row * image->window.x.count + patch->window.x.first - image->window.x.first;
        uint8_t *out =
            (uint8_t *)job->raster->samples + (size_t)place * raster_pixel_bytes(job->raster);
        if (image_has_values(image))
            store_values(job, image->has_numbers ? &numbers[start] : &patch->height[start],
                         &patch->absent[start], width, out);
        else if (data == DATA_LEVEL)
            store_levels(&job->scene->traits->levels, &patch->height[start], width, out);
        else if (data == DATA_TREES)
            store_shares(&numbers[start], width, out);
        else
            store_weights(splat, start, width, image->channel, out);
    }
}

/* `picture` is NULL for a layer of data. */
static bool draw_map(struct rendering *job, const struct picture *picture, struct task *task)
{
    const struct window *whole = &job->window;
    for (int top = 0; top < whole->y.count; top += BAND_ROWS) {
        if (!task_advance(task, (float)top / (float)whole->y.count))
            return false;
        struct window band = *whole;
        band.y.first += top;
        band.y.count = min_int(BAND_ROWS, whole->y.count - top);
        if (picture)
            map_draw_pixels(
                job->scene, &band,
                &(struct picture){picture->width, band.y.count, picture_row(picture, top)});
        else
            patch_visit(job->scene->world, &band, layer_at(job->image->layer)->wants, store_data,
                        job);
    }
    return true;
}

static bool draw_picture(struct rendering *job, const struct camera *camera, struct flight *flight,
                         struct raster *raster, struct task *task)
{
    const struct image *image = job->image;
    struct picture picture;
    if (!picture_create(&picture, raster->size, &task->error))
        return false;
    raster->samples = picture.pixels;
    raster->channels = 3;
    bool ok = image->view == VIEW_MAP
                  ? draw_map(job, &picture, task)
                  : view_at(image->view)->render(job->scene, camera, flight, &picture, task);
    if (!ok)
        return false;
    picture_flatten(&picture, image->is_sheet ? SHEET_VOID : BACKDROP);
    if (image->view == VIEW_MAP) {
        /* Tiles differ in size, but a label has to go on from one to the next. */
        struct vec2 letter = labels_letter_for(image->is_tile ? TILE_LETTERING : raster->size);
        struct label_view labels = labels_of_map(job->scene, &job->window, letter);
        town_plan_paint(job->scene, &job->window, &picture);
        if ((image->is_sheet && !image->is_tile &&
             !marginalia_number_cells(job->scene, &job->window, &picture, &task->error)) ||
            !labels_paint(&labels, &picture, &task->error))
            return false;
    }
    if (image->is_sheet && !image->is_tile) {
        struct window asked =
            user_grid_window(world_user_grid(job->scene->world), window_over(image->region, 1, 1));
        if (!marginalia_draw(job->scene, &job->window, window_region(&asked), image->is_on_paper,
                             &picture, &task->error))
            return false;
    }
    picture_pack_rgb(&picture, raster->samples);
    return true;
}

bool image_draw(const struct image *image, const struct scene *scene, const struct camera *camera,
                struct flight *flight, struct raster *raster, struct task *task)
{
    const struct layer *layer = layer_at(image->layer);
    struct scene shown = *scene;
    shown.look.layer = image->layer;
    shown.places = image_shows_places(image, &scene->look) ? scene->places : NULL;
    struct rendering job = {image, &shown, raster,
                            user_grid_window(world_user_grid(scene->world), image->window)};
    raster->size = image_size(image);
    raster->is_flat = layer->is_flat && !view_flies(image->view);
    raster->sample = SAMPLE_8;
    raster->dots_per_inch = image->is_on_paper ? PAPER_DOTS_PER_INCH : 0;
    if (image_is_in_color(image))
        return draw_picture(&job, camera, flight, raster, task);

    raster->channels = layer->data == DATA_WEIGHTS && !image->channel ? SPLAT_CHANNELS : 1;
    raster->black_is_void = layer->data == DATA_HEIGHT && !image->fills_voids;
    raster->sample = image_has_values(image) ? image->sample : SAMPLE_8;
    raster->tolerance = image->tolerance;
    raster->samples = memory_array(raster_count(raster), raster_pixel_bytes(raster), &task->error);
    return raster->samples && draw_map(&job, NULL, task);
}
