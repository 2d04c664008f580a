/* Styled maps: their lettering by geometry, and their files as other programs read them. */
#include "support/suite.h"

#include "render/chart/chart.h"
#include "render/game_cells.h"
#include "render/overlay.h"
#include "render/print/press.h"
#include "support/decoded.h"

SHELL_SUITE(chart);

#define WORLD "export FJELL_OPTS='--seed 12 --size 256 -q'; "
#define BARE_WORLD "export FJELL_OPTS='--seed 12 --size 128 --no-places -q'; "

enum { MOST_BOXES = 2000 };

/* Round a word, or a letter of a curved one. */
struct box {
    struct vec2 corners[4];
    const char *name;
};

static int find_boxes(const struct drawing *drawing, struct box *boxes)
{
    const struct press *press = press_load(&(struct error){0});
    int count = 0;
    bool is_name = false;
    for (int i = 0; i < drawing_mark_count(drawing); i++) {
        const struct mark *mark = drawing_mark(drawing, i);
        const char *text = drawing_words(drawing, mark);
        is_name = mark->kind == MARK_LAYER ? strcmp(text, "names") == 0 : is_name;
        for (int piece = 0; is_name && piece < mark->count; piece += 2) {
            const struct vec2 *station = drawing_points(drawing, mark) + piece;
            int bytes = drawing_piece_bytes(mark, text);
            double half = press->measure(text, bytes, &mark->font) / 2;
            CHECK(count < MOST_BOXES, "too many letters");
            for (int corner = 0; corner < 4; corner++)
                boxes[count].corners[corner] =
                    vec2_along(vec2_along(station[0], station[1], corner % 3 ? half : -half),
                               (struct vec2){station[1].y, -station[1].x},
                               mark->font.size * (corner < 2 ? 0.7 : -0.2));
            boxes[count++].name = drawing_words(drawing, mark);
            text += bytes;
        }
    }
    return count;
}

/* Whether a side of `a` has all of `b` beyond it. */
static bool separates(const struct box *a, const struct box *b)
{
    for (int side = 0; side < 4; side++) {
        struct vec2 inward = vec2_along(a->corners[(side + 1) % 4], a->corners[side], -1);
        bool is_beyond = true;
        for (int i = 0; i < 4; i++)
            is_beyond &= vec2_dot(vec2_along(b->corners[i], a->corners[side], -1), inward) < 0;
        if (is_beyond)
            return true;
    }
    return false;
}

static void check_names(int seed, const struct drawing *drawing)
{
    static struct box boxes[MOST_BOXES];
    int count = find_boxes(drawing, boxes);
    cr_assert_gt(count, 20, "seed %d", seed);
    for (int i = 0; i < count; i++) {
        for (int corner = 0; corner < 4; corner++)
            CHECK(region_contains(drawing->clip, boxes[i].corners[corner].x,
                                  boxes[i].corners[corner].y),
                  "seed %d: the frame cuts %s", seed, boxes[i].name);
        for (int other = 0; other < i; other++)
            CHECK(boxes[i].name == boxes[other].name || separates(&boxes[i], &boxes[other]) ||
                      separates(&boxes[other], &boxes[i]),
                  "seed %d: %s is on %s", seed, boxes[i].name, boxes[other].name);
    }
}

Test(chart, no_name_touches_another_or_the_frame)
{
    static const char *const PRESETS[] = {"island", "alps", "isles"};
    for (int seed = 1; seed <= seeds_to_try(3); seed++) {
        struct scene scene = fixture_peopled(
            fixture_settings("--seed %d --size 256 --preset %s", seed, PRESETS[seed % 3]),
            TONES_FULL);
        struct chart_request request = {
            seed % 2 ? STYLE_INK : STYLE_ATLAS, false, "", "", {400, 400}, 0, scene.traits->bounds};
        struct drawing drawing;
        char title[CHART_TITLE_BYTES];
        cr_assert(chart_draw(&drawing, title, &scene, &request, &(struct task){0}));
        check_names(seed, &drawing);
        drawing_free(&drawing);
        scene_free(&scene);
    }
}

Test(chart, a_pdf_has_its_paper_and_a_title_that_is_text)
{
    succeeds(shell(BARE_WORLD "fjell export --paper a4 --title 'Ægir (\\) <b>' -o a.pdf"));
    cr_expect_not_null(strstr(succeeds(shell("pdfinfo a.pdf")).out, "(A4)"));
    cr_expect_not_null(strstr(succeeds(shell("pdftotext a.pdf - | tr -d ' '")).out, "Ægir(\\)<b>"));
}

Test(chart, an_svg_has_layers_and_looks_like_the_png)
{
    succeeds(shell(BARE_WORLD
                   "for end in svg png; do fjell export --style ink --resolution 400 "
                   "--title '<a> & \"' -o a.$end; done; rsvg-convert a.svg -o b.png && "
                   "grep -q 'label=\"mountains\"' a.svg && grep -q '>&[^<]*</text>' a.svg"));
    struct decoded ours = decoded_open("a.png"), theirs = decoded_open("b.png");
    cr_assert(ours.width == theirs.width && ours.height == theirs.height);
    double sum = 0;
    struct offset at;
    RECT_EACH (at, ((struct rect){0, 0, ours.width, ours.height}))
        sum += abs(decoded_sample(&ours, at.x, at.y, 1) - decoded_sample(&theirs, at.x, at.y, 1));
    cr_expect_lt(sum / (ours.width * ours.height), 3);
    decoded_close(&ours);
    decoded_close(&theirs);
}

Test(chart, a_png_opens_its_world_and_is_the_same_on_any_number_of_threads)
{
    succeeds(shell(BARE_WORLD
                   "for n in 1 3; do fjell export --style atlas --resolution 300 --threads $n "
                   "-o $n.png; done; fjell export -o a.r32; unset FJELL_OPTS; "
                   "fjell export 1.png --zoom 1 --resolution 128 -o b.r32 && cmp a.r32 b.r32 && "
                   "cmp 1.png 3.png"));
}

Test(chart, worlds_with_no_land_no_sea_or_voids_are_drawn)
{
    succeeds(
        shell("printf '1,2,3\\n4,,6\\n7,8,9\\n' >a.csv; export FJELL_OPTS='-q --resolution 200'; "
              "fjell export a.csv --style atlas --legend -o 1.png && "
              "fjell export --size 16 --sea 100 --no-places --style ink -o 2.png && "
              "fjell export --preset marble --size 32 --wrap --style ink --grid square -o 3.png"));
    cr_expect_str_eq(shell("ls ?.png").out, "1.png\n2.png\n3.png\n");
}

Test(chart, what_cannot_be_styled_is_refused)
{
    fails(shell("fjell export --style ink -o a.r16"), 2, ".png, .svg or .pdf");
    fails(shell("fjell export --style ink --view iso"), 2, "leave out --view");
    fails(shell("fjell export --style ink --for unity"), 2, "--for");
    fails(shell("fjell export --map slope -o a.pdf"), 2, "--map");
    fails(shell("fjell export --style ink --resolution 900x100"), 2, "4 to 1");
    fails(shell("fjell export --style ink --title $'a\\e[2J'"), 2, "one line of text");
    fails(shell("fjell export --grid-size 6"), 2, "6mi");
    fails(shell("fjell export --format key"), 2, "--grid hex");
    fails(shell("fjell export --format key --grid hex --grid-cells 900"), 2, "250000 cells");
    fails(shell("fjell export --style ink --grid hex --grid-size 1m"), 2, "4096 cells");
    /* No font has a letter for this last code of Unicode's private planes. */
    fails(shell(BARE_WORLD
                "fjell export --style ink --resolution 99 --title $'\\xf4\\x8f\\xbf\\xbd'"),
          1, "font");
}

Test(chart, level_ground_has_no_contour_and_no_shade_at_its_edge)
{
    succeeds(shell(
        "for row in {1..30}; do for x in {1..30}; do "
        "echo -n \"$((row == 15 && x == 15 ? 900 : row == 16 && x == 15 ? 100 : 300)) \"; done; "
        "echo; done >a.csv; fjell export a.csv --style atlas --resolution 500 -o a.png"));
    struct decoded image = decoded_open("a.png");
    for (int x = 300; x < 480; x++)
        for (int y = 200; y < 300; y++)
            CHECK_NEAR(decoded_sample(&image, x, y, 0), decoded_sample(&image, 300, 200, 0), 2);
    decoded_close(&image);
}

Test(chart, the_key_of_a_world_that_wraps_has_no_cell_twice)
{
    cr_expect_str_empty(
        succeeds(shell(BARE_WORLD
                       "for top in flat pointy; do fjell export --wrap --grid hex --grid-top $top "
                       "--grid-cells 7 --format key -o - | cut -d, -f2 | sort | uniq -d; done"))
            .out);
}

static void check_cell(void *context, const struct game_cell *cell)
{
    const struct game_grid *grid = context;
    CHECK_NEAR(cell->width, 1609.344, 1e-6);
    CHECK_NEAR(overlay_grid_distance(*grid, cell->centre), cell->width / 2, 0.01);
    for (int i = 0; i < cell->corner_count; i++)
        CHECK_NEAR(overlay_grid_distance(*grid, cell->corners[i]), 0, 0.01);
    CHECK_NEAR(grid->is_turned ? cell->corners[1].y - cell->corners[0].y
                               : cell->corners[1].x - cell->corners[0].x,
               0, 1e-6);
}

Test(chart, cells_have_their_size_and_their_corners_on_the_grids_lines)
{
    static const char *const GRIDS[] = {"square", "hex", "hex --grid-top flat"};
    for (int i = 0; i < COUNT_OF(GRIDS); i++) {
        struct scene scene = fixture_scene(
            fixture_settings("--size 32 --grid-size 1mi --grid %s", GRIDS[i]), TONES_FULL);
        struct game_grid grid = overlay_grid(&scene, 0);
        cr_assert_eq(grid.is_turned, i == 2);
        game_cells_visit(&scene, scene.traits->bounds, check_cell, &grid);
        scene_free(&scene);
    }
}

Test(chart, the_key_has_each_square_and_each_town_once)
{
    succeeds(shell(
        WORLD "fjell export --grid square --grid-cells 6 --title '=1,\"' --format key -o key.csv"));
    cr_expect_str_eq(shell("grep -c \"^\\\"'=1,\\\"\\\"\\\",0[1-6]0[1-6],\" key.csv").out, "36\n");
    succeeds(shell(
        WORLD "towns=$(grep -o '(town)' key.csv | wc -l); ((towns > 0)) && "
              "(($(fjell info | grep -cE '^ *town') == towns)) && grep -q ,0101,1,1,sea, key.csv"));
}
