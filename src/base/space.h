/* Points and directions in three dimensions: x east, y south and z up. */
#ifndef FJELL_BASE_SPACE_H
#define FJELL_BASE_SPACE_H

#include "base/scalar.h"

struct vec3 {
    float x, y, z;
};

KERNEL_PART struct vec3 vec3_add(struct vec3 a, struct vec3 b)
{
    return (struct vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

KERNEL_PART struct vec3 vec3_scale(struct vec3 a, float factor)
{
    return (struct vec3){a.x * factor, a.y * factor, a.z * factor};
}

KERNEL_PART struct vec3 vec3_subtract(struct vec3 a, struct vec3 b)
{
    return vec3_add(a, vec3_scale(b, -1));
}

KERNEL_PART struct vec3 vec3_along(struct vec3 from, struct vec3 direction, float distance)
{
    return vec3_add(from, vec3_scale(direction, distance));
}

KERNEL_PART float vec3_dot(struct vec3 a, struct vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

KERNEL_PART float vec3_length(struct vec3 a)
{
    return sqrtf(vec3_dot(a, a));
}

KERNEL_PART struct vec3 vec3_unit(struct vec3 a)
{
    return vec3_scale(a, 1 / (vec3_length(a) + 1e-20F));
}

KERNEL_PART struct vec3 vec3_reflect(struct vec3 direction, struct vec3 normal)
{
    return vec3_along(direction, normal, -2 * vec3_dot(direction, normal));
}

/* The level direction of a compass heading. */
KERNEL_PART struct vec3 vec3_heading(float degrees)
{
    return (struct vec3){sine_of_turns(degrees / 360), -cosine_of_turns(degrees / 360), 0};
}

#endif
