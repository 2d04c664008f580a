/* The world as columns of cubes, seen in perspective. */
#ifndef FJELL_FLIGHT_BLOCKLAND_H
#define FJELL_FLIGHT_BLOCKLAND_H

#include "flight/shot.h"

struct block {
    color tint;     /* unlit; or, for water, a surface as in struct column_view */
    float sun, sky; /* how much of each its top sees */
};

/* Starts zeroed. It has a rim of one column, which stands for all that lies beyond the world. */
struct blockland {
    float voxel;      /* cells along a cube's side */
    struct grid tops; /* in cubes */
    struct block *blocks;
    float ceiling;
};

float blockland_voxel(const struct world *world);

/* Does nothing if it is made already. */
bool blockland_make(struct blockland *land, const struct shot *shot, struct error *error);
void blockland_free(struct blockland *land);

/* Fills in the column's depths and surfaces, by stepping from face to face. */
void blockland_trace(const struct blockland *land, const struct shot *shot,
                     struct column_view *column);

/* Phong light, and dark lines where two of the point's coordinates are near a cube's border. The
 * point is in cubes, and `footprint` is how many of them a pixel covers. */
KERNEL_PART struct light blockland_light(const struct daylight *day, struct light albedo,
                                         struct vec3 point, struct vec3 normal, struct vec3 ray,
                                         float sun, float sky, float footprint)
{
    const float edge_width = 0.15F, edge_shade = 0.3F, shine = 0.12F;
    float near_x = smoothstep(edge_width, 0, 0.5F - fabsf(fraction_of(point.x) - 0.5F));
    float near_y = smoothstep(edge_width, 0, 0.5F - fabsf(fraction_of(point.y) - 0.5F));
    float near_z = smoothstep(edge_width, 0, 0.5F - fabsf(fraction_of(point.z) - 0.5F));
    float edge = greater(near_x * near_y, near_z * greater(near_x, near_y)) *
                 smoothstep(0.4F, 0.1F, footprint);
    float gleam = square(square(square(saturate(vec3_dot(vec3_reflect(ray, normal), day->sun)))));
    struct light lit = light_add(shot_light(day, albedo, normal, sun, 1.4F * sky),
                                 light_scale(day->sunlight, shine * gleam * sun));
    return light_scale(lit, mix(sky, 1, 0.4F) * (1 - edge_shade * edge));
}

#endif
