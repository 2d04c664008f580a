#include "io/asc_write.h"

#include "base/parallel.h"

enum { PARTS = 16, PART_SAMPLES = 1 << 14 };

struct formatting {
    const float *heights;
    int first, count, width;
    const char *void_mark;
    struct buffer parts[PARTS];
};

/* Nine digits bring back any float. Most heights that came from a file need far fewer. */
static void format_parts(void *context, int first_part, int end_part)
{
    struct formatting *job = context;
    for (int part = first_part; part < end_part; part++) {
        int start = job->first + part * PART_SAMPLES;
        for (int i = start; i < min_int(start + PART_SAMPLES, job->count); i++) {
            double height = (double)job->heights[i];
            bool is_short =
                fabs(height) < 1e5 && (float)(round(height * 100) / 100) == job->heights[i];
            char text[32];
            snprintf(text, sizeof text, is_short ? "%.7g" : "%.9g", height);
            buffer_add_text(&job->parts[part], isnan(height) ? job->void_mark : text);
            buffer_add_text(&job->parts[part], (i + 1) % job->width ? " " : "\n");
        }
    }
}

bool asc_write(struct raster *raster, FILE *stream, struct error *error)
{
    const struct placement *place = &raster->placement;
    struct grid grid = {raster->size.width, raster->size.height, .cells = raster->samples};
    struct formatting job = {grid.cells,
                             0,
                             grid_count(&grid),
                             grid.width,
                             grid_summarize(&grid).min > -9999 ? "-9999" : "-1e+30",
                             {{0}}};
    fprintf(stream, "ncols %d\nnrows %d\nxllcorner %.15g\nyllcorner %.15g\n", grid.width,
            grid.height, place->west, place->north - place->cell_height * grid.height);
    if (fabs(place->cell_width / place->cell_height - 1) < 1e-9)
        fprintf(stream, "cellsize %.15g\n", place->cell_width);
    else
        fprintf(stream, "dx %.15g\ndy %.15g\n", place->cell_width, place->cell_height);
    fprintf(stream, "NODATA_value %s\n", job.void_mark);

    bool ok = true;
    for (; ok && job.first < job.count && !ferror(stream); job.first += PARTS * PART_SAMPLES) {
        parallel_for(PARTS, 1, format_parts, &job);
        for (int part = 0; part < PARTS; part++) {
            ok = ok && buffer_check(&job.parts[part], error);
            fputs(buffer_text(&job.parts[part]), stream);
            buffer_free(&job.parts[part]);
        }
    }
    return ok;
}
