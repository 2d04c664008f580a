#include "bench.h"

#include "export/subject.h"
#include "io/formats.h"
#include "render/layer.h"

#include <png.h>

enum { SIDE = 4096 };

static void write_with_libpng(const struct raster *raster, FILE *stream)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_IHDR(png, info, SIDE, SIDE, 8 << raster->sample,
                 raster->channels == 1 ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, 0, 0, 0);
    png_write_info(png, info);
    png_set_swap(png);
    for (size_t y = 0; y < SIDE; y++)
        png_write_row(png,
                      (const png_byte *)raster->samples + y * SIDE * raster_pixel_bytes(raster));
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
}

static void bench_png(const struct scene *scene, const char *layer)
{
    const struct world *world = scene->world;
    struct subject subject = {VIEW_MAP,   layer_find(layer), fixture_cells(world), SAMPLE_16,
                              world->low, world->high,       .fills_voids = true};
    FILE *streams[2] = {tmpfile(), tmpfile()};
    struct task task = {0};
    double ours = INFINITY, theirs = 0;
    for (int round = 0; round < 3; round++) {
        struct raster raster = {0};
        double seconds;
        require(subject_draw(&subject, scene, NULL, &raster, &task), "an image");
        if (round == 0)
            TIME_BEST(theirs, 2, rewind(streams[1]), write_with_libpng(&raster, streams[1]));
        TIME_BEST(seconds, 1, rewind(streams[0]), png_write(&raster, streams[0], &task.error));
        ours = fmin(ours, seconds);
        free(raster.samples);
    }
    char label[64];
    snprintf(label, sizeof label, "4096x4096 PNG, %s", layer);
    report_at_least(label, theirs / ours, 8, "x libpng");
    report_at_most("  its size", (double)ftell(streams[0]) / (double)ftell(streams[1]), 1.15,
                   "x libpng");
    fclose(streams[0]);
    fclose(streams[1]);
}

void bench_files(void)
{
    struct scene scene = fixture_scene(fixture_settings("--size %d", SIDE), TONES_FULL);
    bench_png(&scene, "height");
    bench_png(&scene, "terrain");
    bench_png(&scene, "relief");
    scene_free(&scene);
}
