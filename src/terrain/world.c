#include "terrain/world.h"

#include "base/shared.h"

/* The slope of hill country, measured as climate.c does. */
static const float HILLY_SLOPE = 0.22F, MOST_STEEPENING = 200, LEAST_BARENESS = 0.6F;

static const float GROUND_SHARE = 0.75F; /* of the time, where there is water too */

static void clear_world(void *object)
{
    struct world *world = object;
    shared_release(world->ground);
    shared_release(world->water);
    shared_release(world->climate);
}

static bool has_water(const struct world *world)
{
    return world->kind == KIND_LAND && world->recipe.rivers > 0;
}

static const struct ground *generate_ground(const struct world *world, int preview_side,
                                            struct task *task)
{
    /* A walk on a smaller grid would be another walk. */
    bool previewed = preview_side && world->kind != KIND_WALK;
    struct size size = previewed ? size_within(world->size, preview_side) : world->size;
    struct ground *ground = ground_create(&task->error);
    if (ground &&
        generator_at(world->recipe.generator)
            ->create(ground->heights.levels, size, &world->recipe, task) &&
        ground_finish(ground, &task->error))
        return ground;
    shared_release(ground);
    return NULL;
}

static void measure(struct world *world)
{
    const struct recipe *recipe = &world->recipe;
    world->summary = world->water ? grid_summarize(world->heights->levels) : world->ground->summary;
    world->cell_metres = 1000 * (double)recipe->extent / size_longer_side(world->size);
    if (world->kind == KIND_WALK) {
        world->high = world->summary.max;
        world->levels = levels_for_visits(recipe->levels, world->high);
        world->sea_level = nextafterf(world->levels.floors[1], 0);
    } else if (world->kind == KIND_TEXTURE) {
        world->high = 1;
        world->levels = levels_even(recipe->levels, 0, 1);
        world->sea_level = -1;
    } else {
        world->low = world->summary.min;
        world->high = world->summary.max;
        world->levels = levels_for_land(recipe->levels, 0, world->high);
    }
    world->unit_metres = world->kind == KIND_LAND ? 1 : recipe->relief / world_range(world);
}

static float steepening_of(const struct world *world)
{
    double side = world->cell_metres * size_longer_side(world->size);
    float slope = world->climate->typical_slope * world->unit_metres / (float)side;
    return slope > 0 ? clamp(HILLY_SLOPE / slope, LEAST_BARENESS, MOST_STEEPENING) : 1;
}

static bool build(struct world *world, const struct world_order *order, struct task *task)
{
    const struct world *like = order->like;
    enum stage changed = like ? order->changed : STAGE_GROUND;

    float ground_share = order->share * (has_water(world) ? GROUND_SHARE : 1);
    task_begin_step(task, ground_share);
    world->ground = changed > STAGE_GROUND ? shared_retain(like->ground)
                                           : generate_ground(world, order->preview_side, task);
    if (!world->ground)
        return false;
    world->heights = &world->ground->heights;

    task_begin_step(task, (order->share - ground_share) / greater(1 - ground_share, 1e-6F));
    if (has_water(world)) {
        world->water = changed > STAGE_WATER
                           ? shared_retain(like->water)
                           : water_create(world->heights->levels, 0, &world->recipe, task);
        if (!world->water)
            return false;
        world->heights = &world->water->heights;
    }
    measure(world);

    world->climate = changed > STAGE_CLIMATE
                         ? shared_retain(like->climate)
                         : climate_create(world->heights, world->sea_level, (float)world->high,
                                          &world->recipe, &task->error);
    if (!world->climate)
        return false;
    world->bareness = steepening_of(world);
    world->steepening = greater(world->bareness, 1);
    return task_advance(task, 1);
}

const struct world *world_create(const struct world_order *order, struct task *task)
{
    struct world *world = shared_create(sizeof *world, clear_world, &task->error);
    if (!world)
        return NULL;
    world->recipe = *order->recipe;
    world->kind = generator_at(world->recipe.generator)->kind;
    world->size = world->recipe.size;
    if (build(world, order, task))
        return world;
    shared_release(world);
    return NULL;
}
