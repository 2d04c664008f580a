/* What a world is made from. Two equal documents give the same world. */
#ifndef FJELL_SETTINGS_DOCUMENT_H
#define FJELL_SETTINGS_DOCUMENT_H

#include "io/reading.h"
#include "terrain/generate/generator.h"
#include "terrain/world.h"

enum { SEED_MAX_BYTES = 255 };

/* The files that a command named. None of this is owned. */
struct source {
    const char *const *files;
    int file_count;
    int format, band, height_unit; /* as in struct read_hints */
    double nodata;
    const struct heightfield *heights; /* NULL if they held settings */
    const struct findings *findings;   /* of reading them, or NULL */
};

struct document {
    int preset;
    char seed[SEED_MAX_BYTES + 1]; /* as typed; recipe.seed follows from it */
    bool names_seed;               /* it was given, and not drawn at random */
    struct recipe recipe;
    int towns, flavour; /* as in struct places_request */
    struct overrides overrides;
    struct source source;
};

/* Makes recipe.seed follow the text of the seed. */
void document_read_seed(struct document *document);
void document_set_seed(struct document *document, uint64_t number);
void document_choose_seed(struct document *document);

/* A seed for each `index`, as short as those that document_choose_seed draws. */
uint64_t document_short_seed(uint64_t bits, int index);

/* Checks the limits that depend on more than one setting. */
bool document_check(const struct document *document, struct error *error);

/* The name of the preset, or of the first file without its directory. */
struct title {
    char text[256];
};
struct title document_title(const struct document *document);

bool document_reads_standard_input(const struct document *document);

/* These give facts that the world's traits will have, before the world is made. */
static inline enum world_kind document_kind(const struct document *document)
{
    return generator_kind(&document->recipe, document->source.heights != NULL);
}

static inline bool document_is_dem(const struct document *document)
{
    return document_kind(document) == KIND_DEM;
}

static inline bool document_has_rivers(const struct document *document)
{
    return document_kind(document) & KINDS_WITH_RIVERS && document->recipe.rivers > 0;
}

/* How many times as wide as long one of the user's cells is. */
static inline double document_stretch(const struct document *document)
{
    return document->source.heights ? heightfield_stretch(document->source.heights) : 1;
}

/* Whether its extent is the one that its file gives. */
static inline bool document_has_own_extent(const struct document *document)
{
    const struct heightfield *heights = document->source.heights;
    return heights && heights->cell_metres.y > 0 && !document->overrides.extent;
}

/* From one row of the user's cells to the next. */
static inline double document_cell_metres(const struct document *document)
{
    const struct heightfield *source = document->source.heights;
    struct size size = document->recipe.size;
    return document_has_own_extent(document)
               ? source->cell_metres.y * source->heights.levels->height / size.height
               : 1000 * (double)document->recipe.extent / size_longer_side(size);
}

#endif
