#include "render/town/sprites.h"

/* The paint codes are in CODES. A small thing has no far sprite, and is not shown from afar. */
// clang-format off
static const struct {
    struct sprite far, near;
} SPRITES[BUILDING_KIND_COUNT] = {
    [BUILDING_COTTAGE] = {
        .far = {{{"/\\\\", "RRR"},
                 {"|n|",   "WDV"}}},
        .near = {{{"  _||__  ",   "  iSSii  "},
                  {" /\\====\\ ", " rRRRRRr "},
                  {"/..\\====\\", "rWWRRRRRR"},
                  {"|[]|H [] ",   "WGGWDVGGV"}}},
    },
    [BUILDING_HOUSE] = {
        .far = {{{"/\\=\\", "RRRR"},
                 {"[]n|",   "WWVV"}}},
        .near = {{{"  _____||_  ",   "  iiiiiSSi  "},
                  {" /\\=======\\ ", " rRRRRRRRRr "},
                  {"/()\\=======\\", "rWWRRRRRRRRR"},
                  {"|[]|[] H []|",   "WGGWGGVDVGGV"}}},
    },
    [BUILDING_LONGHOUSE] = {
        .far = {{{"/\\==\\", "RRRRR"},
                 {"[]n.|",   "WWDVV"}}},
        .near = {{{"  __||_______  ",   "  iiSSiiiiiii  "},
                  {" /\\==========\\ ", " rRRRRRRRRRRRr "},
                  {"/..\\==========\\", "rWWRRRRRRRRRRRR"},
                  {"|[]| [] H [] .|",   "WGGWVGGVDVGGVVV"}}},
    },
    [BUILDING_TOWNHOUSE] = {
        .far = {{{"/\\=\\", "RRRR"},
                 {"[]::",   "WWVV"},
                 {"[]n|",   "WWDV"}}},
        .near = {{{"  _||____  ",   "  iSSiiii  "},
                  {" /\\======\\ ", " rRRRRRRRr "},
                  {"/()\\======\\", "rWWRRRRRRRR"},
                  {"|[]|[]  []|",   "WGGWGGVVGGV"},
                  {"|  |[] H  |",   "WWWWGGVDVVV"}}},
    },
    [BUILDING_BARN] = {
        .far = {{{"/\\#\\", "RRRR"},
                 {"|X||",   "TDUU"}}},
        .near = {{{"  ______   ",   "  iiiiii   "},
                  {" /\\######\\ ", " rRRRRRRRr "},
                  {"/oo\\######\\", "rTTRRRRRRRR"},
                  {"|XX||||||||",   "TDDTUUUUUUU"}}},
    },
    [BUILDING_CHURCH] = {
        .far = {{{"/\\    ", "FF    "},
                 {"||/==\\", "ABFFFF"},
                 {"n| []|",  "ABAGGB"}}},
        .near = {{{" +            ",  " y            "},
                  {" /\\           ", " RR           "},
                  {"/  \\          ", "RRRR          "},
                  {"|()|________  ",  "ADDBiiiiiiii  "},
                  {"|  |========\\ ", "AAABRRRRRRRRr "},
                  {"|  |=========\\", "AAABRRRRRRRRRR"},
                  {"|HH| A  A  A |",  "ADDBBGBBGBBGBB"}}},
    },
    [BUILDING_WINDMILL] = {
        .far = {{{"\\ /", "i i"},
                 {" X ",  " R "},
                 {"/n\\", "iWi"}}},
        .near = {{{"\\\\      //",  "ii      ii"},
                  {" \\\\ /\\ // ", " ii RR ii "},
                  {"  \\\\()//  ",  "  iiTTii  "},
                  {"  //  \\\\  ",  "  iiWVii  "},
                  {" //[]  \\\\ ",  " iiGGVVii "},
                  {"//|    |\\\\",  "iiWWWVVVii"},
                  {"  | HH |  ",    "  WWDDVV  "}}},
    },
    [BUILDING_WELL] = {
        .near = {{{"/==\\", "RRRR"},
                  {"|..|",  "tttt"},
                  {"(__)",  "SSZZ"}}},
    },
    [BUILDING_HAYSTACK] = {
        .near = {{{" /|\\ ",  " hHh "},
                  {"//|\\\\", "HHHHH"}}},
    },
    [BUILDING_RUIN] = {
        .far = {{{"/|  n", "SS  Z"},
                 {"|n._|", "SDZZZ"}}},
        .near = {{{" /\\          |_n_|",  " SS          SSSZZ"},
                  {"/  \\_        | 0 |",  "SSSSi        SSDZZ"},
                  {"|()| |_      |:  |",   "SDDSZZi      SSSZZ"},
                  {"|: |.: |__  _| :.|",   "SSSSZZZZii  iSSSZZ"},
                  {"|/\\|: .:.:||:|/\\ |", "SDDSZZZZZZZZZSDDZZ"}}},
    },
    [BUILDING_PILLAR] = {
        .near = {{{",.   ", "SZ   "},
                  {"||   ", "SZ   "},
                  {"||_[]", "SZiSZ"}}},
    },
    [BUILDING_TOWER] = {
        .far = {{{"/\\", "RR"},
                 {"[]",  "SZ"},
                 {"||",  "SZ"}}},
        .near = {{{"   |>>  ",   "   tFF  "},
                  {"  /\\/\\  ", "  RRRR  "},
                  {" /====\\ ",  " RRRRRR "},
                  {"|[]||[]|",   "TDDTUDDU"},
                  {" |: .:| ",   " SSSZZZ "},
                  {" |.[] | ",   " SSDDZZ "},
                  {" |:HH.| ",   " SSDDZZ "}}},
    },
    [BUILDING_MINE] = {
        .far = {{{" /X\\", " TUU"},
                 {".|#|",  "STDU"}}},
        .near = {{{"         (+)   ",  "         TUT   "},
                  {"         /X\\   ", "         ttt   "},
                  {"   .:.  /=X=\\  ", "   sSs  RRRRR  "},
                  {" .:%:%:.|/##\\| ", " sSSSZZZTDDDDU "},
                  {":%::%:%:||##||o",  "SSSSZZZZTTDDUUZ"}}},
    },
    [BUILDING_LIGHTHOUSE] = {
        .far = {{{"-()-", "yGGy"},
                 {" || ", " FF "},
                 {" || ", " AB "}}},
        .near = {{{"     /\\     ", "     FF     "},
                  {"- = [()] = -",  "y y GGGG y y"},
                  {"   ======   ",  "   DDDDDD   "},
                  {"    |  |    ",  "    AAAB    "},
                  {"    |##|    ",  "    FFFF    "},
                  {"   /    \\   ", "   AAAABB   "},
                  {"   |#HH#|   ",  "   FFDDFF   "}}},
    },
    
    [BUILDING_SAILBOAT] = {
        .far = {{{" |\\ ", " AB "},
                 {"\\__/", "tTUt"}}},
        .near = {{{"    |>   ",  "    tF   "},
                  {"   /|\\   ", "   AAB   "},
                  {"  / | \\  ", "  AAABB  "},
                  {" /__|__\\ ", " AAAABBB "},
                  {"\\=======/", "tTTTTTUUt"}}},
    },
    [BUILDING_ROWBOAT] = {
        .near = {{{"\\=o==/", "tTTTUt"}}},
    },
};
// clang-format on

/* `cover` is how much of the cell's paper the fabric takes. With none, the glyph alone is drawn. */
static const struct {
    int code;
    enum fabric fabric;
    float cover;
    bool is_shaded;
} CODES[] = {
    {'W', FABRIC_WALL, 1, false},     {'V', FABRIC_WALL, 1, true},
    {'R', FABRIC_ROOF, 1, false},     {'r', FABRIC_ROOF, 0.55F, false},
    {'S', FABRIC_STONE, 1, false},    {'Z', FABRIC_STONE, 1, true},
    {'s', FABRIC_STONE, 0.5F, false}, {'T', FABRIC_TIMBER, 1, false},
    {'U', FABRIC_TIMBER, 1, true},    {'t', FABRIC_TIMBER, 0, false},
    {'A', FABRIC_WHITE, 1, false},    {'B', FABRIC_WHITE, 1, true},
    {'i', FABRIC_WHITE, 0, false},    {'F', FABRIC_RED, 1, false},
    {'H', FABRIC_STRAW, 1, false},    {'h', FABRIC_STRAW, 0.5F, false},
    {'G', FABRIC_WINDOW, 1, false},   {'y', FABRIC_WINDOW, 0, false},
    {'D', FABRIC_DOOR, 1, false},
};

/* Ink is the paper mixed toward one of these, whichever shows. Outlines are stronger than infill.
 */
static const color DARK_INK = 0x301810, LIGHT_INK = 0xfff0e0;
static const float OUTLINE_CONTRAST = 0.8F, INFILL_CONTRAST = 0.42F;
enum { PALE_PAPER = 150 };

const struct sprite *sprites_of(enum building_kind kind, bool is_near)
{
    const struct sprite *sprite = is_near ? &SPRITES[kind].near : &SPRITES[kind].far;
    return sprite->rows[0][0] ? sprite : NULL;
}

void sprites_paint(const struct scene *scene, const struct building *building, char glyph,
                   char code, bool is_mirrored, struct cell *cell)
{
    int row = 0;
    while (CODES[row].code != code)
        row++;
    color tint = paints_fabric(scene, building, CODES[row].fabric);
    /* A mirror puts the other wall in the light. */
    bool is_wall = strchr("WVSZTUAB", code);
    if (CODES[row].is_shaded != (is_mirrored && is_wall) && scene->tones != TONES_BASIC)
        tint = color_multiply(tint, PAINTS_SHADE);
    if (CODES[row].cover == 0) {
        *cell = scene_cell(scene, glyph, tint, cell->paper);
        return;
    }
    bool is_pale = color_brightness(tint) > PALE_PAPER;
    color ink = scene->tones == TONES_BASIC
                    ? is_pale ? ANSI_BLACK : ANSI_WHITE
                    : color_mix(tint, is_pale ? DARK_INK : LIGHT_INK,
                                strchr("=#.:%", glyph) ? INFILL_CONTRAST : OUTLINE_CONTRAST);
    *cell = scene_cell(scene, glyph, ink,
                       scene->tones == TONES_FULL ? color_mix(cell->paper, tint, CODES[row].cover)
                                                  : tint);
}
