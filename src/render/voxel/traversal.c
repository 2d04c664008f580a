#include "render/voxel/traversal.h"

#include "render/voxel/flora.h"
#include "render/voxel/shading.h"
#include "render/voxel/town/props.h"

/* FAR_ and NEAR_FIGURE are a figure's unit, in half widths of a top. FIGURE_VARIETY is the random
 * share by which it varies, and FIGURE_SCATTER the most sideways shift, in half widths. */
static const float FAR_FIGURE = 0.8F, NEAR_FIGURE = 1.15F, FIGURE_VARIETY = 0.15F,
                   FIGURE_SCATTER = 0.14F;

/* In samples. Any narrower, and a tree in blocks is a stick. */
static const float NARROWEST_FAR_FIGURE = 2.6F, NARROWEST_NEAR_FIGURE = 3.8F;

/* A bound on a figure's height, in half depths of a top. */
enum { TALLEST_FIGURE = 6 };

struct marching {
    struct traversal *traversal;
    const struct voxels *voxels;
    float horizon;
    int floor; /* the samples from here down are filled */
    int next_prop;
};

/* Fills the samples up to the first whose middle is not above `y`. */
KERNEL_PART void fill_to(struct marching *job, float y, enum face face, const struct run *voxel)
{
    int top = (int)ceilf(clamp(y - 0.5F, 0, (float)job->floor));
    if (top == job->floor)
        return;
    struct run *run = &job->traversal->runs[job->traversal->run_count];
    if (face == FACE_SKY && job->traversal->run_count > 0 && run[-1].face == FACE_SKY) {
        run[-1].top = top;
    } else {
        *run = face == FACE_SKY ? (struct run){0} : *voxel;
        run->top = top;
        run->bottom = job->floor;
        run->face = face;
        job->traversal->run_count++;
    }
    job->floor = top;
}

static void stand_figure(const struct marching *job, const struct run *run)
{
    const struct projection *projection = &job->voxels->projection;
    /* Among small houses, large trees would be giants. */
    bool is_near =
        run->column->use == LAND_WILD ? flora_is_near(projection) : props_are_near(projection);
    /* Only pixels are fine enough to show random changes of size and position. */
    uint32_t hash = projection->medium == MEDIUM_PIXELS
                        ? random_point(voxels_hash(job->voxels, run->voxel), 1)
                        : 0;
    float size = (is_near ? NEAR_FIGURE : FAR_FIGURE) * (1 + FIGURE_VARIETY * random_first(hash)) *
                 (float)projection->half_width;
    job->traversal->figures[job->traversal->figure_count++] = (struct standing){
        .figure = run->column->figure,
        .offset =
            (run->across + FIGURE_SCATTER * random_second(hash)) * (float)projection->half_width,
        .foot = run->middle,
        .width = max_float(size, is_near ? NARROWEST_NEAR_FIGURE : NARROWEST_FAR_FIGURE),
        .height = size * (float)projection_aspect(projection),
        .is_near = is_near,
        .floor = job->floor,
        .ground = shading_top_color(projection->scene, run->column),
    };
}

/* Those that are no further than this rank. */
KERNEL_PART void stand_props(struct marching *job, int rank)
{
    const struct prop *props = (const void *)job->voxels->props.bytes;
    for (int count = props_count(job->voxels);
         job->next_prop < count && props[job->next_prop].rank >= rank; job->next_prop++) {
        const struct prop *prop = &props[job->next_prop];
        float offset = (float)(job->traversal->x + 0.5 - prop->foot.x);
        if (fabsf(offset) < prop->reach)
            job->traversal->figures[job->traversal->figure_count++] =
                props_standing(prop, &job->voxels->projection, offset, job->floor);
    }
}

/* `foot` is how far down the picture the middle of the voxel's layer 0 falls. */
KERNEL_PART void visit_voxel(struct marching *job, struct offset voxel, float across, float foot)
{
    const struct column *column = voxels_at(job->voxels, voxel);
    float half_depth = (float)job->voxels->projection.half_depth;
    float rise = (float)job->voxels->projection.rise;
    float reach = half_depth * (1 - fabsf(across));
    struct run run = {.voxel = voxel,
                      .column = column,
                      .across = across,
                      .middle = foot - rise * (float)column->top};
    if (column->figure && run.middle + half_depth > 0 &&
        run.middle - TALLEST_FIGURE * half_depth < (float)job->floor)
        stand_figure(job, &run);
    if (column->top == COLUMN_ABSENT || run.middle - reach >= (float)job->floor)
        return;
    fill_to(job, foot + reach + BASE_LAYERS * rise, FACE_SKY, &run);
    fill_to(job, run.middle + reach, across < 0 ? FACE_LEFT : FACE_RIGHT, &run);
    /* The sea ends at the horizon. */
    fill_to(job, max_float(run.middle - reach, column->top == 0 ? job->horizon : 0), FACE_TOP,
            &run);
    fill_to(job, run.middle - reach, FACE_SKY, &run);
}

int traversal_most_figures(const struct voxels *voxels)
{
    return voxels->frustum.last_rank - voxels->frustum.first_rank + BACKDROP_MAX_FIGURES +
           props_count(voxels);
}

/* A column of the picture lies between two files of voxels, and visits them alternately. */
VECTORIZED static void march_files(struct marching *job)
{
    const struct projection *projection = &job->voxels->projection;
    double across = (job->traversal->x + 0.5 - projection->origin.x) / projection->half_width;
    int left_file = (int)floor(across);
    struct frustum frustum = frustum_grown(job->voxels->frustum, -1);
    for (int rank = frustum.last_rank; job->floor > 0 && rank >= frustum.first_rank; rank--) {
        int file = left_file + ((rank + left_file) & 1);
        stand_props(job, rank);
        visit_voxel(job, (struct offset){(rank + file) / 2, (rank - file) / 2},
                    (float)(across - file),
                    (float)(projection->origin.y + projection->half_depth * (rank + 1)));
    }
    fill_to(job, 0, FACE_SKY, &(struct run){0});
}

void traversal_trace(struct traversal *traversal, const struct voxels *voxels,
                     const struct backdrop *backdrop)
{
    const struct projection *projection = &voxels->projection;
    float horizon = projection->scene->overview.is_seabound ? (float)backdrop->horizon : 0;
    traversal->run_count = traversal->figure_count = 0;
    march_files(&(struct marching){traversal, voxels, horizon, projection->size.height, 0});
    const struct run *last = &traversal->runs[traversal->run_count - 1];
    int sky_floor = last->column ? 0 : last->bottom;
    traversal->figure_count += backdrop_figures(backdrop, traversal->x, sky_floor,
                                                &traversal->figures[traversal->figure_count]);
}

const struct run *traversal_run_at(const struct traversal *traversal, int y)
{
    const struct run *run = traversal->runs;
    while (run->top > y)
        run++;
    return run;
}
