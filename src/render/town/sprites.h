/* Buildings in characters. */
#ifndef FJELL_RENDER_TOWN_SPRITES_H
#define FJELL_RENDER_TOWN_SPRITES_H

#include "render/cells/sprite.h"
#include "render/town/paints.h"

/* With the gable on the left. NULL if there is none for that distance. */
const struct sprite *sprites_of(enum building_kind kind, bool is_near);

void sprites_paint(const struct scene *scene, const struct building *building, char glyph,
                   char code, bool is_mirrored, struct cell *cell);

#endif
