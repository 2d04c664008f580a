#include "io/engines.h"

#include "base/memory.h"

#include <math.h>

#define ONE_OVER_POWERS_OF_TWO                  \
    {                                           \
        33, 65, 129, 257, 513, 1025, 2049, 4097 \
    }

static const struct engine ENGINES[] = {
    [ENGINE_NONE] = {.name = "none"},
    {.name = "unity",
     .format = &RAW_FORMAT,
     .is_south_first = true,
     .tiles_share_edges = true,
     .sizes = ONE_OVER_POWERS_OF_TWO,
     .cover = COVER_RGBA,
     .sea_share = NAN,
     .instructions =
         "Unity: Terrain Settings > Import Raw\n"
         "  Depth            Bit 16\n"
         "  Resolution       {columns}\n"
         "  Byte Order       Windows\n"
         "  Flip Vertically  off\n"
         "  Terrain Size     X {width}  Y {range}  Z {length}\n"
         "  Position Y       {low}, so that Y is the height above sea level\n"
         "The splat image has grass, rock, sand and snow in R, G, B and A. Add four\n"
         "terrain layers in that order, and import it with Terrain Toolbox > Terrain Utilities.\n"},
    {.name = "unreal",
     .format = &PNG_FORMAT,
     .sizes = {127, 253, 505, 1009, 2017, 4033, 8129},
     .cover = COVER_APART,
     .sea_share = ENGINE_UNREAL_MIDDLE,
     .instructions = "Unreal: Landscape > Manage > New > Import from File\n"
                     "  Resolution  {columns} x {rows}\n"
                     "  Scale       X {cell_width_cm}  Y {cell_length_cm}  Z {z_scale}\n"
                     "  Location Z  {middle_cm}, which puts the sea at 0\n"
                     "The grass, rock, sand and snow images are weight maps for four layers.\n"},
    {.name = "godot",
     .format = &RAW_FORMAT,
     .tiles_share_edges = true,
     .sizes = ONE_OVER_POWERS_OF_TWO,
     .cover = COVER_RGBA,
     .sea_share = NAN,
     .instructions = "Godot (HTerrain or Terrain3D): import as 16-bit little-endian\n"
                     "  Size        {columns} x {rows}\n"
                     "  Min height  {low}\n"
                     "  Max height  {high}\n"
                     "  Ground      {width} m by {length} m\n"
                     "The splat image has grass, rock, sand and snow in R, G, B and A.\n"},
    {.name = "worldpainter",
     .format = &PNG_FORMAT,
     .shape = SHAPE_FREE,
     .sea_share = (62.0 - ENGINE_LOWEST_BLOCK) / (ENGINE_HIGHEST_BLOCK - ENGINE_LOWEST_BLOCK),
     .instructions = "WorldPainter: File > Import > Height map\n"
                     "  From image    0 to 65535\n"
                     "  To Minecraft  -64 to 319, which spans {range} m\n"
                     "  Water level   {sea_block}\n"},
    {.name = "openttd",
     .format = &PNG_FORMAT,
     .is_8_bit = true,
     .sizes = {64, 128, 256, 512, 1024, 2048, 4096},
     .shape = SHAPE_FREE,
     .sea_share = 0,
     .instructions = "OpenTTD: put the image in scenario/heightmap, and choose Play Heightmap\n"
                     "  Map size  {columns} x {rows}\n"
                     "  White     {high} m\n"},
    {.name = "cities2",
     .format = &PNG_FORMAT,
     .sizes = {4096},
     .shape = SHAPE_CROPPED,
     .sea_share = NAN,
     .least_range = 4096,
     .instructions = "Cities: Skylines II: Editor > Terrain > Import Heightmap\n"
                     "  Height scale  {range}\n"
                     "  Sea level     {sea}\n"},
};

const struct engine *engine_at(int index)
{
    return index < COUNT_OF(ENGINES) ? &ENGINES[index] : NULL;
}

const char *engine_name(int index)
{
    return engine_at(index) ? ENGINES[index].name : NULL;
}
