/* What game engines want of terrain. The facts are from their documents and importers. */
#ifndef FJELL_IO_ENGINES_H
#define FJELL_IO_ENGINES_H

#include "io/format.h"

enum { ENGINE_NONE, ENGINE_MAX_SIZES = 9 };

/* The sample that Unreal puts at height 0, as a share of white; then Minecraft's height limits. */
#define ENGINE_UNREAL_MIDDLE (32768.0 / 65535)
enum { ENGINE_LOWEST_BLOCK = -64, ENGINE_HIGHEST_BLOCK = 319 };

enum engine_shape { SHAPE_STRETCHED, SHAPE_CROPPED, SHAPE_FREE }; /* the first two are square */
enum engine_cover { COVER_NONE, COVER_RGBA, COVER_APART };

struct engine {
    const char *name;
    const struct format *format;   /* of the heights */
    const struct format *features; /* or NULL */
    bool is_8_bit, is_south_first, takes_colors, takes_masks, needs_square_cells;
    bool has_vertices; /* samples are corners: tiles share their edges, and a wrap repeats one */
    int sizes[ENGINE_MAX_SIZES]; /* the allowed samples a side, ended by 0; empty allows any */
    enum engine_shape shape;
    enum engine_cover cover;
    double sea_share;   /* how far from black to white the sea must lie; NaN for anywhere */
    double least_range; /* metres from black to white */
    double side;        /* metres across its map, if that is fixed */
    /* Templates, whose {names} export/instructions.c fills in. Lengths are those of one tile. */
    const char *instructions;
    const char *tile_instructions;
};

/* NULL past the last. */
const struct engine *engine_at(int index);
const char *engine_name(int index);

#endif
