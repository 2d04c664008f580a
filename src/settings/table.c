/* The one table of settings. It drives parsing, --help, the settings panel, shell completion and
 * what an exported file stores. */
#include "base/memory.h"
#include "places/language.h"
#include "settings/setting.h"

#include "base/parallel.h"
#include "io/engines.h"
#include "io/format.h"
#include "render/layers/layer.h"
#include "render/print/paper.h"
#include "settings/preset.h"
#include "terrain/generate/outline.h"
#include "terrain/noise/perlin.h"
#include "terrain/noise/worley.h"

#include <float.h>

#define CHOICES(function, ...)                                \
    static const char *function(int index)                    \
    {                                                         \
        static const char *const NAMES[] = {__VA_ARGS__};     \
        return index < COUNT_OF(NAMES) ? NAMES[index] : NULL; \
    }

CHOICES(bounds_name, [BOUNDS_CLAMP] = "clamp", [BOUNDS_FREE] = "free")
CHOICES(grid_name, [GRID_NONE] = "none", [GRID_HEX] = "hex", [GRID_SQUARE] = "square")
CHOICES(glyphs_name, [GLYPHS_AUTO] = "auto", [GLYPHS_ASCII] = "ascii", [GLYPHS_BLOCKS] = "blocks",
        [GLYPHS_PIXELS] = "pixels")
CHOICES(colors_name, [COLORS_AUTO] = "auto", [COLORS_TRUE] = "truecolor", [COLORS_256] = "256",
        [COLORS_16] = "16", [COLORS_NONE] = "none")
CHOICES(byte_order_name, [BYTES_LITTLE] = "little", [BYTES_BIG] = "big")
CHOICES(height_unit_name, [HEIGHT_UNIT_AUTO] = "auto", [HEIGHT_UNIT_METRES] = "m",
        [HEIGHT_UNIT_FEET] = "ft")
CHOICES(hexes_name, [HEXES_POINTY] = "pointy", [HEXES_FLAT] = "flat")
CHOICES(units_name, [UNITS_KM] = "km", [UNITS_MILES] = "miles")
CHOICES(depth_name, [DEPTH_8] = "8", [DEPTH_16] = "16")

#define FIELD(type_, member) .type = &TYPE_##type_, .offset = offsetof(struct settings, member)
#define IN(group_, stage_) .group = GROUP_##group_, .stage = STAGE_##stage_
#define GIVEN_FLAG(member) .given_flag = offsetof(struct settings, member)
#define FROM(low, high, by) .min = (low), .max = (high), .step = (by)

enum {
    LAND = KIND_LAND,
    LAND_OR_FILE = KIND_LAND | KINDS_OF_FILE,
    ERODED = KIND_LAND | KIND_ERODED_FILE,
    WALKED = KIND_LAND | KIND_WALK,
    NOISY = KIND_LAND | KIND_TEXTURE,
    ROUGH = NOISY | KIND_ERODED_FILE,
    GENERATED = KIND_LAND | KIND_WALK | KIND_TEXTURE,
};

// clang-format off
static const struct setting TABLE[] = {
    {"preset", "NAME", "island", "a named set of the other settings",
     FIELD(CHOICE, document.preset), IN(WORLD, HEIGHTS), GENERATED, .choice = preset_name,
     .uses = USE(PRESET), .if_missing = "island"},
    {"seed", "NUMBER|TEXT", NULL, "which world; random if absent",
     FIELD(SEED, document.seed), IN(WORLD, HEIGHTS), .uses = USE(CHANCE),
     GIVEN_FLAG(document.names_seed)},
    {"seeds", "A..B", NULL, "each of these in turn, for info, export and print",
     FIELD(SEEDS, seeds), IN(WORLD, NONE), FROM(1, 1000000, 0),
     .uses = USE(SEEDS)},
    {"resume", NULL, "no", "start from the explorer's last world and view",
     FIELD(FLAG, resumes), IN(WORLD, NONE)},
    {"variety", "X", "1", "how far the seed changes the preset; 0 is off",
     FIELD(REAL, document.recipe.variety), IN(WORLD, HEIGHTS), LAND, FROM(0, 1, 0.25),
     .uses = USE(PRESET), .if_missing = "0"},
    {"size", "N|WxH", "1024", "cells in the world's grid, or in a raw file",
     FIELD(SIZE, document.recipe.size), IN(WORLD, HEIGHTS), GENERATED | ERODED,
     FROM(1, READING_MAX_SAMPLES, 0),
     .unit = "cells", .if_missing = "1024", GIVEN_FLAG(document.overrides.size)},
    {"wrap", NULL, "no", "tile without a seam, and scroll round for ever",
     FIELD(FLAG, document.recipe.wrap), IN(WORLD, HEIGHTS), GENERATED, .if_missing = "no"},
    {"sea", "PERCENT", "66", "share of the world under water",
     FIELD(REAL, document.recipe.sea), IN(WORLD, HEIGHTS), LAND_OR_FILE, FROM(0, 100, 2),
     .unit = "%",
     .uses = USE(SEA), .if_missing = "66", GIVEN_FLAG(document.overrides.sea)},
    {"levels", "N", "12", "height levels",
     FIELD(INTEGER, document.recipe.levels), IN(WORLD, LEVELS), FROM(2, RECIPE_MAX_LEVELS, 1),
     .uses = USE(LEVELS), .if_missing = "12"},
    {"palette", "NAME|#rrggbb,...", "natural", "colours, or a list of your own from the lowest up",
     FIELD(PALETTE, view.look.palette), IN(WORLD, LOOK), .choice = palette_name,
     .uses = USE(COLORS),
     .if_missing = "natural"},
    {"generator", "NAME", "land", "how the ground is made",
     FIELD(CHOICE, document.recipe.generator), IN(WORLD, HEIGHTS), GENERATED,
     .choice = generator_name,
     .if_missing = "land"},

    {"steps", "N", "380", "steps that each walker takes",
     FIELD(LONG, document.recipe.steps), IN(WALK, HEIGHTS), WALKED, FROM(0, RECIPE_MAX_STEPS, 0),
     .uses = USE(WALK), .if_missing = "380"},
    {"walkers", "N", "12", "walkers",
     FIELD(INTEGER, document.recipe.walkers), IN(WALK, HEIGHTS), WALKED, FROM(1, 100000, 1),
     .uses = USE(WALK), .if_missing = "12"},
    {"bounds", "NAME", "free", "whether the edge holds a walker or lets it leave",
     FIELD(CHOICE, document.recipe.bounds), IN(WALK, HEIGHTS), WALKED, .choice = bounds_name,
     .uses = USE(WALK), .if_missing = "free"},

    {"octaves", "N", "8", "layers of ever finer noise",
     FIELD(INTEGER, document.recipe.octaves), IN(NOISE, HEIGHTS), ROUGH,
     FROM(1, PERLIN_MAX_OCTAVES, 1),
     .uses = USE(PERLIN), .if_missing = "8"},
    {"persistence", "X", "0.55", "strength of each octave against the last",
     FIELD(REAL, document.recipe.persistence), IN(NOISE, HEIGHTS), ROUGH, FROM(0, 1, 0.05),
     .uses = USE(PERLIN), .if_missing = "0.55"},
    {"cells", "N", "5", "Worley cells along the shorter side",
     FIELD(INTEGER, document.recipe.cells), IN(NOISE, HEIGHTS), NOISY, FROM(1, 4096, 1),
     .uses = USE(WORLEY),
     .if_missing = "5"},
    {"order", "N", "1", "measure to the Nth nearest Worley point",
     FIELD(INTEGER, document.recipe.order), IN(NOISE, HEIGHTS), NOISY, FROM(1, WORLEY_MAX_ORDER, 1),
     .uses = USE(WORLEY_ORDER), .if_missing = "1"},
    {"walk-weight", "X", "1", "how much the walks shape the land",
     FIELD(REAL, document.recipe.walk_weight), IN(NOISE, HEIGHTS), LAND, FROM(0, 4, 0.1),
     .if_missing = "1"},
    {"hills-weight", "X", "1", "how much plain noise shapes land and coast",
     FIELD(REAL, document.recipe.hills_weight), IN(NOISE, HEIGHTS), LAND, FROM(0, 4, 0.1),
     .if_missing = "1"},
    {"ridges-weight", "X", "1", "how much ridged noise raises ranges",
     FIELD(REAL, document.recipe.ridges_weight), IN(NOISE, HEIGHTS), LAND, FROM(0, 4, 0.1),
     .if_missing = "1"},
    {"cells-weight", "X", "0", "how much Worley noise breaks the land up",
     FIELD(REAL, document.recipe.cells_weight), IN(NOISE, HEIGHTS), LAND, FROM(0, 4, 0.1),
     .if_missing = "0"},
    {"warp-weight", "X", "1", "how much noise bends everything",
     FIELD(REAL, document.recipe.warp_weight), IN(NOISE, HEIGHTS), LAND, FROM(0, 4, 0.1),
     .if_missing = "1"},

    {"extent", "KM", "20", "length of the world's longer side",
     FIELD(REAL, document.recipe.extent), IN(LAND, LEVELS), FROM(0.01, 50000, 0), .unit = "km",
     .uses = USE(DISTANCES), .if_missing = "20", GIVEN_FLAG(document.overrides.extent)},
    {"relief", "METRES", "1800", "height of the summit",
     FIELD(REAL, document.recipe.relief), IN(LAND, HEIGHTS), FROM(0, 30000, 100), .unit = "m",
     .uses = USE(METRES), .if_missing = "1800", GIVEN_FLAG(document.overrides.relief)},
    {"gather", "X", "1", "how strongly land keeps to the middle",
     FIELD(REAL, document.recipe.gather), IN(LAND, HEIGHTS), LAND, FROM(0, 1, 0.1),
     .if_missing = "1"},
    {"outline", "NAME", "round", "the broad shape of the land",
     FIELD(CHOICE, document.recipe.outline), IN(LAND, HEIGHTS), LAND, .choice = outline_name,
     .uses = USE(WALK), .if_missing = "round"},
    {"lowlands", "X", "1", "plains, foothills, beaches and meanders; 0 is off",
     FIELD(REAL, document.recipe.lowlands), IN(LAND, HEIGHTS), LAND, FROM(0, 3, 0.25),
     .if_missing = "0"},
    {"erosion", "X", "1", "how far rivers have worn the land; 0 is off",
     FIELD(REAL, document.recipe.erosion), IN(LAND, HEIGHTS), LAND_OR_FILE, FROM(0, 2, 0.1),
     .if_missing = "1"},
    {"plains", "X", "0.5", "flood plains and deltas",
     FIELD(REAL, document.recipe.plains), IN(LAND, HEIGHTS), ERODED, FROM(0, 1, 0.1),
     .uses = USE(EROSION),
     .if_missing = "0.5"},
    {"lakes", "X", "0.5", "how many valleys hold a lake",
     FIELD(REAL, document.recipe.lakes), IN(LAND, HEIGHTS), LAND, FROM(0, 2, 0.1),
     .uses = USE(EROSION),
     .if_missing = "0.5"},
    {"glaciers", "X", "0", "wide valleys, drowned into fjords",
     FIELD(REAL, document.recipe.glaciers), IN(LAND, HEIGHTS), ERODED, FROM(0, 1, 0.1),
     .uses = USE(EROSION),
     .if_missing = "0"},
    {"mesas", "X", "0", "a plateau with stepped cliffs",
     FIELD(REAL, document.recipe.mesas), IN(LAND, HEIGHTS), ERODED, FROM(0, 1, 0.1),
     .if_missing = "0"},
    {"dunes", "X", "0", "sand dunes across the wind",
     FIELD(REAL, document.recipe.dunes), IN(LAND, HEIGHTS), LAND, FROM(0, 1, 0.1),
     .if_missing = "0"},
    {"volcano", "X", "0", "a cone with a crater",
     FIELD(REAL, document.recipe.volcano), IN(LAND, HEIGHTS), LAND, FROM(0, 1, 0.1),
     .if_missing = "0"},
    {"reef", "X", "0", "a barrier reef round a lagoon; more has more islets",
     FIELD(REAL, document.recipe.reef), IN(LAND, HEIGHTS), LAND, FROM(0, 1, 0.1),
     .uses = USE(SHORE),
     .if_missing = "0"},
    {"rivers", "X", "1", "how many rivers; 0 turns rivers and lakes off",
     FIELD(REAL, document.recipe.rivers), IN(LAND, WATER), LAND_OR_FILE, FROM(0, 10, 0.25),
     .uses = USE(RIVERS), .if_missing = "1"},
    {"detail", "X", "1", "gullies and rock finer than the grid; 0 is off",
     FIELD(REAL, document.recipe.detail), IN(LAND, LEVELS), LAND_OR_FILE, FROM(0, 2, 0.25),
     .uses = USE(DETAIL), .if_missing = "1"},

    {"temperature", "CELSIUS", "10.5", "at sea level, in the middle of the map",
     FIELD(REAL, document.recipe.temperature), IN(CLIMATE, CLIMATE), FROM(-40, 50, 1), .unit = "C",
     .uses = USE(COVER) | USE(SNOW_LINE), .if_missing = "10.5"},
    {"latitude", "DEGREES", "2", "spanned by the map; the north is colder",
     FIELD(REAL, document.recipe.latitude), IN(CLIMATE, CLIMATE), FROM(-90, 90, 5),
     .unit = "degrees",
     .uses = USE(COVER), .if_missing = "2"},
    {"rain", "X", "1", "from desert at 0 to forest",
     FIELD(REAL, document.recipe.rain), IN(CLIMATE, CLIMATE), FROM(0, 3, 0.1), .unit = "x usual",
     .uses = USE(COVER) | USE(FLIGHT), .if_missing = "1"},
    {"wind", "DEGREES", "250", "where it blows from; the far side is dry",
     FIELD(REAL, document.recipe.wind), IN(CLIMATE, CLIMATE), FROM(0, 360, 15), .unit = "degrees",
     .uses = USE(COVER) | USE(DUNES), .if_missing = "250"},

    {"towns", "N|auto", "auto", "how many towns; villages come with them",
     FIELD(COUNT, document.towns), IN(PLACES, PLACES), LAND_OR_FILE, FROM(0, PLACES_MOST_TOWNS, 1),
     .uses = USE(PLACES), .if_missing = "auto"},
    {"names", "NAME", "auto", "the flavour of the names",
     FIELD(CHOICE, document.flavour), IN(PLACES, PLACES), LAND_OR_FILE,
     .choice = language_flavour_name, .uses = USE(PLACES), .if_missing = "auto"},
    {"places", NULL, NULL, "show places and roads; for a file, invent them",
     FIELD(SWITCH, view.look.places), IN(PLACES, VIEW), .uses = USE(PLACE_MARKS)},

    {"view", "NAME", "split", "what to show",
     FIELD(CHOICE, view.kind), IN(VIEW, VIEW), .choice = view_name, .uses = USE(CHOSEN_VIEW),
     .if_missing = "split"},
    {"map", "LAYER", "terrain", "which map",
     FIELD(CHOICE, view.look.layer), IN(VIEW, VIEW), .choice = layer_name,
     .uses = USE(CHOSEN_LAYER),
     .if_missing = "terrain", GIVEN_FLAG(view.names_layer)},
    {"at", "X,Y", NULL, "a cell, a place's name, or the like of 44.27N,71.30W",
     FIELD(PLACE, view.camera.at), IN(VIEW, VIEW), FROM(-100000, 100000, 0), .uses = USE(PLACE)},
    {"zoom", "X", NULL, "1 shows the whole world",
     FIELD(REAL, view.camera.zoom), IN(VIEW, VIEW), FROM(0.25, CAMERA_MAX_ZOOM, 0), .unit = "x",
     .uses = USE(ZOOM)},
    {"turn", "DEGREES", "0", "clockwise from north",
     FIELD(REAL, view.camera.turn), IN(VIEW, VIEW), FROM(-360, 360, 90), .unit = "degrees",
     .uses = USE(VOXELS) | USE(FLIGHT), .if_missing = "0"},
    {"altitude", "METRES", "0", "of the flight; 0 chooses one",
     FIELD(REAL, view.camera.altitude), IN(VIEW, VIEW), FROM(0, 1e9, 0), .unit = "m",
     .uses = USE(FLIGHT), .if_missing = "0"},
    {"pitch", "DEGREES", "0", "look up, or with a minus down, in flight",
     FIELD(REAL, view.camera.pitch), IN(VIEW, VIEW), FROM(-CAMERA_MAX_PITCH, CAMERA_MAX_PITCH, 5),
     .unit = "degrees", .uses = USE(FLIGHT), .if_missing = "0"},
    {"voxels", NULL, "no", "fly over cubes",
     FIELD(FLAG, view.look.voxels), IN(VIEW, VIEW), .uses = USE(FLIGHT), .if_missing = "no"},
    {"clouds", NULL, "yes", "clouds round the summit, in flight",
     FIELD(FLAG, view.look.clouds), IN(VIEW, VIEW), .uses = USE(FLIGHT), .if_missing = "yes"},
    {"landmarks", NULL, "yes", "a boat, a lighthouse and an arch, in flight",
     FIELD(FLAG, view.look.landmarks), IN(VIEW, VIEW), .uses = USE(LANDMARKS), .if_missing = "yes"},
    {"time", "SECONDS", "0", "of the waves, the clouds, the tour and the music",
     FIELD(REAL, view.look.time), IN(VIEW, VIEW), FROM(0, 1e6, 1), .unit = "s",
     .uses = USE(FLIGHT) | USE(MUSIC), .if_missing = "0"},
    {"audio", "FILE", NULL, "music that moves the land and sea; - for a WAV stream",
     FIELD(PATH, view.audio), IN(VIEW, NONE), .uses = USE(VOXELS) | USE(FLIGHT)},
    {"hour", "H", "15.5", "time of day, for the sun",
     FIELD(REAL, view.look.hour), IN(VIEW, LOOK), FROM(5, 19, 0.25), .unit = "h", .uses = USE(SUN),
     .if_missing = "15.5"},
    {"exaggeration", "X", "1", "stretches heights in pictures, never in data",
     FIELD(REAL, view.look.exaggeration), IN(VIEW, LOOK), FROM(0.05, 20, 0), .unit = "x",
     .uses = USE(SUN) | USE(MESH), .if_missing = "1"},
    {"contours", NULL, "no", "draw contour lines",
     FIELD(FLAG, view.look.contours), IN(VIEW, VIEW), .uses = USE(OVERLAYS), .if_missing = "no"},
    {"grid", "NAME", "none", "draw a game grid",
     FIELD(CHOICE, view.look.grid), IN(VIEW, VIEW), .choice = grid_name, .uses = USE(GRID_ROOM),
     .if_missing = "none"},
    {"grid-cells", "N", "20", "hexagons or squares across the world",
     FIELD(INTEGER, view.look.grid_cells), IN(VIEW, VIEW), FROM(1, GRID_MOST_CELLS, 1),
     .uses = USE(GRID), .if_missing = "20"},
    {"grid-size", "LENGTH", NULL, "the width of one instead, such as 6mi or 2km",
     FIELD(LENGTH, view.look.grid_size), IN(VIEW, VIEW), FROM(0.1, 1e7, 0), .uses = USE(GRID)},
    {"grid-top", "NAME", "pointy", "the shape of a hexagon's top",
     FIELD(CHOICE, view.look.hexes), IN(VIEW, VIEW), .choice = hexes_name, .uses = USE(HEXES),
     .if_missing = "pointy"},
    {"units", "NAME", "km", "of the scale bar and the grid",
     FIELD(CHOICE, view.look.units), IN(VIEW, VIEW), .choice = units_name, .uses = USE(UNITS),
     .if_missing = "km"},
    {"grid-labels", NULL, "no", "number the hexagons or squares of an exported map",
     FIELD(FLAG, view.look.grid_labels), IN(VIEW, VIEW), .uses = USE(GRID_LABELS),
     .if_missing = "no"},
    {"scale-bar", NULL, "no", "draw a scale bar",
     FIELD(FLAG, view.look.scale_bar), IN(VIEW, VIEW), .uses = USE(SCALE_BAR), .if_missing = "no"},
    {"legend", NULL, "no", "draw the legend on an exported map",
     FIELD(FLAG, view.look.legend), IN(VIEW, VIEW), .uses = USE(LETTERING), .if_missing = "no"},

    {"glyphs", "NAME", "auto", "what pictures are made of",
     FIELD(CHOICE, terminal.glyphs), IN(TERMINAL, VIEW), .choice = glyphs_name,
     .uses = USE(EXPLORER) | USE(PRINT)},
    {"color", "NAME", "auto", "how many colours to use",
     FIELD(CHOICE, terminal.colors), IN(TERMINAL, NONE), .choice = colors_name,
     .uses = USE(EXPLORER) | USE(PRINT)},
    {"geometry", "COLSxROWS", NULL, "size of a printed frame",
     FIELD(SIZE, terminal.geometry), IN(TERMINAL, NONE), FROM(1, 2000, 0), .uses = USE(PRINT)},
    {"bandwidth", "RATE", NULL, "most bits a second to send, such as 500k or 2M",
     FIELD(RATE, terminal.bandwidth), IN(TERMINAL, NONE), FROM(1200, 1e12, 0),
     .uses = USE(EXPLORER)},

    {"input-format", "NAME", "auto", "as --format, for FILE alone",
     FIELD(CHOICE, document.source.format), IN(FILE, NONE), .choice = format_name,
     .uses = USE(FILE)},
    {"band", "N", "0", "the band that holds the heights; 0 chooses",
     FIELD(INTEGER, document.source.band), IN(FILE, NONE), FROM(0, 65535, 1), .uses = USE(FILE)},
    {"nodata", "VALUE|none", NULL, "a further sample that marks a void, or that none does",
     FIELD(NODATA, document.source.nodata), IN(FILE, NONE), FROM(-DBL_MAX, DBL_MAX, 0),
     .uses = USE(FILE)},
    {"height-unit", "UNIT", "auto", "of the heights in FILE",
     FIELD(CHOICE, document.source.height_unit), IN(FILE, NONE), .choice = height_unit_name,
     .uses = USE(FILE)},

    {"output", "PATH", NULL, "a file, a directory, or - for standard output",
     FIELD(PATH, export.output), IN(EXPORT, NONE), .uses = USE(EXPORT)},
    {"format", "NAME", "auto", "file format, where the name does not tell",
     FIELD(CHOICE, export.format), IN(EXPORT, NONE), .choice = format_name,
     .uses = USE(CHOSEN_FORMAT)},
    
    {"byte-order", "NAME", "little", "of raw files, read or written",
     FIELD(CHOICE, export.byte_order), IN(EXPORT, NONE), .choice = byte_order_name,
     .uses = USE(BARE_SAMPLES), GIVEN_FLAG(export.names_byte_order)},
    {"for", "ENGINE", "none", "write what a game engine needs",
     FIELD(CHOICE, export.engine), IN(EXPORT, NONE), .choice = engine_name, .uses = USE(EXPORT)},
    {"tiles", "NxM", NULL, "cut the export into tiles",
     FIELD(SIZE, export.tiles), IN(EXPORT, NONE), FROM(1, 256, 0), .uses = USE(EXPORT)},
    {"tile", "X,Y", NULL, "make only this one, counted from 0",
     FIELD(PAIR, export.tile), IN(EXPORT, NONE), FROM(0, 255, 0), .uses = USE(EXPORT)},
    {"frames", "N", "0", "write a video of so many frames",
     FIELD(INTEGER, export.frames), IN(EXPORT, NONE), FROM(0, 100000, 1), .uses = USE(FRAMES)},
    {"fps", "N", "30", "frames in each second of it",
     FIELD(REAL, export.fps), IN(EXPORT, NONE), FROM(0.1, 1000, 1), .uses = USE(FRAMES)},
    {"resolution", "N|WxH", NULL, "pixels in the image; N is its longer side",
     FIELD(RESOLUTION, export.resolution), IN(EXPORT, NONE), FROM(1, EXPORT_MAX_TILED_SIDE, 0),
     .uses = USE(EXPORT)},
    {"paper", "NAME", "none", "make a map to print on this, at 300 dpi",
     FIELD(CHOICE, export.paper), IN(EXPORT, NONE), .choice = paper_name, .uses = USE(EXPORT)},
    {"style", "NAME", "plain", "make a map to frame, with names, title and border",
     FIELD(CHOICE, export.style), IN(EXPORT, NONE), .choice = chart_style_name, .uses = USE(STYLE)},
    {"parchment", NULL, "yes", "tint an ink map; without, it is black on white",
     FIELD(FLAG, export.has_parchment), IN(EXPORT, NONE), .uses = USE(INK)},
    {"title", "TEXT", NULL, "of a styled map, in place of the world's name",
     FIELD(TITLE, export.title), IN(EXPORT, NONE), .uses = USE(TITLE)},
    {"depth", "BITS", "16", "bits for each height",
     FIELD(CHOICE, export.depth), IN(EXPORT, NONE), .choice = depth_name, .uses = USE(DEPTHS)},
    {"numbers", NULL, "no", "write a PNG of a layer as grey numbers, not in colour",
     FIELD(FLAG, export.wants_numbers), IN(EXPORT, NONE), .uses = USE(NUMBERS)},
    {"tolerance", "METRES", NULL, "how far a mesh may miss the heights, to save triangles",
     FIELD(REAL, export.tolerance), IN(EXPORT, NONE), FROM(0.001, 100000, 0), .unit = "m",
     .uses = USE(MESH)},
    {"range", "MIN:MAX", NULL, "the heights of black and white",
     FIELD(RANGE, export.range), IN(EXPORT, NONE), FROM(-1e12, 1e12, 0), .uses = USE(INTEGERS)},
    {"region", "X,Y,W,H", NULL, "the cells to export",
     FIELD(REGION, export.region), IN(EXPORT, NONE), FROM(-100000, 100000, 0), .uses = USE(REGION),
     GIVEN_FLAG(export.names_region)},

    {"json", NULL, "no", "make info print JSON",
     FIELD(FLAG, json), IN(OTHER, NONE), .uses = USE(INFO)},
    {"threads", "N", "0", "threads to use; 0 is one for each core",
     FIELD(INTEGER, threads), IN(OTHER, NONE), FROM(0, PARALLEL_MAX_THREADS, 1)},
    {"quiet", NULL, "no", "print nothing but errors",
     FIELD(FLAG, quiet), IN(OTHER, NONE)},
};
// clang-format on

_Static_assert(COUNT_OF(TABLE) <= SETTINGS_MAX, "settings.given has a flag for each row");

const struct setting *setting_at(int index)
{
    return index < COUNT_OF(TABLE) ? &TABLE[index] : NULL;
}

const struct setting *setting_find(const char *name)
{
    for (int i = 0; i < COUNT_OF(TABLE); i++)
        if (strcmp(TABLE[i].name, name) == 0)
            return &TABLE[i];
    return NULL;
}

int setting_index(const struct setting *setting)
{
    return (int)(setting - TABLE);
}

const char *setting_group_name(enum setting_group group)
{
    static const char *const NAMES[GROUP_COUNT] = {
        [GROUP_WORLD] = "World",   [GROUP_WALK] = "Walk",         [GROUP_NOISE] = "Noise",
        [GROUP_LAND] = "Land",     [GROUP_CLIMATE] = "Climate",   [GROUP_VIEW] = "View",
        [GROUP_PLACES] = "Places", [GROUP_TERMINAL] = "Terminal", [GROUP_FILE] = "File",
        [GROUP_EXPORT] = "Export", [GROUP_OTHER] = "Other",
    };
    return NAMES[group];
}
