/* The keys and the mouse on the map and the voxels. Flight starts from these keys. */
#include "ui/keys/actions.h"
#include "ui/keys/navigate.h"
#include "ui/keys/pilot.h"
#include "ui/keys/travel.h"

static const int ARROW_STEPS_DOWN = 22; /* roughly the presses that scroll one screen's height */
static const int PAGE_PERCENT = 75;

static ACTION(scroll)
{
    struct offset direction = key_direction(which);
    int rows = max_int(explorer->picture.height / ARROW_STEPS_DOWN, 1);
    navigate_pan(explorer, (struct offset){direction.x * rows * CELL_ASPECT, direction.y * rows});
}

static ACTION(scroll_page)
{
    struct offset direction = key_direction(which);
    struct rect viewport = explorer->frame.viewports[0].rect;
    navigate_pan(explorer, (struct offset){direction.x * viewport.width * PAGE_PERCENT / 100,
                                           direction.y * viewport.height * PAGE_PERCENT / 100});
}

static ACTION(zoom)
{
    navigate_zoom(explorer, NO_POINTER, key_sign(which));
}

static ACTION(fit)
{
    navigate_fit(explorer);
}

static ACTION(turn)
{
    float *turn = &explorer->settings.view.camera.turn;
    if (explorer->settings.view.kind == VIEW_MAP)
        explorer_notify(explorer, "a map keeps north up; press 3 for voxels, which turn");
    else
        *turn = (float)(90 * wrap_int(round_to_int(*turn / 90) - key_sign(which), 4));
}

static ACTION(tour)
{
    pilot_toggle_tour(explorer);
}

static ACTION(visit)
{
    travel_on(explorer);
}

static ACTION(search)
{
    explorer->panel = PANEL_SEARCH;
    explorer->panel_state = (struct panel_state){.is_typing = true};
}

/* For a file, the first press asks for places to be invented. */
static ACTION(toggle_places)
{
    struct settings *settings = &explorer->settings;
    bool are_shown = settings_places_request(&settings->document, &settings->view.look).invents &&
                     settings->view.look.places != SWITCH_OFF;
    settings->view.look.places = are_shown                           ? SWITCH_OFF
                                 : settings->document.source.heights ? SWITCH_ON
                                                                     : SWITCH_AUTO;
    explorer_notify(explorer, are_shown ? "places hidden" : "places shown");
}

static void handle_mouse(struct explorer *explorer, enum event_type type, struct offset cell)
{
    bool started_in_inset = frame_is_in_inset(&explorer->frame, explorer->drag_start);
    if (type == EVENT_WHEEL_UP || type == EVENT_WHEEL_DOWN)
        navigate_zoom(explorer, cell, type == EVENT_WHEEL_UP ? 1 : -1);
    else if (type != EVENT_HOVER && started_in_inset && frame_is_in_inset(&explorer->frame, cell))
        navigate_jump(explorer, cell);
    else if (type == EVENT_DRAG && explorer->pointer.x >= 0 && !started_in_inset)
        navigate_pan(explorer,
                     (struct offset){explorer->pointer.x - cell.x, explorer->pointer.y - cell.y});
}

// clang-format off
static const struct binding BINDINGS[] = {
    {"h j k l", "scroll or fly (or arrows)",
     {'h', 'j', 'k', 'l', INPUT_LEFT, INPUT_DOWN, INPUT_UP, INPUT_RIGHT}, .act = scroll,
     .hint = {"arrows", "move", 9}},
    {"H J K L", "a page; aloft: slide, look",
     {'H', 'J', 'K', 'L', INPUT_SHIFT_LEFT, INPUT_SHIFT_DOWN, INPUT_SHIFT_UP, INPUT_SHIFT_RIGHT},
     .act = scroll_page},
    {"+ -", "zoom; aloft: climb", {'+', '-', '=', '_'}, .act = zoom, .hint = {"+-", "zoom", 6}},
    {"0", "fit the whole world", {'0', INPUT_HOME}, .act = fit},
    {"[ ]", "turn", {'[', ']'}, .act = turn},
    {"r", "a new world", {'r'}, .act = action_new_world, .hint = {"r", "new", 2},
     .revise = hints_for_new_world},
{"u U", "undo, redo", {'u', 'U'}, .act = action_undo},
    {"o", "the gallery of worlds", {'o'}, .act = action_open_gallery,
     .hint = {"o", "gallery", 7}},
    {"*", "star this world", {'*'}, .act = action_star},
    {"p P", "next, previous preset", {'p', 'P'}, .act = action_step_quietly, "preset",
     .hint = {"p", "preset", 10}, .revise = hints_for_preset},
    {"Tab", "next view", {'\t', INPUT_BACK_TAB}, .act = action_step_quietly, "view",
     .hint = {"Tab", "", 4}, .revise = hints_for_next_view},
    {"1 2 3 4", "split, map, voxels, fly", {'1', '2', '3', '4'}, .act = action_choose_view,
     .hint = {"4", "", 5}, .revise = hints_for_other_view},
    {"m M", "next, previous map layer", {'m', 'M'}, .act = action_next_layer, "map",
     .hint = {"m", "", 11}, .revise = hints_for_layer},
    {"g", "ASCII, blocks or pixels", {'g'}, .act = action_next_glyphs, .hint = {"g", "", 9},
     .revise = hints_for_glyphs},
    {"t T", "next, previous palette", {'t', 'T'}, .act = action_step, "palette"},
    {". ,", "later, earlier sun", {'.', ','}, .act = action_step, "hour"},
    {"> <", "stretch, flatten heights", {'>', '<'}, .act = action_step, "exaggeration"},
    {"Space", "fly the tour, or stop", {' '}, .act = tour, .revise = hints_for_tour},
{"/", "go to a place by name", {'/'}, .act = search, .hint = {"/", "find", 8}},
    {"n", "go to the next place", {'n'}, .act = visit, .hint = {"n", "visit", 3}},
    {"N", "hide or show places", {'N'}, .act = toggle_places},
    {"v", "fly over cubes", {'v'}, .act = action_step_for_flight, "voxels",
     .revise = hints_for_cubes},
    {"c", "contours", {'c'}, .act = action_step_for_map, "contours"},
    {"x", "hex or square grid", {'x'}, .act = action_step, "grid"},
    {"b", "scale bar", {'b'}, .act = action_step_for_map, "scale-bar"},
    {"e E", "export 3 maps, this view", {'e', 'E'}, .act = action_export,
     .hint = {"e", "export", 8}},
    {"i I", "export ink map, atlas", {'i', 'I'}, .act = action_export_page},
    {"y", "copy this view's command", {'y'}, .act = action_copy_command},
    {"s", "settings", {'s'}, .act = action_open_settings, .hint = {"s", "settings", 12}},
    {"?", "this help", {'?'}, .act = action_open_help, .hint = {"?", "help", 0}},
    {"Esc", "close a panel", {INPUT_ESCAPE}, .act = action_close_panel},
    {"Ctrl-L", "redraw", {INPUT_CONTROL('L')}, .act = action_redraw},
    {"q", "quit", {'q'}, .act = action_quit, .hint = {"q", "quit", 1}},
};
// clang-format on

const struct keymap GROUND_KEYMAP = {NULL, BINDINGS, COUNT_OF(BINDINGS), handle_mouse};
