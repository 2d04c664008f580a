#include "support/suite.h"

#include "base/parallel.h"
#include "base/pyramid.h"

SUITE(grid);

static struct grid ramp(int width, int height)
{
    struct grid grid = fixture_grid(width, height, false);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            grid_row(&grid, y)[x] = (float)(3 * x + 5 * y);
    return grid;
}

Test(grid, summary_and_quantile_of_a_ramp)
{
    struct grid grid = ramp(1001, 1);
    struct grid_summary summary = grid_summarize(&grid);
    cr_assert(summary.min == 0 && summary.max == 3000 && summary.mean == 1500);
    CHECK_NEAR(grid_quantile(&grid, 0.3), 900, 3);
    grid_free(&grid);
}

Test(grid, filters_reproduce_a_plane)
{
    struct grid grid = ramp(40, 30);
    struct window tile = {{0.25, 0.003, 0, 100}, {0.25, 0.007, 0, 20}};
    float smooth[TILE_CELLS], linear[TILE_CELLS], east[TILE_CELLS], south[TILE_CELLS];
    resample_tile(&grid, &tile, FILTER_SMOOTH, smooth);
    resample_tile(&grid, &tile, FILTER_LINEAR, linear);
    resample_tile(&grid, &tile, FILTER_SLOPE_X, east);
    resample_tile(&grid, &tile, FILTER_SLOPE_Y, south);
    for (int i = 0; i < window_count(&tile); i++) {
        double plane = 3 * (axis_position(&tile.x, i % 100) * 40 - 0.5) +
                       5 * (axis_position(&tile.y, i / 100) * 30 - 0.5);
        CHECK_NEAR(smooth[i], plane, 1e-3);
        CHECK_NEAR(linear[i], plane, 1e-3);
        CHECK_NEAR(east[i], 3, 1e-3);
        CHECK_NEAR(south[i], 5, 1e-3);
    }
    grid_free(&grid);
}

Test(grid, a_coarse_copy_averages_a_checkerboard)
{
    struct grid board = fixture_grid(201, 150, false);
    for (int i = 0; i < 201 * 150; i++)
        board.cells[i] = (float)(i % 2);
    struct pyramid pyramid = {.levels = {board}};
    struct grid copy;
    struct error error;
    require(pyramid_build(&pyramid, &error) &&
                pyramid_copy(&pyramid, (struct size){23, 17}, 0, &copy, &error),
            "a copy");
    for (int i = 0; i < grid_count(&copy); i++)
        CHECK_NEAR(copy.cells[i], 0.5, 0.02);
    grid_free(&copy);
    pyramid_free(&pyramid);
}

Test(grid, a_blur_keeps_the_sum_and_has_the_right_spread)
{
    struct grid grid = fixture_grid(64, 48, true);
    grid_row(&grid, 24)[32] = 1;
    cr_assert(grid_blur(&grid, 3, &(struct error){0}));
    double sum = 0;
    double variance = 0;
    for (int i = 0; i < grid_count(&grid); i++) {
        sum += (double)grid.cells[i];
        variance += (double)grid.cells[i] * (i % 64 - 32) * (i % 64 - 32);
    }
    CHECK_NEAR(sum, 1, 1e-4);
    CHECK_NEAR(variance, 3 * (7 * 7 - 1) / 12.0, 0.01);
    grid_free(&grid);
}

Test(grid, the_sine_matches_libm)
{
    for (int i = -2000; i < 2000; i++)
        CHECK_NEAR(sine_of_turns((float)i / 777), sin(2 * M_PI * i / 777), 1e-5);
}

static void count_visits(void *context, int first, int end)
{
    for (int i = first; i < end; i++)
        ((int *)context)[i]++;
}

Test(grid, a_parallel_loop_visits_each_index_once)
{
    int visits[1000] = {0};
    for (int threads = 1; threads <= 5; threads++) {
        parallel_set_threads(threads);
        parallel_for(1000, threads * 3, count_visits, visits);
    }
    for (int i = 0; i < 1000; i++)
        CHECK_NEAR(visits[i], 5, 0);
}
