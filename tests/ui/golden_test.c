/* What people see, against the screens and pictures in tests/golden. `make golden` renews those. */
#include "support/suite.h"

#include "base/ansi.h"
#include "render/layers/layer.h"
#include "settings/state.h"
#include "support/decoded.h"
#include "support/session.h"

#include <ctype.h>
#include <limits.h>
#include <locale.h>
#include <wchar.h>

SHELL_SUITE(golden);

#define GOLDEN SOURCE_DIRECTORY "/tests/golden"
#define WORLD "--seed 7 --size 256 "

/* Another C library may round a few cells the other way. */
static const double MOST_WRONG_CELLS = 0.004;

/* A picture is compared in squares, each by its mean difference in a channel. */
enum { SQUARE = 8, MOST_DIFFERENCE = 4 };

static bool is_renewing(void)
{
    return getenv("RENEW_GOLDEN") != NULL;
}

/* The initial of a colour's hue, in upper case if it is light; greys are digits from 0 to 9. */
static char color_letter(color value)
{
    static const char HUES[] = "royggtccbbpm";
    value = ansi_true_color(value);
    if (value == COLOR_CLEAR)
        return '.';
    double red = color_red(value), green = color_green(value), blue = color_blue(value);
    if (fmax(red, fmax(green, blue)) - fmin(red, fmin(green, blue)) < 24)
        return (char)('0' + color_brightness(value) * 10 / 256);
    double turns = atan2(sqrt(3) * (green - blue), 2 * red - green - blue) / (2 * M_PI);
    char letter = HUES[wrap_int(round_to_int(turns * 12), 12)];
    return (char)(color_brightness(value) >= 128 ? toupper(letter) : letter);
}

/* The glyphs, and under them a letter for each cell's paper. */
static struct buffer describe_screen(VTerm *terminal, struct size size)
{
    struct buffer text = {0};
    for (int plane = 0; plane < 2; plane++) {
        for (int y = 0; y < size.height; y++) {
            for (int x = 0; x < size.width; x++) {
                struct cell cell = emulator_cell(terminal, x, y);
                if (plane == 0)
                    buffer_format(&text, "%lc", (wint_t)cell.glyph);
                else
                    buffer_format(&text, "%c", color_letter(cell.paper));
            }
            buffer_add_text(&text, "|\n");
        }
    }
    return text;
}

static int count_differences(const char *a, const char *b)
{
    int count = 0;
    while (*a && *b) {
        int length_a = mblen(a, MB_CUR_MAX), length_b = mblen(b, MB_CUR_MAX);
        cr_assert(length_a > 0 && length_b > 0);
        count += length_a != length_b || memcmp(a, b, (size_t)length_a) != 0;
        a += length_a;
        b += length_b;
    }
    return count + (int)strlen(a) + (int)strlen(b);
}

static void check_screen(const char *name, struct size size, const char *options, const char *keys)
{
    char text[PATH_MAX];
    snprintf(text, sizeof text, "COLORTERM=truecolor exec fjell " WORLD "%s", options);
    struct session session = session_start(size, text);
    session_settle(&session);
    session_type(&session, keys);
    session_settle(&session);
    cr_assert_not_null(setlocale(LC_CTYPE, "C.UTF-8"));
    struct buffer screen = describe_screen(session.terminal, size);
    session_free(&session);

    snprintf(text, sizeof text, GOLDEN "/%s.txt", name);
    if (is_renewing())
        file_write(text, screen.bytes, screen.length);
    struct buffer golden = file_read(text);
    int wrong = count_differences(buffer_text(&screen), buffer_text(&golden));
    cr_expect(wrong <= MOST_WRONG_CELLS * size.width * size.height, "%s: %d cells differ in\n%s",
              name, wrong, buffer_text(&screen));
    buffer_free(&golden);
    buffer_free(&screen);
}

static const struct size USUAL = {80, 24};

Test(golden, screens_of_each_view)
{
    check_screen("split", USUAL, "", "");
    check_screen("split-wide", (struct size){170, 44}, "", "");
    check_screen("map", USUAL, "--view map", "");
    check_screen("iso", USUAL, "--view iso", "");
    check_screen("fly", USUAL, "--view fly --glyphs ascii", "");
}

Test(golden, screens_in_each_mode)
{
    check_screen("split-256", USUAL, "--color 256", "");
    check_screen("split-16", USUAL, "--color 16", "");
    check_screen("split-none", USUAL, "--color none", "");
    check_screen("split-blocks", USUAL, "--glyphs blocks", "");
    check_screen("map-none", USUAL, "--view map --color none", "");
}

Test(golden, screens_after_keys)
{
    check_screen("close", USUAL, "--zoom 32 --at 90,170", "");
    check_screen("morning", USUAL, "--hour 6 --preset alps", "]");
    check_screen("walk", USUAL, "--preset classic --size 100 --zoom 16", "");
    check_screen("map-overlays", USUAL, "--view map", "xcb");
    check_screen("settings", USUAL, "", "s");
    check_screen("help", USUAL, "", "?");
}

Test(golden, screens_of_places)
{
    check_screen("village", (struct size){120, 40}, "--at village", "");
    check_screen("village-blocks", USUAL, "--at village --glyphs blocks", "");
    check_screen("village-none", USUAL, "--at village --color none", "");
    check_screen("town-from-afar", USUAL, "--at town --zoom 110", "");
    check_screen("town-map", USUAL, "--view map", "n");
    check_screen("search", USUAL, "", "/st");
}

Test(golden, the_gallery)
{
    const char *presets[] = {"classic", "alps", "atoll", "continent"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        struct settings settings = fixture_settings("--preset %s --size 100", presets[i]);
        cr_assert(state_save(STATE_HISTORY, &settings, &(struct state_id){0}, &(struct error){0}));
    }
    check_screen("gallery", USUAL, "", "*o\tl");
}

static double worst_square(const struct decoded *a, const struct decoded *b)
{
    double worst = 0;
    struct offset square, at;
    RECT_EACH (square, ((struct rect){0, 0, a->width / SQUARE, a->height / SQUARE})) {
        for (int channel = 0; channel < a->channels; channel++) {
            double sum = 0;
            RECT_EACH (at, ((struct rect){SQUARE * square.x, SQUARE * square.y, SQUARE, SQUARE}))
                sum += abs(decoded_sample(a, at.x, at.y, channel) -
                           decoded_sample(b, at.x, at.y, channel));
            worst = fmax(worst, sum / (SQUARE * SQUARE) / (1 << (a->depth - 8)));
        }
    }
    return worst;
}

static void check_picture(const char *name, const char *options)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, GOLDEN "/%s.png", name);
    succeeds(shell("fjell export " WORLD "%s -o made.png", options));
    if (is_renewing())
        succeeds(shell("cp made.png '%s'", path));
    struct decoded made = decoded_open("made.png");
    struct decoded golden = decoded_open(path);
    cr_assert(made.width == golden.width && made.height == golden.height &&
                  made.channels == golden.channels && made.depth == golden.depth,
              "%s: another shape", name);
    double worst = worst_square(&made, &golden);
    cr_expect(worst <= MOST_DIFFERENCE, "%s: a square differs by %.1f", name, worst);
    decoded_close(&made);
    decoded_close(&golden);
}

Test(golden, pictures_of_each_layer)
{
    for (int layer = 0; layer_at(layer); layer++) {
        char options[64];
        snprintf(options, sizeof options, "--map %s --resolution 128", layer_name(layer));
        check_picture(layer_name(layer), options);
    }
}

Test(golden, pictures_of_trees_and_of_a_reef)
{
    check_picture(
        "crowns",
        "--map relief --zoom 12 --preset alps --extent 2 --temperature 10 --resolution 160");
    check_picture("atoll", "--map relief --preset atoll --resolution 160");
}

Test(golden, pictures_of_places)
{
    check_picture("places", "--map relief --places --resolution 400");
    check_picture("town-plan", "--map relief --places --at town --zoom 90 --resolution 256");
    check_picture("village", "--view iso --at village --resolution 480x272");
}

Test(golden, pictures_of_voxels_and_flight)
{
    check_picture("iso", "--view iso --resolution 480x272");
    check_picture("iso-turned", "--view iso --preset alps --turn 30 --zoom 6 --resolution 320x184");
    check_picture("fly", "--view fly --resolution 320x184");
    check_picture("fly-evening", "--view fly --hour 17.5 --time 40 --resolution 256x144");
    check_picture("fly-voxels", "--view fly --voxels --resolution 256x144");
}

Test(golden, pictures_of_styled_maps)
{
    check_picture("ink", "--style ink --resolution 480");
    check_picture("atlas-page",
                  "--style atlas --legend --grid hex --grid-top flat --resolution 480");
}
