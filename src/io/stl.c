/* Heights as a closed solid in binary STL, for printing. */
#include "io/format.h"

#include "base/space.h"

#include <endian.h>

static const float PRINT_MILLIMETRES = 100; /* along the longer side */
static const float BASE_MILLIMETRES = 3;
enum { STL_HEADER_BYTES = 80 };

/* Millimetres, with x east, y north and z up. A void lies on the base. */
static struct vec3 printed_vertex(const struct raster *raster, int x, int y)
{
    const double *metres = raster->metres;
    double scale = (double)PRINT_MILLIMETRES / fmax((raster->size.width - 1) * metres[0],
                                                    (raster->size.height - 1) * metres[1]);
    double up = fmax((double)raster_height(raster, x, y) - raster->low, 0) * metres[2];
    return (struct vec3){(float)(x * metres[0] * scale),
                         (float)((raster->size.height - 1 - y) * metres[1] * scale),
                         BASE_MILLIMETRES + (float)(up * scale)};
}

/* Corners go anticlockwise, seen from outside. */
static void put_triangle(FILE *stream, struct vec3 a, struct vec3 b, struct vec3 c)
{
    struct vec3 u = vec3_subtract(b, a);
    struct vec3 v = vec3_subtract(c, a);
    struct vec3 n = {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};

    struct vec3 record[] = {vec3_unit(n), a, b, c};
    uint32_t words[13] = {0};
    memcpy(words, record, sizeof record);
    for (int i = 0; i < 12; i++)
        words[i] = htole32(words[i]);
    fwrite(words, 1, sizeof record + sizeof(uint16_t), stream);
}

/* The vertices round the edge, anticlockwise from the south-west corner. */
static struct vec3 rim_vertex(const struct raster *raster, int index)
{
    int east = raster->size.width - 1;
    int south = raster->size.height - 1;
    bool is_far_half = index % (2 * (east + south)) >= east + south;
    int along = index % (east + south);
    int x = min_int(along, east);
    int y = south - (along - x);
    return is_far_half ? printed_vertex(raster, east - x, south - y) : printed_vertex(raster, x, y);
}

static bool stl_write(struct raster *raster, FILE *stream, struct error *error)
{
    (void)error;
    int east = raster->size.width - 1;
    int south = raster->size.height - 1;
    int rim = 2 * (east + south);
    char header[STL_HEADER_BYTES] = PACKAGE_STRING ": millimetres";
    uint32_t count = htole32((uint32_t)(2 * east * south + 3 * rim));
    fwrite(header, 1, sizeof header, stream);
    fwrite(&count, sizeof count, 1, stream);
    for (int y = 0; y < south && !ferror(stream); y++) {
        for (int x = 0; x < east; x++) {
            struct vec3 north_west = printed_vertex(raster, x, y);
            struct vec3 south_east = printed_vertex(raster, x + 1, y + 1);
            put_triangle(stream, north_west, printed_vertex(raster, x, y + 1), south_east);
            put_triangle(stream, north_west, south_east, printed_vertex(raster, x + 1, y));
        }
    }
    struct vec3 corner = printed_vertex(raster, east, 0);
    for (int i = 0; i < rim; i++) {
        struct vec3 from = rim_vertex(raster, i);
        struct vec3 to = rim_vertex(raster, i + 1);
        struct vec3 under_from = {from.x, from.y, 0};
        struct vec3 under_to = {to.x, to.y, 0};
        put_triangle(stream, under_from, under_to, to);
        put_triangle(stream, under_from, to, from);
        put_triangle(stream, (struct vec3){corner.x / 2, corner.y / 2, 0}, under_to, under_from);
    }
    return true;
}

const struct format STL_FORMAT = {
    .name = "stl",
    .extensions = {".stl"},
    .write = stl_write,
    .has_floats = true,
    .is_mesh = true,
};
