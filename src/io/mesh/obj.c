/* Heights as triangles in Wavefront's OBJ, for 3D programs. */
#include "io/format.h"

#include "io/decimal.h"
#include "io/mesh/mesh.h"
#include "io/serialize.h"

enum { MOST_VERTEX_BYTES = 6 * DECIMAL_MAX_BYTES, MOST_FACE_BYTES = 7 * DECIMAL_MAX_BYTES / 2 };

static char *put_line(char *out, const char *keyword, const float *numbers, int count)
{
    out = stpcpy(out, keyword);
    for (int i = 0; i < count; i++) {
        *out++ = ' ';
        out = decimal_write(out, numbers[i]);
    }
    *out++ = '\n';
    return out;
}

/* A vertex, and then its texture coordinates, which fit a map exported from the same region. */
static char *put_vertex(const void *context, int index, int unused, char *out)
{
    (void)unused;
    const struct mesh *mesh = context;
    const struct raster *raster = mesh->raster;
    struct offset at = mesh_vertex(mesh, index);
    struct vec3 place = mesh_place(raster, at, raster_height(raster, at.x, at.y));
    float texel[] = {(float)((at.x + 0.5) / raster->size.width),
                     (float)(1 - (at.y + 0.5) / raster->size.height)};
    return put_line(put_line(out, "v", (float[]){place.x, place.y, place.z}, 3), "vt", texel, 2);
}

/* Each corner names its vertex and its texel, which have the same number. A void is a hole. */
static char *put_face(const void *mesh, int index, int unused, char *out)
{
    (void)unused;
    struct offset corners[3];
    if (!mesh_triangle(mesh, index, corners))
        return out;
    *out++ = 'f';
    for (int i = 0; i < 6; i++) {
        *out++ = i % 2 ? '/' : ' ';
        out = decimal_write_whole(out, (uint32_t)mesh_index(mesh, corners[i / 2]) + 1);
    }
    *out++ = '\n';
    return out;
}

static bool obj_write(struct raster *raster, FILE *stream, struct error *error)
{
    struct mesh mesh;
    fputs("# " PACKAGE_STRING ": metres, x east, y up, z south\n", stream);
    bool ok = mesh_create(&mesh, raster, error) &&
              serialize_grid((struct size){mesh.vertex_count, 1}, MOST_VERTEX_BYTES, put_vertex,
                             &mesh, stream, error) &&
              serialize_grid((struct size){mesh.triangle_count, 1}, MOST_FACE_BYTES, put_face,
                             &mesh, stream, error);
    mesh_free(&mesh);
    return ok;
}

const struct format OBJ_FORMAT = {
    .name = "obj",
    .extensions = {".obj"},
    .write = obj_write,
    .has_floats = true,
    .is_mesh = true,
};
