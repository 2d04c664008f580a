#include "terrain/shores.h"

#include "terrain/patch.h"

struct sounding {
    struct shores *shores;
    const struct window *window;
    float sea_level;
};

static void store_shores(void *context, const struct patch *patch)
{
    /* Far from a lake the water table is far under the ground, which would put the shore right on a
     * wet sample. */
    static const float HIGHEST_BANK = 2;
    const struct sounding *job = context;
    int first = window_offset(job->window, &patch->window);
    struct offset at;
    RECT_EACH (at, ((struct rect){0, 0, patch->window.x.count, patch->window.y.count})) {
        int i = patch_index(patch, at.x, at.y), cell = first + at.y * job->window->x.count + at.x;
        float depth =
            patch->water[i] > job->sea_level ? patch->water[i] - patch->height[i] : -INFINITY;
        job->shores->heights.cells[cell] = patch->absent[i] ? NAN : patch->height[i];
        job->shores->lake_depths.cells[cell] =
            patch->absent[i] ? NAN : max_float(depth, -HIGHEST_BANK);
    }
}

bool shores_sample(struct shores *shores, const struct world *world, const struct window *window,
                   struct error *error)
{
    *shores = (struct shores){0};
    if (!grid_create(&shores->heights, (struct size){window->x.count, window->y.count}, false,
                     error) ||
        !grid_create_like(&shores->lake_depths, &shores->heights, error))
        return false;
    patch_visit(world, window, WANT_LAKES, store_shores,
                &(struct sounding){shores, window, world_traits(world)->sea_level});
    return true;
}

void shores_free(struct shores *shores)
{
    grid_free(&shores->heights);
    grid_free(&shores->lake_depths);
}
