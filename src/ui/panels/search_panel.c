/* Finds a place as its name is typed. */
#include "base/quote.h"
#include "places/query.h"
#include "places/spelling.h"
#include "term/input.h"
#include "ui/keys/travel.h"
#include "ui/panels/panels.h"

enum { WIDTH = 80, NAME_WIDTH = 20, BORDER = 2, MOST_FOUND = 8 };

static int find(struct explorer *explorer, const struct place *found[MOST_FOUND])
{
    struct panel_state *state = &explorer->panel_state;
    const struct places *places = explorer->scene.places;
    int count = places ? query_name(places, state->typed, found, MOST_FOUND) : 0;
    state->row = clamp_int(state->row, 0, max_int(count - 1, 0));
    return count;
}

static void write_text(struct pad *pad, const struct explorer *explorer, enum text_style style,
                       const char *text, int limit)
{
    char plain[PLACE_ABOUT_BYTES];
    pad_write(pad, style, spelling_for(explorer->appearance.has_unicode, text, plain, sizeof plain),
              limit);
}

static void draw(struct explorer *explorer, const struct canvas *canvas)
{
    const struct place *found[MOST_FOUND];
    int count = min_int(find(explorer, found), max_int(canvas->height - BORDER - 1, 0));
    struct size size = {min_int(WIDTH, canvas->width), max_int(count, 1) + BORDER + 1};
    struct pad *pad = pad_create(size, &explorer->appearance.theme);
    struct buffer typed = {0};
    pad_frame(pad, " Go to ");
    for (int i = 0; i < count; i++) {
        bool is_chosen = i == explorer->panel_state.row;
        pad_move(pad, BORDER, 1 + i);
        pad_write(pad, is_chosen ? TEXT_KEY : TEXT_PLAIN, is_chosen ? "> " : "  ", size.width - 1);
        write_text(pad, explorer, is_chosen ? TEXT_CHOSEN : TEXT_STRONG, found[i]->name,
                   size.width - 1);
        pad_move(pad, min_int(BORDER + NAME_WIDTH + 2, size.width - 1), 1 + i);
        write_text(pad, explorer, TEXT_FAINT, found[i]->about, size.width - 1);
    }
    pad_move(pad, BORDER, 1);
    pad_write(pad, TEXT_FAINT,
              count > 0                ? ""
              : explorer->scene.places ? "no such place"
                                       : "looking for places",
              size.width - 1);
    buffer_add_text(&typed, "/");
    quote_for_display(&typed, explorer->panel_state.typed);
    buffer_add_text(&typed, "_");
    pad_move(pad, BORDER, size.height - 2);
    pad_write(pad, TEXT_STRONG, buffer_text(&typed), size.width - 1);
    pad_finish(pad, canvas, 0, max_int(canvas->height - size.height, 0));
    buffer_free(&typed);
}

static bool take_key(struct explorer *explorer, int key)
{
    struct panel_state *state = &explorer->panel_state;
    const struct place *found[MOST_FOUND];
    if (key == INPUT_UP || key == INPUT_DOWN || key == '\t') {
        state->row += key == INPUT_UP ? -1 : 1;
    } else if (key == INPUT_ESCAPE ||
               (key == '\r' && explorer_await_places(explorer) && find(explorer, found) > 0)) {
        if (key == '\r')
            travel_to(explorer, found[state->row]);
        explorer->panel = PANEL_NONE;
        state->is_typing = false;
    } else if (key != '\r') {
        panel_type(state, key);
        state->row = 0;
    }
    return true;
}

const struct panel SEARCH_PANEL = {draw, take_key};
