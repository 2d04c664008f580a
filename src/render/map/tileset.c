#include "render/map/tileset.h"

#include "base/memory.h"
#include "base/random.h"
#include "render/town/paints.h"

/* The share of the ground's pixels that are speckled, and by how much they differ. */
static const float SPECKLES = 0.1F, SPECKLE_CONTRAST = 0.09F, FOREST_FLOOR = 0.55F;

/* As shares of the way from a dry corner to a wet one. */
static const float WATERLINE = 0.5F, BANK = 0.1F, SURF = 0.12F;
static const float SURF_WHITENESS = 0.45F, RIPPLE_WHITENESS = 0.18F, BANK_SHADE = 0.8F,
                   RIPPLES = 0.03F;

/* In pixels. */
static const float RIVER_HALF_WIDTH = 2, ROAD_HALF_WIDTH = 1.5F;
static const float CASING_SHADE = 0.7F;

enum { ICON_ROWS = 14 };

/* An icon stands on the bottom row of its tile, in the middle. Each letter is a colour of INKS. */
// clang-format off
static const char *const ICONS[TILE_COUNT - TILE_TREE][ICON_ROWS] = {
    [TREE_PINE] = {
        "    gG    ", "    gG    ", "   ggGG   ", "  gggGGG  ", "   ggGG   ", "  gggGGG  ",
        " ggggGGGG ", "  gggGGG  ", " ggggGGGG ", "gggggGGGGG", "    tt    ", "    tt    "},
    [TREE_BROADLEAF] = {
        "   llgg   ", " lllllggG ", " llllgggG ", "llllggggGG", "lllggggGGG", "lgggggGGGG",
        " ggggGGGG ", "  GGGGGG  ", "    tt    ", "    tt    ", "   tttt   "},
    [TREE_PALM] = {
        "  ll  gg  ", " lllgggGG ", "ll lggG GG", "l lgttGG G", "  l tt G  ", "     tt   ",
        "     tt   ", "     tt   ", "    tt    ", "    tt    "},
    [TREE_CACTUS] = {
        "   lg   ", "   lg lg", "lg lg lg", "lg lg lg", "lg lgggG", "llllg   ", "   lg   ",
        "   lg   ", "   lg   "},
    [TREE_FRUIT] = {
        "  llgg  ", " lrllgG ", "lllggrGG", "lrggGGGG", " ggrGGG ", "   tt   ", "   tt   "},
    [TILE_HILL - TILE_TREE] = {
        "     hhHH     ", "   hhhhhHHH   ", "  hhhhhhhHHH  ", " hhhhhhhhHHHH ", "hhhhhhhhHHHHHH",
        "              ", "              "},
    [TILE_MOUNTAIN - TILE_TREE] = {
        "       sS       ", "      ssSS      ", "      ssSS      ", "     sssSSS     ",
        "    ssssSSSS    ", "    sssSSSSS    ", "   ssssSSSsSS   ", "  ssssssSssSSS  ",
        "  sssssSSssSSS  ", " sssssSSssssSSS ", "ssssssSsssssSSSS", "sssssSSssssSSSSS"},
    [TILE_SNOWY_MOUNTAIN - TILE_TREE] = {
        "       wW       ", "       wW       ", "      wwWW      ", "     wwwWWW     ",
        "     wwwWWW     ", "    wwswWSWW    ", "    wsssSSSS    ", "   ssssSSSSSS   ",
        "  sssssSSSsSSS  ", "  ssssssSssSSS  ", " ssssssSSssSSSS ", " sssssSSssssSSS ",
        "ssssssSsssssSSSS", "sssssSSssssSSSSS"},
    [TILE_BUILT - TILE_TREE + PLACE_TOWN] = {
        "       bB       ", "       bB       ", "      bbBB      ", "      wwWW      ",
        "      wdWW      ", "  rrR wwWW rrR  ", " rrrRRwwWWrrrRR ", "rrrrRRRwWrrrrRRR",
        " wwwWWwwWWwwwWW ", " wdwWWwwWWwdwWW ", " wwwWWwddWwwwWW ", " wwdWWwddWwwdWW "},
    [TILE_BUILT - TILE_TREE + PLACE_VILLAGE] = {
        "        rrR   ", "       rrrRR  ", "  rrR rrrrRRR ", " rrrRR wwwWW  ", "rrrrRRRwdwWW  ",
        " wwwWW wwwWW  ", " wdwWW        ", " wdwWW        ", "              "},
    [TILE_BUILT - TILE_TREE + PLACE_RUIN] = {
        "sS          ", "ssS      sS ", "sdS      sS ", "ssSs    ssSS", "ssSssS  sdSS",
        "ssSddSs ssSS", "ssSddSssssSS", "            "},
    [TILE_BUILT - TILE_TREE + PLACE_TOWER] = {
        "s ss S", "ssssSS", "ssssSS", " ssSS ", " sdSS ", " ssSS ", " ssSS ", " ssSS ", " sddS ",
        "ssddSS", "      "},
    [TILE_BUILT - TILE_TREE + PLACE_MINE] = {
        "    ssSS    ", "  ssssSSSS  ", " ssttttttSS ", " sstddddtSS ", "ssstddddtSSS",
        "ssstddddtSSS", "            "},
    [TILE_BUILT - TILE_TREE + PLACE_LIGHTHOUSE] = {
        "  rR  ", " rrRR ", " yyyy ", "dddddd", " wwWW ", " wwWW ", " rrRR ", " rrRR ", " wwWW ",
        "wwwWWW", "wwddWW", "      "},
};
// clang-format on

static const color INKS[] = {
    ['l'] = 0x68b048, ['g'] = 0x388440, ['G'] = 0x1c5830, ['t'] = 0x684020,
    ['h'] = 0xa8a868, ['H'] = 0x788050, ['s'] = 0xb0a8a8, ['S'] = 0x686478,
    ['w'] = 0xfaf6ec, ['W'] = 0xb8b8d0, ['r'] = 0xd04830, ['R'] = 0x903028,
    ['b'] = 0x5870a8, ['B'] = 0x384870, ['d'] = 0x382418, ['y'] = 0xffe070,
};

static float chance_at(int tile, struct offset at)
{
    return random_share(random_point(random_column(at.x), random_row(at.y, (uint32_t)tile)));
}

static color ground_pixel(const struct scene *scene, int tile, struct offset at)
{
    float chance = chance_at(tile, at);
    const color *biomes = scene->materials.biomes;
    int biome = (tile - TILE_GROUND) / 2;
    /* A forest's floor is paler than its canopy, so that its trees show. */
    color tint =
        color_mix(biomes[biome], biomes[BIOME_GRASSLAND], biome == BIOME_FOREST ? FOREST_FLOOR : 0);
    return chance >= SPECKLES
               ? tint
               : color_mix(tint, chance < SPECKLES / 2 ? ANSI_BLACK : ANSI_WHITE, SPECKLE_CONTRAST);
}

static color water_pixel(const struct scene *scene, int tile, struct offset at)
{
    int corners = tile % TILESET_COLUMNS, first = tile - corners;
    float east = ((float)at.x + 0.5F) / TILE_PIXELS, south = ((float)at.y + 0.5F) / TILE_PIXELS;
    float wetness = mix(mix((float)(corners & 1), (float)(corners >> 1 & 1), east),
                        mix((float)(corners >> 2 & 1), (float)(corners >> 3 & 1), east), south) -
                    WATERLINE;
    color water =
        first == TILE_LAKE ? scene->stream_color : scene->sea_colors[first == TILE_SEA ? 0 : 2];
    if (wetness < 0)
        return first == TILE_DEEP_SEA || wetness < -BANK
                   ? COLOR_CLEAR
                   : color_scale(scene->materials.biomes[BIOME_BEACH],
                                 first == TILE_LAKE ? BANK_SHADE : 1);
    if (wetness < SURF && first != TILE_DEEP_SEA)
        return color_mix(water, ANSI_WHITE, SURF_WHITENESS);
    return chance_at(first, (struct offset){at.x / 3, at.y}) < RIPPLES
               ? color_mix(water, ANSI_WHITE, RIPPLE_WHITENESS)
               : water;
}

static color line_pixel(const struct scene *scene, int tile, struct offset at)
{
    float x = (float)at.x + 0.5F - TILE_PIXELS / 2.F, y = (float)at.y + 0.5F - TILE_PIXELS / 2.F,
          distance = length_of(x, y), along;
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        struct vec2 way = side_direction(side);
        if (tile % TILESET_COLUMNS >> side & 1)
            distance = min_float(distance, distance_to_segment(x, y, (float)way.x * TILE_PIXELS,
                                                               (float)way.y * TILE_PIXELS, &along));
    }
    bool is_river = tile < TILE_ROAD;
    float margin = distance - (is_river ? RIVER_HALF_WIDTH : ROAD_HALF_WIDTH);
    color tint = is_river ? scene->stream_color : paints_way(scene, WAY_ROAD);
    return margin < 0 ? tint : margin < 1 ? color_scale(tint, CASING_SHADE) : COLOR_CLEAR;
}

static color icon_pixel(int tile, struct offset at)
{
    const char *const *rows = ICONS[tile - TILE_TREE];
    int height = 0;
    while (height < ICON_ROWS && rows[height])
        height++;
    int row = at.y - (TILE_PIXELS - 1 - height);
    if (row < 0 || row >= height)
        return COLOR_CLEAR;
    int width = (int)strlen(rows[row]), column = at.x - (TILE_PIXELS - width) / 2;
    return column < 0 || column >= width || rows[row][column] == ' ' ? COLOR_CLEAR
                                                                     : INKS[(int)rows[row][column]];
}

void tileset_draw(const struct scene *scene, const struct picture *picture)
{
    struct offset pixel;
    RECT_EACH (pixel, ((struct rect){0, 0, picture->width, picture->height})) {
        int tile = pixel.y / TILE_PIXELS * TILESET_COLUMNS + pixel.x / TILE_PIXELS;
        struct offset at = {pixel.x % TILE_PIXELS, pixel.y % TILE_PIXELS};
        picture_row(picture, pixel.y)[pixel.x] = tile < TILE_SEA     ? ground_pixel(scene, tile, at)
                                                 : tile < TILE_RIVER ? water_pixel(scene, tile, at)
                                                 : tile < TILE_TREE  ? line_pixel(scene, tile, at)
                                                                     : icon_pixel(tile, at);
    }
}
