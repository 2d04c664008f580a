/* A part of a world, on its way to a file of features. */
#ifndef FJELL_IO_VECTOR_EXTRACT_H
#define FJELL_IO_VECTOR_EXTRACT_H

#include "io/outfile.h"
#include "render/scene.h"

struct extract {
    const struct scene *scene; /* with its places, unless they are turned off */
    struct window window;      /* in metres */
    const char *companion;     /* the name of the picture that is written beside it, if any */
    const char *title;         /* of the map */
    struct task *task;
};

/* Longitude and latitude for a placed file, or else the coordinates of the world's GeoTIFF. */
static inline struct vec2 extract_coordinates(const struct extract *extract, struct position at)
{
    const struct user_grid *grid = world_user_grid(extract->scene->world);
    struct grid_point cell = user_grid_from_world(grid, at);
    if (grid->location)
        return geolocation_to_degrees(
            grid->location, (struct vec2){cell.x / grid->size.width, cell.y / grid->size.height});
    return placement_to_map(&grid->placement, (struct vec2){cell.x, cell.y});
}

/* Enough for about a centimetre. */
static inline int extract_decimals(const struct extract *extract)
{
    const int of_metres = 2, of_degrees = 7;
    return world_user_grid(extract->scene->world)->location ? of_degrees : of_metres;
}

#endif
