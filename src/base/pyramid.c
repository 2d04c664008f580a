#include "base/pyramid.h"

#include "base/parallel.h"

enum { ROWS_PER_RUN = 32 };

VECTORIZED static void average_pairs(const float *restrict upper, const float *restrict lower,
                                     int count, float *restrict out)
{
    for (int x = 0; x < count; x++)
        out[x] = ((upper[2 * x] + upper[2 * x + 1]) + (lower[2 * x] + lower[2 * x + 1])) / 4;
}

static void halve_rows(void *context, int first, int end)
{
    const struct grid *fine = context;
    const struct grid *coarse = fine + 1;
    for (int y = first; y < end; y++)
        average_pairs(grid_row(fine, 2 * y), grid_row(fine, 2 * y + 1), coarse->width,
                      grid_row(coarse, y));
}

bool pyramid_build(struct pyramid *pyramid, struct error *error)
{
    pyramid->count = 1;
    for (struct grid *fine = pyramid->levels; grid_count(fine) > 1; fine++, pyramid->count++) {
        struct size half = {divide_up(fine->width, 2), divide_up(fine->height, 2)};
        if (!grid_create(fine + 1, half, fine->wraps, error))
            return false;
        fine[1].has_voids = fine->has_voids;
        if (fine->width % 2 == 0 && fine->height % 2 == 0 && !fine->has_voids)
            parallel_for(half.height, ROWS_PER_RUN, halve_rows, fine);
        else
            resample_grid(fine, fine + 1, FILTER_LINEAR);
    }
    return true;
}

void pyramid_free(struct pyramid *pyramid)
{
    for (int level = 0; level < PYRAMID_MAX_LEVELS; level++)
        grid_free(&pyramid->levels[level]);
    pyramid->count = 0;
}

static bool is_fine_enough(int cells, const struct axis *axis)
{
    static const double ROUNDING = 1e-9;
    return axis->step * cells >= 1 - ROUNDING;
}

const struct grid *pyramid_level_for(const struct pyramid *pyramid, const struct window *window)
{
    const struct grid *level = pyramid->levels;
    while (level + 1 < pyramid->levels + pyramid->count &&
           (level->width == 1 || is_fine_enough(level[1].width, &window->x)) &&
           (level->height == 1 || is_fine_enough(level[1].height, &window->y)))
        level++;
    return level;
}

bool pyramid_copy(const struct pyramid *pyramid, struct size size, float in_voids,
                  struct grid *copy, struct error *error)
{
    if (!grid_create(copy, size, pyramid->levels[0].wraps, error))
        return false;
    struct window window = window_of_grid(size.width, size.height);
    resample_grid(pyramid_level_for(pyramid, &window), copy, FILTER_LINEAR);
    copy->has_voids = pyramid->levels[0].has_voids;
    grid_fill_voids(copy, in_voids);
    return true;
}
