#include "support/suite.h"

#include "render/cells/cell_mask.h"
#include "render/cells/strokes.h"
#include "render/map/level_map.h"
#include "render/streams.h"

SUITE(level_map);

/* `step` is in the world's cells. */
static struct cell_map draw(const struct scene *scene, struct rect rect, double step,
                            bool has_blocks)
{
    struct cell_map map = {.origin = {rect.x, rect.y}, step * scene->traits->cell_size, has_blocks};
    struct error error;
    cr_assert(canvas_create(&map.canvas, (struct size){rect.width, rect.height}, &error) &&
              level_map_draw(scene, &map, &error));
    return map;
}

/* Whether a glyph has ink at a point of its cell, by Unicode's names for the block elements. */
static bool is_inked(uint32_t glyph, double x, double y)
{
    for (int quarters = 0; quarters < 16; quarters++)
        if (glyph == glyph_quadrants(quarters))
            return quarters >> ((x > 0.5) + 2 * (y > 0.5)) & 1;
    return glyph < GLYPH_FULL_BLOCK ? 8 * (1 - y) < glyph - 0x2580 : 8 * x < 0x2590 - glyph;
}

static color color_at(const struct canvas *canvas, double x, double y)
{
    const struct cell *cell = canvas_at(canvas, (int)x, (int)y);
    bool is_block = cell->glyph >= GLYPH_UPPER_HALF && cell->glyph <= GLYPH_LAST_BLOCK;
    return is_block && is_inked(cell->glyph, x - floor(x), y - floor(y)) ? cell->ink : cell->paper;
}

static bool is_among(color value, const color *colors, int count)
{
    bool is_found = false;
    for (int i = 0; i < count; i++)
        is_found |= value == colors[i];
    return is_found;
}

Test(level_map, a_level_edge_is_fitted_to_the_eighth)
{
    for (int eighths = 1; eighths < 8; eighths++) {
        float nodes[CELL_NODES] = {0, 0, 0, 4, 4, 4, 8, 8, 8};
        struct cell cell = cell_mask_fit(cell_mask_from(nodes, (float)(8 - eighths)), 1, 2, true);
        cr_assert(cell.glyph == 0x2580U + (unsigned)eighths && cell.ink == 1 && cell.paper == 2);
    }
}

Test(level_map, strokes_follow_their_line)
{
    cr_assert_eq(strokes_glyph(0.2, (struct vec2){1, 0}, false), '|');
    cr_assert_eq(strokes_glyph(0.6, (struct vec2){1, 0}, false), 0);
    cr_assert_eq(strokes_glyph(0, (struct vec2){1, 1}, false), '/');
    cr_assert_eq(strokes_glyph(0, (struct vec2){1, -1}, false), '\\');
    cr_assert_eq(strokes_glyph(-0.4, (struct vec2){0.2, 1}, false), '_');
    cr_assert_eq(strokes_junction(1U << SIDE_NORTH | 1U << SIDE_EAST, true), L'╰');
}

Test(level_map, its_colours_are_flat_and_its_coast_is_finer_than_a_cell)
{
    struct scene scene = fixture_scene(fixture_settings("--size 256 --rivers 0"), TONES_FULL);
    struct cell_map map = draw(&scene, (struct rect){0, 0, 64, 32}, 4, true);
    float *heights = fixture_heights(scene.world, fixture_cells(scene.world));
    int wrong = 0, wrong_by_cells = 0, bands = 0;
    for (int i = 0; i < 256 * 256; i++) {
        int x = i % 256, y = i / 256;
        color shown = color_at(&map.canvas, (x + 0.5) / 4, (y + 0.5) / 8);
        bool is_sea = is_among(shown, scene.sea_colors, SEA_BANDS);
        CHECK(is_sea || is_among(shown, scene.level_colors, 12), "a blend, %06x", shown);
        wrong += is_sea != (heights[i] <= 0);
        wrong_by_cells +=
            (heights[(y / 8 * 8 + 4) * 256 + x / 4 * 4 + 2] <= 0) != (heights[i] <= 0);
        for (int band = 0; band < SEA_BANDS; band++)
            bands |= (shown == scene.sea_colors[band]) << band;
    }
    cr_assert_lt(wrong, wrong_by_cells * 3 / 4);
    cr_assert_eq(bands, (1 << SEA_BANDS) - 1);
    free(heights);
    canvas_free(&map.canvas);
    scene_free(&scene);
}

static void flood(bool *is_wet, int width, int height, int x, int y)
{
    if (x < 0 || y < 0 || x >= width || y >= height || !is_wet[y * width + x])
        return;
    is_wet[y * width + x] = false;
    for (int i = 0; i < 9; i++)
        flood(is_wet, width, height, x + i % 3 - 1, y + i / 3 - 1);
}

Test(level_map, a_continent_at_80x24_has_long_rivers_that_reach_water)
{
    enum { WIDTH = 2 * 44, HEIGHT = 4 * 22 };
    for (int seed = 0; seed < 6; seed++) {
        struct scene scene = fixture_scene(
            fixture_settings("--preset continent --seed %d --size 256 --lakes 0", seed),
            TONES_FULL);
        struct cell_map map = draw(&scene, (struct rect){0, 0, 80, 22}, 256.0 / 44, true);
        bool is_wet[WIDTH * HEIGHT], is_sea[WIDTH * HEIGHT];
        struct window window = window_over((struct region){0, 0, 256, 256}, WIDTH, HEIGHT);
        float *heights = fixture_heights(scene.world, window);
        int rivers = 0, cut_off = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int row = i / WIDTH;
            color shown = color_at(&map.canvas, (i % WIDTH + 0.5) / 2, (row + 0.5) / 4);
            /* A mouth is drawn in the river's colour, and may be all that shows of an inlet. */
            is_sea[i] = is_among(shown, scene.sea_colors, SEA_BANDS) ||
                        (shown == scene.stream_color && heights[i] <= 0);
            is_wet[i] = is_sea[i] || shown == scene.stream_color;
            rivers += shown == scene.stream_color;
        }
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            if (is_sea[i])
                flood(is_wet, WIDTH, HEIGHT, i % WIDTH, i / WIDTH);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            cut_off += is_wet[i];
        cr_expect(rivers > 100 && cut_off <= rivers / 40, "seed %d: %d of %d cut off", seed,
                  cut_off, rivers);
        free(heights);
        canvas_free(&map.canvas);
        scene_free(&scene);
    }
}

Test(level_map, zoomed_in_it_is_never_flat_and_a_pan_is_a_shift)
{
    static const char *const PRESETS[] = {"island", "continent", "canyon", "classic"};
    struct random random = {5};
    for (int round = 0; round < 4 * COUNT_OF(PRESETS); round++) {
        const char *preset = PRESETS[round / 4];
        struct scene scene = fixture_scene(fixture_settings("--preset %s --size 128", preset),
                                           (enum tones)(round % 4));
        for (int columns = 2; columns <= (round / 4 == 3 ? 16 : 128); columns *= 2) {
            struct rect rect = {(30 + random_below(&random, 50)) * columns,
                                (30 + random_below(&random, 50)) * columns / 2, 80, 22};
            bool has_blocks = scene.tones != TONES_NONE;
            struct cell_map first = draw(&scene, rect, 1.0 / columns, has_blocks);
            struct cell_map second = draw(&scene, (struct rect){rect.x + 3, rect.y + 2, 80, 22},
                                          1.0 / columns, has_blocks);
            int others = 0;
            struct offset at;
            RECT_EACH (at, rect_grown(canvas_rect(&second.canvas), -4)) {
                const struct cell *cell = canvas_at(&second.canvas, at.x, at.y);
                CHECK(cell_equal(cell, canvas_at(&first.canvas, at.x + 3, at.y + 2)),
                      "%s: cell %d,%d", preset, at.x, at.y);
                others += !cell_equal(cell, canvas_at(&second.canvas, 40, 11));
            }
            cr_expect_gt(others, 8, "%s in tones %d at %d columns a cell", preset, scene.tones,
                         columns);
            canvas_free(&first.canvas);
            canvas_free(&second.canvas);
        }
        scene_free(&scene);
    }
}
