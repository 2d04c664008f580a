#include "flight/air.h"

#include "flight/clipmap.h"
#include "flight/waves.h"
#include "terrain/perlin.h"

enum { CIRRUS_SHIFT = 8, CIRRUS_SIDE = 1 << CIRRUS_SHIFT };

/* Per side of the world, for red. Green is lost twice as fast and blue four times. */
static const float FOG = 0.1F;
/* In sides of the world: everything has faded into the horizon by the second. */
static const float HAZE_START = 1.2F, HAZE_END = 2.9F;

/* In sides of the world, and sides a second. */
static const float CIRRUS_HEIGHT = 0.5F, CIRRUS_PERIOD = 4, CIRRUS_DRIFT = 0.004F,
                   CIRRUS_FADE = 0.22F;
static const float CIRRUS_COVER = 0.8F;

static const float WATER_REFLECTANCE = 0.03F, MOST_REFLECTED = 0.62F;
static const float GLINT = 2.4F, SHARPEST_GLINT = 0.004F, WIDEST_GLINT = 0.04F;
static const float GRAZING_BLUR = 1.6F;
static const float FOAM = 0.55F, SWELL_SLOPE = 0.5F, SWELL_LENGTH = 160;

bool air_make_cirrus(struct grid *cirrus, uint64_t seed, struct error *error)
{
    struct window window = window_of_grid(CIRRUS_SIDE, CIRRUS_SIDE);
    if (!grid_create(cirrus, (struct size){CIRRUS_SIDE, CIRRUS_SIDE}, true, error))
        return false;
    perlin_fill(&(struct fractal){seed, 4, 7, 5, 0.6F, false, true}, &window, cirrus->cells);
    return true;
}

/* 1 straight at the sun, and a half where one minus the cosine is `width`. */
KERNEL_PART float lobe(const struct daylight *day, struct vec3 direction, float width)
{
    return 1 / (1 + square((1 - vec3_dot(direction, day->sun)) / width));
}

KERNEL_PART struct light clear_sky(const struct daylight *day, struct vec3 direction)
{
    const float glow = 0.22F, glow_width = 0.07F, horizon_depth = 4.5F;
    struct light sky = light_mix(day->horizon, day->zenith,
                                 1 - air_transmittance(horizon_depth * greater(direction.z, 0)));
    return light_add(sky, light_scale(day->sunlight, glow * lobe(day, direction, glow_width)));
}

KERNEL_PART struct vec3 ray_of(const struct column_view *column, int row)
{
    return (struct vec3){column->heading.x, column->heading.y, column_slope(column, row)};
}

KERNEL_PART void shade_sky(const struct shot *shot, const float *restrict cirrus,
                           const struct column_view *restrict column, int end,
                           struct column_light *restrict light)
{
    const float disc = 12, disc_width = 0.00008F;
    struct daylight day = shot->light;
    struct vec3 eye = vec3_scale(shot->eye, 1 / shot->side);
    struct light cloud =
        light_add(light_scale(day.horizon, 0.5F), light_scale(day.sunlight, 0.48F));
    eye.x += CIRRUS_DRIFT * shot->scene->look.time;
    for (int y = 0; y < end; y++) {
        struct vec3 ray = ray_of(column, y);
        struct vec3 direction = vec3_unit(ray);
        float depth = CIRRUS_HEIGHT / greater(ray.z, 0.005F);
        struct vec3 at = vec3_along(eye, ray, depth);
        float noise = clipmap_height(
            cirrus, clipmap_locate(CIRRUS_SHIFT, 0, CIRRUS_SIDE / CIRRUS_PERIOD, at.x, at.y));
        float cover =
            CIRRUS_COVER * smoothstep(0.02F, 0.5F, noise) * air_transmittance(CIRRUS_FADE * depth);
        struct light sky =
            light_add(clear_sky(&day, direction),
                      light_scale(day.sunlight, disc * lobe(&day, direction, disc_width)));
        column_light_set(light, y, light_mix(sky, cloud, cover));
    }
}

KERNEL_PART void find_waves(const struct shot *shot, const struct column_view *restrict column,
                            int first, int count, struct wave_batch *restrict waves)
{
    float units = WAVE_UNITS_A_SIDE / shot->side;
    float furthest = HAZE_END * shot->side;
    struct vec3 eye = shot->eye;
    for (int i = 0; i < count; i++) {
        struct vec3 ray = ray_of(column, first + i);
        float depth = lesser(column->depth[first + i], furthest);
        struct vec3 at = vec3_scale(vec3_along(eye, ray, depth), units);
        waves->x[i] = at.x;
        waves->y[i] = at.y;
        waves->footprint[i] =
            GRAZING_BLUR * depth * units * column->slope_step / sqrtf(fabsf(ray.z) + 1e-4F);
    }
    waves_tilt(waves, count, shot->scene->look.time);
    for (int i = 0; shot->scene->has_sound && i < count; i++) {
        float swell = SWELL_SLOPE *
                      sound_swell(&shot->scene->sound, lesser(column->depth[first + i], furthest) *
                                                           units / SWELL_LENGTH);
        waves->normal_x[i] += swell * shot->forward.x;
        waves->normal_y[i] += swell * shot->forward.y;
    }
}

KERNEL_PART void shade_water(const struct shot *shot, const struct column_view *restrict column,
                             int first, int count, struct column_light *restrict light)
{
    struct daylight day = shot->light;
    float time = shot->scene->look.time;
    struct light foam = light_add(light_scale(day.horizon, 0.3F), light_scale(day.sunlight, 0.5F));
    struct wave_batch waves;
    find_waves(shot, column, first, count, &waves);
    for (int i = 0; i < count; i++) {
        int y = first + i;
        struct vec3 ray = ray_of(column, y);
        float footprint = waves.footprint[i];
        struct vec3 normal =
            vec3_unit((struct vec3){waves.normal_x[i], waves.normal_y[i], waves.normal_z[i]});
        struct vec3 direction = vec3_unit(ray);
        struct vec3 mirrored = vec3_reflect(direction, normal);
        mirrored.z = fabsf(mirrored.z);

        float water = (float)(int)(column->surface[y] >> 24) / 127.5F;
        float grazing = saturate(1 + vec3_dot(direction, normal));
        float reflected = mix(WATER_REFLECTANCE, MOST_REFLECTED, square(square(grazing)) * grazing);
        /* Waves too small to see spread the glint instead of making it flicker. */
        float spread = mix(SHARPEST_GLINT, WIDEST_GLINT, level_off(footprint));
        struct light glint =
            light_scale(day.sunlight, GLINT * sqrtf(SHARPEST_GLINT / spread) * (reflected + 0.1F) *
                                          lobe(&day, mirrored, spread));
        struct light body = light_scale(column_light_get(light, y),
                                        1 + 1.5F * (vec3_dot(normal, day.sun) - day.sun.z));
        struct light surface =
            light_add(light_mix(body, clear_sky(&day, mirrored), reflected), glint);
        float surf =
            FOAM *
            smoothstep(1.75F, 1.1F,
                       water + 2 * normal.x + 0.12F * sine_of_turns(2 * water + time / 5)) *
            smoothstep(0.7F, 1, water);
        column_light_set(
            light, y,
            light_mix(column_light_get(light, y), light_mix(surface, foam, surf), saturate(water)));
    }
}

KERNEL_PART void add_fog(const struct shot *shot, const struct column_view *restrict column,
                         int first, int end, const struct column_light *restrict ground,
                         struct column_light *restrict light)
{
    struct light haze = clear_sky(&shot->light, vec3_unit(column->heading));
    float per_side = 1 / shot->side;
    float stretch = vec3_length(column->heading);
    for (int y = first; y < end; y++) {
        float depth = lesser(column->depth[y] * per_side, HAZE_END);
        float red = air_transmittance(FOG * depth * stretch);
        float clear = smoothstep(HAZE_END, HAZE_START, depth);
        struct light near = column_light_get(ground, y);
        struct light seen = {mix(haze.red, near.red, red * clear),
                             mix(haze.green, near.green, square(red) * clear),
                             mix(haze.blue, near.blue, square(square(red)) * clear)};
        column_light_set(
            light, y,
            light_mix(seen, column_light_get(light, y), column->depth[y] < DEPTH_SKY ? 0.F : 1.F));
    }
}

KERNEL_PART bool has_water(const struct column_view *column, int first)
{
    color all = 0;
    for (int i = 0; i < VECTOR_LANES; i++)
        all |= column->surface[first + i];
    return all >> 24 != 0;
}

VECTORIZED static void shade_air(const struct shot *shot, const float *cirrus,
                                 const struct column_view *restrict column,
                                 struct column_light *restrict light)
{
    int end = vector_padded(column->rows);
    int first_ground = end;
    int sky_end = 0;
    for (int y = 0; y < column->rows; y++) {
        int is_sky = column->depth[y] >= DEPTH_SKY;
        first_ground = min_int(first_ground, y + is_sky * COLUMN_ROWS);
        sky_end = max_int(sky_end, is_sky * (y + 1));
    }
    first_ground &= -VECTOR_LANES;
    sky_end = vector_padded(sky_end);
    shade_sky(shot, cirrus, column, sky_end, light);
    for (int y = sky_end; y < end; y++)
        column_light_set(light, y, (struct light){0});

    struct column_light ground;
    for (int y = first_ground; y < end; y++)
        column_light_set(&ground, y, light_of(column->surface[y]));
    for (int first = first_ground, count; first < end; first += max_int(count, VECTOR_LANES)) {
        for (count = 0;
             count < WAVE_BATCH && first + count < end && has_water(column, first + count);)
            count += VECTOR_LANES;
        if (count > 0)
            shade_water(shot, column, first, count, &ground);
    }
    add_fog(shot, column, first_ground, end, &ground, light);
}

void air_shade(const struct shot *shot, const struct grid *cirrus, const struct column_view *column,
               struct column_light *light)
{
    shade_air(shot, cirrus->cells, column, light);
}
