/* A mesh in binary glTF, with normals, a colour texture and its water. */
#include "io/format.h"

#include "base/memory.h"
#include "io/json.h"
#include "io/mesh/mesh.h"
#include "io/raster/png_write.h"

#ifdef HAVE_JANSSON

/* The numbers that glTF takes from OpenGL. */
enum {
    GL_UNSIGNED_INT = 5125,
    GL_FLOAT = 5126,
    GL_LINEAR = 9729,
    GL_LINEAR_MIPMAP_LINEAR = 9987,
    GL_CLAMP_TO_EDGE = 33071,
    GL_ARRAY_BUFFER = 34962,
    GL_ELEMENT_ARRAY_BUFFER = 34963,
};

/* "glTF", "JSON" and "BIN" as words. */
enum {
    MAGIC = 0x46546c67,
    JSON_CHUNK = 0x4e4f534a,
    BINARY_CHUNK = 0x004e4942,
    GLTF_VERSION = 2,
    WORD = 4
};

enum { MATERIAL_GROUND, MATERIAL_WATER };

struct document {
    struct buffer binary;
    json_t *views, *accessors, *meshes, *nodes, *roots;
    bool has_failed;
};

/* Arrays of floats, but for the last. `texels` may stay empty. */
struct primitive {
    struct buffer positions, normals, texels, indices;
};

static int append(struct document *document, json_t *array, json_t *value)
{
    document->has_failed |= json_array_append_new(array, value) != 0;
    return (int)json_array_size(array) - 1;
}

static void pad(struct buffer *buffer, char with)
{
    while (buffer->length % WORD && !buffer->failed)
        buffer_add(buffer, &with, 1);
}

/* `target` is 0 for what is not words for the graphics card. */
static int add_view(struct document *document, const void *bytes, size_t length, int target)
{
    size_t start = document->binary.length;
    buffer_add(&document->binary, bytes, length);
    uint32_t *words = document->binary.failed ? NULL : (void *)(document->binary.bytes + start);
    for (size_t i = 0; words && target && i < length / WORD; i++)
        words[i] = mesh_little_endian(words[i]);
    pad(&document->binary, 0);
    return append(document, document->views,
                  json_pack("{si sI sI so*}", "buffer", 0, "byteOffset", (json_int_t)start,
                            "byteLength", (json_int_t)length, "target",
                            target ? json_integer(target) : NULL));
}

/* `width` is the floats in each item, or 0 for indices. */
static int add_accessor(struct document *document, struct buffer *items, int width)
{
    static const char *const TYPES[] = {"SCALAR", "SCALAR", "VEC2", "VEC3"};
    int view = add_view(document, items->bytes, items->length,
                        width ? GL_ARRAY_BUFFER : GL_ELEMENT_ARRAY_BUFFER);
    document->has_failed |= items->failed;
    return append(document, document->accessors,
                  json_pack("{si si sI ss}", "bufferView", view, "componentType",
                            width ? GL_FLOAT : GL_UNSIGNED_INT, "count",
                            (json_int_t)(items->length / WORD) / max_int(width, 1), "type",
                            TYPES[width]));
}

static json_t *json_of_vec3(struct vec3 vector)
{
    return json_pack("[fff]", (double)vector.x, (double)vector.y, (double)vector.z);
}

static int add_positions(struct document *document, struct buffer *positions)
{
    const struct vec3 *at = (const void *)positions->bytes,
                      *end = at + positions->length / sizeof *at;
    struct vec3 least = *at, most = *at;
    for (; at < end; at++) {
        least = (struct vec3){min_float(least.x, at->x), min_float(least.y, at->y),
                              min_float(least.z, at->z)};
        most = (struct vec3){max_float(most.x, at->x), max_float(most.y, at->y),
                             max_float(most.z, at->z)};
    }
    int index = add_accessor(document, positions, 3);
    json_t *accessor = json_array_get(document->accessors, (size_t)index);
    document->has_failed |= json_object_set_new(accessor, "min", json_of_vec3(least)) != 0;
    document->has_failed |= json_object_set_new(accessor, "max", json_of_vec3(most)) != 0;
    return index;
}

/* Frees the primitive. One with no triangles is left out. */
static void add_node(struct document *document, const char *name, struct primitive *primitive,
                     int material)
{
    struct buffer *buffers[] = {&primitive->positions, &primitive->normals, &primitive->texels,
                                &primitive->indices};
    for (int i = 0; i < COUNT_OF(buffers); i++)
        document->has_failed |= buffers[i]->failed;
    if (primitive->indices.length > 0 && !document->has_failed) {
        int positions = add_positions(document, &primitive->positions);
        int normals = add_accessor(document, &primitive->normals, 3);
        json_t *texels = primitive->texels.length
                             ? json_integer(add_accessor(document, &primitive->texels, 2))
                             : NULL;
        int indices = add_accessor(document, &primitive->indices, 0);
        int mesh =
            append(document, document->meshes,
                   json_pack("{ss s[{s{si si so*} si si}]}", "name", name, "primitives",
                             "attributes", "POSITION", positions, "NORMAL", normals, "TEXCOORD_0",
                             texels, "indices", indices, "material", material));
        append(document, document->roots,
               json_integer(append(document, document->nodes,
                                   json_pack("{ss si}", "name", name, "mesh", mesh))));
    }
    for (int i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
}

/* In metres a metre, between the samples to either side, or this one where there is none. */
static float slope_along(const struct raster *raster, struct offset at, struct offset step,
                         double metres)
{
    struct rect all = {0, 0, raster->size.width, raster->size.height};
    float ends[2], here = raster_height(raster, at.x, at.y);
    int length = 0;
    for (int i = 0; i < 2; i++) {
        struct offset end = offset_by(at, (2 * i - 1) * step.x, (2 * i - 1) * step.y);
        bool is_there =
            rect_contains(all, end.x, end.y) && !isnan(raster_height(raster, end.x, end.y));
        ends[i] = is_there ? raster_height(raster, end.x, end.y) : here;
        length += is_there;
    }
    return length == 0 || isnan(here)
               ? 0
               : (float)((double)(ends[1] - ends[0]) * raster->metres[2] / (length * metres));
}

static void add_ground(struct document *document, const struct mesh *mesh)
{
    const struct raster *raster = mesh->raster;
    struct primitive ground = {0};
    for (int i = 0; i < mesh->vertex_count; i++) {
        struct offset at = mesh_vertex(mesh, i);
        struct vec3 place = mesh_place(raster, at, raster_height(raster, at.x, at.y));
        struct vec3 normal = vec3_unit(
            (struct vec3){-slope_along(raster, at, (struct offset){1, 0}, raster->metres[0]), 1,
                          -slope_along(raster, at, (struct offset){0, 1}, raster->metres[1])});
        float texel[] = {((float)at.x + 0.5F) / (float)raster->size.width,
                         ((float)at.y + 0.5F) / (float)raster->size.height};
        buffer_add(&ground.positions, &place, sizeof place);
        buffer_add(&ground.normals, &normal, sizeof normal);
        buffer_add(&ground.texels, texel, sizeof texel);
    }
    for (int i = 0; i < mesh->triangle_count; i++) {
        struct offset corners[3];
        if (mesh_triangle(mesh, i, corners))
            buffer_add(&ground.indices,
                       (int[]){mesh_index(mesh, corners[0]), mesh_index(mesh, corners[1]),
                               mesh_index(mesh, corners[2])},
                       3 * WORD);
    }
    add_node(document, "ground", &ground, MATERIAL_GROUND);
}

/* A level sheet over a rectangle of cells, cut to the raster's. */
static void add_sheet(struct primitive *water, const struct raster *raster, struct rect cells,
                      float level)
{
    static const int CORNERS[] = {0, 2, 3, 0, 3, 1};
    int first = (int)(water->positions.length / sizeof(struct vec3));
    cells =
        rect_overlap(cells, (struct rect){0, 0, raster->size.width - 1, raster->size.height - 1});
    if (rect_count(cells) == 0)
        return;
    for (int i = 0; i < 4; i++) {
        struct vec3 place = mesh_place(
            raster, (struct offset){cells.x + i % 2 * cells.width, cells.y + i / 2 * cells.height},
            level);
        buffer_add(&water->positions, &place, sizeof place);
        buffer_add(&water->normals, &(struct vec3){0, 1, 0}, sizeof place);
    }
    for (int i = 0; i < COUNT_OF(CORNERS); i++)
        buffer_add(&water->indices, &(int){first + CORNERS[i]}, WORD);
}

/* The level of any lake at a cell's corners, or NaN. */
static float lake_in(const struct raster *raster, int x, int y)
{
    const struct shores *shores = &raster->scenery->shores;
    int north = y * raster->size.width + x, south = north + raster->size.width;
    /* To the millimetre, so that rounding does not cut a lake into pieces. */
    float level = NAN;
    for (int corner = 0; corner < 4; corner++)
        if (shores->lake_depths.cells[(corner < 2 ? north : south) + corner % 2] > 0)
            level =
                fmaxf(level, roundf(1000 * shores_lake_level(shores, (corner < 2 ? north : south) +
                                                                         corner % 2)) /
                                 1000);
    return level;
}

/* A lake's sheets reach under its banks. */
static void add_water(struct document *document, const struct raster *raster)
{
    struct primitive sea = {0}, lakes = {0};
    struct grid heights = {raster->size.width, raster->size.height, .cells = raster->samples};
    if (grid_summarize(&heights).min < (double)raster->scenery->sea_level)
        add_sheet(&sea, raster, (struct rect){0, 0, heights.width, heights.height},
                  raster->scenery->sea_level);
    add_node(document, "sea", &sea, MATERIAL_WATER);
    for (int y = 0; y + 1 < heights.height; y++) {
        for (int x = 0, end; x + 1 < heights.width; x = end) {
            float level = lake_in(raster, x, y);
            for (end = x + 1;
                 end + 1 < heights.width && !isnan(level) && lake_in(raster, end, y) == level;)
                end++;
            if (!isnan(level))
                add_sheet(&lakes, raster, (struct rect){x, y, end - x, 1}, level);
        }
    }
    add_node(document, "lakes", &lakes, MATERIAL_WATER);
}

static int add_texture(struct document *document, struct raster *colors, struct error *error)
{
    struct buffer png = {0};
    document->has_failed |= !png_write_to_buffer(colors, &png, error);
    int view = document->has_failed ? 0 : add_view(document, png.bytes, png.length, 0);
    buffer_free(&png);
    return view;
}

static json_t *materials(void)
{
    static const double WATER[] = {0.02, 0.16, 0.3, 0.55}; /* in linear light, and its opacity */
    static const double WATER_ROUGHNESS = 0.15;
    return json_pack("[{ss s{s{si} sf sf}} {ss ss s{s[ffff] sf sf}}]", "name", "ground",
                     "pbrMetallicRoughness", "baseColorTexture", "index", 0, "metallicFactor", 0.0,
                     "roughnessFactor", 1.0, "name", "water", "alphaMode", "BLEND",
                     "pbrMetallicRoughness", "baseColorFactor", WATER[0], WATER[1], WATER[2],
                     WATER[3], "metallicFactor", 0.0, "roughnessFactor", WATER_ROUGHNESS);
}

static void put_words(uint32_t first, uint32_t second, FILE *stream)
{
    fwrite((uint32_t[]){mesh_little_endian(first), mesh_little_endian(second)}, WORD, 2, stream);
}

static bool write_document(struct document *document, int texture, FILE *stream,
                           struct error *error)
{
    enum { HEADER_BYTES = 3 * WORD, CHUNK_HEADER_BYTES = 2 * WORD };
    json_t *root = json_pack(
        "{s{ss ss} si s[{sO}] sO sO so s[{si si}] s[{si si si si}] s[{si ss}] sO sO s[{sI}]}",
        "asset", "version", "2.0", "generator", PACKAGE_STRING, "scene", 0, "scenes", "nodes",
        document->roots, "nodes", document->nodes, "meshes", document->meshes, "materials",
        materials(), "textures", "source", 0, "sampler", 0, "samplers", "magFilter", GL_LINEAR,
        "minFilter", GL_LINEAR_MIPMAP_LINEAR, "wrapS", GL_CLAMP_TO_EDGE, "wrapT", GL_CLAMP_TO_EDGE,
        "images", "bufferView", texture, "mimeType", "image/png", "accessors", document->accessors,
        "bufferViews", document->views, "buffers", "byteLength",
        (json_int_t)document->binary.length);
    struct buffer text = {0};
    json_add_to(&text, root, JSON_COMPACT);
    pad(&text, ' ');
    bool ok = (!document->has_failed && !text.failed && !document->binary.failed) ||
              error_no_memory(error);
    if (ok) {
        uint32_t length = mesh_little_endian((uint32_t)(HEADER_BYTES + 2 * CHUNK_HEADER_BYTES +
                                                        text.length + document->binary.length));
        put_words(MAGIC, GLTF_VERSION, stream);
        fwrite(&length, WORD, 1, stream);
        put_words((uint32_t)text.length, JSON_CHUNK, stream);
        fwrite(text.bytes, 1, text.length, stream);
        put_words((uint32_t)document->binary.length, BINARY_CHUNK, stream);
        fwrite(document->binary.bytes, 1, document->binary.length, stream);
    }
    buffer_free(&text);
    return ok;
}

static bool glb_write(struct raster *raster, FILE *stream, struct error *error)
{
    struct mesh mesh;
    struct document document = {{0},          json_array(), json_array(), json_array(),
                                json_array(), json_array(), false};
    bool ok = mesh_create(&mesh, raster, error);
    if (ok)
        add_ground(&document, &mesh);
    mesh_free(&mesh);
    ok = ok && (json_array_size(document.nodes) > 0 || document.has_failed ||
                error_fail(error, "there is no ground to make a mesh of; it is all void"));
    if (ok)
        add_water(&document, raster);
    ok = ok && write_document(&document, add_texture(&document, &raster->scenery->colors, error),
                              stream, error);
    json_t *arrays[] = {document.views, document.accessors, document.meshes, document.nodes,
                        document.roots};
    for (int i = 0; i < COUNT_OF(arrays); i++)
        json_decref(arrays[i]);
    buffer_free(&document.binary);
    return ok;
}

#define GLB_WRITER glb_write
#else
#define GLB_WRITER NULL
#endif

const struct format GLB_FORMAT = {
    .name = "glb",
    .extensions = {".glb"},
    .write = GLB_WRITER,
    .needs_json = true,
    .has_floats = true,
    .is_mesh = true,
    .has_scenery = true,
};
