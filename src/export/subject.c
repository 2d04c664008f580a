#include "export/subject.h"

#include "base/memory.h"
#include "render/cubes.h"
#include "render/furniture.h"
#include "render/layers.h"
#include "render/map.h"

static const color BACKDROP = 0x10141c;

/* Rows drawn between two looks at the task. */
enum { BAND_ROWS = 16 * PATCH_HEIGHT };

struct drawing {
    const struct subject *subject;
    const struct scene *scene;
    const struct raster *raster;
};

static void store_heights(const struct subject *subject, const float *heights, int count, void *out)
{
    if (subject->sample == SAMPLE_FLOAT) {
        memcpy(out, heights, (size_t)count * sizeof *heights);
        return;
    }
    double white = subject->sample == SAMPLE_16 ? UINT16_MAX : UINT8_MAX;
    double low = subject->low;
    double scale = subject->high > low ? white / (subject->high - low) : 0;
    for (int x = 0; x < count; x++) {
        int value = (int)clamp((float)(((double)heights[x] - low) * scale + 0.5), 0, (float)white);
        if (subject->sample == SAMPLE_16)
            ((uint16_t *)out)[x] = (uint16_t)value;
        else
            ((uint8_t *)out)[x] = (uint8_t)value;
    }
}

static void store_levels(const struct levels *levels, const float *heights, int count, uint8_t *out)
{
    int found[TILE_WIDTH];
    levels_classify(levels, heights, count, found);
    float top = (float)(levels->count - 1);
    for (int x = 0; x < count; x++)
        out[x] = (uint8_t)((float)(found[x] * UINT8_MAX) / top);
}

static void store_data(void *context, const struct patch *patch)
{
    const struct drawing *job = context;
    const struct subject *subject = job->subject;
    enum layer_data data = layer_at(subject->layer)->data;
    int width = patch->window.x.count;
    for (int y = 0; y < patch->window.y.count; y++) {
        int start = patch_index(patch, 0, y);
        int place = window_offset(&subject->window, &patch->window) + y * subject->window.x.count;
        uint8_t *out =
            (uint8_t *)job->raster->samples + (size_t)place * raster_pixel_bytes(job->raster);
        if (data == DATA_HEIGHT)
            store_heights(subject, &patch->height[start], width, out);
        else if (data == DATA_LEVEL)
            store_levels(&job->scene->world->levels, &patch->height[start], width, out);
        else
            for (int x = 0; x < width; x++)
                splat_weights(patch, start + x, &out[x * SPLAT_CHANNELS]);
    }
}

/* `picture` is NULL for a layer of data. */
static bool draw_map(struct drawing *job, const struct picture *picture, struct task *task)
{
    const struct window *whole = &job->subject->window;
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
            patch_visit(job->scene->world, &band, layer_at(job->subject->layer)->wants, store_data,
                        job);
    }
    return true;
}

static bool draw_picture(struct drawing *job, const struct camera *camera, struct raster *raster,
                         struct task *task)
{
    const struct subject *subject = job->subject;
    struct picture picture;
    if (!picture_create(&picture, raster->size, &task->error))
        return false;
    raster->samples = picture.pixels;
    raster->channels = 3;
    if (subject->view == VIEW_ISO ? !cubes_draw_view(job->scene, camera, &picture, &task->error)
                                  : !draw_map(job, &picture, task))
        return false;
    picture_flatten(&picture, BACKDROP);
    if (subject->view == VIEW_MAP)
        furniture_draw(job->scene, subject->window.x.step, &picture);
    picture_pack_rgb(&picture, raster->samples);
    return true;
}

bool subject_draw(const struct subject *subject, const struct scene *scene,
                  const struct camera *camera, struct raster *raster, struct task *task)
{
    const struct layer *layer = layer_at(subject->layer);
    struct scene shown = *scene;
    shown.look.layer = subject->layer;
    struct drawing job = {subject, &shown, raster};
    raster->size = (struct size){subject->window.x.count, subject->window.y.count};
    raster->is_flat = layer->is_flat;
    raster->sample = SAMPLE_8;
    if (subject->view != VIEW_MAP || layer->data == DATA_COLOR)
        return draw_picture(&job, camera, raster, task);

    raster->channels = layer->data == DATA_WEIGHTS ? SPLAT_CHANNELS : 1;
    raster->sample = layer->data == DATA_HEIGHT ? subject->sample : SAMPLE_8;
    raster->samples = memory_array(raster_count(raster), raster_pixel_bytes(raster), &task->error);
    return raster->samples && draw_map(&job, NULL, task);
}
