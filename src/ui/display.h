/* How pictures are shown: the user's choices, settled against what the terminal can do. */
#ifndef FJELL_UI_DISPLAY_H
#define FJELL_UI_DISPLAY_H

#include "render/scene.h"
#include "settings/settings.h"
#include "term/pad.h"
#include "term/probe.h"
#include "term/quantize.h"

/* Starts zeroed. */
struct display {
    enum colors colors; /* never COLORS_AUTO, once set up */
    enum tones tones;
    bool has_unicode, is_light;
    struct quantizer *quantizer; /* for 16 and 256 colours */
    struct theme theme;
};

/* May be called again, as more becomes known of the terminal. */
bool display_set_up(struct display *display, const struct settings *settings,
                    const struct abilities *abilities, struct error *error);
void display_free(struct display *display);

/* GLYPHS_ASCII or GLYPHS_BLOCKS: what the cells of that view are made of. */
enum glyphs display_glyphs(const struct display *display, enum glyphs chosen, enum view view);

/* As scene_create, with colours that this display can tell apart. */
bool display_create_scene(const struct display *display, struct scene *scene,
                          const struct world *world, const struct look *look, struct error *error);

/* Brings a canvas down to the display's colours. */
void display_reduce(const struct display *display, const struct canvas *canvas);

#endif
