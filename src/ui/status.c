#include "ui/status.h"

#include "base/memory.h"
#include "base/quote.h"
#include "render/layer.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_SEED = 22, GAP = 2, MOST_NOTICE_ROWS = 12 };

/* In the order shown. When room is short, those with the highest rank go first. */
static const struct hint {
    const char *key, *meaning;
    int rank;
} HINTS[] = {
    {"arrows", "move", 6}, {"+-", "zoom", 3}, {"r", "new", 2},     {"p", "preset", 7},
    {"Tab", "view", 8},    {"m", "layer", 9}, {"g", "glyphs", 10}, {"s", "settings", 11},
    {"e", "export", 4},    {"?", "help", 0},  {"q", "quit", 1},
};
/* In flight, these take the place of some. */
static const struct hint FLIGHT_HINTS[COUNT_OF(HINTS)] = {{"arrows", "fly", 3},
                                                          {"+-", "climb", 5},
                                                          {"Space", "tour", 2},
                                                          {"n", "landmark", 7},
                                                          [5] = {"v", "cubes", 6}};

enum { LAST_RANK = 11, PIXELS_RANK = 3 };

static struct hint hint_at(const struct explorer *explorer, int index)
{
    bool has_offer = explorer_offers_pixels(explorer) && explorer->settings.glyphs != GLYPHS_PIXELS;
    if (explorer->settings.view == VIEW_FLY && FLIGHT_HINTS[index].key)
        return FLIGHT_HINTS[index];
    return has_offer && *HINTS[index].key == 'g' ? (struct hint){"g", "pixels", PIXELS_RANK}
                                                 : HINTS[index];
}

static int hints_width(const struct explorer *explorer, int last_rank)
{
    int width = 0;
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        struct hint hint = hint_at(explorer, i);
        width +=
            hint.rank <= last_rank ? (int)(strlen(hint.key) + 1 + strlen(hint.meaning)) + GAP : 0;
    }
    return width;
}

static void draw_hints(struct pad *pad, const struct explorer *explorer, int from, int width)
{
    int last_rank = LAST_RANK;
    while (last_rank >= 0 && hints_width(explorer, last_rank) > width - from)
        last_rank--;
    pad_move(pad, width - hints_width(explorer, last_rank) + 1, 0);
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        struct hint hint = hint_at(explorer, i);
        if (hint.rank > last_rank)
            continue;
        pad_write(pad, TEXT_KEY, hint.key, width);
        pad_write(pad, TEXT_PLAIN, " ", width);
        pad_write(pad, TEXT_PLAIN, hint.meaning, width);
        pad_write(pad, TEXT_PLAIN, "  ", width);
    }
}

/* Writes a faint label and its value, and returns the column after them. */
static int draw_field(struct pad *pad, int x, const char *label, const char *value, int longest)
{
    struct buffer text = {0};
    quote_for_display(&text, value);
    int start = x + (int)strlen(label);
    int end = start + min_int(pad_text_width(buffer_text(&text)), longest);
    pad_move(pad, x, 0);
    pad_write(pad, TEXT_FAINT, label, start);
    pad_write(pad, TEXT_STRONG, buffer_text(&text), end);
    buffer_free(&text);
    return end + GAP;
}

static void draw_line(const struct explorer *explorer, const struct canvas *canvas)
{
    const struct settings *settings = &explorer->settings;
    const struct job *job = explorer_busy_job(explorer);
    struct pad *pad = pad_create((struct size){canvas->width, 1}, &explorer->display.theme);
    char number[32];
    int x = draw_field(pad, 1, "", settings_title(settings), LONGEST_SEED);
    if (!settings->source || settings->recipe.erosion > 0)
        x = draw_field(pad, x, "seed ", settings->seed, LONGEST_SEED);
    double zoom = (double)camera_zoom(&explorer->frame.panes[0].camera);
    snprintf(number, sizeof number, zoom < 10 ? "%.2gx" : "%.0fx", zoom);
    if (settings->view == VIEW_FLY)
        snprintf(number, sizeof number, "%.0f m", (double)explorer->frame.panes[0].camera.altitude);
    x = draw_field(pad, x, settings->view == VIEW_FLY ? "up " : "zoom ", number, LONGEST_SEED);
    if (settings->view != VIEW_SPLIT && settings->look.layer != LAYER_TERRAIN)
        x = draw_field(pad, x, "", layer_name(settings->look.layer), LONGEST_SEED);
    if (job && job_is_slow(job)) {
        snprintf(number, sizeof number, "%d%%", (int)(100 * job->task.done));
        x = draw_field(pad, x, job == &explorer->builder.job ? "building " : "exporting ", number,
                       LONGEST_SEED);
    }
    draw_hints(pad, explorer, x - 1, canvas->width);
    pad_finish(pad, canvas, 0, canvas->height - 1);
}

/* Lines wrap with no border or indent, so that a command can be selected and pasted. */
static void draw_notice(struct explorer *explorer, const struct canvas *canvas)
{
    struct buffer copy = {0};
    buffer_add(&copy, explorer->notice.bytes, explorer->notice.length);
    buffer_text(&copy);
    struct pad *pads[MOST_NOTICE_ROWS];
    int rows = 0;
    char *rest = copy.failed ? NULL : copy.bytes;
    for (const char *line; (line = strsep(&rest, "\n"));) {
        for (; *line && rows < MOST_NOTICE_ROWS; rows++) {
            pads[rows] = pad_create((struct size){canvas->width, 1}, &explorer->display.theme);
            line = pad_write(pads[rows], explorer->is_notice_error ? TEXT_ALERT : TEXT_STRONG, line,
                             canvas->width);
        }
    }
    for (int i = 0; i < rows; i++)
        pad_finish(pads[i], canvas, 0, canvas->height - 1 - rows + i);
    buffer_free(&copy);
}

void status_draw(struct explorer *explorer, const struct canvas *canvas)
{
    draw_line(explorer, canvas);
    if (explorer->notice.length > 0)
        draw_notice(explorer, canvas);
}
