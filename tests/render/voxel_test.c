#include "support/suite.h"

#include "render/voxel/sampling.h"
#include "render/voxel/shading.h"
#include "render/voxel/voxel_draw.h"
#include "term/ink.h"
#include "terrain/patch.h"

SUITE(voxel);

static struct composition compose(const struct scene *scene, struct picture_spec spec,
                                  struct camera camera)
{
    struct composition composition;
    cr_assert(composition_plan(&composition, scene, spec, &camera, &(struct error){0}));
    return composition;
}

static struct composition in_characters(const struct scene *scene, int width, int height,
                                        struct camera camera)
{
    return compose(scene, (struct picture_spec){MEDIUM_CHARACTERS, .size = {width, height}},
                   camera);
}

static struct voxels voxels_of(const struct composition *composition)
{
    struct voxels voxels;
    cr_assert(voxels_create(&voxels, &composition->projection, &(struct error){0}));
    return voxels;
}

static struct canvas draw(const struct composition *composition, struct hit *hit)
{
    struct size size = composition->projection.size;
    struct canvas canvas;
    struct error error;
    cr_assert(
        canvas_create(&canvas, (struct size){size.width, size.height / SAMPLES_IN_CELL}, &error) &&
        voxel_draw_cells(composition, &canvas, hit, NULL, &error));
    return canvas;
}

static struct scene random_walk(struct random *random, enum tones tones)
{
    char digits[31] = "4";
    for (int i = 1; i < 30; i++)
        digits[i] = (char)('0' + random_below(random, 5));
    return fixture_walk(6, 5, digits, tones);
}

Test(voxel, a_column_is_a_diamond_on_two_different_walls)
{
    struct scene scene = fixture_walk(1, 1, "1", TONES_NONE);
    struct composition composition = in_characters(&scene, 8, 7, (struct camera){.zoom = 1});
    composition.projection =
        projection_create(&scene, MEDIUM_CHARACTERS, (struct size){8, 7}, 1.5F, 0);
    composition.projection.origin = (struct screen_point){4, 2 * SAMPLES_IN_CELL};
    composition.skyline.horizon = -1000;
    struct canvas canvas = draw(&composition, NULL);
    struct buffer text = {0};
    ink_write_lines(&canvas, &text);
    cr_expect(strcmp(buffer_text(&text), "_.-'`-._\n"
                                         "`-.__.-'\n"
                                         "####||||\n"
                                         "####||||\n"
                                         "####||||\n"
                                         "  ##||\n"
                                         "\n") == 0,
              "got:\n%s", buffer_text(&text));
    buffer_free(&text);
    canvas_free(&canvas);
    scene_free(&scene);
}

/* Follows the line of sight through a sample down to the first cube, in small steps. */
static struct run cast_ray(const struct voxels *voxels, int x, int y)
{
    struct offset last = {INT32_MAX, INT32_MAX};
    for (int step = 0; step < 6 * 256; step++) {
        double layer = 5 - (step + 0.37) / 256;
        struct voxel_point point =
            projection_unplace(&voxels->projection, screen_middle((struct offset){x, y}), layer);
        struct offset at = offset_at(point.x, point.y);
        if (frustum_contains(voxels->frustum, at) && voxels_at(voxels, at)->top >= layer)
            return (struct run){.voxel = at,
                                .face = at.y != last.y   ? FACE_LEFT
                                        : at.x != last.x ? FACE_RIGHT
                                                         : FACE_TOP};
        last = at;
    }
    return (struct run){.face = FACE_SKY};
}

Test(voxel, the_traversal_matches_a_ray_caster_in_all_four_turns)
{
    enum { WIDTH = 52, ROWS = 24, HEIGHT = ROWS * SAMPLES_IN_CELL };
    struct random random = {9};
    struct run runs[HEIGHT];
    struct standing figures[256];
    for (int round = 0; round < 8; round++) {
        struct scene scene = random_walk(&random, TONES_FULL);
        scene.overview.is_seabound = false;
        struct composition composition =
            in_characters(&scene, WIDTH, ROWS,
                          (struct camera){.at = {3, 2.5}, .zoom = 1, .turn = 90 * (float)round});
        struct voxels voxels = voxels_of(&composition);
        struct backdrop backdrop = backdrop_create(&voxels.projection, composition.skyline);
        int walls = 0, wrong = 0;
        for (int x = 0; x < WIDTH; x++) {
            struct traversal traversal = {x, runs, .figures = figures};
            traversal_trace(&traversal, &voxels, &backdrop);
            for (int y = 0; y < HEIGHT; y++) {
                struct run expected = cast_ray(&voxels, x, y);
                const struct run *found = traversal_run_at(&traversal, y);
                wrong += found->face != expected.face ||
                         (found->column && (found->voxel.x != expected.voxel.x ||
                                            found->voxel.y != expected.voxel.y));
                walls += expected.face > FACE_TOP;
            }
        }
        cr_assert(wrong == 0 && walls > 1000, "round %d: %d wrong, %d on walls", round, wrong,
                  walls);
        voxels_free(&voxels);
        scene_free(&scene);
    }
}

Test(voxel, a_walk_is_its_columns_of_levels_and_from_afar_their_highest)
{
    struct scene scene = fixture_scene(fixture_settings("--preset classic"), TONES_FULL);
    const struct world *world = scene.world;
    for (int round = 0; round < 8; round++) {
        float zoom = round < 4 ? 16 : 1;
        struct composition composition =
            in_characters(&scene, 100, 40,
                          (struct camera){.at = {50, 50}, .zoom = zoom, .turn = 90 * (float)round});
        struct voxels voxels = voxels_of(&composition);
        int side = round_to_int(voxels.projection.voxel / world->traits.cell_size);
        int land = 0;
        cr_assert_eq(side == 1, zoom == 16);
        struct offset at, cell;
        FRUSTUM_EACH (at, voxels.frustum) {
            struct grid_point middle = user_grid_from_world(
                &world->user_grid, projection_to_world(&voxels.projection, voxel_middle(at)));
            struct rect block = {round_to_int(middle.x - side / 2.0),
                                 round_to_int(middle.y - side / 2.0), side, side};
            int level = 0;
            RECT_EACH (cell, rect_overlap(block, (struct rect){0, 0, 100, 100}))
                level = max_int(level, (int)(grid_at(world->heights->levels, cell.x, cell.y) * 7 /
                                             (float)world->traits.high));
            const struct column *column = voxels_at(&voxels, at);
            CHECK(column->level == level && (side > 1 || max_int(column->top, 0) == level),
                  "voxel %d,%d", at.x, at.y);
            land += level > 0;
        }
        cr_assert_gt(land, 10);
        voxels_free(&voxels);
    }
    scene_free(&scene);
}

Test(voxel, north_turns_with_the_camera)
{
    /* The peak is in the north-west: at the back, then on the left, in front, and on the right. */
    static const struct offset PEAKS[] = {{0, 0}, {0, -1}, {-1, -1}, {-1, 0}};
    struct scene scene = fixture_walk(2, 2, "7000", TONES_FULL);
    for (int turns = 0; turns < 4; turns++) {
        struct composition composition =
            in_characters(&scene, 40, 30, (struct camera){.zoom = 1, .turn = 90 * (float)turns});
        struct voxels voxels = voxels_of(&composition);
        cr_assert_eq(voxels_at(&voxels, PEAKS[turns])->top, 7);
        cr_assert_eq(shading_top_color(&scene, voxels_at(&voxels, PEAKS[turns])),
                     color_of(100, 100, 100));
        voxels_free(&voxels);
    }
    scene_free(&scene);
}

static const char *const LANDSCAPES[] = {"island", "fjords", "alps", "canyon", "volcano", "isles"};

Test(voxel, a_top_has_the_level_of_the_place_that_the_pointer_reads)
{
    int tops = 0, inexact = 0;
    for (int round = 0; round < COUNT_OF(LANDSCAPES); round++) {
        struct scene scene = fixture_scene(
            fixture_settings("--preset %s --seed %d --size 400", LANDSCAPES[round], round),
            TONES_FULL);
        for (int zoom = 0; zoom <= 8; zoom += 4) {
            struct composition composition =
                in_characters(&scene, 80 + 30 * round, 22 + 4 * round,
                              (struct camera){.at = {NAN, NAN}, .zoom = (float)zoom});
            struct voxels voxels = voxels_of(&composition);
            struct offset at;
            FRUSTUM_EACH (at, frustum_grown(voxels.frustum, -5)) {
                const struct column *column = voxels_at(&voxels, at);
                if (!column_is_dry(column) || (zoom > 0 && (at.x + 3 * at.y) % 7 != 0))
                    continue;
                struct position place = sampling_locate(&voxels, at);
                struct voxel_point voxel = projection_to_voxels(&voxels.projection, place);
                int level =
                    levels_find(&scene.traits->levels, patch_cell(scene.world, place).height);
                inexact += level != column->level;
                CHECK(shading_top_color(&scene, column) == scene.level_colors[column->level] &&
                          abs(level - column->level) <= 1 && level > 0 &&
                          fabs(voxel.x - at.x - 0.5) < 1.2 && fabs(voxel.y - at.y - 0.5) < 1.2,
                      "%s at zoom %d: level %d is drawn as %d", LANDSCAPES[round], zoom, level,
                      column->level);
                tops++;
            }
            voxels_free(&voxels);
        }
        scene_free(&scene);
    }
    /* On a cliff, a thin level may fall between two cells. */
    cr_assert(tops > 1000 && inexact < tops / 50, "%d of %d", inexact, tops);
}

/* The way that a river leaves a voxel, given the way that it came; of two, the one that is not
 * uphill. */
static bool drains(const struct voxels *voxels, struct offset at, enum side from, int left)
{
    const struct column *column = voxels_at(voxels, at);
    if (column->top <= 0 || !frustum_contains(frustum_grown(voxels->frustum, -5), at) ||
        (column->kind == TOP_FRESH_WATER && !column->river))
        return true;
    for (enum side side = 0; left > 0 && side < SIDE_COUNT; side++)
        if (side != from && column->river >> side & 1 &&
            voxels_beside(voxels, at, side)->top <= column->top &&
            drains(voxels, side_neighbour(at, side), side_opposite(side), left - 1))
            return true;
    return false;
}

Test(voxel, rivers_run_down_to_the_sea_over_waterfalls_and_forests_have_trees)
{
    int rivers = 0, falls = 0, trees = 0;
    for (int seed = 0; seed < 12; seed++) {
        const char *preset = LANDSCAPES[seed % 3];
        struct scene scene = fixture_scene(
            fixture_settings("--preset %s --seed %d --size 300", preset, seed), TONES_FULL);
        for (int round = 0; round < 8; round++) {
            struct camera camera = {
                .at = {NAN, NAN}, .zoom = 1.5F * (float)(round & ~1), .turn = 90 * (float)round};
            struct composition composition =
                in_characters(&scene, round % 2 ? 140 : 80, round % 2 ? 49 : 22, camera);
            struct voxels voxels = voxels_of(&composition);
            struct offset at;
            FRUSTUM_EACH (at, frustum_grown(voxels.frustum, -5)) {
                const struct column *column = voxels_at(&voxels, at);
                trees += column->figure != NULL;
                if (!column->river)
                    continue;
                CHECK(drains(&voxels, at, SIDE_NONE, 500), "%s %d, round %d: voxel %d,%d", preset,
                      seed, round, at.x, at.y);
                rivers++;
                falls += column->river >> SIDE_SOUTH & 1 &&
                         voxels_beside(&voxels, at, SIDE_SOUTH)->top < column->top;
            }
            voxels_free(&voxels);
        }
        scene_free(&scene);
    }
    cr_assert(rivers > 1000 && falls > 50 && trees > 500, "%d, %d, %d", rivers, falls, trees);
}

Test(voxel, the_opening_view_holds_the_whole_island_and_little_sky)
{
    for (int seed = 0; seed < 24; seed++) {
        struct scene scene =
            fixture_scene(fixture_settings("--seed %d --size 128", seed), TONES_FULL);
        struct picture_spec spec = {
            seed % 4 ? MEDIUM_CHARACTERS : MEDIUM_BLOCKS, {80, 22}, {18, 9}};
        struct camera camera = CAMERA_UNSET;
        camera.turn = 90 * (float)seed;
        struct composition composition = compose(&scene, spec, camera);
        const struct projection *projection = &composition.projection;
        struct voxels voxels = voxels_of(&composition);
        struct region extent = {INFINITY, INFINITY, -INFINITY,
                                -INFINITY}; /* left, top, right, bottom */
        struct offset at;
        FRUSTUM_EACH (at, voxels.frustum) {
            if (voxels_at(&voxels, at)->top == 0)
                continue;
            struct screen_point top =
                projection_place(projection, voxel_middle(at), voxels_at(&voxels, at)->top);
            CHECK(top.x <= 62 || top.y >= 9 * SAMPLES_IN_CELL, "seed %d: under the inset", seed);
            extent = (struct region){
                fmin(extent.x, top.x - projection->half_width),
                fmin(extent.y, top.y - projection->half_depth),
                fmax(extent.width, top.x + projection->half_width),
                fmax(extent.height,
                     projection_place(projection, voxel_middle(at), 0).y + projection->half_depth)};
        }
        CHECK(extent.x >= 0 && extent.y >= 0 && extent.width <= 80 &&
                  extent.height <= 22 * SAMPLES_IN_CELL,
              "seed %d: cut off", seed);
        /* A long, low island is held by the screen's width, and leaves a little more sky. */
        double width = extent.width - extent.x;
        CHECK(width >= 48 && extent.y <= (width < 60 ? 7 : 9) * SAMPLES_IN_CELL,
              "seed %d: %g columns under %g rows", seed, extent.width - extent.x,
              extent.y / SAMPLES_IN_CELL);
        voxels_free(&voxels);
        scene_free(&scene);
    }
}

Test(voxel, from_afar_an_island_has_broad_lowlands_under_a_pointed_summit_and_a_reef_has_land)
{
    for (int seed = 0; seed < 12; seed++) {
        bool is_reef = seed % 3 == 0;
        struct scene scene = fixture_scene(fixture_settings("--seed %d --size 256 --preset %s",
                                                            seed, is_reef ? "atoll" : "island"),
                                           TONES_FULL);
        struct composition composition =
            in_characters(&scene, is_reef ? 80 : 143, is_reef ? 22 : 49, CAMERA_UNSET);
        struct voxels voxels = voxels_of(&composition);
        int land = 0, lowland = 0, highest = 0;
        bool is_pointed = false;
        struct offset at;
        FRUSTUM_EACH (at, voxels.frustum) {
            const struct column *column = voxels_at(&voxels, at);
            land += column->top > 0;
            lowland += column->top == 1 || column->top == 2;
            is_pointed = column->top > highest ? false : is_pointed;
            highest = max_int(highest, column->top);
            is_pointed |= column->top == highest && column->is_peak && column->figure;
        }
        CHECK(land >= 6, "seed %d has %d columns of land", seed, land);
        CHECK(is_reef || scene.traits->is_volcano || (3 * lowland > 2 * land && is_pointed),
              "seed %d: %d of %d", seed, lowland, land);
        voxels_free(&voxels);
        scene_free(&scene);
    }
}

Test(voxel, a_pan_is_an_exact_shift_of_printable_characters)
{
    static const char *const PRESETS[] = {"island", "alps", "canyon", "classic", "dunes", "cells"};
    struct random random = {3};
    for (int round = 0; round < 12; round++) {
        struct scene scene =
            fixture_scene(fixture_settings("--preset %s --seed %d --size 200 --hour %d",
                                           PRESETS[round % 6], round, 6 + round),
                          TONES_FULL);
        struct picture_spec spec = {round < 9 ? MEDIUM_CHARACTERS : MEDIUM_BLOCKS,
                                    .size = {90, 30}};
        for (int zoom = 0; zoom < 100; zoom = 3 * zoom + 2) {
            struct camera camera = {
                .at = {NAN, NAN}, .zoom = (float)zoom, .turn = 90 * (float)zoom};
            struct composition before;
            cr_assert(composition_plan(&before, &scene, spec, &camera, &(struct error){0}));
            struct offset by = {random_below(&random, 9) - 4, random_below(&random, 5) - 2};
            camera_aim(&camera, scene.world,
                       projection_ground_at(
                           &before.projection,
                           (struct screen_point){45 + by.x, (15 + by.y) * SAMPLES_IN_CELL}));
            struct composition after = compose(&scene, spec, camera);
            struct canvas first = draw(&before, NULL), second = draw(&after, NULL);
            struct offset at;
            RECT_EACH (at, rect_grown(canvas_rect(&second), -4)) {
                const struct cell *cell = canvas_at(&second, at.x, at.y);
                CHECK(cell_equal(cell, canvas_at(&first, at.x + by.x, at.y + by.y)),
                      "%s at zoom %d: cell %d,%d", PRESETS[round % 6], zoom, at.x, at.y);
                CHECK(spec.medium == MEDIUM_BLOCKS || (cell->glyph >= ' ' && cell->glyph <= '~'),
                      "glyph %d", cell->glyph);
                CHECK(color_brightness(cell->paper) > 4 && cell->paper < COLOR_CLEAR,
                      "a black cell");
            }
            canvas_free(&first);
            canvas_free(&second);
        }
        scene_free(&scene);
    }
}

Test(voxel, characters_blocks_and_pixels_show_one_scene)
{
    struct scene scene = fixture_scene(fixture_settings("--size 200"), TONES_FULL);
    struct composition composition = in_characters(&scene, 120, 40, CAMERA_UNSET);
    struct composition fine = composition_in_pixels(&composition, (struct size){120 * 4, 40 * 8});
    struct picture picture = fixture_picture(120 * 4, 40 * 8);
    struct canvas characters = draw(&composition, NULL);
    composition.projection.medium = MEDIUM_BLOCKS;
    struct canvas blocks = draw(&composition, NULL);
    cr_assert(voxel_draw_pixels(&fine, &picture, NULL, &(struct error){0}));
    int agreed = 0;
    struct offset at;
    RECT_EACH (at, canvas_rect(&blocks)) {
        color pixel = picture_row(&picture, 8 * at.y + 1)[4 * at.x + 2];
        agreed += ink_is_near(pixel, canvas_at(&blocks, at.x, at.y)->paper, 40) &&
                  ink_is_near(pixel, canvas_at(&characters, at.x, at.y)->paper, 64);
    }
    cr_assert_gt(agreed, 120 * 40 * 80 / 100, "%d cells", agreed);
    canvas_free(&characters);
    canvas_free(&blocks);
    picture_free(&picture);
    scene_free(&scene);
}
