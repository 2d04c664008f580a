/* Sky, high cloud, water and fog: all that turns a column's surfaces into the light at the eye. */
#ifndef FJELL_FLIGHT_AIR_H
#define FJELL_FLIGHT_AIR_H

#include "flight/shot.h"

struct column_light {
    _Alignas(64) float red[COLUMN_ROWS];
    float green[COLUMN_ROWS], blue[COLUMN_ROWS];
};

KERNEL_PART struct light column_light_get(const struct column_light *light, int row)
{
    return (struct light){light->red[row], light->green[row], light->blue[row]};
}

KERNEL_PART void column_light_set(struct column_light *light, int row, struct light value)
{
    light->red[row] = value.red;
    light->green[row] = value.green;
    light->blue[row] = value.blue;
}

/* Creates the tiling noise that high cloud is made of. */
bool air_make_cirrus(struct grid *cirrus, uint64_t seed, struct error *error);

void air_shade(const struct shot *shot, const struct grid *cirrus, const struct column_view *column,
               struct column_light *light);

/* exp(-amount), closely enough for fog. */
KERNEL_PART float air_transmittance(float amount)
{
    return 1 / (1 + amount * (1 + amount * (0.5F + amount / 6)));
}

#endif
