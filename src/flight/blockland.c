#include "flight/blockland.h"

#include "base/canvas.h"
#include "base/memory.h"
#include "flight/clipmap.h"
#include "render/surface.h"

enum { CUBES_A_SIDE = 256, OCCLUSION_STEPS = 3, MOST_STEPS = 3 * CUBES_A_SIDE };

static const float OCCLUSION = 0.055F; /* from one neighbour that stands a cube higher */

float blockland_voxel(const struct world *world)
{
    float voxel = (float)size_longer_side(world->size) / CUBES_A_SIDE;
    return world->kind == KIND_WALK ? ceilf(voxel) : voxel;
}

struct making {
    const struct blockland *land;
    const struct shot *shot;
};

static void take_patch(void *context, const struct patch *patch)
{
    const struct making *job = context;
    const struct blockland *land = job->land;
    const struct scene *scene = job->shot->scene;
    const struct world *world = scene->world;
    float heights[TILE_CELLS], sun[TILE_CELLS], sky[TILE_CELLS];
    color surfaces[TILE_CELLS], tints[TILE_CELLS];
    clipmap_light_patch(job->shot, patch, heights, surfaces);
    surface_ground(scene, patch, tints);
    surface_exposure(scene, patch, sun, sky);
    int rim = !land->tops.wraps;
    for (int y = 0; y < patch->window.y.count; y++) {
        for (int x = 0, i = patch_index(patch, 0, y); x < patch->window.x.count; x++, i++) {
            int to = (patch->window.y.first + y + rim) * land->tops.width + patch->window.x.first +
                     x + rim;
            bool is_water = surfaces[i] >> 24 > 100;
            int level = levels_find(&world->levels, patch->height[i]);
            float top = world->kind == KIND_WALK ? (float)level : ceilf(heights[i] / land->voxel);
            color tint = world->kind == KIND_WALK ? scene->level_colors[level] : tints[i];
            land->tops.cells[to] = patch->absent[i] ? 0 : top;
            land->blocks[to] =
                (struct block){is_water ? surfaces[i] | 0xc0000000 : tint, sun[i], 1};
        }
    }
}

static void find_occlusion(void *context, const struct window *tile)
{
    const struct blockland *land = context;
    for (int y = tile->y.first; y < tile->y.first + tile->y.count; y++) {
        for (int x = tile->x.first; x < tile->x.first + tile->x.count; x++) {
            float top = grid_at(&land->tops, x, y);
            float hidden = 0;
            for (int step = 1; step <= OCCLUSION_STEPS; step++)
                for (int i = 0; i < 9; i++)
                    hidden += saturate((grid_at(&land->tops, x + (i % 3 - 1) * step,
                                                y + (i / 3 - 1) * step) -
                                        top) /
                                       (float)step) *
                              2 / (float)(1 << step);
            land->blocks[y * land->tops.width + x].sky = 1 - OCCLUSION * hidden;
        }
    }
}

bool blockland_make(struct blockland *land, const struct shot *shot, struct error *error)
{
    const struct world *world = shot->scene->world;
    if (land->blocks)
        return true;
    int rim = !world->recipe.wrap;
    land->voxel = blockland_voxel(world);
    struct size size = {max_int(round_to_int(world->size.width / (double)land->voxel), 1) + 2 * rim,
                        max_int(round_to_int(world->size.height / (double)land->voxel), 1) +
                            2 * rim};
    grid_free(&land->tops);
    if (!grid_create(&land->tops, size, world->recipe.wrap, error) ||
        !(land->blocks = memory_array(grid_count(&land->tops), sizeof *land->blocks, error)))
        return false;
    struct window window = {{0, (double)land->voxel, -rim, size.width},
                            {0, (double)land->voxel, -rim, size.height}};
    patch_visit(world, &window, surface_wants(shot->scene), take_patch,
                &(struct making){land, shot});
    resample_visit_grid(&land->tops, find_occlusion, land);
    land->ceiling = (float)grid_summarize(&land->tops).max;
    return true;
}

void blockland_free(struct blockland *land)
{
    grid_free(&land->tops);
    free(land->blocks);
    land->blocks = NULL;
}

/* For each row: the column that it shows, and the normal of the last face crossed. */
struct hits {
    int block[COLUMN_ROWS];
    float normal_x[COLUMN_ROWS], normal_y[COLUMN_ROWS];
};

/* One axis of a walk through the grid. Distances are depths. */
struct crossing {
    int cell, step;
    float next, stride;
};

static struct crossing start_crossing(float position, float speed)
{
    float stride = 1 / greater(fabsf(speed), 1e-9F);
    return (struct crossing){
        (int)floorf(position), speed < 0 ? -1 : 1,
        (speed < 0 ? fraction_of(position) : 1 - fraction_of(position)) * stride, stride};
}

static bool has_left(const struct crossing *crossing, int count, int rim)
{
    return rim &&
           (crossing->step > 0 ? crossing->cell + rim >= count - 1 : crossing->cell + rim <= 0);
}

/* Works in cubes. Returns the first row that has ground. */
static int cross_columns(const struct blockland *land, const struct shot *shot,
                         struct column_view *column, struct hits *hits)
{
    const struct grid *tops = &land->tops;
    const struct scene *scene = shot->scene;
    struct vec3 eye = vec3_scale(shot->eye, 1 / land->voxel);
    struct crossing across = start_crossing(eye.x, column->heading.x);
    struct crossing down = start_crossing(eye.y, column->heading.y);
    int rim = !tops->wraps;
    int top = column->rows;
    float depth = 1e-3F;
    struct offset normal = {0, 0};
    for (int step = 0; step < MOST_STEPS && top > 0; step++) {
        bool is_last = has_left(&across, tops->width, rim) || has_left(&down, tops->height, rim);
        int block = grid_fold(down.cell + rim, tops->height, tops->wraps) * tops->width +
                    grid_fold(across.cell + rim, tops->width, tops->wraps);
        float height = tops->cells[block];
        if (scene->has_sound)
            height =
                roundf(height * sound_lift(&scene->sound, (float)across.cell / (float)tops->width));
        float rise = height - eye.z;
        float leaving = is_last ? DEPTH_SKY / 2 : lesser(across.next, down.next);
        float slope = column_slope(column, top - 1);
        /* The wall that faces the camera, and then the top behind it. */
        for (; top > 0 && (slope * depth <= rise || slope * leaving <= rise);
             slope = column_slope(column, --top - 1)) {
            bool is_wall = slope * depth <= rise;
            column->depth[top - 1] = is_wall ? depth : rise / slope;
            hits->block[top - 1] = block;
            hits->normal_x[top - 1] = is_wall ? (float)normal.x : 0;
            hits->normal_y[top - 1] = is_wall ? (float)normal.y : 0;
        }
        if (is_last || (slope > 0 && eye.z + slope * depth > 2 * land->ceiling))
            break;
        struct crossing *next = across.next < down.next ? &across : &down;
        normal =
            next == &across ? (struct offset){-across.step, 0} : (struct offset){0, -down.step};
        depth = greater(next->next, depth);
        next->cell += next->step;
        next->next += next->stride;
    }
    return top;
}

VECTORIZED static void shade_blocks(const struct blockland *land, const struct shot *shot,
                                    const struct hits *restrict hits, int top,
                                    struct column_view *restrict column)
{
    const struct block *restrict blocks = land->blocks;
    struct daylight day = shot->light;
    struct vec3 eye = vec3_scale(shot->eye, 1 / land->voxel);
    struct vec3 heading = column->heading;
    float voxel = land->voxel;
    for (int y = top, end = column->rows; y < end; y++) {
        const struct block *block = &blocks[hits->block[y]];
        color tint = block->tint;
        struct vec3 ray = {heading.x, heading.y, column_slope(column, y)};
        struct vec3 normal = {hits->normal_x[y], hits->normal_y[y],
                              1 - fabsf(hits->normal_x[y] + hits->normal_y[y])};
        float depth = column->depth[y];
        struct light lit =
            blockland_light(&day, light_of(tint), vec3_along(eye, ray, lesser(depth, 1e6F)), normal,
                            vec3_unit(ray), block->sun, block->sky, depth * column->slope_step);
        color dry = light_to_color(light_compress(lit));
        color is_open_water = (color) - (int)((tint >> 24 != 0) & (normal.z > 0));
        column->surface[y] = (tint & is_open_water) | (dry & ~is_open_water);
        column->depth[y] = depth * voxel;
    }
}

void blockland_trace(const struct blockland *land, const struct shot *shot,
                     struct column_view *column)
{
    struct hits hits;
    for (int y = 0; y < vector_padded(column->rows); y++) {
        column->depth[y] = DEPTH_SKY;
        column->surface[y] = 0;
    }
    shade_blocks(land, shot, &hits, cross_columns(land, shot, column, &hits), column);
}
