/* Turns a column's surfaces into the light at the eye: through water and fog, and under the sky. */
#ifndef FJELL_FLIGHT_AIR_H
#define FJELL_FLIGHT_AIR_H

#include "flight/shot.h"

void air_shade(const struct shot *shot, const struct grid *cirrus, const struct column_view *column,
               struct column_light *light);

#endif
