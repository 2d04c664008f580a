/* The actions that do not move the camera, and so suit any keymap. */
#ifndef FJELL_UI_KEYS_ACTIONS_H
#define FJELL_UI_KEYS_ACTIONS_H

#include "ui/keys/keymap.h"

/* These step the binding's setting. action_step also announces the new value, which
 * action_step_quietly does not. The action_step_for_* ones add which view shows the change. */
action action_step_quietly, action_step, action_step_for_flight, action_step_for_map,
    action_step_for_ground;

action action_next_layer, action_next_glyphs, action_choose_view;
action action_new_world, action_undo, action_open_gallery, action_star;
action action_export, action_export_page, action_copy_command;
action action_open_settings, action_open_help, action_close_panel;
action action_redraw, action_quit;

#endif
