#include "support/suite.h"

#include "terrain/components.h"

SUITE(components);

enum { MOST_SIDE = 12 };

/* Clears a component, and returns its cells. */
static int flood(bool mask[MOST_SIDE][MOST_SIDE], struct size size, bool wraps, int x, int y)
{
    x = wraps ? wrap_int(x, size.width) : x;
    y = wraps ? wrap_int(y, size.height) : y;
    if (x < 0 || y < 0 || x >= size.width || y >= size.height || !mask[y][x])
        return 0;
    mask[y][x] = false;
    int cells = 1;
    for (int i = 0; i < 9; i++)
        cells += flood(mask, size, wraps, x + i % 3 - 1, y + i / 3 - 1);
    return cells;
}

Test(components, the_count_is_that_of_a_flood_fill)
{
    struct random random = {1};
    for (int round = 0; round < 3000; round++) {
        struct size size = {1 + random_below(&random, MOST_SIDE),
                            1 + random_below(&random, MOST_SIDE)};
        struct components components = {.width = size.width, .wraps = round % 2};
        bool mask[MOST_SIDE][MOST_SIDE];
        float share = 0.6F * random_unit(&random);
        for (int y = 0; y < size.height; y++) {
            for (int x = 0; x < size.width; x++)
                mask[y][x] = random_unit(&random) < share;
            components_add_row(&components, mask[y]);
        }
        int least = 1 + round % 3, wanted = 0, count = -1;
        for (int i = 0; i < size.width * size.height; i++)
            wanted += flood(mask, size, round % 2, i % size.width, i / size.width) >= least;
        CHECK(components_finish(&components, least, &count, &(struct error){0}) && count == wanted,
              "round %d: %d, not %d", round, count, wanted);
    }
}
