#include "ui/panels/status.h"

#include "base/memory.h"
#include "base/quote.h"
#include "places/spelling.h"
#include "render/layers/layer.h"
#include "ui/keys/keymap.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_SEED = 22, GAP = 2, MOST_NOTICE_ROWS = 12 };

/* On a narrower screen, the labels "zoom" and "up" are left out to make room for hints. */
enum { LEAST_ROOMY_WIDTH = 100 };

/* Writes the hints below a rank, and returns their width. With no pad, it only measures them. */
static int write_hints(struct pad *pad, const struct explorer *explorer, int end_rank)
{
    int width = 0;
    struct binding binding;
    for (int i = 0; keymap_binding(keymap_of(explorer), i, &binding); i++) {
        struct hint hint = binding.hint;
        if (hint.key && binding.revise)
            binding.revise(explorer, &hint);
        if (!hint.key || hint.rank >= end_rank)
            continue;
        const char *words[] = {hint.key, " ", hint.meaning, "  "};
        for (int word = 0; word < COUNT_OF(words); word++) {
            pad_write(pad, word == 0 ? TEXT_KEY : TEXT_PLAIN, words[word], INT_MAX);
            width += (int)strlen(words[word]);
        }
    }
    return width;
}

static void draw_hints(struct pad *pad, const struct explorer *explorer, int from, int width)
{
    int ranks = HINT_RANKS;
    while (ranks > 0 && write_hints(NULL, explorer, ranks) > width - from)
        ranks--;
    pad_move(pad, width - write_hints(NULL, explorer, ranks) + 1, 0);
    write_hints(pad, explorer, ranks);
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

/* Says which world this is and how it is seen, and returns the column after that. */
static int draw_fields(struct pad *pad, const struct explorer *explorer,
                       const struct canvas *canvas)
{
    const struct settings *settings = &explorer->settings;
    char number[32];
    const struct places *places = explorer->scene.places;
    char name[PLACE_NAME_BYTES];
    const char *star = explorer->journal.is_starred ? "* " : "";
    int x = 1;
    if (scene_places(&explorer->scene) && *places->name) {
        x = draw_field(
            pad, x, star,
            spelling_for(explorer->appearance.has_unicode, places->name, name, sizeof name),
            LONGEST_SEED);
    }
    /* A narrow line has no room for the preset too. */
    if (x == 1 || canvas->width >= LEAST_ROOMY_WIDTH)
        x = draw_field(pad, x, x == 1 ? star : "", document_title(&settings->document).text,
                       LONGEST_SEED);
    if (!document_is_dem(&settings->document))
        x = draw_field(pad, x, "seed ", settings->document.seed, LONGEST_SEED);
    double zoom = (double)camera_zoom(&explorer->frame.viewports[0].camera);
    snprintf(number, sizeof number, zoom < 10 ? "%.2gx" : "%.0fx", zoom);
    bool flies = view_flies(settings->view.kind);
    if (flies)
        snprintf(number, sizeof number, "%.0f m",
                 (double)explorer->frame.viewports[0].camera.altitude);
    const char *label = canvas->width < LEAST_ROOMY_WIDTH ? "" : flies ? "up " : "zoom ";
    x = draw_field(pad, x, label, number, LONGEST_SEED);
    if (settings->view.kind != VIEW_SPLIT && settings->view.look.layer != LAYER_TERRAIN)
        x = draw_field(pad, x, "", layer_name(settings->view.look.layer), LONGEST_SEED);
    return x;
}

/* True if the notice has taken the place of the hints. */
static bool draw_line(struct explorer *explorer, const struct canvas *canvas)
{
    const struct job *job = explorer_busy_job(explorer);
    struct pad *pad = pad_create((struct size){canvas->width, 1}, &explorer->appearance.theme);
    int x = explorer->gallery.is_open ? draw_field(pad, 1, "", "gallery", LONGEST_SEED)
                                      : draw_fields(pad, explorer, canvas);
    if (job && job_is_slow(job)) {
        char number[32];
        snprintf(number, sizeof number, "%d%%", (int)(100 * job->task.done));
        x = draw_field(pad, x, job == &explorer->builder.job ? "building " : "exporting ", number,
                       LONGEST_SEED);
    }
    const char *notice = buffer_text(&explorer->notice);
    int start = canvas->width - pad_text_width(notice) - 1;
    bool holds_notice = *notice && !strchr(notice, '\n') && start >= x;
    if (holds_notice) {
        pad_move(pad, start, 0);
        pad_write(pad, explorer->is_notice_error ? TEXT_ALERT : TEXT_KEY, notice, canvas->width);
    } else {
        draw_hints(pad, explorer, x - 1, canvas->width);
    }
    pad_finish(pad, canvas, 0, canvas->height - 1);
    return holds_notice;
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
            pads[rows] = pad_create((struct size){canvas->width, 1}, &explorer->appearance.theme);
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
    if (!draw_line(explorer, canvas) && explorer->notice.length > 0)
        draw_notice(explorer, canvas);
}
