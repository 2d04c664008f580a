#include "ui/actions.h"

#include "base/memory.h"
#include "render/overlay.h"
#include "settings/record.h"
#include "settings/setting.h"
#include "ui/mouse.h"
#include "ui/navigate.h"
#include "ui/panels.h"
#include "ui/pilot.h"
#include "ui/snapshot.h"

#define ACTION(name)                                                                  \
    static void name(struct explorer *explorer, UNUSED const struct binding *binding, \
                     UNUSED int which)
#define UNUSED __attribute__((unused))

static const struct offset DIRECTIONS[] = {{-1, 0}, {0, 1}, {0, -1}, {1, 0}};
static const struct offset ARROW_STEP = {4, 2};
static const int PAGE_PERCENT = 75;
/* In presses of an arrow key. */
static const float SHARP_TURN = 11.25F;

static void remember(struct explorer *explorer, const struct settings *settings)
{
    if (explorer->history_count == HISTORY_LENGTH)
        memmove(explorer->history, explorer->history + 1,
                (size_t)--explorer->history_count * sizeof *settings);
    explorer->history[explorer->history_count++] = *settings;
}

void actions_follow_change(struct explorer *explorer, const struct setting *setting,
                           const struct settings *before)
{
    struct settings *settings = &explorer->settings;
    settings_mark_changed(settings, setting);
    if (setting->stage == STAGE_GROUND)
        remember(explorer, before);
    if (settings->preset != before->preset) {
        settings_switch_preset(settings, settings->preset);
        settings->camera = (struct camera){.at = {NAN, NAN}, .turn = settings->camera.turn};
    } else if (!isnan(settings->camera.at.x)) {
        settings->camera.at.x *= (double)settings->recipe.size.width / before->recipe.size.width;
        settings->camera.at.y *= (double)settings->recipe.size.height / before->recipe.size.height;
    }
}

void actions_nudge(struct explorer *explorer, const struct setting *setting, int direction)
{
    struct settings before = explorer->settings;
    if (!setting_applies(setting, settings_kind(&before)))
        return;
    setting->type->nudge(setting, setting_value(setting, &explorer->settings), direction);
    actions_follow_change(explorer, setting, &before);
}

static bool is_flying(const struct explorer *explorer)
{
    return explorer->settings.view == VIEW_FLY;
}

ACTION(step_setting)
{
    actions_nudge(explorer, setting_find(binding->setting), which % 2 ? -1 : 1);
}

ACTION(next_grid)
{
    step_setting(explorer, binding, which);
    explorer_plan(explorer);
    const struct pane *map =
        &explorer->frame.panes[max_int(explorer->frame.layout.pane_count - 1, 0)];
    if (explorer->scene.world && explorer->settings.look.grid != GRID_NONE &&
        !(map->view == VIEW_MAP && overlay_shows_grid(&explorer->scene, 2 * map->step)))
        explorer_notify(explorer, "the grid shows on a map that is zoomed in or exported");
}

ACTION(scroll)
{
    struct offset direction = DIRECTIONS[which % COUNT_OF(DIRECTIONS)];
    if (is_flying(explorer))
        pilot_fly(explorer,
                  (struct manoeuvre){.turn = (float)direction.x, .forward = (float)-direction.y});
    else
        navigate_pan(explorer, NO_POINTER,
                     (struct offset){direction.x * ARROW_STEP.x, direction.y * ARROW_STEP.y});
}

ACTION(scroll_page)
{
    struct offset direction = DIRECTIONS[which % COUNT_OF(DIRECTIONS)];
    struct rect pane = explorer->frame.panes[0].rect;
    if (is_flying(explorer))
        pilot_fly(explorer, (struct manoeuvre){.sideways = (float)direction.x,
                                               .look_up = (float)-direction.y});
    else
        navigate_pan(explorer, NO_POINTER,
                     (struct offset){direction.x * pane.width * PAGE_PERCENT / 100,
                                     direction.y * pane.height * PAGE_PERCENT / 100});
}

ACTION(zoom)
{
    if (is_flying(explorer))
        pilot_fly(explorer, (struct manoeuvre){.climb = which % 2 ? -1.F : 1.F});
    else
        navigate_zoom(explorer, NO_POINTER, which % 2 ? -1 : 1);
}

ACTION(fit)
{
    navigate_fit(explorer);
}

ACTION(turn)
{
    float *turn = &explorer->settings.camera.turn;
    if (is_flying(explorer))
        pilot_fly(explorer, (struct manoeuvre){.turn = which ? SHARP_TURN : -SHARP_TURN});
    else
        *turn = (float)(90 * wrap_int(round_to_int(*turn / 90) + (which ? 1 : -1), 4));
}

ACTION(tour)
{
    pilot_toggle_tour(explorer);
}

ACTION(visit)
{
    pilot_visit_next(explorer);
}

ACTION(new_world)
{
    if (explorer->settings.source && explorer->settings.recipe.erosion == 0) {
        explorer_notify(explorer,
                        "a file has no other seeds, until erosion is turned on in the settings");
        return;
    }
    remember(explorer, &explorer->settings);
    settings_choose_seed(&explorer->settings);
    if (is_flying(explorer))
        navigate_fit(explorer);
}

ACTION(undo)
{
    if (explorer->history_count == 0) {
        explorer_notify(explorer, "this is the first world");
        return;
    }
    struct settings now = explorer->settings;
    explorer->settings = explorer->history[--explorer->history_count];
    explorer->settings.view = now.view;
    explorer->settings.glyphs = now.glyphs;
    explorer->settings.look.layer = now.look.layer;
}

ACTION(choose_view)
{
    explorer->settings.view = which;
}

static bool looks_the_same(const struct explorer *explorer, enum glyphs a, enum glyphs b)
{
    bool same = a != GLYPHS_PIXELS && b != GLYPHS_PIXELS;
    for (int i = 0; i < explorer->frame.layout.pane_count; i++) {
        enum view view = explorer->frame.panes[i].view;
        same &= display_glyphs(&explorer->display, a, view) ==
                display_glyphs(&explorer->display, b, view);
    }
    return same;
}

/* Skips the modes that the terminal lacks, and those that would change nothing in this view. */
ACTION(next_glyphs)
{
    static const enum glyphs NEXT[GLYPHS_COUNT] = {[GLYPHS_AUTO] = GLYPHS_BLOCKS,
                                                   [GLYPHS_BLOCKS] = GLYPHS_PIXELS,
                                                   [GLYPHS_PIXELS] = GLYPHS_ASCII,
                                                   [GLYPHS_ASCII] = GLYPHS_AUTO};
    enum glyphs now = (enum glyphs)explorer->settings.glyphs;
    enum glyphs next = NEXT[now];
    explorer_plan(explorer);
    while (next != now && (next == GLYPHS_PIXELS ? !explorer_offers_pixels(explorer)
                                                 : looks_the_same(explorer, now, next)))
        next = NEXT[next];
    explorer->settings.glyphs = (int)next;
    if (next == now)
        explorer_notify(explorer, "blocks need a UTF-8 locale");
}

ACTION(export)
{
    snapshot_export(explorer, which == 1);
}

ACTION(copy_command)
{
    struct buffer command = {0};
    record_command(&explorer->settings, &command);
    if (explorer->screen.abilities.takes_queries) {
        buffer_add_text(&explorer->screen.out, "\033]52;c;");
        buffer_add_base64(&explorer->screen.out, command.bytes, command.length);
        buffer_add_text(&explorer->screen.out, "\033\\");
        buffer_add_text(&command, "\nsent to the clipboard, if the terminal allows that");
    }
    explorer_notify(explorer, buffer_text(&command));
    buffer_free(&command);
}

static void toggle_panel(struct explorer *explorer, const struct panel *panel)
{
    explorer->panel = explorer->panel == panel ? NULL : panel;
    explorer->panel_state = (struct panel_state){0};
}

ACTION(open_settings)
{
    toggle_panel(explorer, &SETTINGS_PANEL);
}

ACTION(open_help)
{
    toggle_panel(explorer, &HELP_PANEL);
}

ACTION(close_panel)
{
    toggle_panel(explorer, NULL);
}

ACTION(redraw)
{
    explorer->wants_redraw = true;
}

ACTION(quit)
{
    explorer->wants_to_quit = true;
}

// clang-format off
static const struct binding BINDINGS[] = {
    {"h j k l", "scroll or fly (or arrows)",
     {'h', 'j', 'k', 'l', INPUT_LEFT, INPUT_DOWN, INPUT_UP, INPUT_RIGHT}, scroll, NULL},
    {"H J K L", "a page; aloft: slide, look",
     {'H', 'J', 'K', 'L', INPUT_SHIFT_LEFT, INPUT_SHIFT_DOWN, INPUT_SHIFT_UP, INPUT_SHIFT_RIGHT},
     scroll_page, NULL},
    {"+ -", "zoom; aloft: climb", {'+', '-', '=', '_'}, zoom, NULL},
    {"0", "fit the whole world", {'0', INPUT_HOME}, fit, NULL},
    {"[ ]", "turn", {'[', ']'}, turn, NULL},
    {"r", "a new world", {'r'}, new_world, NULL},
    {"u", "back to the one before", {'u'}, undo, NULL},
    {"p P", "next, previous preset", {'p', 'P'}, step_setting, "preset"},
    {"1 2 3 4", "split, map, iso, fly", {'1', '2', '3', '4'}, choose_view, NULL},
    {"Tab", "next view", {'\t', INPUT_BACK_TAB}, step_setting, "view"},
    {"m M", "next, previous map layer", {'m', 'M'}, step_setting, "map"},
    {"g", "next glyph mode", {'g'}, next_glyphs, NULL},
    {"t T", "next, previous palette", {'t', 'T'}, step_setting, "palette"},
    {". ,", "later, earlier sun", {'.', ','}, step_setting, "hour"},
    {"> <", "stretch, flatten heights", {'>', '<'}, step_setting, "exaggeration"},
    {"Space", "fly the tour, or stop", {' '}, tour, NULL},
    {"n", "fly to the next landmark", {'n'}, visit, NULL},
    {"v", "fly over cubes", {'v'}, step_setting, "voxels"},
    {"c", "contours", {'c'}, step_setting, "contours"},
    {"x", "hex or square grid", {'x'}, next_grid, "grid"},
    {"b", "scale bar", {'b'}, step_setting, "scale-bar"},
    {"e E", "export 3 maps, this view", {'e', 'E'}, export, NULL},
    {"y", "copy this view's command", {'y'}, copy_command, NULL},
    {"s", "settings", {'s'}, open_settings, NULL},
    {"?", "this help", {'?'}, open_help, NULL},
    {"Esc", "close a panel", {INPUT_ESCAPE}, close_panel, NULL},
    {"Ctrl-L", "redraw", {INPUT_CONTROL('L')}, redraw, NULL},
    {"q", "quit", {'q'}, quit, NULL},
};
// clang-format on

const struct binding *actions_binding(int index)
{
    return index < COUNT_OF(BINDINGS) ? &BINDINGS[index] : NULL;
}

static void handle_key(struct explorer *explorer, int key)
{
    explorer_notify(explorer, "");
    explorer->is_canvas_stale = true;
    explorer->is_picture_stale |= explorer->pointer.x >= 0;
    explorer->pointer = NO_POINTER;
    if (key == 0 || (explorer->panel && explorer->panel->take_key(explorer, key)))
        return;
    for (const struct binding *binding = BINDINGS; binding < BINDINGS + COUNT_OF(BINDINGS);
         binding++)
        for (int which = 0; which < BINDING_MAX_KEYS; which++)
            if (binding->keys[which] == key)
                binding->act(explorer, binding, which);
}

void actions_handle(struct explorer *explorer, const struct event *event)
{
    if (event->type == EVENT_KEY)
        handle_key(explorer, event->key);
    else
        mouse_handle(explorer, event->type, (struct offset){event->x, event->y});
}
