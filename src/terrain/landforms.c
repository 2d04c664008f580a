#include "terrain/landforms.h"

#include "base/random.h"
#include "terrain/perlin.h"

static const struct {
    float caprock; /* the height at which the plateau begins */
    float top_slope, beds;
    float cliff_from, cliff_to; /* the part of each bed that stands as a cliff */
    float cliff_share;          /* of the bed's height */
} MESA = {0.36F, 0.06F, 3, 0.5F, 0.9F, 0.7F};

static const struct {
    double crests;       /* along the longer side */
    float crest_place;   /* the windward side's share of a dune */
    float height, swell; /* of the dunes, and of the ground that remains under them */
    float sway;          /* dunes that the noise moves a crest by */
} DUNE = {11, 0.7F, 0.55F, 0.6F, 1.5F};

static const struct {
    float least_radius, most_radius, cone_radius; /* in sides of the world */
    float offset;                                 /* in radii */
    float rim, depth, cone_share;
    double lump_waves;
    float lumpiness;
} CRATER = {0.028F, 0.085F, 0.36F, 0.6F, 1.32F, 0.48F, 0.66F, 7, 0.4F};

VECTORIZED static void cut_mesas(float strength, int count, float *heights)
{
    for (int i = 0; i < count; i++) {
        float height = greater(heights[i], 0) / MESA.caprock;
        float bed = lesser(height, 1) * MESA.beds;
        float within = fraction_of(bed);
        float stepped =
            floorf(bed) +
            mix(within, smoothstep(MESA.cliff_from, MESA.cliff_to, within), MESA.cliff_share);
        float mesa = stepped / MESA.beds + MESA.top_slope * greater(height - 1, 0);
        heights[i] = mix(heights[i], mesa, heights[i] > 0 ? strength : 0);
    }
}

/* A long rise into the wind and a short slip face behind a sharp crest. */
KERNEL_PART float dune_profile(float phase)
{
    float within = fraction_of(phase);
    float rise = lesser(within / DUNE.crest_place, (1 - within) / (1 - DUNE.crest_place));
    return rise * mix(rise, 1, 0.35F);
}

VECTORIZED static void heap_dunes(const struct recipe *recipe, const struct window *tile,
                                  float *restrict heights)
{
    float sway[TILE_CELLS];
    float sand[TILE_CELLS];
    struct fractal sway_noise = perlin_for_world(recipe, "dune sway", DUNE.crests / 2, 3);
    struct fractal sand_noise = perlin_for_world(recipe, "dune sand", DUNE.crests * 0.7, 2);
    sway_noise.persistence = 0.35F;
    perlin_fill(&sway_noise, tile, sway);
    perlin_fill(&sand_noise, tile, sand);
    /* Whole numbers of crests each way, so that the field tiles. */
    float east = -roundf(2 * (float)sway_noise.frequency_x * sine_of_turns(recipe->wind / 360));
    float south = roundf(2 * (float)sway_noise.frequency_y * cosine_of_turns(recipe->wind / 360));
    float strength = recipe->dunes;
    for (int y = 0, i = 0; y < tile->y.count; y++) {
        float row = south * (float)axis_position(&tile->y, y);
        for (int x = 0; x < tile->x.count; x++, i++) {
            float phase = row + east * (float)axis_position(&tile->x, x) + DUNE.sway * sway[i];
            float great = dune_profile(phase) * saturate(0.62F + 1.5F * sand[i]);
            float small = dune_profile(4 * phase + 2.5F * sand[i]) * square(1 - great) * 0.14F;
            float ashore = smoothstep(0, 0.12F, heights[i]);
            heights[i] =
                mix(heights[i], heights[i] * DUNE.swell + DUNE.height * (great + small) * ashore,
                    heights[i] > 0 ? strength : 0);
        }
    }
}

/* Fresh lava has half buried the gullies, and the top has fallen in, a little off centre. */
VECTORIZED static void raise_volcano(const struct recipe *recipe, const struct window *tile,
                                     const float *restrict land, float *restrict heights)
{
    struct random random = {random_fork_named(recipe->seed, "crater")};
    float crater = mix(CRATER.least_radius, CRATER.most_radius, square(random_unit(&random)));
    float crater_east = (random_unit(&random) - 0.5F) * crater * CRATER.offset;
    float crater_south = (random_unit(&random) - 0.5F) * crater * CRATER.offset;
    float rim = square(1 - crater / CRATER.cone_radius);
    float strength = recipe->volcano;
    float lumps[TILE_CELLS];
    struct fractal lump_noise = perlin_for_world(recipe, "lava", CRATER.lump_waves, 4);
    perlin_fill(&lump_noise, tile, lumps);
    for (int y = 0, i = 0; y < tile->y.count; y++) {
        float south = (float)axis_position(&tile->y, y) - 0.5F;
        for (int x = 0; x < tile->x.count; x++, i++) {
            float east = (float)axis_position(&tile->x, x) - 0.5F;
            float wobble = 1 + CRATER.lumpiness * lumps[i];
            float nearness = saturate(1 - length_of(east, south) * wobble / CRATER.cone_radius);
            float cone = square(nearness) * (1.25F + 0.35F * land[i]) / rim;
            float height =
                mix(heights[i], cone, CRATER.cone_share * smoothstep(0.1F, 0.85F, nearness));
            float out = length_of(east - crater_east, south - crater_south) * wobble / crater;
            float bowl = CRATER.rim - CRATER.depth * (1 - square(square(out)));
            heights[i] = mix(heights[i], lesser(height, bowl), heights[i] > 0 ? strength : 0);
        }
    }
}

void landforms_apply(const struct recipe *recipe, const struct window *tile, const float *land,
                     float *heights)
{
    if (recipe->volcano > 0)
        raise_volcano(recipe, tile, land, heights);
    if (recipe->mesas > 0)
        cut_mesas(recipe->mesas, window_count(tile), heights);
    if (recipe->dunes > 0)
        heap_dunes(recipe, tile, heights);
}
