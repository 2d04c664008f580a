#include "support/suite.h"

#include "base/canvas.h"
#include "support/decoded.h"
#include "support/explore.h"

#include <signal.h>
#include <sys/wait.h>

SHELL_SUITE(explorer);

static void check_screen(struct session *session, struct canvas expected, const char *when)
{
    session_settle(session);
    for (int i = 0; i < expected.width * expected.height; i++) {
        struct cell cell = emulator_cell(session->terminal, i % expected.width, i / expected.width);
        CHECK(cell_equal(&cell, &expected.cells[i]), "%s: cell %d,%d differs in\n%s", when,
              i % expected.width, i / expected.width, emulator_text(session->terminal));
    }
    canvas_free(&expected);
}

Test(explorer, opens_on_ascii_voxels_beside_a_map)
{
    struct session session = explore("");
    cr_assert(session_shows(&session, "island  seed 7  1.") && session_shows(&session, "? help"));
    int walls = 0, blocks = 0;
    for (int i = 0; i < 80 * 22; i++) {
        int glyph = emulator_glyph(session.terminal, i % 80, i / 80);
        CHECK((i % 80 > 60 && i / 80 < 10) || glyph <= '~', "the voxels are not ASCII");
        walls += glyph == '|';
        blocks += glyph >= 0x2580;
    }
    cr_assert(walls > 50 && blocks > 50);
    cr_assert_eq(session_quit(&session), 0);
    cr_assert_not_null(strstr(emulator_text(session.terminal), "fjell --seed 7 --size 300"));
    session_free(&session);
}

Test(explorer, undo_and_the_parting_command_bring_back_the_view)
{
    struct session session = explore("");
    press(&session, "++]llktm");
    struct canvas before = emulator_snapshot(session.terminal);
    press(&session, "rpp");
    cr_assert(session_shows(&session, "continent") && !session_shows(&session, "seed 7 "));
    press(&session, "uuu");
    check_screen(&session, before, "after undo");

    before = emulator_snapshot(session.terminal);
    cr_assert_eq(session_quit(&session), 0);
    struct session again = explore(strstr(buffer_text(&session.log), "fjell --") + strlen("fjell"));
    check_screen(&again, before, "from the command");
    session_free(&session);
    session_free(&again);
}

Test(explorer, the_screen_at_rest_equals_a_fresh_draw)
{
    static const char *const KEYS[] = {"h",
                                       "j",
                                       "k",
                                       "l",
                                       "L",
                                       "K",
                                       "+",
                                       "+",
                                       "-",
                                       "]",
                                       "r",
                                       "p",
                                       "u",
                                       "\t",
                                       "m",
                                       "g",
                                       "c",
                                       "x",
                                       "b",
                                       "t",
                                       "s",
                                       "?",
                                       "0",
                                       "\033[<64;20;8M",
                                       "\033[<0;9;9M\033[<32;14;7M\033[<0;14;7m"};
    const char *options[] = {"--size 90",
                             "--size 90 --color 256 --view map --seed '\xe5\xb1\xb1 x'",
                             "--size 90 --color 16 --view iso"};
    struct random random = {4};
    for (int i = 0; i < COUNT_OF(options); i++) {
        struct session session = explore(options[i]);
        for (int round = 0; round < 12; round++) {
            if (round % 4 == 3)
                session_resize(&session, (struct size){20 + random_below(&random, 110),
                                                       5 + random_below(&random, 35)});
            for (int key = 0; key < 8; key++) {
                session_type(&session, KEYS[random_below(&random, COUNT_OF(KEYS))]);
                session_pump(&session, 20);
            }
            /* A key takes away any notice and the pointer, so that Ctrl-L has nothing to change. */
            press(&session, "~");
            struct canvas at_rest = emulator_snapshot(session.terminal);
            session_type(&session, "\f");
            check_screen(&session, at_rest, options[i]);
        }
        cr_assert_eq(session_quit(&session), 0);
        session_free(&session);
    }
}

Test(explorer, a_pan_costs_a_small_part_of_a_frame)
{
    const char *views[] = {"", "--zoom 3", "--view map --zoom 2", "--view iso --zoom 2",
                           "--view map --map relief --zoom 9 --color 256"};
    for (int i = 0; i < COUNT_OF(views); i++) {
        struct session session = explore(views[i]);
        session_resize(&session, (struct size){200, 50});
        session_settle(&session);
        size_t full = 0;
        for (const char *key = "\fhjlk"; *key; key++) {
            size_t start = session.log.length;
            press(&session, (char[]){*key, '\0'});
            size_t bytes = session.log.length - start;
            full = full ? full : bytes;
            cr_expect(*key == '\f' || bytes * 100 <= full * 12, "%s, %c: %zu of %zu", views[i],
                      *key, bytes, full);
        }
        session_free(&session);
    }
}

static struct vec2 read_position(struct session *session)
{
    const char *text = emulator_text(session->terminal);
    const char *start = strstr(text, " m + ") + strlen(" m + ");
    char *comma;
    double x = strtod(start, &comma);
    return (struct vec2){x, strtod(comma + 1, NULL)};
}

Test(explorer, the_wheel_zooms_at_the_pointer)
{
    struct session session = explore("--view map --zoom 2");
    press(&session, "\033[<35;17;6M");
    struct vec2 before = read_position(&session);
    press(&session, "\033[<64;17;6M\033[<64;17;6M");
    struct vec2 after = read_position(&session);
    cr_assert(session_shows(&session, " 4x ") && before.x > 50 && before.x < 90);
    CHECK_NEAR(after.x, before.x, 3);
    CHECK_NEAR(after.y, before.y, 5);
    session_free(&session);
}

Test(explorer, the_settings_panel_changes_the_world)
{
    struct session session = explore("--variety 0");
    press(&session, "s");
    cr_assert(session_shows(&session, " 66 %") && session_shows(&session, " 1800 m "));
    press(&session, "jjjjjj\rtwo words\rkkkkkkll");
    cr_assert(session_shows(&session, "seed two words"));
    press(&session, "\r900\r");
    cr_assert(session_shows(&session, "--sea 900 is outside the limits"));
    press(&session, "\033");
    cr_assert_not(session_shows(&session, "Settings"));
    cr_assert_eq(session_quit(&session), 0);
    cr_assert_not_null(strstr(emulator_text(session.terminal),
                              "--seed 'two words' --variety 0 --size 300x300 --sea 70"));
    session_free(&session);
}

Test(explorer, exports_match_the_command_and_outlive_a_quit)
{
    struct session session = explore("--zoom 3 --map slope");
    press(&session, "e");
    cr_assert(session_shows(&session, "wrote island-7-terrain.png"));
    session_type(&session, "E2E");
    cr_assert_eq(session_quit(&session), 0);
    succeeds(shell("fjell export --seed 7 --size 300 -o own.png && test -s island-7-iso.png && "
                   "test -s island-7-slope.png"));
    struct decoded pressed = decoded_open("island-7-height.png");
    struct decoded own = decoded_open("own.png");
    cr_assert_str_eq(decoded_text(&pressed, "fjell checksum"),
                     decoded_text(&own, "fjell checksum"));
    decoded_close(&pressed);
    decoded_close(&own);
    session_free(&session);
}

Test(explorer, keys_work_on_a_file_and_before_there_is_any_world)
{
    succeeds(shell("echo ncols 2 nrows 2 dx 30 dy 10 nodata_value 4 1 2 3 4 >a.asc"));
    const char *commands[][2] = {
        {"exec fjell a.asc --format asc", "fjell a.asc --input-format asc "},
        {"exec fjell a.asc --rivers 1", "--rivers 1"},
        {"exec fjell --preset classic --steps 2000000000", "--steps 2000000000"}};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        struct session session = session_start((struct size){200, 30}, commands[i][0]);
        while (!strstr(buffer_text(&session.log), "help"))
            session_pump(&session, -1);
        for (const char *key = "l+Lxgm2]3n 4k1sj"; *key; key++) {
            session_type(&session, (char[]){*key, '\0'});
            session_pump(&session, 20);
        }
        cr_assert_eq(session_quit(&session), 0);
        cr_assert_not_null(strstr(buffer_text(&session.log), commands[i][1]));
        session_free(&session);
    }
}

Test(explorer, every_quick_export_is_written_and_reported_once)
{
    struct session session = explore("--view fly --resolution 64");
    session_type(&session, "ElElElElElEee");
    cr_assert_eq(session_quit(&session), 0);
    cr_assert_str_eq(shell("ls | tr '\\n' ' ' | sed s/island-7-//g; md5sum *fly* | cut -c-32 | "
                           "sort -u | wc -l")
                         .out,
                     "fly-2.png fly-3.png fly-4.png fly-5.png fly-6.png fly.png height-2.png "
                     "height.png levels-2.png levels.png terrain-2.png terrain.png 6\n");
    const char *screen = emulator_text(session.terminal);
    const char *first = strstr(screen, "wrote island-7-fly.png");
    cr_assert(first && strstr(first, "wrote island-7-fly-2.png"), "%s", screen);
    session_free(&session);
}

Test(explorer, pasted_text_goes_to_a_prompt_or_nowhere)
{
    struct session session = explore("");
    cr_assert_not_null(strstr(buffer_text(&session.log), "\033[?2004h"));
    press(&session, "\033[200~see the eel here; quit\r\033[201~");
    cr_assert(session_shows(&session, "seed 7") && session_shows(&session, "pasted text"));
    press(&session, "sjjjjjj\r\033[200~eel\r\n\033[201~s\r");
    cr_assert(session_shows(&session, "seed eels"));
    cr_assert_eq(session_quit(&session), 0);
    cr_assert(!*shell("ls").out && strstr(buffer_text(&session.log), "\033[?2004l"));
    session_free(&session);
}

Test(explorer, a_key_exports_the_styled_map_that_the_command_does)
{
    struct session session = explore("--no-places --resolution 200");
    session_type(&session, "iI");
    cr_assert_eq(session_quit(&session), 0);
    succeeds(shell("for style in ink atlas; do fjell export --seed 7 --size 300 --no-places "
                   "--resolution 200 --style $style -o own.png && "
                   "cmp <(tail -c 999 own.png) <(tail -c 999 island-7-$style.png) || exit; done"));
    session_free(&session);
}

Test(explorer, a_failed_export_is_only_a_message)
{
    struct session session = explore("-o blocked/maps/");
    file_write("blocked", "", 0);
    press(&session, "e");
    cr_assert(session_shows(&session, "cannot write blocked/maps"));
    cr_assert_eq(session_quit(&session), 0);
    session_free(&session);
}

Test(explorer, a_seed_stays_text_and_the_command_goes_to_the_clipboard)
{
    struct session session = explore("--seed $'\\e]0;x\\a'");
    cr_assert(session_shows(&session, "seed \\x1b]0;x\\x07"));
    press(&session, "y");
    cr_assert_eq(session_quit(&session), 0);
    cr_assert(!strstr(buffer_text(&session.log), "\033]0;") &&
              strstr(session.log.bytes, "\033]52;c;ZmplbGwgLS1zZWVk"));
    session_free(&session);
}

Test(explorer, pixels_are_offered_once_the_terminal_has_answered)
{
    const char *cases[][3] = {{"\033[?62;4c", "\033P0;1q", ""},
                              {"\033_Gi=1;OK\033\\", "\033_Ga=p", "\033_Ga=d"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct session session = explore("--view map");
        session_resize(&session, (struct size){150, 24});
        cr_assert_not(session_shows(&session, "g pixels"));
        press(&session, cases[i][0]);
        cr_assert(session_shows(&session, "g pixels"));
        session_type(&session, "g");
        while (!strstr(buffer_text(&session.log), cases[i][1]))
            session_pump(&session, -1);
        session_settle(&session);
        size_t before_quit = session.log.length;
        cr_assert_eq(session_quit(&session), 0);
        cr_assert_not_null(strstr(buffer_text(&session.log) + before_quit, cases[i][2]));
        session_free(&session);
    }
}

Test(explorer, an_exported_view_of_the_map_opens_as_it_was)
{
    struct session session = explore("--view map --zoom 5.66 --at 170,140");
    struct canvas before = emulator_snapshot(session.terminal);
    press(&session, "E");
    cr_assert_eq(session_quit(&session), 0);
    struct session again = explore("island-7-terrain.png");
    check_screen(&again, before, "from the file");
    session_free(&session);
    session_free(&again);
}

Test(explorer, a_new_directory_needs_no_slash)
{
    struct session session = explore("-o 'saves/my worlds'");
    press(&session, "e");
    cr_assert_eq(session_quit(&session), 0);
    succeeds(shell("ls 'saves/my worlds'/*-height.png"));
    session_free(&session);
}

/* The word after a key in the status line. */
static bool read_hint(struct session *session, const char *key, char word[16])
{
    char start[16];
    session_settle(session);
    snprintf(start, sizeof start, "  %s ", key);
    const char *hint = strstr(strrchr(emulator_text(session->terminal), '\n'), start);
    return hint && sscanf(hint + strlen(start), "%15s", word) == 1;
}

Test(explorer, a_hint_says_what_its_key_will_do)
{
    struct session session = explore("--size 64");
    char hint[16], option[32];
    cr_assert(session_shows(&session, "Tab map") && session_shows(&session, "4 fly"));
    session_resize(&session, (struct size){200, 24});
    for (const char *key = "gmmgg\tgmg\tmg\tggg"; *key; key++) {
        cr_assert(read_hint(&session, *key == '\t' ? "Tab" : (char[]){*key, '\0'}, hint));
        press(&session, (char[]){*key, 'y', '\0'});
        snprintf(option, sizeof option, "--%s %s",
                 *key == 'g'   ? "glyphs"
                 : *key == 'm' ? "map"
                               : "view",
                 strcmp(hint, "voxels") == 0 ? "iso" : hint);
        /* The command leaves out a glyph mode that is the view's own. */
        cr_assert(session_shows(&session, option) ||
                      (*key == 'g' && !session_shows(&session, "--glyphs")),
                  "%s", option);
        press(&session, "~");
    }
    session_free(&session);
}

Test(explorer, x_draws_a_grid_at_80x24_and_says_how_large)
{
    const char *views[] = {PLAIN, PLAIN "--view map"};
    for (int i = 0; i < COUNT_OF(views); i++) {
        struct session session = explore(views[i]);
        struct canvas before = emulator_snapshot(session.terminal);
        press(&session, "x");
        int changed = 0;
        for (int cell = 0; cell < 80 * 21; cell++)
            changed +=
                emulator_glyph(session.terminal, cell % 80, cell / 80) != before.cells[cell].glyph;
        cr_assert(changed > 120 && session_shows(&session, " hex 4 km "), "%d cells", changed);
        canvas_free(&before);
        session_free(&session);
    }
}

Test(explorer, split_has_its_map_and_legend_and_no_bare_cell_at_any_size)
{
    static const struct size SIZES[] = {{30, 10},  {60, 50},  {80, 24},
                                        {132, 43}, {200, 50}, {240, 20}};
    struct session session = explore(PLAIN "--preset alps --zoom 1");
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        struct size size = SIZES[i];
        int blocks = 0;
        session_resize(&session, size);
        press(&session, "~");
        for (int cell = 0; cell < size.width * size.height; cell++) {
            struct cell shown =
                emulator_cell(session.terminal, cell % size.width, cell / size.width);
            CHECK(shown.paper != COLOR_CLEAR, "%dx%d: cell %d", size.width, size.height, cell);
            blocks += shown.glyph >= GLYPH_UPPER_HALF;
        }
        cr_assert(blocks > size.height && session_shows(&session, "298"), "%dx%d", size.width,
                  size.height);
    }
    session_free(&session);
}

Test(explorer, zooming_in_with_the_keys_keeps_land_in_view)
{
    struct session session = explore("--preset isles --view map --at 20,20 --zoom 2");
    press(&session, "++++++++");
    int land = 0;
    for (int cell = 0; cell < 80 * 22; cell++) {
        color paper = emulator_cell(session.terminal, cell % 80, cell / 80).paper;
        land += color_green(paper) > color_blue(paper);
    }
    cr_assert(session_shows(&session, " 32x ") && land > 100, "%d cells", land);
    session_free(&session);
}
