#include "support/suite.h"

#include "render/cubes.h"
#include "term/ink.h"

SUITE(cubes);

static const struct stamp_shape OBLIQUE = {{3, 0}, {-1, 1}, 1}, DIAMOND = {{8, 2}, {-8, 2}, 4};

static struct voxels voxels_of(const struct scene *scene, struct stamp_shape shape, int turns,
                               struct size size, struct offset origin)
{
    struct iso iso = {scene, size, shape, turns, 1, 1, scene->world->levels.count - 1, 0, origin};
    struct voxels voxels;
    cr_assert(voxels_create(&voxels, &iso, &(struct error){0}));
    return voxels;
}

static void check_text(struct scene scene, struct stamp_shape shape, struct size size,
                       struct offset origin, const char *expected)
{
    struct voxels voxels = voxels_of(&scene, shape, 0, size, origin);
    struct canvas canvas;
    struct buffer text = {0};
    struct error error;
    cr_assert(canvas_create(&canvas, size, &error) &&
              cubes_draw_characters(&voxels, &canvas, &error));
    ink_write_lines(&canvas, &text);
    cr_expect(strcmp(buffer_text(&text), expected) == 0, "got:\n%s", buffer_text(&text));
    buffer_free(&text);
    canvas_free(&canvas);
    free(voxels.columns);
    scene_free(&scene);
}

Test(cubes, a_step_in_small_cubes)
{
    check_text(fixture_walk(2, 1, "21", TONES_NONE), OBLIQUE, (struct size){9, 6},
               (struct offset){1, 3},
               " ___\n"
               "___/___\n"
               "###___/\n"
               "######/\n"
               "######/\n"
               "\n");
}

Test(cubes, one_column_in_large_cubes)
{
    check_text(fixture_walk(1, 1, "1", TONES_NONE), DIAMOND, (struct size){16, 12},
               (struct offset){8, 4},
               "    _.-'`-._\n"
               "_.-'........`-._\n"
               "|-._........_.-|\n"
               "|###`-.__.-'///|\n"
               "|#######|//////|\n"
               "|#######|//////|\n"
               "|#######|//////|\n"
               "|#######|//////|\n"
               "|#######|//////|\n"
               "|#######|//////|\n"
               "`-._####|///_.-'\n"
               "    `-.__.-'\n");
}

/* Follows the line of sight through each pixel down to the first cube, in small steps. */
static color cast_ray(const struct voxels *voxels, int x, int y)
{
    struct point pixel = {x + 0.5003, y + 0.5};
    struct cube last = {.layer = INT32_MAX};
    for (int step = 0; step < 6 * 64; step++) {
        double layer = 5 - (step + 0.37) / 64;
        struct point at = iso_unproject(&voxels->iso, pixel, layer);
        struct cube cube = {(int)floor(at.x), (int)floor(at.y), (int)ceil(layer), .shadow = 0};
        if (voxels_top(voxels, cube.east, cube.south) >= cube.layer) {
            cube.tint =
                column_tint(&voxels->iso, voxels_column(voxels, cube.east, cube.south), cube.layer);
            return cube.layer != last.layer
                       ? 0
                       : cubes_shade(&cube, cube.south != last.south ? FACE_LEFT : FACE_RIGHT, 1);
        }
        last = cube;
    }
    return COLOR_CLEAR;
}

Test(cubes, hiding_matches_a_ray_caster_in_all_four_turns)
{
    struct random random = {9};
    struct picture picture = fixture_picture(120, 90);
    for (int round = 0; round < 12; round++) {
        char digits[31] = "4";
        for (int i = 1; i < 30; i++)
            digits[i] = (char)('0' + random_below(&random, 5));
        struct scene scene = fixture_walk(6, 5, digits, TONES_FULL);
        struct voxels voxels =
            voxels_of(&scene, (struct stamp_shape){{4, 2}, {-4, 2}, 4}, round % 4,
                      (struct size){120, 90}, (struct offset){60, 48});
        cr_assert(cubes_draw_pixels(&voxels, &picture, &(struct error){0}));
        int sides = 0;
        for (int i = 0; i < 120 * 90; i++) {
            color expected = cast_ray(&voxels, i % 120, i / 120);
            CHECK(expected ? picture.pixels[i] == expected : picture.pixels[i] != COLOR_CLEAR,
                  "round %d, pixel %d", round, i);
            sides += expected && expected != COLOR_CLEAR;
        }
        cr_assert_gt(sides, 400);
        free(voxels.columns);
        scene_free(&scene);
    }
    picture_free(&picture);
}

Test(cubes, north_turns_with_the_camera_and_sand_lies_under_land)
{
    /* The peak is in the north-west: at the back, then on the left, in front, and on the right. */
    static const struct offset PEAKS[] = {{0, 0}, {0, -1}, {-1, -1}, {-1, 0}};
    struct scene scene = fixture_walk(2, 2, "7000", TONES_FULL);
    for (int turns = 0; turns < 4; turns++) {
        struct voxels voxels =
            voxels_of(&scene, OBLIQUE, turns, (struct size){40, 30}, (struct offset){20, 15});
        const struct column *peak = voxels_column(&voxels, PEAKS[turns].x, PEAKS[turns].y);
        cr_assert_eq(peak->top, 7);
        cr_assert_eq(column_tint(&voxels.iso, peak, 0), color_of(170, 170, 20));
        cr_assert_eq(column_tint(&voxels.iso, peak, 3), color_of(0, 140, 0));
        cr_assert_eq(column_tint(&voxels.iso, peak, 7), color_of(100, 100, 100));
        free(voxels.columns);
    }
    scene_free(&scene);
}
