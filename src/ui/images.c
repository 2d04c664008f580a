#include "ui/images.h"

#include "base/memory.h"
#include "term/kitty.h"
#include "term/sixel.h"

/* In pixels. xterm crops an image that is wider than 1000. */
enum { PIECE_WIDTH = 960, PIECE_HEIGHT = 40 };

struct drawn_pane {
    struct picture picture;
    struct swatches swatches;
};

static bool draw_pane(struct drawn_pane *drawn, const struct pane *pane, const struct scene *scene,
                      const struct abilities *abilities, struct task *task)
{
    struct error *error = &task->error;
    struct size size = {pane->rect.width * abilities->cell.width,
                        pane->rect.height * abilities->cell.height};
    drawn->picture = (struct picture){0};
    if (size_longer_side(size) > EXPORT_MAX_SIDE)
        return error_usage(error,
                           "an image of %dx%d is past the limit of %d a side; lower --geometry",
                           size.width, size.height, EXPORT_MAX_SIDE);
    return picture_create(&drawn->picture, size, error) &&
           pane_operations(pane)->draw_image(pane, scene, &drawn->picture, task) &&
           (abilities->graphics == GRAPHICS_KITTY ||
            swatches_choose(&drawn->swatches, &drawn->picture, abilities->sixel_colors, error));
}

/* `cells` is measured from the pane's corner. */
static void encode(const struct drawn_pane *drawn, struct rect cells, int id,
                   const struct abilities *abilities, struct buffer *out)
{
    struct size cell = abilities->cell;
    struct rect part = {cells.x * cell.width, cells.y * cell.height, cells.width * cell.width,
                        cells.height * cell.height};
    if (abilities->graphics == GRAPHICS_KITTY)
        kitty_write(&drawn->picture, part, (struct size){cells.width, cells.height}, id, out);
    else
        sixel_write(&drawn->picture, part, &drawn->swatches, out);
}

bool images_write_pane(const struct pane *pane, const struct scene *scene,
                       const struct abilities *abilities, struct buffer *out, struct error *error)
{
    struct drawn_pane drawn;
    struct task task = {0};
    bool ok = draw_pane(&drawn, pane, scene, abilities, &task);
    *error = task.error;
    if (ok)
        encode(&drawn, (struct rect){0, 0, pane->rect.width, pane->rect.height}, 0, abilities, out);
    picture_free(&drawn.picture);
    return ok;
}

static struct size piece_size(const struct abilities *abilities)
{
    return (struct size){max_int(PIECE_WIDTH / abilities->cell.width, 1),
                         max_int(PIECE_HEIGHT / abilities->cell.height, 1)};
}

static void cut_pane(struct images *images, const struct drawn_pane *drawn, struct rect pane,
                     const struct task *task)
{
    struct size size = piece_size(&images->abilities);
    for (int y = 0; y < pane.height && !task->cancelled; y += size.height) {
        for (int x = 0; x < pane.width; x += size.width) {
            struct rect cells = {x, y, min_int(size.width, pane.width - x),
                                 min_int(size.height, pane.height - y)};
            struct piece *piece = &images->pieces[images->piece_count++];
            *piece = (struct piece){{pane.x + x, pane.y + y, cells.width, cells.height},
                                    .start = images->bytes.length,
                                    .id = images->piece_count + 1};
            encode(drawn, cells, piece->id, &images->abilities, &images->bytes);
            piece->end = images->bytes.length;
        }
    }
}

static bool draw_all(void *context, struct task *task)
{
    struct images *images = context;
    const struct frame *frame = &images->frame;
    struct size size = piece_size(&images->abilities);
    int most = 0;
    for (int i = 0; i < frame->layout.pane_count; i++)
        most += divide_up(frame->panes[i].rect.width, size.width) *
                divide_up(frame->panes[i].rect.height, size.height);
    bool ok = (images->pieces = memory_array(most, sizeof(struct piece), &task->error)) != NULL;
    for (int i = 0; ok && i < frame->layout.pane_count; i++) {
        struct drawn_pane drawn;
        ok = draw_pane(&drawn, &frame->panes[i], &images->scene, &images->abilities, task);
        if (ok)
            cut_pane(images, &drawn, frame->panes[i].rect, task);
        picture_free(&drawn.picture);
        ok = ok && task_advance(task, 0);
    }
    return ok && buffer_check(&images->bytes, &task->error);
}

static void drop_pieces(struct images *images)
{
    buffer_free(&images->bytes);
    free(images->pieces);
    images->pieces = NULL;
    images->piece_count = 0;
}

void images_request(struct images *images, const struct frame *frame,
                    const struct abilities *abilities)
{
    if (images->is_ready || images->job.is_running)
        return;
    images->frame = *frame;
    images->scene = scene_copy(frame->scene);
    images->abilities = *abilities;
    images->is_stale = false;
    job_start(&images->job, draw_all, images);
}

void images_discard(struct images *images)
{
    images->is_ready = false;
    images->is_stale = true;
    images->job.task.cancelled = true;
    if (!images->job.is_running)
        drop_pieces(images);
}

bool images_collect(struct images *images)
{
    if (!job_collect(&images->job))
        return false;
    scene_free(&images->scene);
    images->is_ready = !images->is_stale;
    if (images->is_stale || !images->job.succeeded)
        drop_pieces(images);
    return images->is_ready;
}

void images_cover(const struct images *images, const struct canvas *picture,
                  const struct canvas *canvas)
{
    for (int i = 0; i < images->piece_count; i++) {
        struct rect rect = images->pieces[i].rect;
        for (int y = rect.y; y < rect.y + rect.height; y++)
            for (int x = rect.x; x < rect.x + rect.width; x++)
                if (cell_equal(canvas_at(canvas, x, y), canvas_at(picture, x, y)))
                    *canvas_at(canvas, x, y) = CELL_IMAGE;
    }
}

void images_free(struct images *images)
{
    job_stop(&images->job);
    scene_free(&images->scene);
    drop_pieces(images);
}
