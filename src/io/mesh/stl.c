/* Heights as a closed solid in binary STL, for printing. */
#include "io/format.h"

#include "io/mesh/mesh.h"
#include "io/serialize.h"

static const float PRINT_MILLIMETRES = 100; /* along the longer side */
static const float BASE_MILLIMETRES = 3;
/* A triangle is a normal, three corners and two bytes of nothing. */
enum { HEADER_BYTES = 80, TRIANGLE_WORDS = 12, TRIANGLE_BYTES = 4 * TRIANGLE_WORDS + 2 };

/* Millimetres, with x east, y north and z up. */
static struct vec3 printed_vertex(const struct raster *raster, struct offset at)
{
    int x = at.x, y = at.y;
    const double *metres = raster->metres;
    double scale = (double)(PRINT_MILLIMETRES /
                            max_float((float)((raster->largest_tile.width - 1) * metres[0]),
                                      (float)((raster->largest_tile.height - 1) * metres[1])));
    double up = (double)(raster_height(raster, x, y) - (float)raster->low) * metres[2];
    return (struct vec3){(float)(x * metres[0] * scale),
                         (float)((raster->size.height - 1 - y) * metres[1] * scale),
                         BASE_MILLIMETRES + (float)(up * scale)};
}

/* Corners go anticlockwise, seen from outside. */
static char *put_triangle(char *out, struct vec3 a, struct vec3 b, struct vec3 c)
{
    struct vec3 u = vec3_subtract(b, a);
    struct vec3 v = vec3_subtract(c, a);
    struct vec3 n = {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};

    struct vec3 record[] = {vec3_unit(n), a, b, c};
    uint32_t words[TRIANGLE_WORDS + 1] = {0};
    memcpy(words, record, sizeof record);
    for (int i = 0; i < TRIANGLE_WORDS; i++)
        words[i] = mesh_little_endian(words[i]);
    memcpy(out, words, TRIANGLE_BYTES);
    return out + TRIANGLE_BYTES;
}

/* The samples round the edge, anticlockwise from the south-west corner. */
static struct offset rim_sample(const struct raster *raster, int index)
{
    int east = raster->size.width - 1;
    int south = raster->size.height - 1;
    bool is_far_half = index % (2 * (east + south)) >= east + south;
    int along = index % (east + south);
    int x = min_int(along, east);
    int y = south - (along - x);
    return is_far_half ? (struct offset){east - x, south - y} : (struct offset){x, y};
}

static char *put_top(const void *context, int index, int unused, char *out)
{
    (void)unused;
    const struct mesh *mesh = context;
    struct offset corners[3];
    mesh_triangle(mesh, index, corners);
    return put_triangle(out, printed_vertex(mesh->raster, corners[0]),
                        printed_vertex(mesh->raster, corners[1]),
                        printed_vertex(mesh->raster, corners[2]));
}

/* From a vertex of the rim to the next: its wall, and its slice of the underside. */
static char *put_wall(const void *context, int step, int unused, char *out)
{
    (void)unused;
    const struct mesh *mesh = context;
    const struct raster *raster = mesh->raster;
    if (mesh_index(mesh, rim_sample(raster, step)) < 0)
        return out;
    int next = step + 1;
    while (mesh_index(mesh, rim_sample(raster, next)) < 0)
        next++;
    struct vec3 corner = printed_vertex(raster, (struct offset){raster->size.width - 1, 0});
    struct vec3 from = printed_vertex(raster, rim_sample(raster, step));
    struct vec3 to = printed_vertex(raster, rim_sample(raster, next));
    struct vec3 under_from = {from.x, from.y, 0};
    struct vec3 under_to = {to.x, to.y, 0};
    out = put_triangle(out, under_from, under_to, to);
    out = put_triangle(out, under_from, to, from);
    return put_triangle(out, (struct vec3){corner.x / 2, corner.y / 2, 0}, under_to, under_from);
}

static bool write_solid(const struct mesh *mesh, FILE *stream, struct error *error)
{
    struct size rim = {2 * (mesh->raster->size.width + mesh->raster->size.height - 2), 1};
    char header[HEADER_BYTES] = PACKAGE_STRING ": millimetres";
    int walls = 0;
    for (int step = 0; step < rim.width; step++)
        walls += mesh_index(mesh, rim_sample(mesh->raster, step)) >= 0;
    uint32_t count = mesh_little_endian((uint32_t)(mesh->triangle_count + 3 * walls));
    fwrite(header, 1, sizeof header, stream);
    fwrite(&count, sizeof count, 1, stream);
    return serialize_grid((struct size){mesh->triangle_count, 1}, TRIANGLE_BYTES, put_top, mesh,
                          stream, error) &&
           serialize_grid(rim, 3 * TRIANGLE_BYTES, put_wall, mesh, stream, error);
}

static bool stl_write(struct raster *raster, FILE *stream, struct error *error)
{
    /* Voids, and anything under the lowest height, lie on the base. */
    float *heights = raster->samples;
    for (int i = 0; i < raster_count(raster); i++)
        heights[i] = fmaxf(heights[i], (float)raster->low);
    struct mesh mesh;
    bool ok = mesh_create(&mesh, raster, error) && write_solid(&mesh, stream, error);
    mesh_free(&mesh);
    return ok;
}

const struct format STL_FORMAT = {
    .name = "stl",
    .extensions = {".stl"},
    .write = stl_write,
    .has_floats = true,
    .is_mesh = true,
};
