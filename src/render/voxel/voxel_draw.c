#include "render/voxel/voxel_draw.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "render/voxel/output.h"
#include "render/voxel/sampling.h"

/* The picture is drawn in this many parallel strips of columns, each with its own buffers. */
enum { STRIPS = 8 };

struct drawing {
    struct voxels voxels;
    struct backdrop backdrop;
    const struct canvas *canvas;
    const struct picture *picture;
    struct pins *pins;
    int strip_width;
    struct shaded_column room; /* the buffers of all the strips, end to end */
};

static struct shaded_column shade_column(const struct drawing *job, int x)
{
    int strip = x / job->strip_width;
    int height = job->voxels.projection.size.height;
    struct shaded_column shaded = job->room;
    shaded.traversal.x = x;
    shaded.traversal.runs += strip * height;
    shaded.traversal.figures += strip * traversal_most_figures(&job->voxels);
    shaded.samples.colors += strip * height;
    shaded.samples.materials += strip * height;
    traversal_trace(&shaded.traversal, &job->voxels, &job->backdrop);
    shading_paint(&shaded.traversal, &job->voxels, &job->backdrop, shaded.samples);
    return shaded;
}

static void draw_strip(void *context, int first, int end)
{
    const struct drawing *job = context;
    for (int x = first; x < end; x++) {
        struct shaded_column shaded = shade_column(job, x);
        if (job->picture) {
            output_pixels(&shaded, job->picture->pixels + x, job->picture->width);
            continue;
        }
        struct canvas column =
            canvas_part(job->canvas, (struct rect){x, 0, 1, job->canvas->height});
        if (job->voxels.projection.medium == MEDIUM_BLOCKS)
            output_blocks(&shaded, &column);
        else
            output_characters(&shaded, &column);
    }
}

static void find_hit(const struct drawing *job, struct hit *hit)
{
    struct shaded_column shaded = shade_column(job, hit->cell.x);
    const struct run *run =
        traversal_run_at(&shaded.traversal, hit->cell.y * SAMPLES_IN_CELL + SAMPLES_IN_CELL / 2);
    hit->is_found = run->column != NULL;
    if (hit->is_found)
        hit->at = sampling_locate(&job->voxels, run->voxel);
}

static bool make_room(struct drawing *job, struct error *error)
{
    struct shaded_column *room = &job->room;
    int samples = STRIPS * job->voxels.projection.size.height;
    room->voxels = &job->voxels;
    room->backdrop = &job->backdrop;
    return (room->traversal.runs = memory_array(samples, sizeof(struct run), error)) &&
           (room->traversal.figures = memory_array(STRIPS * traversal_most_figures(&job->voxels),
                                                   sizeof(struct standing), error)) &&
           (room->samples.colors = memory_array(samples, sizeof(color), error)) &&
           (room->samples.materials = memory_array(samples, sizeof(uint8_t), error));
}

static bool draw(struct drawing *job, const struct composition *composition, struct hit *hit,
                 struct error *error)
{
    const struct projection *projection = &composition->projection;
    job->backdrop = backdrop_create(projection, composition->skyline);
    job->strip_width = divide_up(projection->size.width, STRIPS);
    bool ok = voxels_create(&job->voxels, projection, error) && make_room(job, error);
    if (ok)
        parallel_for(projection->size.width, job->strip_width, draw_strip, job);
    if (ok && hit)
        find_hit(job, hit);
    if (ok && job->pins)
        pins_find(job->pins, &job->voxels);
    voxels_free(&job->voxels);
    free(job->room.traversal.runs);
    free(job->room.traversal.figures);
    free(job->room.samples.colors);
    free(job->room.samples.materials);
    return ok;
}

bool voxel_draw_cells(const struct composition *composition, const struct canvas *canvas,
                      struct hit *hit, struct pins *pins, struct error *error)
{
    return draw(&(struct drawing){.canvas = canvas, .pins = pins}, composition, hit, error);
}

bool voxel_draw_pixels(const struct composition *composition, const struct picture *picture,
                       struct pins *pins, struct error *error)
{
    return draw(&(struct drawing){.picture = picture, .pins = pins}, composition, NULL, error);
}
