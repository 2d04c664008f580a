/* Places as the views show them. */
#include "support/suite.h"

#include "places/query.h"
#include "places/spelling.h"
#include "render/town/models.h"
#include "render/voxel/town/decals.h"
#include "view/viewport.h"

SUITE(towns);

static const struct size SCREEN = {150, 46};

static struct viewport viewport_at(const struct scene *scene, int kind, enum glyphs glyphs,
                                   struct position at, float zoom)
{
    struct viewport viewport = {
        kind, scene, {0, 0, SCREEN.width, SCREEN.height}, glyphs, .camera = {.zoom = zoom}};
    camera_aim(&viewport.camera, scene->world, at);
    cr_assert(view_at(kind)->plan(&viewport, &(struct error){0}));
    return viewport;
}

static struct canvas draw(const struct viewport *viewport)
{
    struct canvas canvas;
    struct task task = {0};
    cr_assert(canvas_create(&canvas, SCREEN, &task.error) &&
              view_at(viewport->kind)->draw(viewport, &canvas, NULL, &task));
    return canvas;
}

static int count_names(const struct places *places, const struct canvas *canvas)
{
    struct buffer text = {0};
    struct offset at;
    int count = 0;
    RECT_EACH (at, canvas_rect(canvas))
        buffer_add(&text, &(char){(char)min_int((int)canvas_at(canvas, at.x, at.y)->glyph, '~')},
                   1);
    for (int i = 0; i < places->count; i++) {
        char name[PLACE_NAME_BYTES];
        spelling_plain(places->list[i].name, name, sizeof name);
        count += strstr(buffer_text(&text), name) != NULL;
    }
    buffer_free(&text);
    return count;
}

Test(towns, a_pan_moves_towns_and_their_names_with_the_ground)
{
    struct scene scene = fixture_peopled(fixture_settings("--seed 12"), TONES_FULL);
    struct random random = {1};
    for (int round = 0; round < 24; round++) {
        struct position at = scene.places->list[scene.places->towns[round % 4].place].at;
        int kind = round % 3 ? VIEW_ISO : VIEW_MAP;
        enum glyphs glyphs = round % 3 == 1 ? GLYPHS_ASCII : GLYPHS_BLOCKS;
        float zoom = 3 * powf(1.22F, (float)round);
        struct viewport before = viewport_at(&scene, kind, glyphs, at, zoom);
        struct screen_point to = {SCREEN.width / 2.0 + random_below(&random, 21) - 10,
                                  SCREEN.height / 2.0 + random_below(&random, 7) - 3};
        struct viewport after = viewport_at(&scene, kind, glyphs, viewport_pick(&before, to), zoom);
        struct canvas first = draw(&before), second = draw(&after);
        struct offset cell;
        CHECK(count_names(scene.places, &first) > 0, "no name at zoom %g", (double)zoom);
        /* The first and last rows lack the shade of any wall just outside them. */
        struct rect inner = {0, 1, SCREEN.width, SCREEN.height - 2};
        RECT_EACH (cell, inner) {
            struct offset old =
                offset_by(cell, after.origin.x - before.origin.x, after.origin.y - before.origin.y);
            CHECK(
                !rect_contains(inner, old.x, old.y) ||
                    cell_equal(canvas_at(&first, old.x, old.y), canvas_at(&second, cell.x, cell.y)),
                "%s at zoom %g: cell %d,%d", view_name(kind), (double)zoom, cell.x, cell.y);
        }
        canvas_free(&first);
        canvas_free(&second);
    }
    scene_free(&scene);
}

/* A map has capitals nowhere but at the start of these names. */
Test(towns, every_name_on_a_map_is_whole_and_more_appear_as_it_grows)
{
    struct scene scene =
        fixture_peopled(fixture_settings("--preset continent --names northern"), TONES_FULL);
    int last = 0;
    for (int step = 0; step < 3; step++) {
        struct viewport viewport =
            viewport_at(&scene, VIEW_MAP, GLYPHS_BLOCKS, region_middle(scene.traits->bounds),
                        0.5F + 0.25F * (float)step);
        struct canvas canvas = draw(&viewport);
        int names = count_names(scene.places, &canvas), capitals = 0;
        struct offset at;
        RECT_EACH (at, canvas_rect(&canvas))
            capitals += canvas_at(&canvas, at.x, at.y)->glyph >= 'A' &&
                        canvas_at(&canvas, at.x, at.y)->glyph <= 'Z';
        cr_expect(names == capitals && names > last, "%d names, %d capitals", names, capitals);
        last = names;
        canvas_free(&canvas);
    }
    scene_free(&scene);
}

struct crossing {
    const struct voxels *voxels;
    int decks;
};

static void check_dry_shod(void *context, const struct segment *segment)
{
    struct crossing *job = context;
    struct vec2 run = {segment->to.x - segment->from.x, segment->to.y - segment->from.y};
    for (int i = 0; segment->kind != WAY_FERRY && segment->kind != WAY_BROOK && i < 20; i++) {
        struct voxel_point point = projection_to_voxels(
            &job->voxels->projection, position_along(segment->from, run, (i + 0.5) / 20));
        struct offset at = offset_at(point.x, point.y);
        if (!frustum_contains(job->voxels->frustum, at) || segment->kind == WAY_PIER)
            continue;
        const struct column *column = voxels_at(job->voxels, at);
        struct decal_strip strip;
        decals_sample(job->voxels, column, (float)(point.x - at.x), (float)(point.y - at.y), 0,
                      &strip);
        job->decks += column->kind == TOP_DECK;
        CHECK(column->kind == TOP_DECK || (column_is_dry(column) && strip.out[0] < 1),
              "a road is broken at voxel %d,%d", at.x, at.y);
    }
}

Test(towns, among_voxels_a_road_is_unbroken_and_crosses_water_on_a_bridge)
{
    struct scene scene = fixture_peopled(fixture_settings("--seed 12"), TONES_FULL);
    struct crossing job = {0};
    for (int i = 0; i < 8; i++) {
        struct viewport viewport =
            viewport_at(&scene, VIEW_ISO, GLYPHS_ASCII,
                        scene.places->list[scene.places->towns[i].place].at, 250);
        struct voxels voxels;
        cr_assert(voxels_create(&voxels, &viewport.composition.projection, &(struct error){0}));
        job.voxels = &voxels;
        query_ways(scene.places, voxels_region(&voxels), viewport.grain, check_dry_shod, &job);
        voxels_free(&voxels);
    }
    cr_assert_gt(job.decks, 0);
    scene_free(&scene);
}

static struct model_hit trace(enum building_kind kind, struct vec3 origin, struct vec3 direction)
{
    struct model_hit hits[MODEL_RAYS];
    model_trace(kind, (struct model_rays){origin, .direction = direction}, hits);
    return hits[MODEL_RAYS - 1];
}

Test(towns, a_model_fills_its_extent_and_a_house_has_a_roof_a_door_and_windows)
{
    const struct vec3 down = {0, 0, -1}, in = {0, -1, 0};
    for (enum building_kind kind = 0; kind < BUILDING_KIND_COUNT; kind++) {
        struct vec3 extent = model_extent(kind);
        cr_expect(trace(kind, (struct vec3){0, 0, 0.5F}, (struct vec3){0.6F, -0.8F, 0}).is_found);
        cr_expect_not(trace(kind, (struct vec3){0, 0, extent.z + 0.01F}, in).is_found);
        cr_expect_not(trace(kind, (struct vec3){extent.x + 0.01F, 0, 0}, down).is_found);
    }
    struct model_hit roof = trace(BUILDING_HOUSE, (struct vec3){0, 2, 0}, down);
    cr_expect(roof.fabric == FABRIC_ROOF && roof.normal.y > 0.5F && roof.normal.z > 0.5F);
    cr_expect_eq(trace(BUILDING_HOUSE, (struct vec3){0, 0, 0.5F}, in).fabric, FABRIC_DOOR);
    cr_expect_eq(trace(BUILDING_HOUSE, (struct vec3){3.7F, 0, 2}, in).fabric, FABRIC_WINDOW);
}
