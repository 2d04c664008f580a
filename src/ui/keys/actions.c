#include "ui/keys/actions.h"

#include "render/layers/layer.h"
#include "settings/record.h"
#include "term/tmux.h"
#include "ui/changes.h"
#include "ui/gallery/page.h"
#include "ui/keys/snapshot.h"

enum { WORLDS_BEFORE_HINT = 4 };

ACTION(action_step_quietly)
{
    if (!changes_nudge(explorer, setting_find(binding->setting), key_sign(which)))
        explorer_notify(explorer, "that does not apply to a file");
}

static void announce(struct explorer *explorer, const char *name, const char *remark)
{
    struct buffer text = {0};
    const struct setting *setting = setting_find(name);
    buffer_format(&text, "%s ", name);
    if (setting->type == &TYPE_FLAG)
        buffer_add_text(&text,
                        *(const bool *)setting_read(setting, &explorer->settings) ? "on" : "off");
    else
        setting_format(setting, &explorer->settings, &text);
    buffer_add_text(&text, remark);
    explorer_notify(explorer, buffer_text(&text));
    buffer_free(&text);
}

ACTION(action_step)
{
    action_step_quietly(explorer, binding, which);
    announce(explorer, binding->setting, "");
}

ACTION(action_step_for_flight)
{
    action_step_quietly(explorer, binding, which);
    announce(explorer, binding->setting, " (in flight; press 4)");
}

ACTION(action_step_for_map)
{
    action_step_quietly(explorer, binding, which);
    announce(explorer, binding->setting,
             view_has_map(explorer->settings.view.kind) ? "" : " (on the map; press 2)");
}

ACTION(action_step_for_ground)
{
    action_step_quietly(explorer, binding, which);
    announce(explorer, binding->setting, " (on the map and the voxels; press 1)");
}

ACTION(action_next_layer)
{
    const struct settings *settings = &explorer->settings;
    action_step_quietly(explorer, binding, which);
    if (settings->view.look.layer == LAYER_FLOW && !document_has_rivers(&settings->document))
        explorer_notify(explorer, document_kind(&settings->document) & KINDS_WITH_RIVERS
                                      ? "flow needs rivers; turn them on in the settings"
                                      : "flow needs rivers, which walks and textures do not have");
}

ACTION(action_new_world)
{
    if (document_is_dem(&explorer->settings.document)) {
        explorer_notify(explorer,
                        "a file has no other seeds, until erosion is turned on in the settings");
        return;
    }
    history_remember(&explorer->history, &explorer->settings);
    document_choose_seed(&explorer->settings.document);
    settings_follow_seed(&explorer->settings);
    /* A narrow status line has no room for this hint. */
    if (++explorer->new_worlds == WORLDS_BEFORE_HINT && explorer->gallery.chance == 0)
        explorer_notify(explorer, "o shows a page of worlds, and * stars one");
}

ACTION(action_undo)
{
    bool undoes = key_sign(which) > 0;
    explorer->journal.has_jumped = true;
    if (!(undoes ? history_undo : history_redo)(&explorer->history, &explorer->settings))
        explorer_notify(explorer, undoes ? "this is the first world; o has earlier ones"
                                         : "there is nothing to redo");
}

ACTION(action_open_gallery)
{
    struct error notice = {0};
    explorer->panel = PANEL_NONE;
    explorer->is_touring = false;
    /* Keys can come faster than frames, and the history must have this world. */
    journal_follow(&explorer->journal, &explorer->settings, true, &notice);
    gallery_open(&explorer->gallery, &explorer->settings,
                 page_grid((struct size){explorer->picture.width, explorer->picture.height}),
                 &notice);
    explorer_mention(explorer, &notice);
}

ACTION(action_star)
{
    struct error error = {0};
    bool is_starred;
    if (explorer->settings.document.source.heights)
        explorer_notify(explorer, "stars are for worlds that fjell makes, not for files");
    else if (journal_toggle_star(&explorer->journal, &explorer->settings, &is_starred, &error))
        explorer_notify(explorer, is_starred ? "starred; o shows your stars" : "star taken away");
    else
        explorer_complain(explorer, &error);
}

ACTION(action_choose_view)
{
    explorer->settings.view.kind = which;
}

ACTION(action_next_glyphs)
{
    explorer_plan(explorer);
    enum glyphs next = explorer_next_glyphs(explorer);
    if ((int)next == explorer->settings.terminal.glyphs) {
        explorer_notify(explorer, explorer->appearance.has_unicode ? "blocks need colour here"
                                                                   : "blocks need a UTF-8 locale");
        return;
    }
    explorer->settings.terminal.glyphs = (int)next;
}

ACTION(action_export)
{
    snapshot_export(explorer, which ? SNAPSHOT_VIEW : SNAPSHOT_MAPS);
}

ACTION(action_export_page)
{
    snapshot_export(explorer, which ? SNAPSHOT_ATLAS : SNAPSHOT_INK);
}

ACTION(action_copy_command)
{
    struct buffer command = {0};
    record_command(&explorer->settings, &command);
    const struct abilities *abilities = &explorer->screen.abilities;
    if (abilities->is_tmux && tmux_copy(buffer_text(&command))) {
        buffer_add_text(&command,
                        "\ncopied in tmux, and to the clipboard if the terminal allows that");
    } else if (abilities->takes_queries && !abilities->is_screen) {
        buffer_add_text(&explorer->screen.out, "\033]52;c;");
        buffer_add_base64(&explorer->screen.out, command.bytes, command.length);
        buffer_add_text(&explorer->screen.out, "\033\\");
        buffer_add_text(&command, abilities->is_tmux
                                      ? "\ntmux copies it only after: tmux set -g set-clipboard on"
                                      : "\nsent to the clipboard, if the terminal allows that");
    }
    explorer_notify(explorer, buffer_text(&command));
    buffer_free(&command);
}

static void toggle_panel(struct explorer *explorer, enum panel_kind panel)
{
    explorer->panel = explorer->panel == panel ? PANEL_NONE : panel;
    explorer->panel_state = (struct panel_state){0};
}

ACTION(action_open_settings)
{
    toggle_panel(explorer, PANEL_SETTINGS);
}

ACTION(action_open_help)
{
    toggle_panel(explorer, PANEL_HELP);
}

ACTION(action_close_panel)
{
    toggle_panel(explorer, PANEL_NONE);
}

ACTION(action_redraw)
{
    explorer->wants_redraw = true;
}

ACTION(action_quit)
{
    explorer->wants_to_quit = true;
}
