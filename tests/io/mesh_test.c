/* Adaptive meshes, checked by looking up every sample in their triangles. */
#include "support/suite.h"

#include "io/json.h"
#include "io/mesh/mesh.h"
#include "support/decoded.h"

SHELL_SUITE(mesh);

static int twice_area(struct offset a, struct offset b, struct offset c)
{
    return (b.y - a.y) * (c.x - a.x) - (b.x - a.x) * (c.y - a.y);
}

/* Returns twice the area of the triangles, and marks the samples that they hold. */
static int check_samples(const struct mesh *mesh, bool *is_held)
{
    const struct raster *raster = mesh->raster;
    int total = 0;
    for (int i = 0; i < mesh->triangle_count; i++) {
        struct offset corner[3], at;
        bool is_solid = mesh_triangle(mesh, i, corner);
        int area = twice_area(corner[0], corner[1], corner[2]);
        CHECK(area > 0, "triangle %d is flat, or faces down", i);
        total += area;
        struct offset least = {min_int(corner[0].x, min_int(corner[1].x, corner[2].x)),
                               min_int(corner[0].y, min_int(corner[1].y, corner[2].y))};
        struct offset most = {max_int(corner[0].x, max_int(corner[1].x, corner[2].x)),
                              max_int(corner[0].y, max_int(corner[1].y, corner[2].y))};
        RECT_EACH (at, ((struct rect){least.x, least.y, most.x - least.x + 1,
                                      is_solid ? most.y - least.y + 1 : 0})) {
            double height = 0;
            bool is_in = true;
            for (int j = 0; j < 3; j++) {
                int weight = twice_area(corner[(j + 1) % 3], corner[(j + 2) % 3], at);
                is_in &= weight >= 0;
                height += weight * (double)raster_height(raster, corner[j].x, corner[j].y) / area;
            }
            CHECK(!is_in || fabs(height - (double)raster_height(raster, at.x, at.y)) <=
                                (double)raster->tolerance,
                  "%d,%d is missed", at.x, at.y);
            is_held[at.y * raster->size.width + at.x] |= is_in;
        }
    }
    return total;
}

Test(mesh, covers_the_grid_once_and_is_within_its_tolerance_at_every_sample)
{
    static const struct size SIZES[] = {{2, 2},   {2, 40},    {129, 129},
                                        {130, 3}, {300, 171}, {97, 258}};
    for (int round = 0; round < 2 * COUNT_OF(SIZES); round++) {
        struct size size = SIZES[round / 2];
        const struct world *world = fixture_world(fixture_settings("--seed %d --size 300", round));
        struct raster raster = {size,
                                .samples =
                                    fixture_heights(world, (struct window){{0, 1, 0, size.width},
                                                                           {0, 1, 0, size.height}}),
                                .tolerance = round % 2 ? 0.5F : 12};
        float *heights = raster.samples;
        bool has_void = round % 4 == 1 && size.width > 100,
             *is_held = calloc((size_t)raster_count(&raster), 1);
        for (int i = 0; has_void && i < raster_count(&raster); i++)
            heights[i] =
                hypot(i % size.width - 70, i / (double)size.width - 60) < 25 ? NAN : heights[i];
        struct mesh mesh;
        cr_assert(mesh_create(&mesh, &raster, &(struct error){0}));
        cr_expect_eq(check_samples(&mesh, is_held), 2 * (size.width - 1) * (size.height - 1));
        for (int i = 0; i < raster_count(&raster); i++)
            CHECK(is_held[i] == !isnan(heights[i]), "round %d: sample %d", round, i);
        /* Euler's formula, which fails if a vertex lies on another triangle's edge. */
        int on_rim = 0;
        for (int i = 0; i < mesh.vertex_count; i++)
            on_rim += mesh_vertex(&mesh, i).x % (size.width - 1) == 0 ||
                      mesh_vertex(&mesh, i).y % (size.height - 1) == 0;
        cr_expect_eq(mesh.triangle_count, 2 * mesh.vertex_count - on_rim - 2);
        cr_expect(round % 2 || size.height < 100 || mesh.triangle_count < raster_count(&raster));
        mesh_free(&mesh);
        free(is_held);
        free(heights);
        shared_release(world);
    }
}

Test(mesh, adaptive_tiles_share_their_edges_and_a_solid_is_closed)
{
    succeeds(shell(
        "export FJELL_OPTS='--seed 3 --size 301 --extent 3.01 --tolerance 2'; "
        "fjell export --format obj --tiles 2x1 -o t && for x in 0 1; do grep '^v 1500 ' "
        "t/*x${x}_y0.obj >$x; done && "
        "cmp 0 1 && test $(wc -l <0) -gt 10 -a $(wc -l <0) -lt 250 && fjell export -o a.stl"));
    /* In a closed solid each edge is walked once each way, so any sum that is odd in them is 0. */
    struct buffer file = file_read("a.stl");
    uint32_t count, balance = 0;
    memcpy(&count, file.bytes + 80, sizeof count);
    cr_assert_eq(file.length, 84 + 50 * (size_t)count);
    for (size_t i = 0; i < count; i++) {
        uint32_t words[9], corners[3];
        memcpy(words, file.bytes + 84 + 50 * i + 12, sizeof words);
        for (int j = 0; j < 3; j++)
            corners[j] = random_point(random_point(words[3 * j], words[3 * j + 1] >> 3),
                                      random_column((int)words[3 * j + 2]));
        for (int j = 0; j < 3; j++)
            balance += random_point(corners[j], 7 * corners[(j + 1) % 3]) -
                       random_point(corners[(j + 1) % 3], 7 * corners[j]);
    }
    cr_expect_eq(balance, 0);
    buffer_free(&file);
}

#ifdef HAVE_JANSSON

struct glb {
    json_t *json;
    const char *binary;
};

static json_t *item(const struct glb *glb, const char *list, json_t *index)
{
    return json_array_get(json_object_get(glb->json, list), (size_t)json_integer_value(index));
}

static const void *view_of(const struct glb *glb, json_t *owner, size_t *bytes)
{
    json_t *view = item(glb, "bufferViews", json_object_get(owner, "bufferView"));
    *bytes = (size_t)json_integer_value(json_object_get(view, "byteLength"));
    return glb->binary + json_integer_value(json_object_get(view, "byteOffset"));
}

static const struct vec3 *attribute(const struct glb *glb, size_t mesh, const char *name,
                                    size_t *count)
{
    json_t *primitive = json_array_get(
        json_object_get(json_array_get(json_object_get(glb->json, "meshes"), mesh), "primitives"),
        0);
    const void *items = view_of(
        glb,
        item(glb, "accessors", json_object_get(json_object_get(primitive, "attributes"), name)),
        count);
    *count /= sizeof(struct vec3);
    return items;
}

Test(mesh, a_glb_has_the_worlds_heights_their_normals_its_colours_and_level_water)
{
    succeeds(shell("export FJELL_OPTS='--seed 12 --size 128'; fjell export -o a.glb && fjell "
                   "export -o a.r32 && fjell export --map color -o color.png"));
    struct buffer file = file_read("a.glb"), heights = file_read("a.r32");
    const uint32_t *words = (const void *)file.bytes;
    cr_assert(memcmp(file.bytes, "glTF", 4) == 0 && words[1] == 2 && words[2] == file.length &&
              words[3] % 4 == 0);
    struct glb glb = {json_loadb(file.bytes + 20, words[3], 0, NULL), file.bytes + 28 + words[3]};
    cr_assert_eq(json_array_size(json_object_get(glb.json, "nodes")), 3);
    size_t count;
    const struct vec3 *places = attribute(&glb, 0, "POSITION", &count),
                      *normals = attribute(&glb, 0, "NORMAL", &count);
    const float *samples = (const void *)heights.bytes;
    float cell = places[count - 1].x / 127;
    for (size_t i = 0; i < count; i++) {
        int x = round_to_int((double)(places[i].x / cell)),
            at = round_to_int((double)(places[i].z / cell)) * 128 + x;
        CHECK(places[i].y == samples[at], "vertex %zu", i);
        CHECK_NEAR(vec3_length(normals[i]), 1, 1e-5);
        if (x > 0 && x < 127)
            CHECK_NEAR(normals[i].x / normals[i].y,
                       (samples[at - 1] - samples[at + 1]) / (2 * cell), 1e-4);
    }
    cr_expect(attribute(&glb, 1, "POSITION", &count)->y == 0 && count == 4);
    cr_expect_gt(attribute(&glb, 2, "POSITION", &count)->y, 0);
    const void *png = view_of(&glb, json_array_get(json_object_get(glb.json, "images"), 0), &count);
    file_write("texture.png", png, count);
    struct decoded texture = decoded_open("texture.png"), colors = decoded_open("color.png");
    for (int i = 0; i < 3 * 128 * 128; i++)
        CHECK(decoded_sample(&texture, i / 3 % 128, i / 384, i % 3) ==
                  decoded_sample(&colors, i / 3 % 128, i / 384, i % 3),
              "texel %d", i);
    decoded_close(&texture);
    decoded_close(&colors);
    json_decref(glb.json);
    buffer_free(&file);
    buffer_free(&heights);
}

#endif
