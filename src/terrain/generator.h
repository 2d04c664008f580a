/* The ways of making a world's ground. */
#ifndef FJELL_TERRAIN_GENERATOR_H
#define FJELL_TERRAIN_GENERATOR_H

#include "base/task.h"
#include "terrain/texture.h"

/* Bits, so that a setting can name the kinds that it applies to. */
enum world_kind { KIND_LAND = 1, KIND_WALK = 2, KIND_TEXTURE = 4, KIND_FILE = 8 };

enum { KINDS_WITH_RIVERS = KIND_LAND | KIND_FILE };

struct generator {
    const char *name;
    enum world_kind kind;
    bool (*create)(struct grid *heights, struct size size, const struct recipe *recipe,
                   struct task *task);
    texture_formula *formula; /* for a texture, which is exact at any scale */
};

/* NULL past the last. */
const struct generator *generator_at(int index);
const char *generator_name(int index);

#endif
