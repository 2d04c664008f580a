/* Worlds and scenes from command-line options. */
#ifndef FJELL_TESTS_FIXTURE_H
#define FJELL_TESTS_FIXTURE_H

#include "base/picture.h"
#include "render/scene.h"
#include "settings/settings.h"
#include "terrain/world_private.h"

#include <stdlib.h>

/* For a test that needs a preset's own figures, as they were in 1.0. */
#define PLAIN "--lowlands 0 --variety 0 "

/* Options are separated by single spaces. The seed is 1 unless they give one. */
struct settings fixture_settings(const char *format, ...) PRINTF_LIKE(1, 2);

/* More seeds can be asked for. */
static inline int seeds_to_try(int usual)
{
    const char *text = getenv("SEEDS");
    return text ? (int)strtol(text, NULL, 10) : usual;
}

/* The caller releases each of these. */
const struct world *fixture_world(struct settings settings);
struct scene fixture_scene(struct settings settings, enum tones tones);
struct scene fixture_peopled(struct settings settings, enum tones tones); /* with its places */
struct grid fixture_grid(int width, int height, bool wraps);
struct picture fixture_picture(int width, int height);

/* A walk whose counts are given as digits, row by row. Its cells are a metre across. */
struct scene fixture_walk(int width, int height, const char *digits, enum tones tones);

/* From a window in the world's cells to one in metres. */
static inline struct window fixture_window(const struct world *world, struct window cells)
{
    double size = world->traits.cell_size;
    return (struct window){axis_scaled(cells.x, size), axis_scaled(cells.y, size)};
}

static inline struct position fixture_position(const struct world *world, double x, double y)
{
    return user_grid_to_world(&world->user_grid, (struct grid_point){x, y});
}

/* Heights at the points of any window, which is in cells. The caller frees them. */
float *fixture_heights(const struct world *world, struct window window);

static inline struct window fixture_cells(const struct world *world)
{
    return (struct window){{0, 1, 0, world->size.width}, {0, 1, 0, world->size.height}};
}

#endif
