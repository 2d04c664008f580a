#include "io/raster/gdal.h"

#include "base/memory.h"
#include "base/module.h"
#include "io/import/foreign.h"

#include <dlfcn.h>
#include <pthread.h>

enum { SAMPLES_PER_READ = 1 << 19 };

static const struct gdal_module *module;
static struct error failure;

static void load(void)
{
#ifdef HAVE_GDAL
    gdal_module_start *start = NULL;
    *(void **)&start = module_symbol("gdal.so", GDAL_MODULE_SYMBOL);
    if (!start)
        error_fail(&failure, "this needs GDAL; install it, and then fjell again (%.600s)",
                   dlerror());
    else if ((module = start(&CRS_WGS84, &failure)) &&
             strcmp(module->version, PACKAGE_VERSION) != 0)
        error_fail(&failure, "gdal.so is from another version of fjell; install fjell again");
#else
    error_fail(&failure,
               "this needs GDAL; install it (libgdal-dev on Debian), and build fjell again");
#endif
}

const struct gdal_module *gdal_load(struct error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    if (failure.kind == ERROR_NONE)
        return module;
    *error = failure;
    return NULL;
}

struct state {
    struct gdal_raster *raster;
    int block_rows;
};

/* GIMP and ImageMagick give a BMP a longer header than GDAL knows. It only adds a colour space. */
static bool shorten_bmp_header(struct contents *contents, struct error *error)
{
    enum { HEADER_AT = 14, DEPTH_AT = 28, SHORT = 40, LONG = 108, LONGEST = 124, PIXELS_AT = 10 };
    const uint8_t *bytes = contents->bytes;
    if (contents->length <= HEADER_AT + LONGEST || memcmp(bytes, "BM", 2) != 0 ||
        (bytes[HEADER_AT] != LONG && bytes[HEADER_AT] != LONGEST))
        return true;
    struct contents copy = *contents;
    if (!contents_create(&copy, contents->length, error))
        return false;
    memcpy(copy.bytes, bytes, copy.length);
    copy.bytes[HEADER_AT] = SHORT;
    size_t palette = (size_t)HEADER_AT + bytes[HEADER_AT];
    size_t colors = bytes[DEPTH_AT] <= 8 ? (size_t)4 << bytes[DEPTH_AT] : 0;
    size_t pixels = bytes[PIXELS_AT] | (size_t)bytes[PIXELS_AT + 1] << 8;
    if (pixels > palette && pixels <= copy.length)
        memcpy(copy.bytes + HEADER_AT + SHORT, bytes + palette,
               colors < pixels - palette ? colors : pixels - palette);
    contents_close(contents);
    *contents = copy;
    return true;
}

static bool open_raster(struct reading *reading)
{
    struct error *error = &reading->task->error;
    struct gdal_facts facts;
    if (!shorten_bmp_header(&reading->file.contents, error))
        return false;
    struct state *state = gdal_load(error) ? memory_zeroed(1, sizeof *state, error) : NULL;
    if (!(reading->state = state))
        return false;
    enum gdal_verdict verdict =
        module->open(&reading->file, reading->hints->band, &state->raster, &facts, error);
    reading->needs_whole_file = verdict == GDAL_FAILED;
    if (verdict != GDAL_OPENED)
        return verdict == GDAL_UNKNOWN_FORMAT &&
               foreign_refuse_unknown(&reading->file.contents, error);
    if (facts.band_count > 1 && !reading->hints->band)
        findings_note(reading->findings,
                      "band 1 of %d is taken for heights; --band chooses another",
                      facts.band_count);
    if ((facts.is_picture || facts.white) && placement_is_known(&facts.placement) &&
        facts.height_unit == 0 && !reading->hints->height_unit && !reading->hints->format)
        findings_note(reading->findings, "it has a place, but its heights have no unit; "
                                         "--height-unit or --relief gives them one");
    state->block_rows = max_int(facts.block_rows, 1);
    reading->header = (struct header){
        .placement = facts.placement,
        .void_mark = facts.void_mark,
        .scale = facts.scale,
        .offset_height = facts.offset,
        .height_unit = facts.height_unit,
        .is_measured = !facts.is_picture && !facts.white && placement_is_known(&facts.placement),
        .white = facts.white,
    };
    return reading_set_size(reading, facts.size.width, facts.size.height);
}

static bool read_raster(struct reading *reading)
{
    const struct state *state = reading->state;
    struct size size = reading->header.size;
    int rows = max_int(SAMPLES_PER_READ / size.width, 1);
    rows -= rows > state->block_rows ? rows % state->block_rows : 0;
    rows = min_int(max_int(rows, min_int(state->block_rows, 16 * rows)), size.height);
    float *samples = memory_array(
        rows * size.width, (reading->header.white ? 3 : 1) * sizeof(float), &reading->task->error);
    bool ok = samples != NULL;
    for (int top = 0; ok && top < size.height; top += rows) {
        int count = min_int(rows, size.height - top) * size.width;
        ok = module->read(state->raster, top, count / size.width, samples, &reading->task->error);
        for (int done = 0; ok && done < count; done += size.width) {
            struct offset at = {0, top + done / size.width};
            float *row = samples + done;
            if (reading->header.white)
                reading_store_colors(reading, at, row, row + count, row + 2 * count, size.width);
            else
                reading_store(reading, at, row, size.width);
        }
        ok = ok && reading_check_colors(reading);
        contents_drop_pages(&reading->file.contents, 0, reading->file.contents.length);
        reading_report(reading, (double)top / size.height);
    }
    free(samples);
    return ok;
}

static void close_raster(struct reading *reading)
{
    struct state *state = reading->state;
    if (state && state->raster)
        module->close(state->raster);
    free(state);
}

const struct format_reader GDAL_READER = {open_raster, read_raster, close_raster, false};

static bool recognize_tiff(const char *head)
{
    /* Classic and big, in both byte orders. */
    return !memcmp(head, "II*\0", 4) || !memcmp(head, "MM\0*", 4) || !memcmp(head, "II+\0", 4) ||
           !memcmp(head, "MM\0+", 4);
}

static bool write_geotiff(struct raster *raster, FILE *stream, struct error *error)
{
    struct grid grid = {raster->size.width, raster->size.height, .cells = raster->samples};
    return gdal_load(error) &&
           module->write_geotiff(&grid, &raster->placement, raster->is_in_metres, stream, error);
}

const struct format GEOTIFF_FORMAT = {
    .name = "geotiff",
    .extensions = {".tif", ".tiff"},
    .recognizes = recognize_tiff,
    .reader = &GDAL_READER,
    .write = write_geotiff,
    .has_floats = true,
};
