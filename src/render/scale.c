#include "render/scale.h"

#include "render/overlay.h"

#include <stdio.h>

struct unit {
    double metres;
    const char *symbol, *name;
};

/* The one that suits a length in metres. */
static struct unit unit_for(const struct scene *scene, double length)
{
    if (!scene->traits->has_scale)
        return (struct unit){scene->traits->cell_size, "cells", "Cells"};
    if (scene->look.units == UNITS_MILES)
        return snap(length / MILE) >= 0.5 ? (struct unit){MILE, "mi", "Miles"}
                                          : (struct unit){FOOT, "ft", "Feet"};
    return snap(length / 1000) >= 1 ? (struct unit){1000, "km", "Kilometres"}
                                    : (struct unit){1, "m", "Metres"};
}

static void write_length(const struct scene *scene, double length, char *text, size_t room)
{
    struct unit unit = unit_for(scene, length);
    double number = length / unit.metres;
    snprintf(text, room, number < 100 ? "%.3g %s" : "%.0f %s", number, unit.symbol);
}

struct scale_bar scale_bar_within(const struct scene *scene, double step, double room)
{
    static const double ROUNDING = 1 + 1e-12;
    struct unit unit = unit_for(scene, room * step);
    double number = overlay_round_number(room * step / unit.metres * ROUNDING);
    struct scale_bar bar = {number * unit.metres / step, number, .unit = unit.name};
    write_length(scene, number * unit.metres, bar.label, sizeof bar.label);
    return bar;
}

void scale_write_extent(const struct traits *traits, char text[SCALE_NOTE_BYTES])
{
    double scale = 1 / (traits->has_scale ? 1000 : traits->cell_size);
    double width = scale * traits->bounds.width, height = scale * traits->bounds.height;
    snprintf(text, SCALE_NOTE_BYTES, fmax(width, height) < 10 ? "%.2g x %.2g%s" : "%.0f x %.0f%s",
             width, height, traits->has_scale ? " km" : "");
}

/* The shares come from a sample, which is good for two digits. */
void scale_write_area(const struct traits *traits, double share, char text[SCALE_NOTE_BYTES])
{
    double amount =
        share * (traits->has_scale ? traits->bounds.width * traits->bounds.height / 1e6 : 100);
    double last_digit = amount > 0 ? pow(10, fmax(floor(log10(amount)) - 1, -3)) : 1;
    snprintf(text, SCALE_NOTE_BYTES, "%.6g%s", round(amount / last_digit) * last_digit,
             traits->has_scale ? " km2" : "%");
}

int scale_notes(const struct scene *scene, double step, double interval,
                char notes[SCALE_MAX_NOTES][SCALE_NOTE_BYTES])
{
    const struct traits *traits = scene->traits;
    const struct look *look = &scene->look;
    int count = 0;
    if (look->contours || interval > 0)
        snprintf(notes[count++], SCALE_NOTE_BYTES, "contours %g %s",
                 interval > 0 ? interval : overlay_contour_interval(scene, step),
                 traits->height_unit);
    if (overlay_shows_grid(scene, step)) {
        char width[SCALE_NOTE_BYTES / 2];
        write_length(scene, 1 / overlay_grid(scene, step).scale.x, width, sizeof width);
        snprintf(notes[count++], SCALE_NOTE_BYTES, "%s %s",
                 look->grid == GRID_HEX ? "hex" : "square", width);
    } else if (look->grid != GRID_NONE) {
        strcpy(notes[count++], "grid too fine to draw");
    }
    return count;
}
