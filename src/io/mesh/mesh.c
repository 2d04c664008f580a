#include "io/mesh/mesh.h"

#include "base/memory.h"
#include "base/parallel.h"

struct cutting {
    struct grid heights;
    float tolerance;
    struct size blocks;
    struct buffer *corners; /* for each block */
};

static void triangulate_blocks(void *context, int first, int end)
{
    const struct cutting *job = context;
    struct rect cells = {0, 0, job->heights.width - 1, job->heights.height - 1};
    for (int i = first; i < end; i++) {
        struct rect block = {i % job->blocks.width * TIN_BLOCK, i / job->blocks.width * TIN_BLOCK,
                             TIN_BLOCK, TIN_BLOCK};
        tin_triangulate(&job->heights, rect_overlap(block, cells), job->tolerance,
                        &job->corners[i]);
    }
}

static bool join_blocks(struct mesh *mesh, const struct buffer *blocks, int count,
                        struct error *error)
{
    size_t bytes = 0;
    for (int i = 0; i < count; i++) {
        if (!buffer_check(&blocks[i], error))
            return false;
        bytes += blocks[i].length;
    }
    mesh->triangle_count = (int)(bytes / (3 * sizeof *mesh->corners));
    char *out = memory_array(1, bytes, error);
    mesh->corners = (void *)out;
    for (int i = 0; out && i < count; out += blocks[i++].length)
        memcpy(out, blocks[i].bytes, blocks[i].length);
    return out != NULL;
}

static bool number_vertices(struct mesh *mesh, struct error *error)
{
    struct size size = mesh->raster->size;
    if (!(mesh->numbers = memory_zeroed(raster_count(mesh->raster), sizeof *mesh->numbers, error)))
        return false;
    mesh->vertex_count = 0;
    for (const struct tin_point *at = mesh->corners; at < mesh->corners + 3 * mesh->triangle_count;
         at++) {
        int *number = &mesh->numbers[at->y * size.width + at->x];
        mesh->vertex_count += !*number;
        *number = 1;
    }
    if (!(mesh->vertices = memory_array(mesh->vertex_count, sizeof *mesh->vertices, error)))
        return false;
    for (int i = 0, count = 0; i < raster_count(mesh->raster); i++) {
        if (mesh->numbers[i]) {
            mesh->vertices[count] =
                (struct tin_point){(uint16_t)(i % size.width), (uint16_t)(i / size.width)};
            mesh->numbers[i] = ++count;
        }
    }
    return true;
}

bool mesh_create(struct mesh *mesh, const struct raster *raster, struct error *error)
{
    struct size cells = {raster->size.width - 1, raster->size.height - 1};
    *mesh = (struct mesh){raster, raster_count(raster),
                          .triangle_count = 2 * cells.width * cells.height};
    if (raster->tolerance == 0)
        return true;
    struct cutting job = {
        {raster->size.width, raster->size.height, .cells = raster->samples},
        raster->tolerance,
        .blocks = {divide_up(cells.width, TIN_BLOCK), divide_up(cells.height, TIN_BLOCK)}};
    int count = job.blocks.width * job.blocks.height;
    if (!(job.corners = memory_zeroed(count, sizeof *job.corners, error)))
        return false;
    parallel_for(count, 1, triangulate_blocks, &job);
    bool ok = join_blocks(mesh, job.corners, count, error);
    for (int i = 0; i < count; i++)
        buffer_free(&job.corners[i]);
    free(job.corners);
    return ok && number_vertices(mesh, error);
}

void mesh_free(struct mesh *mesh)
{
    free(mesh->numbers);
    free(mesh->vertices);
    free(mesh->corners);
}

bool mesh_triangle(const struct mesh *mesh, int index, struct offset corners[3])
{
    const struct raster *raster = mesh->raster;
    float sum = 0;
    if (mesh->corners) {
        for (int i = 0; i < 3; i++)
            corners[i] =
                (struct offset){mesh->corners[3 * index + i].x, mesh->corners[3 * index + i].y};
    } else {
        /* A void takes both halves of each cell that it touches. */
        int half = index % 2, across = raster->size.width - 1;
        struct offset cell = {index / 2 % across, index / 2 / across};
        corners[0] = cell;
        corners[1] = offset_by(cell, half, 1);
        corners[2] = offset_by(cell, 1, !half);
        sum = raster_height(raster, cell.x + !half, cell.y + half);
    }
    for (int i = 0; i < 3; i++)
        sum += raster_height(raster, corners[i].x, corners[i].y);
    return !isnan(sum);
}
