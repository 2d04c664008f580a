#include "render/voxel/flora.h"

#include "base/random.h"
#include "places/town/woods.h"

/* Figures are drawn large once the world is this many voxels across. */
static const double NEAR_VOXELS = 260;

/* The chance of a tree on a voxel that is all forest, from afar and up close. The coarser the
 * medium, the sooner trees run together and hide the ground. */
static const float TREE_CHANCES[][2] = {[MEDIUM_CHARACTERS] = {0.42F, 0.34F},
                                        [MEDIUM_BLOCKS] = {0.26F, 0.3F},
                                        [MEDIUM_PIXELS] = {0.5F, 0.5F}};

/* LONE_CHANCE is the chance of a figure outside a forest. On grassland seen up close, BOULDER_SHARE
 * of those are boulders. */
static const float LONE_CHANCE = 0.045F, BOULDER_SHARE = 0.25F;

/* Without colour, dense figures are unreadable, so their chance is divided by this. */
static const float PLAIN_THINNING = 2;

/* Rock and tundra have this many times as many figures. */
static const float STONY_GAIN = 1.8F;

/* The chance of a rock in the sea, between these two bands from the shore. */
static const float SKERRY_CHANCE = 0.018F, NEAREST_SKERRY = 0.5F, FURTHEST_SKERRY = 1.6F;

/* The world's own trees are shown on voxels of up to so many of their sites a side. */
static const float MOST_SITES = 3;

// clang-format off
static const struct figure PINE = {
    .far = {{{" /\\ ",   " LS "},
             {"//\\\\",  "LLSS"}}},
    .near = {{{"  /\\  ",    "  ls  "},
              {" //\\\\ ",   " lLSs "},
              {"///\\\\\\",  "lLLSSs"},
              {"  ||  ",     "  tt  "}}},
    .parts = {{SHAPE_POST, 0, 0, 0.1F, 0.4F, PAINT_STEM, PAINT_STEM},
              {SHAPE_CONE, 0, 0.25F, 0.62F, 1.05F, PAINT_LIT, PAINT_SHADED},
              {SHAPE_CONE, 0, 0.75F, 0.48F, 0.9F, PAINT_LIT, PAINT_SHADED},
              {SHAPE_CONE, 0, 1.2F, 0.34F, 0.75F, PAINT_LIT, PAINT_SHADED}},
    .outline = {SHAPE_CONE, 0, -0.1F, 0.7F, 1.5F, PAINT_LIT, PAINT_SHADED},
    .papers = {0x24743c, 0x10462c, 0x4a2c18},
    .inks = {0xa8f088, 0x50b070, 0x38180c},
};

static const struct figure BROADLEAF = {
    .far = {{{" .. ", " LS "},
             {"(::)", "LLSS"}}},
    .near = {{{" .oo. ", " lLLs "},
              {"(o@@%)", "LLLLSS"},
              {" '%%' ", " lSSs "},
              {"  ||  ", "  tt  "}}},
    .parts = {{SHAPE_POST, 0, 0, 0.11F, 0.7F, PAINT_STEM, PAINT_STEM},
              {SHAPE_OVAL, 0, 0.48F, 0.66F, 1.1F, PAINT_SHADED, PAINT_SHADED},
              {SHAPE_OVAL, -0.16F, 0.74F, 0.48F, 0.84F, PAINT_LIT, PAINT_LIT}},
    .outline = {SHAPE_OVAL, 0, 0, 0.7F, 1.2F, PAINT_LIT, PAINT_SHADED},
    .papers = {0x388c30, 0x1c5824, 0x4a2c18},
    .inks = {0xd0f480, 0x78c058, 0x38180c},
};

static const struct figure FRUIT_TREE = {
    .far = {{{":o:", "LLS"},
             {" Y ", " t "}}},
    .near = {{{" .:. ", " lLs "},
              {":o;o:", "LLLSS"},
              {"';o;'", "lLSSs"},
              {"  Y  ", "  t  "}}},
    .parts = {{SHAPE_POST, 0, 0, 0.12F, 0.6F, PAINT_STEM, PAINT_STEM},
              {SHAPE_OVAL, 0, 0.4F, 0.56F, 1, PAINT_SHADED, PAINT_SHADED},
              {SHAPE_OVAL, -0.14F, 0.6F, 0.42F, 0.82F, PAINT_LIT, PAINT_LIT}},
    .outline = {SHAPE_OVAL, 0, 0, 0.6F, 1.1F, PAINT_LIT, PAINT_SHADED},
    .papers = {0xe0a830, 0xb07420, 0x4a2c18},
    .inks = {0xfff0a0, 0xffd060, 0x38180c},
};

static const struct figure PALM = {
    .far = {{{"/Y\\", "LLS"},
             {" ) ",  " t "}}},
    .near = {{{" _\\/_ ",  " lLSs "},
              {"///\\\\\\", "LLLSSS"},
              {"/ || \\",   "l tt s"},
              {"  ||  ",   "  tt  "}}},
    .parts = {{SHAPE_POST, 0, 0, 0.1F, 1.1F, PAINT_STEM, PAINT_STEM},
              {SHAPE_DOME, 0.4F, 0.8F, 0.38F, 0.5F, PAINT_SHADED, PAINT_SHADED},
              {SHAPE_DOME, -0.4F, 0.8F, 0.38F, 0.5F, PAINT_LIT, PAINT_LIT},
              {SHAPE_DOME, 0, 1.05F, 0.5F, 0.5F, PAINT_LIT, PAINT_SHADED}},
    .papers = {0x2c9440, 0x146034, 0x7c5830},
    .inks = {0xd0ff90, 0x70d078, 0x50280c},
};

static const struct figure CACTUS = {
    .far = {{{"(|)", "lLs"},
             {" | ", " L "}}},
    .near = {{{"  | ,", "  L s"},
              {"(_|_)", "lsLss"},
              {"  |  ", "  L  "}}},
    .parts = {{SHAPE_POST, 0, 0.5F, 0.4F, 0.16F, PAINT_SHADED, PAINT_SHADED},
              {SHAPE_DOME, -0.38F, 0.5F, 0.11F, 0.5F, PAINT_LIT, PAINT_SHADED},
              {SHAPE_DOME, 0.38F, 0.5F, 0.11F, 0.62F, PAINT_LIT, PAINT_SHADED},
              {SHAPE_DOME, 0, 0, 0.17F, 1.4F, PAINT_LIT, PAINT_SHADED}},
    .papers = {0x4c8c44, 0x2c6434, 0x2c6434},
    .inks = {0xd8f4a0, 0x184820, 0x184820},
};

static const struct figure BOULDER = {
    .far = {{{" _  ",   " i  "},
             {"/_/\\",  "lLLS"}}},
    .parts = {{SHAPE_DOME, 0.08F, -0.1F, 0.44F, 0.48F, PAINT_SHADED, PAINT_SHADED},
              {SHAPE_DOME, -0.08F, -0.04F, 0.36F, 0.46F, PAINT_LIT, PAINT_LIT}},
    .papers = {0x9c98a0, 0x585468, 0x585468},
    .inks = {0xf0ecf4, 0xb0acc0, 0xb0acc0},
};
static const struct figure PINNACLE = {
    .far = {{{"   /\\   ",  "   LS   "},
             {" ./  \\. ",  " lLLSSs "},
             {"/ ^   ^\\",  "lLLLSSSs"}}},
    .parts = {{SHAPE_CONE, 0, -0.2F, 1.2F, 1.4F, PAINT_LIT, PAINT_SHADED}},
    .papers = {0xffffff, 0x9ca0cc},
    .inks = {0x8890b0, 0xffffff},
    .takes_tint = true,
};
// clang-format on

bool flora_is_near(const struct projection *projection)
{
    return projection_world_voxels(projection) >= NEAR_VOXELS;
}

static const struct figure *const TREES[TREE_KIND_COUNT] = {[TREE_PINE] = &PINE,
                                                            [TREE_BROADLEAF] = &BROADLEAF,
                                                            [TREE_PALM] = &PALM,
                                                            [TREE_CACTUS] = &CACTUS,
                                                            [TREE_FRUIT] = &FRUIT_TREE};

bool flora_shows_single_trees(const struct projection *projection)
{
    return projection->voxel <= (double)(MOST_SITES * TREE_SPACING);
}

static float thinning(const struct projection *projection)
{
    return projection->scene->tones == TONES_NONE ? PLAIN_THINNING : 1;
}

/* Voxels smaller than a tree's site have no more figures for their area than those of that size. */
static float sparseness(const struct projection *projection)
{
    return max_float(square(TREE_SPACING / (float)projection->voxel), 1);
}

struct planting {
    const struct voxels *voxels;
    float least_maturity;
};

static void plant_tree(void *context, const struct tree *tree)
{
    const struct planting *planting = context;
    const struct voxels *voxels = planting->voxels;
    struct voxel_point place = projection_to_voxels(&voxels->projection, tree->at);
    struct offset at = offset_at(place.x, place.y);
    if (tree->maturity < planting->least_maturity || !frustum_contains(voxels->frustum, at))
        return;
    /* Of two on one voxel the earlier kind stays, whichever came first. */
    struct column *column = voxels_at(voxels, at);
    for (int kind = 0; kind < (int)tree->kind; kind++)
        if (column->figure == TREES[kind])
            return;
    if (column_is_dry(column))
        column->figure = TREES[tree->kind];
}

void flora_plant(const struct voxels *voxels)
{
    const struct projection *projection = &voxels->projection;
    if (!flora_shows_single_trees(projection))
        return;
    float sites = square((float)projection->voxel / TREE_SPACING);
    /* Blocks are too coarse for crowns that overlap. */
    if (projection->medium == MEDIUM_BLOCKS)
        sites = max_float(sites, 1);
    float chance =
        TREE_CHANCES[projection->medium][flora_is_near(projection)] / thinning(projection);
    struct planting planting = {voxels, 1 - chance / sites};
    woods_visit(scene_places(projection->scene), projection->scene->world, voxels_region(voxels),
                plant_tree, &planting);
}

void flora_strew_skerries(const struct voxels *voxels)
{
    struct offset at;
    if (!flora_is_near(&voxels->projection) || !trees_grow_on(voxels->projection.scene->traits))
        return;
    FRUSTUM_EACH (at, voxels->frustum) {
        struct column *column = voxels_at(voxels, at);
        if (column_is_sea(column) && !column->decals && column->offshore > NEAREST_SKERRY &&
            column->offshore < FURTHEST_SKERRY &&
            random_share(voxels_hash(voxels, at)) * sparseness(&voxels->projection) < SKERRY_CHANCE)
            column->figure = &BOULDER;
    }
}

bool flora_is_boulder(const struct figure *figure)
{
    return figure == &BOULDER;
}

void flora_sharpen_peaks(const struct voxels *voxels)
{
    const struct traits *traits = voxels->projection.scene->traits;
    struct offset at;
    if (traits->is_volcano || traits->is_dunes || !traits->is_landscape)
        return;
    FRUSTUM_EACH (at, voxels->frustum)
        if (voxels_at(voxels, at)->is_peak && !voxels_at(voxels, at)->river)
            voxels_at(voxels, at)->figure = &PINNACLE;
}

/* One tree that stands for many. */
static const struct figure *token_tree(const struct projection *projection, struct habitat habitat,
                                       uint32_t hash)
{
    if (flora_shows_single_trees(projection))
        return NULL;
    enum tree_kind kind = trees_kind(habitat.biome, habitat.warmth, hash);
    if (projection->medium == MEDIUM_PIXELS || flora_is_near(projection) || kind == TREE_CACTUS)
        return TREES[kind];
    /* From afar only the plainest shapes read: round ones where palms grow, and pointed elsewhere.
     */
    return trees_kind(BIOME_BEACH, habitat.warmth, hash) == TREE_PALM ? &BROADLEAF : &PINE;
}

const struct figure *flora_choose(const struct projection *projection, struct habitat habitat,
                                  uint32_t hash)
{
    float draw = random_share(hash) * thinning(projection) * sparseness(projection);
    if (habitat.biome == BIOME_ROCK || habitat.biome == BIOME_TUNDRA)
        draw /= STONY_GAIN;
    if (draw >= LONE_CHANCE && habitat.forest == 0)
        return NULL;
    bool is_near = flora_is_near(projection);
    if (draw < TREE_CHANCES[projection->medium][is_near] * sqrtf(habitat.forest) &&
        habitat.biome != BIOME_SNOW && habitat.biome != BIOME_ROCK)
        return token_tree(projection, habitat, hash);
    if (draw >= LONE_CHANCE || projection->scene->traits->is_dunes)
        return NULL;
    if (habitat.biome == BIOME_GRASSLAND && (!is_near || draw < LONE_CHANCE * (1 - BOULDER_SHARE)))
        return token_tree(projection, habitat, hash);
    if (trees_kind(habitat.biome, habitat.warmth, hash) == TREE_CACTUS &&
        !flora_shows_single_trees(projection))
        return &CACTUS;
    return is_near && habitat.biome != BIOME_SNOW && habitat.biome != BIOME_MARSH ? &BOULDER : NULL;
}
