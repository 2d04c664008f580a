#include "render/scale.h"

#include "render/overlay.h"

#include <stdio.h>

/* `length` is in metres, or in cells where the world has no scale. */
static void write_length(const struct world *world, double length, char *text, size_t room)
{
    bool is_far = world->has_scale && length >= 1000;
    double number = is_far ? length / 1000 : length;
    const char *unit = is_far ? "km" : world->has_scale ? "m" : "cells";
    snprintf(text, room, number < 100 ? "%.3g %s" : "%.0f %s", number, unit);
}

static double cell_length(const struct world *world)
{
    return world->has_scale ? world->cell_metres : 1;
}

struct scale_bar scale_bar_within(const struct world *world, double step, double room)
{
    double per_point = step * cell_length(world);
    double length = overlay_round_number(room * per_point);
    struct scale_bar bar = {.points = length / per_point};
    write_length(world, length, bar.label, sizeof bar.label);
    return bar;
}

int scale_notes(const struct scene *scene, double step,
                char notes[SCALE_MAX_NOTES][SCALE_NOTE_BYTES])
{
    const struct world *world = scene->world;
    const struct look *look = &scene->look;
    int count = 0;
    if (look->contours)
        snprintf(notes[count++], SCALE_NOTE_BYTES, "contours %g %s",
                 overlay_contour_interval(scene, step), world_height_unit(world));
    if (overlay_shows_grid(scene, step)) {
        char width[SCALE_NOTE_BYTES / 2];
        write_length(world, cell_length(world) * world->size.width / look->grid_cells, width,
                     sizeof width);
        snprintf(notes[count++], SCALE_NOTE_BYTES, "%s %s",
                 look->grid == GRID_HEX ? "hex" : "square", width);
    } else if (look->grid != GRID_NONE) {
        strcpy(notes[count++], "grid too fine to draw");
    }
    return count;
}
