/* Scoops basins for lakes out of the larger valleys, and lays deltas where rivers meet the sea. */
#ifndef FJELL_TERRAIN_SEDIMENT_H
#define FJELL_TERRAIN_SEDIMENT_H

#include "terrain/recipe.h"

/* `heights` is in metres. */
bool sediment_move(const struct grid *heights, const struct recipe *recipe, struct error *error);

#endif
