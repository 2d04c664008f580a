/* The sea's surface as a sum of Gerstner waves. Lengths are in thousandths of the world's side. */
#ifndef FJELL_FLIGHT_WAVES_H
#define FJELL_FLIGHT_WAVES_H

#include "base/space.h"

enum { WAVE_COUNT = 5, WAVE_UNITS_A_SIDE = 1000 };

struct wave {
    float east, south; /* its direction */
    float length, speed, height;
};

/* No two lengths have a simple ratio, so the pattern does not repeat. */
static const struct wave WAVES[WAVE_COUNT] = {
    {0.94F, 0.342F, 7.3F, 1.5F, 0.055F},    {0.643F, -0.766F, 4.9F, 1.2F, 0.045F},
    {0.259F, 0.966F, 2.37F, 0.85F, 0.027F}, {0.985F, -0.174F, 1.21F, 0.61F, 0.014F},
    {-0.5F, 0.866F, 0.53F, 0.4F, 0.005F},
};

/* In turns. */
KERNEL_PART float wave_phase(const struct wave *wave, float x, float y, float time)
{
    return (wave->east * x + wave->south * y - wave->speed * time) * (1 / wave->length);
}

/* How far the water that rests at (x, y) has moved. It goes round in a circle. */
KERNEL_PART struct vec3 wave_motion(const struct wave *wave, float x, float y, float time)
{
    float phase = wave_phase(wave, x, y, time);
    float along = wave->height * cosine_of_turns(phase);
    return (struct vec3){wave->east * along, wave->south * along,
                         wave->height * sine_of_turns(phase)};
}

/* The normal, with waves left out as they get too short for a pixel of length `footprint`. Each
 * wave is read where the longer ones have carried the water from, which sharpens the crests and
 * bends them. */
KERNEL_PART struct vec3 waves_normal(float x, float y, float time, float footprint)
{
    const float drag = 9, bend = 9, bend_length = 83;
    /* A long, slow bend keeps the crests from running in straight rows. */
    x += bend * sine_of_turns(y / bend_length + 0.3F * sine_of_turns(x / (1.7F * bend_length)));
    struct vec3 normal = {0, 0, 1};
#pragma GCC unroll 5
    for (int i = 0; i < WAVE_COUNT; i++) {
        struct vec3 motion = wave_motion(&WAVES[i], x, y, time);
        float steepness =
            2 * (float)M_PI / WAVES[i].length * saturate(1.2F - 3 * footprint / WAVES[i].length);
        normal = vec3_along(normal, motion, -steepness);
        x -= drag * motion.x;
        y -= drag * motion.y;
    }
    return vec3_unit(normal);
}

#endif
