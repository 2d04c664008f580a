#include "terrain/world.h"

#include "base/shared.h"
#include "terrain/generate/rework.h"
#include "terrain/world_private.h"

/* Gentler worlds are exaggerated toward HILLY_SLOPE, the typical_slope of hill country in m/m. */
static const float HILLY_SLOPE = 0.22F, MOST_SLOPE_GAIN = 200;
/* Lowlands lower the typical slope, and not that of the mountains, where the rock is. */
static const float LOWLAND_ROCK_SLOPE_GAIN = 0.7F;
static const float LEAST_ROCK_SLOPE_GAIN = 0.6F, MOST_FILE_ROCK_SLOPE_GAIN = 1.5F;

/* The heightfield's share of the progress, in a world that also has water to make. */
static const float GROUND_SHARE = 0.75F;

static void clear_world(void *object)
{
    struct world *world = object;
    shared_release(world->heightfield);
    shared_release(world->water);
    shared_release(world->climate);
    shared_release(world->user_grid.location);
}

static bool has_water(const struct world *world)
{
    return world->kind & KINDS_WITH_RIVERS && world->recipe.rivers > 0;
}

static const struct heightfield *
make_heightfield(const struct world *world, const struct world_request *request, struct task *task)
{
    const struct recipe *recipe = &world->recipe;
    if (world->kind == KIND_DEM && !request->overrides.relief)
        return shared_retain(request->source);
    /* Walks have no preview, because a smaller grid would give a different walk. */
    bool is_previewed = request->preview_side && world->kind != KIND_WALK;
    struct size size =
        is_previewed ? size_within(recipe->size, request->preview_side) : recipe->size;
    struct heightfield *heightfield = heightfield_create(&task->error);
    if (!heightfield)
        return NULL;
    heightfield->is_in_metres = request->source || world->kind == KIND_LAND;
    if ((request->source ? rework_heights(heightfield, request, task)
                         : generator_at(recipe->generator)
                               ->create(heightfield->heights.levels, size, recipe, task)) &&
        heightfield_finish(heightfield, &task->error))
        return heightfield;
    shared_release(heightfield);
    return NULL;
}

/* A world with no place of its own has its south-west corner at the origin. */
static void find_scale(struct world *world, const struct world_request *request)
{
    const struct heightfield *source = request->source;
    struct size size = world->recipe.size;
    struct size own = source ? grid_size(source->heights.levels) : size;
    bool has_own_scale = source && source->cell_metres.y > 0;
    struct vec2 cell = {1, 1};
    if (has_own_scale)
        cell = (struct vec2){source->cell_metres.x * own.width / size.width,
                             source->cell_metres.y * own.height / size.height};
    bool keeps_scale = has_own_scale && !request->overrides.extent;
    if (!keeps_scale)
        cell = vec2_along((struct vec2){0, 0}, cell,
                          1000 * (double)world->recipe.extent /
                              fmax(cell.x * size.width, cell.y * size.height));
    struct traits *traits = &world->traits;
    world->size.width =
        max_int(round_to_int(size.width * (source ? heightfield_stretch(source) : 1)), 1);
    traits->cell_size = cell.y;
    traits->bounds = (struct region){0, 0, cell.y * world->size.width, cell.y * world->size.height};
    traits->span = cell.y * size_longer_side(world->size);
    traits->has_scale =
        world->kind == KIND_LAND || has_own_scale || (source && request->overrides.extent);

    struct vec2 shown = traits->has_scale ? cell : (struct vec2){1, 1};
    world->user_grid = (struct user_grid){
        .size = size,
        .pitch = {cell.y * ((double)world->size.width / size.width), cell.y},
        .cell_metres = cell,
        .placement = keeps_scale
                         ? placement_over(&source->placement,
                                          (struct region){0, 0, own.width, own.height}, size)
                         : placement_upright(0, shown.y * size.height, shown.x, shown.y),
        .location = source ? shared_retain(source->location) : NULL,
    };
}

static void find_levels(struct world *world)
{
    const struct recipe *recipe = &world->recipe;
    struct traits *traits = &world->traits;
    traits->summary =
        world->water ? grid_summarize(world->heights->levels) : world->heightfield->summary;
    if (world->kind == KIND_WALK) {
        traits->high = traits->summary.max;
        traits->levels = levels_for_visits(recipe->levels, traits->high);
        traits->sea_level = nextafterf(traits->levels.floors[1], 0);
    } else if (world->kind == KIND_TEXTURE) {
        traits->high = 1;
        traits->levels = levels_even(recipe->levels, 0, 1);
        traits->sea_level = -1;
    } else {
        traits->low = traits->summary.min;
        traits->high = traits->summary.max;
        float shore = max_float(traits->sea_level, nextafterf((float)traits->low, -INFINITY));
        traits->levels = levels_for_land(recipe->levels, shore, traits->high);
    }
    traits->is_in_metres = world->heightfield->is_in_metres;
    traits->height_unit = world->kind == KIND_WALK ? "visits" : traits->is_in_metres ? "m" : "";
    traits->unit_metres =
        traits->is_in_metres ? 1 : max_float(recipe->relief, 1) / traits_range(traits);
}

static void find_slope_gain(struct world *world)
{
    float slope =
        world->climate->typical_slope * world->traits.unit_metres / (float)world->traits.span;
    float to_hills =
        slope > 0 ? clamp(HILLY_SLOPE / slope, LEAST_ROCK_SLOPE_GAIN, MOST_SLOPE_GAIN) : 1;
    world->traits.slope_gain = max_float(to_hills, 1);
    world->rock_slope_gain =
        world->kind & KINDS_OF_FILE
            ? min_float(to_hills, MOST_FILE_ROCK_SLOPE_GAIN)
            : to_hills * mix(1, LOWLAND_ROCK_SLOPE_GAIN, recipe_lowland_strength(&world->recipe));
}

/* The traits that follow directly from the recipe and the grids. */
static void describe(struct world *world)
{
    const struct recipe *recipe = &world->recipe;
    const struct grid *finest = world->heights->levels;
    struct traits *traits = &world->traits;
    traits->wraps = recipe->wrap;
    traits->seed = recipe->seed;
    traits->is_landscape = world->kind & KINDS_WITH_RIVERS;
    traits->is_stepped = world->kind == KIND_WALK;
    traits->is_pattern = world->kind == KIND_TEXTURE;
    traits->is_from_file = world->kind & KINDS_OF_FILE;
    traits->is_dem = world->kind == KIND_DEM;
    traits->is_dunes = world->kind == KIND_LAND && recipe->dunes >= 0.5F;
    traits->is_volcano = world->kind == KIND_LAND && recipe->volcano >= 0.6F;
    traits->is_mostly_sea = world->kind == KIND_WALK || recipe->sea >= 50;
    traits->has_lowlands = recipe->lowlands > 0;
    traits->has_voids = finest->has_voids;
    traits->is_preview = size_longer_side(grid_size(finest)) < size_longer_side(recipe->size);
    traits->temperature = recipe->temperature;
    traits->rain = recipe->rain;
    traits->wind = recipe->wind;
    if (world->water) {
        struct vec2 pitch = world_grid_pitch(world);
        traits->flow_unit = pitch.x * pitch.y;
        traits->largest_basin = (double)world->water->rivers.most_area * traits->flow_unit;
    }
}

static bool build(struct world *world, const struct world_request *request, struct task *task)
{
    const struct world *like = request->like;
    enum stage changed = like ? request->changed : STAGE_HEIGHTS;

    float ground_share = request->share * (has_water(world) ? GROUND_SHARE : 1);
    task_begin_step(task, ground_share);
    world->heightfield = changed > STAGE_HEIGHTS ? shared_retain(like->heightfield)
                                                 : make_heightfield(world, request, task);
    if (!world->heightfield)
        return false;
    world->heights = &world->heightfield->heights;
    find_scale(world, request);
    world->traits.sea_level = world->heightfield == request->source ? rework_sea_level(request)
                                                                    : world->heightfield->sea_level;

    task_begin_step(task, (request->share - ground_share) / max_float(1 - ground_share, 1e-6F));
    if (has_water(world)) {
        world->water = changed > STAGE_WATER
                           ? shared_retain(like->water)
                           : water_create(world->heights->levels, world->traits.sea_level,
                                          &world->recipe, task);
        if (!world->water)
            return false;
        world->heights = &world->water->heights;
    }
    describe(world);
    find_levels(world);

    world->climate =
        changed > STAGE_CLIMATE
            ? shared_retain(like->climate)
            : climate_create(world->heights, world->water ? &world->water->rivers : NULL,
                             traits_floor(&world->traits), (float)world->traits.high,
                             &world->recipe, &task->error);
    if (!world->climate)
        return false;
    find_slope_gain(world);
    return task_advance(task, 1);
}

const struct world *world_create(const struct world_request *request, struct task *task)
{
    struct world *world = shared_create(sizeof *world, clear_world, &task->error);
    if (!world)
        return NULL;
    world->recipe = request->recipe;
    world->kind = generator_kind(&world->recipe, request->source != NULL);
    world->size = world->recipe.size;
    if (build(world, request, task))
        return world;
    shared_release(world);
    return NULL;
}

const struct traits *world_traits(const struct world *world)
{
    return &world->traits;
}

const struct user_grid *world_user_grid(const struct world *world)
{
    return &world->user_grid;
}
