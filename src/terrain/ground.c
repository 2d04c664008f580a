#include "terrain/ground.h"

#include "base/shared.h"

static void clear_ground(void *object)
{
    struct ground *ground = object;
    pyramid_free(&ground->heights);
}

struct ground *ground_create(struct error *error)
{
    return shared_create(sizeof(struct ground), clear_ground, error);
}

bool ground_finish(struct ground *ground, struct error *error)
{
    ground->summary = grid_summarize(&ground->heights.levels[0]);
    return pyramid_build(&ground->heights, error);
}
