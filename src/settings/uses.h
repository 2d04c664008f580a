/* A use is something that a run can do, such as drawing voxels. Each setting lists the uses that it
 * affects; if a run has none of them, the user is told that the setting has no effect. */
#ifndef FJELL_SETTINGS_USES_H
#define FJELL_SETTINGS_USES_H

#include "base/buffer.h"

#include <stdint.h>

/* Each row's text completes the note "--OPTION has no effect here; it needs ...". */
// clang-format off
#define EACH_USE(ROW)                                                                 \
    ROW(EXPLORER,      "the explorer")                                                \
    ROW(PRINT,         "fjell print")                                                 \
    ROW(INFO,          "fjell info")                                                  \
    ROW(EXPORT,        "fjell export")                                                \
    ROW(SEEDS,         "fjell info, export or print")                                 \
    ROW(CHOSEN_VIEW,   "a picture, or an export without --for")                       \
    ROW(CHOSEN_LAYER,  "a map or voxels, without --for")                              \
    ROW(CHOSEN_FORMAT, "a file to read, or an export without --for")                  \
    ROW(FRAMES,        "fjell export --frames")                                       \
    ROW(FILE,          "an elevation file")                                           \
    ROW(BARE_SAMPLES,  "a raw file to read, or to write without --for")               \
    ROW(INTEGERS,      "heights that are written as integers")                        \
    ROW(DEPTHS,        "heights in PNG or .raw, without --for")                       \
    ROW(NUMBERS,       "a PNG of --map slope, flow, biome or water")                  \
    ROW(REGION,        "an exported map")                                             \
    ROW(PLACE,         "--zoom and no --region, or a view that is not a map")         \
    ROW(ZOOM,          "a map without --region, or voxels")                           \
    ROW(VOXELS,        "voxels")                                                      \
    ROW(FLIGHT,        "flight")                                                      \
    ROW(LANDMARKS,     "flight over land that fjell has made")                        \
    ROW(MUSIC,         "voxels with --audio")                                         \
    ROW(MESH,          "a mesh")                                                      \
    ROW(SUN,           "light and shade, as in --map relief")                         \
    ROW(COLORS,        "a picture in the land's own colours")                         \
    ROW(LEVELS,        "a map or a picture of levels")                                \
    ROW(COVER,         "what covers the ground, as in --map biome")                   \
    ROW(SNOW_LINE,     "a file's levels")                                             \
    ROW(DUNES,         "--dunes")                                                     \
    ROW(RIVERS,        "a map or a picture with rivers")                              \
    ROW(SEA,           "something that shows the sea")                                \
    ROW(CHANCE,        "something random, such as --erosion")                         \
    ROW(DETAIL,        "a picture that is finer than the world's grid")               \
    ROW(DISTANCES,     "something with a scale or with slopes")                       \
    ROW(METRES,        "heights in metres, or something with slopes")                 \
    ROW(OVERLAYS,      "a map in colour, such as --map relief")                       \
    ROW(SCALE_BAR,     "a map in colour that is not cut into tiles")                  \
    ROW(LETTERING,     "an exported map in colour that is not cut into tiles")        \
    ROW(GRID_ROOM,     "voxels or a map in colour, with enough pixels for its cells") \
    ROW(GRID,          "--grid hex or --grid square")                                 \
    ROW(GRID_LABELS,   "--grid hex or --grid square on one exported map")             \
    ROW(HEXES,         "--grid hex")                                                  \
    ROW(UNITS,         "a scale bar, a legend of a grid, or --style")                 \
    ROW(STYLE,         "an exported picture, without --for")                          \
    ROW(TITLE,         "--style ink or atlas, or --format key")                       \
    ROW(INK,           "--style ink")                                                 \
    ROW(WALK,          "--walk-weight above 0")                                       \
    ROW(PERLIN,        "a landscape or marble")                                       \
    ROW(WORLEY,        "--cells-weight above 0")                                      \
    ROW(WORLEY_ORDER,  "--cells-weight above 0, or the cells texture")                \
    ROW(EROSION,       "--erosion above 0")                                           \
    ROW(PRESET,        "a new world, and not a file or --resume")                     \
    ROW(PLACES,        "something that shows or lists places")                        \
    ROW(PLACE_MARKS,   "a landscape, in colour or in fjell info")                    \
    ROW(SHORE,         "--sea above 0")
// clang-format on

#define USE_INDEX(NAME, wanted) USE_##NAME,
enum use { EACH_USE(USE_INDEX) USE_COUNT };

typedef uint64_t use_set;
#define USE(NAME) ((use_set)1 << USE_##NAME)

/* What would make a setting with those uses take effect. */
void uses_describe(use_set uses, struct buffer *out);

#endif
