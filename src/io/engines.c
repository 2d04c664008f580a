#include "io/engines.h"

#include "base/memory.h"

#include <math.h>

static const struct engine ENGINES[] = {
    [ENGINE_NONE] = {.name = "none"},
    {.name = "unity",
     .format = &RAW_FORMAT,
     .features = &GEOJSON_FORMAT,
     .takes_colors = true,
     .takes_masks = true,
     .is_south_first = true,
     .has_vertices = true,
     .sizes = {33, 65, 129, 257, 513, 1025, 2049, 4097},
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
         "terrain layers in that order, and import it with Terrain Toolbox > Terrain Utilities.\n",
     .tile_instructions = "Put tile xI yJ at Position X = I * {width}, Z = -J * {length}.\n"},
    {.name = "unreal",
     .format = &PNG_FORMAT,
     .features = &GEOJSON_FORMAT,
     .takes_colors = true,
     .takes_masks = true,
     .has_vertices = true,
     .sizes = {127, 253, 505, 1009, 2017, 4033, 8129},
     .cover = COVER_APART,
     .sea_share = ENGINE_UNREAL_MIDDLE,
     .instructions = "Unreal: Landscape > Manage > New > Import from File\n"
                     "  Resolution  {columns} x {rows}\n"
                     "  Scale       X {cell_width_cm}  Y {cell_length_cm}  Z {z_scale}\n"
                     "  Location Z  {middle_cm}, which puts the sea at 0\n"
                     "The grass, rock, sand and snow images are weight maps for four layers.\n",
     .tile_instructions =
         "Import each as a landscape of its own, and not as one tiled image, at Location\n"
         "X = I * {width_cm}, Y = J * {length_cm}; or all of them in World Composition.\n"},
    {.name = "godot",
     .format = &RAW_FORMAT,
     .features = &GEOJSON_FORMAT,
     .takes_colors = true,
     .takes_masks = true,
     .needs_square_cells = true,
     .has_vertices = true,
     .sizes = {65, 129, 257, 513, 1025, 2049, 4097},
     .cover = COVER_RGBA,
     .sea_share = NAN,
     .instructions =
         "Godot with HTerrain: Terrain > Import maps; 16-bit, little-endian\n"
         "  Min height      {hterrain_low}\n"
         "  Max height      {hterrain_high}\n"
         "  Map Scale       x {cell_width}  y {hterrain_scale}  z {cell_length}\n"
         "  Its splatmap has grass, rock, sand and snow in R, G, B and A.\n"
         "Godot with Terrain3D: the Importer scene; the colour file is the color image\n"
         "  R16 Range       x {low}  y {high}\n"
         "  R16 Size        x {columns}  y {rows}\n"
         "  Import Scale    {terrain3d_scale}, which is also the length of a metre\n"
         "  Vertex Spacing  {terrain3d_spacing}\n",
     .tile_instructions =
         "Put tile xI yJ at x = I * {width}, z = J * {length}; in Terrain3D, at Import\n"
         "Position x = I * {steps}, y = J * {steps}, times the Vertex Spacing.\n"},
    {.name = "worldpainter",
     .format = &PNG_FORMAT,
     .takes_masks = true,
     .shape = SHAPE_FREE,
     .sea_share = (62.0 - ENGINE_LOWEST_BLOCK) / (ENGINE_HIGHEST_BLOCK - ENGINE_LOWEST_BLOCK),
     .instructions = "WorldPainter: File > Import > Height map\n"
                     "  From image    0 to 65535\n"
                     "  To Minecraft  -64 to 319, which spans {range} m\n"
                     "  Water level   {sea_block}\n"},
    {.name = "openttd",
     .format = &PNG_FORMAT,
     .features = &TOWN_LIST_FORMAT,
     .is_8_bit = true,
     .sizes = {64, 128, 256, 512, 1024, 2048, 4096},
     .shape = SHAPE_FREE,
     .sea_share = 0,
     .instructions = "OpenTTD: put the image in scenario/heightmap, and choose Play Heightmap\n"
                     "  Map size      {columns} x {rows}\n"
                     "  Highest peak  {peak_levels}, in levels of 50 m\n"},
    {.name = "cities2",
     .format = &PNG_FORMAT,
     .sizes = {4096},
     .shape = SHAPE_CROPPED,
     .sea_share = NAN,
     .least_range = 4096,
     .side = 14336,
     .instructions = "Cities: Skylines II: Editor > Terrain > Import Heightmap\n"
                     "  Height scale  {range}\n"
                     "  Sea level     {sea}\n"
                     "The game's map is 14336 m across, and the image shows {shown_width} m.\n"},
};

const struct engine *engine_at(int index)
{
    return index < COUNT_OF(ENGINES) ? &ENGINES[index] : NULL;
}

const char *engine_name(int index)
{
    return engine_at(index) ? ENGINES[index].name : NULL;
}
