#include "render/town/paints.h"

static const struct {
    color walls[BUILDING_COLORS], roofs[BUILDING_COLORS];
} LIVERIES[FLAVOUR_COUNT] = {
    [FLAVOUR_NORTHERN] = {{0xc04030, 0xf2ead8, 0xe8b848, 0xf2ead8},
                          {0x4c5c84, 0xc04030, 0xa83830, 0x384868}},
    [FLAVOUR_ENGLISH] = {{0xc85038, 0xf8f0e0, 0xf0c060, 0xf8f0e0},
                         {0x4c5c84, 0xc04030, 0xa83830, 0x3c6870}},
    [FLAVOUR_SOUTHERN] = {{0xfaf6ec, 0xf0c868, 0xfce8d0, 0xfaf6ec},
                          {0x3860a0, 0xb83c28, 0xc84c30, 0xa03830}},
};

static const color FABRICS[FABRIC_COUNT] = {
    [FABRIC_STONE] = 0xb8b0b0, [FABRIC_TIMBER] = 0x945830, [FABRIC_WHITE] = 0xfaf6ec,
    [FABRIC_RED] = 0xd03828,   [FABRIC_STRAW] = 0xe8c050,  [FABRIC_WINDOW] = 0xffdc68,
    [FABRIC_DOOR] = 0x402414,  [FABRIC_PLANKS] = 0xc08850,
};

static const color BASIC_FABRICS[FABRIC_COUNT] = {
    [FABRIC_WALL] = ANSI_WHITE,   [FABRIC_ROOF] = ANSI_RED,      [FABRIC_STONE] = ANSI_SILVER,
    [FABRIC_TIMBER] = ANSI_RED,   [FABRIC_WHITE] = ANSI_WHITE,   [FABRIC_RED] = ANSI_RED,
    [FABRIC_STRAW] = ANSI_BROWN,  [FABRIC_WINDOW] = ANSI_YELLOW, [FABRIC_DOOR] = ANSI_BLACK,
    [FABRIC_PLANKS] = ANSI_BROWN,
};

/* Each has its true colour, then one that 256 colours have, and one of the 16. */
static const color LANDS[LAND_USE_COUNT][TONES_NONE] = {
    [LAND_MEADOW] = {0xa0d460, 0x5faf5f, ANSI_GREEN},
    [LAND_WHEAT] = {0xd4a838, 0xd7af00, ANSI_BROWN},
    [LAND_GREENS] = {0x34702c, 0x005f00, ANSI_GREEN},
    [LAND_PLOUGHED] = {0x6c4838, 0x875f00, ANSI_RED},
    [LAND_LAVENDER] = {0x8878b8, 0x875faf, ANSI_MAGENTA},
};

static const color WAYS[WAY_KIND_COUNT][TONES_NONE] = {
    [WAY_ROAD] = {0xd0bc98, 0xd7af87, ANSI_SILVER},
    [WAY_TRACK] = {0xb89c70, 0xaf875f, ANSI_SILVER},
    [WAY_FERRY] = {0xc8e8ff, 0xafd7ff, ANSI_WHITE},
    [WAY_STREET] = {0xd0bc98, 0xd7af87, ANSI_SILVER},
    [WAY_PIER] = {0xc89860, 0xaf5f00, ANSI_BROWN},
};

/* A meadow is this much the palette's own grass. */
static const float NATIVE_GRASS = 0.3F;

static enum tones tones_of(const struct scene *scene)
{
    return scene->tones == TONES_NONE ? TONES_FULL : scene->tones;
}

color paints_fabric(const struct scene *scene, const struct building *building, enum fabric fabric)
{
    enum flavour flavour = scene->places->flavour;
    if (scene->tones == TONES_BASIC)
        return BASIC_FABRICS[fabric];
    if (fabric == FABRIC_WALL)
        return LIVERIES[flavour].walls[building->wall];
    return fabric == FABRIC_ROOF ? LIVERIES[flavour].roofs[building->roof] : FABRICS[fabric];
}

color paints_from_above(const struct scene *scene, const struct building *building)
{
    bool is_stone = building->kind == BUILDING_RUIN || building->kind == BUILDING_PILLAR;
    return paints_fabric(scene, building,
                         building_floats(building)             ? FABRIC_WHITE
                         : building->kind == BUILDING_BRIDGE   ? FABRIC_PLANKS
                         : building->kind == BUILDING_HAYSTACK ? FABRIC_STRAW
                         : is_stone                            ? FABRIC_STONE
                                                               : FABRIC_ROOF);
}

color paints_land(const struct scene *scene, enum land_use use)
{
    color tint = LANDS[land_is_field(use) ? use : LAND_MEADOW][tones_of(scene)];
    return land_is_field(use) || scene->tones != TONES_FULL
               ? tint
               : color_mix(tint, scene->materials.biomes[BIOME_GRASSLAND], NATIVE_GRASS);
}

color paints_way(const struct scene *scene, enum way_kind kind)
{
    return kind == WAY_BROOK ? scene->stream_color : WAYS[kind][tones_of(scene)];
}
