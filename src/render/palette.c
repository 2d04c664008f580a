#include "render/palette.h"

#include "base/memory.h"

#define RAMP(...)                           \
    {                                       \
        COUNT_OF(((color[]){__VA_ARGS__})), \
        {                                   \
            __VA_ARGS__                     \
        }                                   \
    }

#define BASIC_LAND                                                                           \
    RAMP(ANSI_BLUE, ANSI_BROWN, ANSI_GREEN, ANSI_GREEN, ANSI_GREEN, ANSI_BROWN, ANSI_SILVER, \
         ANSI_WHITE)

static const struct materials TEMPERATE = {
    .shallows = 0x62c6cf,
    .sea = 0x2479b0,
    .deep = 0x12356b,
    .lake = 0x3585b8,
    .biomes =
        {
            [BIOME_DESERT] = 0xd6bc84,
            [BIOME_GRASSLAND] = 0x8fb356,
            [BIOME_FOREST] = 0x4a8544,
            [BIOME_MARSH] = 0x5f9c70,
            [BIOME_TUNDRA] = 0x989869,
            [BIOME_BEACH] = 0xe9d9a6,
            [BIOME_ROCK] = 0x998c7e,
            [BIOME_SNOW] = 0xf6f8fc,
        },
    .strata = 0x8a8279,
    .walls = {0xb47034, 0x9898b0, 0xccd8f4, 1, 0.05F, 0x5c5478},
};

static const struct materials ARID = {
    .shallows = 0x6fd0c4,
    .sea = 0x2a8fa8,
    .deep = 0x144a73,
    .lake = 0x2f93a6,
    .biomes =
        {
            [BIOME_DESERT] = 0xe0b274,
            [BIOME_GRASSLAND] = 0xaaa55c,
            [BIOME_FOREST] = 0x66803f,
            [BIOME_MARSH] = 0x5e9460,
            [BIOME_TUNDRA] = 0xb09a78,
            [BIOME_BEACH] = 0xf0dcae,
            [BIOME_ROCK] = 0xb5603a,
            [BIOME_SNOW] = 0xfaf6ee,
        },
    .strata = 0xd69866,
    .walls = {0xb06434, 0x904c40, 0xb87850, 0.9F, 0.16F, 0x604460},
};

static const struct materials BOREAL = {
    .shallows = 0x58b4c8,
    .sea = 0x226ca0,
    .deep = 0x12305c,
    .lake = 0x3a8fae,
    .biomes =
        {
            [BIOME_DESERT] = 0xb5ab90,
            [BIOME_GRASSLAND] = 0x82a45c,
            [BIOME_FOREST] = 0x3c7048,
            [BIOME_MARSH] = 0x5c8a6c,
            [BIOME_TUNDRA] = 0x8c9470,
            [BIOME_BEACH] = 0xbdb9a4,
            [BIOME_ROCK] = 0x868890,
            [BIOME_SNOW] = 0xf2f7ff,
        },
    .strata = 0x787a80,
    .walls = {0xac7440, 0x8c90a8, 0xb8c8e8, 1, 0.05F, 0x5c5478},
};

static const struct materials TROPICAL = {
    .shallows = 0x78d8cc,
    .sea = 0x1c9cc4,
    .deep = 0x0f3f86,
    .lake = 0x2ca4b0,
    .biomes =
        {
            [BIOME_DESERT] = 0xd8b878,
            [BIOME_GRASSLAND] = 0x8cbc48,
            [BIOME_FOREST] = 0x2f8a40,
            [BIOME_MARSH] = 0x3c9468,
            [BIOME_TUNDRA] = 0x8c9860,
            [BIOME_BEACH] = 0xf8efcc,
            [BIOME_ROCK] = 0x7c7860,
            [BIOME_SNOW] = 0xf6f8fc,
        },
    .strata = 0x6c7054,
    .walls = {0xc07038, 0xa88c78, 0xa88c78, 1, 0.05F, 0x5c5478},
};

static const struct materials AUTUMNAL = {
    .shallows = 0x62b4bc,
    .sea = 0x286c98,
    .deep = 0x16305c,
    .lake = 0x3880ac,
    .biomes =
        {
            [BIOME_DESERT] = 0xd0b484,
            [BIOME_GRASSLAND] = 0xa8b060,
            [BIOME_FOREST] = 0x98703c,
            [BIOME_MARSH] = 0x80905c,
            [BIOME_TUNDRA] = 0x90707c,
            [BIOME_BEACH] = 0xe4d4a8,
            [BIOME_ROCK] = 0x8c8488,
            [BIOME_SNOW] = 0xf6f8fc,
        },
    .strata = 0x7c767c,
    .walls = {0xa06038, 0x9898b0, 0xc4cce8, 1, 0.05F, 0x545080},
};

static const struct materials BASALT = {
    .shallows = 0x52cfc8,
    .sea = 0x1c7fb0,
    .deep = 0x0f3168,
    .lake = 0x2fb0b0,
    .biomes =
        {
            [BIOME_DESERT] = 0x9a8468,
            [BIOME_GRASSLAND] = 0x7fb04a,
            [BIOME_FOREST] = 0x35823c,
            [BIOME_MARSH] = 0x4f9868,
            [BIOME_TUNDRA] = 0x7a6354,
            [BIOME_BEACH] = 0xcdbf9a,
            [BIOME_ROCK] = 0x62544f,
            [BIOME_SNOW] = 0xeeeef2,
        },
    .strata = 0x7d5648,
    .walls = {0xb47440, 0x9c8488, 0x9c8488, 0.85F, 0.08F, 0x5c5478},
};

const struct materials BASIC_MATERIALS = {
    .shallows = ANSI_CYAN,
    .sea = ANSI_BLUE,
    .deep = ANSI_BLUE,
    .lake = ANSI_SKY,
    .biomes =
        {
            [BIOME_DESERT] = ANSI_BROWN,
            [BIOME_GRASSLAND] = ANSI_LIME,
            [BIOME_FOREST] = ANSI_GREEN,
            [BIOME_MARSH] = ANSI_CYAN,
            [BIOME_TUNDRA] = ANSI_BROWN,
            [BIOME_BEACH] = ANSI_YELLOW,
            [BIOME_ROCK] = ANSI_SILVER,
            [BIOME_SNOW] = ANSI_WHITE,
        },
    .strata = ANSI_SILVER,
};

static const struct palette PALETTES[] = {
    {.name = "natural",
     .levels = RAMP(0x21609f, 0xe6d49a, 0xa3c765, 0x7bb356, 0x579b49, 0x3c8042, 0x627c45, 0x8b8050,
                    0x967a62, 0x9d958f, 0xcbc8c8, 0xffffff),
     .basic = BASIC_LAND,
     .has_shore = true,
     .indexed = RAMP(0x005f87, 0xd7d787, 0x87d75f, 0x5faf00, 0x5f8700, 0x008700, 0x005f00, 0x5f5f00,
                     0x6c6c6c, 0x949494, 0xc6c6c6, 0xffffff),
     .materials = &TEMPERATE,
     .has_snow = true},
    {.name = "classic",
     .levels = RAMP(0x000032, 0xaaaa14, 0x009600, 0x008c00, 0x008200, 0x007800, 0x006e00, 0x646464),
     .basic = BASIC_LAND,
     .has_shore = true,
     .materials = &TEMPERATE},
    {.name = "desert",
     .levels = RAMP(0x247f9e, 0xf2e0b0, 0xe8c98c, 0xdeb070, 0xd29558, 0xc47846, 0xb05c3a, 0x94472f,
                    0xb06a45, 0xc98f5f, 0xdcb385, 0xf0dab8),
     .basic =
         RAMP(ANSI_BLUE, ANSI_WHITE, ANSI_YELLOW, ANSI_BROWN, ANSI_RED, ANSI_ORANGE, ANSI_SILVER),
     .has_shore = true,
     .materials = &ARID},
    {.name = "sand",
     .levels = RAMP(0x247f9e, 0x9a6a3c, 0xb9844a, 0xd29f5c, 0xe4b874, 0xf0d094, 0xfae8bc),
     .basic = RAMP(ANSI_BLUE, ANSI_RED, ANSI_BROWN, ANSI_YELLOW, ANSI_WHITE),
     .has_shore = true,
     .materials = &ARID},
    {.name = "arctic",
     .levels = RAMP(0x1b4f7a, 0xd8d4b0, 0xa0c46c, 0x78b460, 0x58a058, 0x408c54, 0x387858, 0x5c8050,
                    0x7d8868, 0xa6aeb8, 0xdce8f4, 0xffffff),
     .basic = RAMP(ANSI_BLUE, ANSI_LIME, ANSI_GREEN, ANSI_CYAN, ANSI_GREY, ANSI_SILVER, ANSI_AQUA,
                   ANSI_WHITE),
     .has_shore = true,
     .materials = &BOREAL,
     .has_snow = true},
    {.name = "volcanic",
     .levels = RAMP(0x1a68a4, 0xd2c49c, 0x8cc058, 0x58a546, 0x35853c, 0x4c6c3a, 0x68603f, 0x66503f,
                    0x53423e, 0x70403a, 0xa8482e, 0xf08a38),
     .basic = RAMP(ANSI_BLUE, ANSI_YELLOW, ANSI_LIME, ANSI_GREEN, ANSI_BROWN, ANSI_GREY, ANSI_RED,
                   ANSI_ORANGE),
     .has_shore = true,
     .materials = &BASALT},
    {.name = "tropical",
     .levels = RAMP(0x1878b8, 0xf6ecc4, 0xa8d85c, 0x74c44c, 0x4aac48, 0x349c48, 0x288848, 0x44884c,
                    0x709458, 0x9ca070, 0xc0b490, 0xe8dcc0),
     .basic = RAMP(ANSI_BLUE, ANSI_YELLOW, ANSI_LIME, ANSI_GREEN, ANSI_GREEN, ANSI_GREEN,
                   ANSI_BROWN, ANSI_SILVER),
     .has_shore = true,
     .indexed = RAMP(0x0087af, 0xffffd7, 0xafd75f, 0x87d700, 0x5faf00, 0x00af00, 0x008700, 0x005f00,
                     0x5f5f00, 0x6c6c6c, 0x87875f, 0xafaf87),
     .materials = &TROPICAL},
    {.name = "autumn",
     .levels = RAMP(0x235a90, 0xecdcac, 0xb0c868, 0x98b858, 0xb4b84c, 0xd0b448, 0xd89c40, 0xc88040,
                    0xa87858, 0xa49c9c, 0xccc8d0, 0xffffff),
     .basic = RAMP(ANSI_BLUE, ANSI_YELLOW, ANSI_GREEN, ANSI_BROWN, ANSI_BROWN, ANSI_RED,
                   ANSI_SILVER, ANSI_WHITE),
     .has_shore = true,
     .materials = &AUTUMNAL,
     .has_snow = true},
    {.name = "atlas",
     .levels = RAMP(0xa9d3ea, 0x6fae7f, 0x93c288, 0xbcd698, 0xe4e6a8, 0xf2d992, 0xe8bb78, 0xd69c62,
                    0xbb7e56, 0xa5735f, 0xc4aaa4, 0xf7f2f0),
     .basic = RAMP(ANSI_CYAN, ANSI_GREEN, ANSI_LIME, ANSI_YELLOW, ANSI_BROWN, ANSI_RED, ANSI_SILVER,
                   ANSI_WHITE),
     .has_shore = true,
     .has_snow = true},
    /* Blue against yellow, and lighter at every level: it needs no red or green to read. */
    {.name = "colorblind",
     .levels = RAMP(0x0a2458, 0x3f5384, 0x63688a, 0x85818a, 0xa99d82, 0xcfbb70, 0xf2dc5c, 0xfffbe0),
     .basic = RAMP(ANSI_BLUE, ANSI_GREY, ANSI_BROWN, ANSI_SILVER, ANSI_YELLOW, ANSI_WHITE),
     .has_shore = true},
    {.name = "grey",
     .levels = RAMP(0x181818, 0xffffff),
     .basic = RAMP(ANSI_BLACK, ANSI_GREY, ANSI_SILVER, ANSI_WHITE)},
    {.name = "ember",
     .levels = RAMP(0x1a1030, 0x5a1a5e, 0xb03050, 0xee6f30, 0xfbc04a, 0xfff6c8),
     .basic = RAMP(ANSI_BLACK, ANSI_MAGENTA, ANSI_RED, ANSI_ORANGE, ANSI_YELLOW, ANSI_WHITE)},
    {.name = "lagoon",
     .levels = RAMP(0x0c1c3c, 0x14507a, 0x1c8c98, 0x5cc8a8, 0xdcf5d0),
     .basic = RAMP(ANSI_BLACK, ANSI_BLUE, ANSI_SKY, ANSI_CYAN, ANSI_AQUA, ANSI_WHITE)},
    {.name = "marble",
     .levels = RAMP(0x23262e, 0x5e6470, 0xa9a8a8, 0xe2dcd2, 0xfffdf8),
     .basic = RAMP(ANSI_BLACK, ANSI_GREY, ANSI_SILVER, ANSI_WHITE)},
};

const struct palette *palette_at(int index)
{
    return index < COUNT_OF(PALETTES) ? &PALETTES[index] : NULL;
}

const char *palette_name(int index)
{
    return palette_at(index) ? PALETTES[index].name : NULL;
}

/* `place` counts stops from 0. */
static color color_between_stops(const struct ramp *ramp, float place)
{
    int before = clamp_int((int)place, 0, ramp->count - 1);
    int after = min_int(before + 1, ramp->count - 1);
    return color_mix(ramp->stops[before], ramp->stops[after], saturate(place - (float)before));
}

color ramp_color(const struct ramp *ramp, float share)
{
    return color_between_stops(ramp, share * (float)(ramp->count - 1));
}

color palette_level_color(const struct ramp *ramp, bool has_shore, bool blends, float reach,
                          int level, int levels)
{
    int first = has_shore && level > 0;
    float place = reach * (float)((level - first) * (ramp->count - 1 - first)) /
                  (float)max_int(levels - 1 - first, 1);
    return color_between_stops(ramp, (float)first + (blends ? place : roundf(place)));
}
