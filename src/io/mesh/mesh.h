/* The triangles over a raster of heights: two for each cell, or as few as its tolerance allows. */
#ifndef FJELL_IO_MESH_MESH_H
#define FJELL_IO_MESH_MESH_H

#include "base/space.h"
#include "io/mesh/tin.h"
#include "io/raster.h"

struct mesh {
    const struct raster *raster;
    int vertex_count, triangle_count;
    /* These are NULL if it has every sample. */
    int *numbers;               /* of each sample's vertex, from 1; 0 if it has none */
    struct tin_point *vertices; /* row by row */
    struct tin_point *corners;  /* three for each triangle */
};

/* Free it even after a failure. */
bool mesh_create(struct mesh *mesh, const struct raster *raster, struct error *error);
void mesh_free(struct mesh *mesh);

/* The sample of a vertex. */
static inline struct offset mesh_vertex(const struct mesh *mesh, int index)
{
    int width = mesh->raster->size.width;
    return mesh->vertices ? (struct offset){mesh->vertices[index].x, mesh->vertices[index].y}
                          : (struct offset){index % width, index / width};
}

/* The vertex of a sample, or -1. */
static inline int mesh_index(const struct mesh *mesh, struct offset sample)
{
    int index = sample.y * mesh->raster->size.width + sample.x;
    return mesh->numbers ? mesh->numbers[index] - 1 : index;
}

/* Gives the samples at its corners, anticlockwise from above. False if it lies over a void. */
bool mesh_triangle(const struct mesh *mesh, int index, struct offset corners[3]);

/* In metres, with x east, y up and z south, from the first sample of all the tiles. */
static inline struct vec3 mesh_place(const struct raster *raster, struct offset sample,
                                     float height)
{
    double up = (double)height * raster->metres[2];
    return (struct vec3){(float)((raster->first.x + sample.x) * raster->metres[0]),
                         isnan(up) ? 0 : (float)up,
                         (float)((raster->first.y + sample.y) * raster->metres[1])};
}

/* Binary formats of meshes have the low byte first. */
static inline uint32_t mesh_little_endian(uint32_t word)
{
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap32(word) : word;
}

#endif
