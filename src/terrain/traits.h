/* What the rest of the program may know of a world, besides what it samples through patch.h. */
#ifndef FJELL_TERRAIN_TRAITS_H
#define FJELL_TERRAIN_TRAITS_H

#include "base/grid.h"
#include "base/plane.h"
#include "terrain/levels.h"

/* Lengths on the ground are in metres. A world with no real scale still has nominal ones. */
struct traits {
    struct region bounds;
    double span;      /* the length of its longer side; scenery is sized to match */
    double cell_size; /* across a cell; anything finer is interpolated or invented */
    uint64_t seed;

    bool wraps;        /* it repeats beyond its bounds, and has no edge */
    bool has_scale;    /* whether lengths are real, and fit to show */
    bool is_in_metres; /* whether heights are */

    bool is_landscape; /* ground that water can run over: neither a walk nor a texture */
    bool is_stepped;   /* each cell is a flat square with a whole number, as in a walk */
    bool is_pattern;   /* a texture, which has no sea */
    bool is_from_file;
    bool is_dem; /* a file's heights, unchanged by erosion: nothing may be invented on them */
    bool is_dunes, is_volcano, is_mostly_sea;
    bool has_lowlands;
    bool has_voids;
    bool is_preview; /* coarser than its recipe asks */

    /* Heights are metres for land, visits for a walk, 0 to 1 for a texture, and as stored for a
     * file. */
    struct grid_summary summary;
    double low, high; /* the heights of black and white in a height image */
    float sea_level;  /* under `low` where there is no sea */
    struct levels levels;
    const char *height_unit; /* to write after a height; may be empty */
    float unit_metres;       /* metres in one unit of height; nominal unless is_in_metres */
    float slope_gain; /* vertical exaggeration that makes gentle slopes visible; at least 1 */

    /* In square metres. */
    double largest_basin; /* of its rivers; 0 if it has none */
    double flow_unit;     /* the area that a patch's `flow` counts in */

    float temperature, rain, wind; /* as in recipe.h */
};

static inline bool traits_contains(const struct traits *traits, struct position at)
{
    return traits->wraps || region_contains(traits->bounds, at.x, at.y);
}

/* Which copies of a world that wraps a region touches, up to a number past which they would be too
 * small to show anything. Any other world has one. */
static inline struct rect traits_copies_of(struct region bounds, bool wraps, struct region region)
{
    const int most = 8;
    if (!wraps)
        return (struct rect){0, 0, 1, 1};
    struct offset first = offset_at(region.x / bounds.width, region.y / bounds.height);
    struct offset last = offset_at((region.x + region.width) / bounds.width,
                                   (region.y + region.height) / bounds.height);
    return (struct rect){first.x, first.y, min_int(last.x - first.x + 1, most),
                         min_int(last.y - first.y + 1, most)};
}

static inline struct rect traits_copies(const struct traits *traits, struct region region)
{
    return traits_copies_of(traits->bounds, traits->wraps, region);
}

static inline bool traits_has_sea(const struct traits *traits)
{
    return traits->sea_level >= (float)traits->low;
}

static inline bool traits_has_rivers(const struct traits *traits)
{
    return traits->flow_unit > 0;
}

/* The lowest surface that can be seen: the sea's, or the ground's where there is none. */
static inline float traits_floor(const struct traits *traits)
{
    return max_float(traits->sea_level, (float)traits->low);
}

/* From traits_floor to the summit; never 0. */
static inline float traits_range(const struct traits *traits)
{
    float range = (float)traits->high - traits_floor(traits);
    return range > 0 ? range : 1;
}

/* The least height of a level. */
static inline double traits_level_floor(const struct traits *traits, int level)
{
    return level ? (double)traits->levels.floors[level] : traits->low;
}

#endif
