#include "io/reading.h"

struct grid *reading_make_grid(struct reading *reading, double width, double height)
{
    struct grid *grid = reading->ground->heights.levels;
    if (width < 1 || height < 1)
        error_fail(reading->error, "it has no samples");
    else if (width * height > READING_MAX_SAMPLES)
        error_fail(reading->error,
                   "%.0fx%.0f is past the limit of %d samples; crop or shrink it first", width,
                   height, READING_MAX_SAMPLES);
    else if (grid_create(grid, (struct size){(int)width, (int)height}, false, reading->error))
        return grid;
    return NULL;
}

void reading_report(const struct reading *reading)
{
    if (reading->task)
        reading->task->done = (float)ftello(reading->stream) / (float)reading->length;
}

void reading_use_degrees(struct placement *placement)
{
    /* A directory of three keys: a geographic model, cells as areas, and EPSG:4326. */
    static const uint16_t KEYS[] = {1, 1, 0, 3, 1024, 0, 1, 2, 1025, 0, 1, 1, 2048, 0, 1, 4326};
    memcpy(placement->keys, KEYS, sizeof KEYS);
    placement->key_count = sizeof KEYS / sizeof *KEYS;
    placement->unit_metres = 0;
}
