#include "io/geotiff.h"

#include "base/memory.h"

#include <errno.h>

#ifdef HAVE_LIBTIFF

enum {
    KEY_MODEL = 1024,
    KEY_RASTER_TYPE = 1025,
    KEY_PROJECTION = 3072,
    KEY_LINEAR_UNIT = 3076,
    KEY_VERTICAL_UNIT = 4099
};
enum {
    MODEL_GEOGRAPHIC = 2,
    CELLS_ARE_AREAS = 1,
    CELLS_ARE_POINTS = 2,
    UNIT_FOOT = 9002,
    UNIT_SURVEY_FOOT = 9003
};
enum { WEB_MERCATOR = 3857, EARTH_RADIUS = 6378137 };
enum { LARGEST_TILE_BYTES = 1 << 28 };

struct decoding {
    const struct reading *reading;
    TIFF *tiff;
    struct grid *grid;
    uint16_t bits, format;
    int stride; /* samples from one pixel to the next; only the first is read */
    double void_mark, scale, offset;
    bool is_south_first;
};

#define CONVERT(type)               \
    for (int x = 0; x < count; x++) \
    out[x] = reading_height((double)((const type *)samples)[x * stride], mark)

static void convert_row(const struct decoding *job, const void *samples, int left, int y, int count)
{
    float *out = grid_row(job->grid, job->is_south_first ? job->grid->height - 1 - y : y) + left;
    int stride = job->stride;
    bool is_signed = job->format == SAMPLEFORMAT_INT;
    bool is_float = job->format == SAMPLEFORMAT_IEEEFP && job->bits == 32;
    double mark =
        is_float && fabs(job->void_mark) < 1e30 ? (double)(float)job->void_mark : job->void_mark;
    if (is_float)
        CONVERT(float);
    else if (job->bits == 64)
        CONVERT(double);
    else if (job->bits == 32 && is_signed)
        CONVERT(int32_t);
    else if (job->bits == 32)
        CONVERT(uint32_t);
    else if (job->bits == 16 && is_signed)
        CONVERT(int16_t);
    else if (job->bits == 16)
        CONVERT(uint16_t);
    else if (is_signed)
        CONVERT(int8_t);
    else
        CONVERT(uint8_t);
    for (int x = 0; (job->scale != 1 || job->offset != 0) && x < count; x++)
        out[x] = reading_height((double)out[x] * job->scale + job->offset, NAN);
}

static bool read_rows(const struct decoding *job, struct error *error)
{
    void *row = memory_array(1, (size_t)TIFFScanlineSize(job->tiff), error);
    bool ok = row != NULL;
    for (int y = 0; ok && y < job->grid->height; y++) {
        if ((ok = TIFFReadScanline(job->tiff, row, (uint32_t)y, 0) > 0))
            convert_row(job, row, 0, y, job->grid->width);
        reading_report(job->reading);
    }
    free(row);
    return ok;
}

static bool read_tiles(const struct decoding *job, struct error *error)
{
    uint32_t width = 0;
    uint32_t height = 0;
    TIFFGetField(job->tiff, TIFFTAG_TILEWIDTH, &width);
    TIFFGetField(job->tiff, TIFFTAG_TILELENGTH, &height);
    tmsize_t bytes = TIFFTileSize(job->tiff);
    if (bytes <= 0 || bytes > LARGEST_TILE_BYTES)
        return error_fail(error, "its tiles are past the limit of %d MiB each",
                          LARGEST_TILE_BYTES >> 20);
    char *tile = memory_array(1, (size_t)bytes, error);
    bool ok = tile != NULL;
    for (int top = 0; ok && top < job->grid->height; top += (int)height) {
        reading_report(job->reading);
        for (int left = 0; ok && left < job->grid->width; left += (int)width) {
            ok = TIFFReadTile(job->tiff, tile, (uint32_t)left, (uint32_t)top, 0, 0) == bytes;
            for (int y = 0; ok && y < min_int((int)height, job->grid->height - top); y++)
                convert_row(job, tile + y * TIFFTileRowSize(job->tiff), left, top + y,
                            min_int((int)width, job->grid->width - left));
        }
    }
    free(tile);
    return ok;
}

/* The directory is four numbers of header, and then four for each key, with its value last. */
static uint16_t *key_value(struct placement *place, int key)
{
    for (int i = 4; i + 3 < place->key_count; i += 4)
        if (place->keys[i] == key && place->keys[i + 1] == 0)
            return &place->keys[i + 3];
    return NULL;
}

static bool key_is(struct placement *place, int key, int value)
{
    return key_value(place, key) && *key_value(place, key) == value;
}

static double unit_in_metres(struct placement *place, int key)
{
    return key_is(place, key, UNIT_FOOT)          ? 0.3048
           : key_is(place, key, UNIT_SURVEY_FOOT) ? 1200.0 / 3937
                                                  : 1;
}

static void read_projection(TIFF *tiff, struct placement *place)
{
    uint16_t count;
    void *values;
    if (TIFFGetField(tiff, TAG_KEYS, &count, &values) && count <= PLACEMENT_MAX_KEYS)
        memcpy(place->keys, values, (size_t)(place->key_count = count) * sizeof *place->keys);
    if (TIFFGetField(tiff, TAG_KEY_NUMBERS, &count, &values) && count <= PLACEMENT_MAX_NUMBERS)
        memcpy(place->numbers, values,
               (size_t)(place->number_count = count) * sizeof *place->numbers);
    if (TIFFGetField(tiff, TAG_KEY_TEXT, &values))
        snprintf(place->text, sizeof place->text, "%s", (const char *)values);
    place->unit_metres =
        key_is(place, KEY_MODEL, MODEL_GEOGRAPHIC) ? 0 : unit_in_metres(place, KEY_LINEAR_UNIT);
}

static void read_placement(struct decoding *job, struct reading *reading)
{
    struct placement *place = &reading->ground->placement;
    uint16_t count, tie_count;
    const double *values, *tie;
    double corner[2] = {0}, step[2] = {0};
    if (TIFFGetField(job->tiff, TAG_TRANSFORMATION, &count, &values) && count == 16) {
        memcpy(corner, (double[]){values[3], values[7]}, sizeof corner);
        memcpy(step,
               (double[]){hypot(values[0], values[4]),
                          copysign(hypot(values[1], values[5]), values[5])},
               sizeof step);
        if (values[1] != 0 || values[4] != 0 || values[0] < 0)
            reading->remark =
                "is turned on its map; it is shown as stored, and exports lose the turn";
    } else if (TIFFGetField(job->tiff, TAG_PIXEL_SCALE, &count, &values) && count >= 2 &&
               TIFFGetField(job->tiff, TAG_TIE_POINTS, &tie_count, &tie) && tie_count >= 6) {
        memcpy(step, (double[]){values[0], -values[1]}, sizeof step);
        memcpy(corner, (double[]){tie[3] - tie[0] * step[0], tie[4] - tie[1] * step[1]},
               sizeof corner);
    }
    if (!(fmin(step[0], fabs(step[1])) > 1e-12 &&
          step[0] + fabs(step[1]) + fabs(corner[0]) + fabs(corner[1]) < 1e15))
        return;
    read_projection(job->tiff, place);
    for (int axis = 0; key_is(place, KEY_RASTER_TYPE, CELLS_ARE_POINTS) && axis < 2; axis++)
        corner[axis] -= step[axis] / 2;
    if (key_value(place, KEY_RASTER_TYPE))
        *key_value(place, KEY_RASTER_TYPE) = CELLS_ARE_AREAS;
    job->is_south_first = step[1] > 0;
    place->west = corner[0];
    place->north = corner[1] + fmax(step[1], 0) * job->grid->height;
    place->cell_width = step[0];
    place->cell_height = fabs(step[1]);
    /* Web Mercator's metres are true only at the equator. */
    if (key_is(place, KEY_PROJECTION, WEB_MERCATOR))
        place->unit_metres /= cosh(fmin(
            fabs(place->north - place->cell_height * job->grid->height / 2) / EARTH_RADIUS, M_PI));
}

static double metadata_number(const char *metadata, const char *role, double otherwise)
{
    const char *found = strstr(metadata, role);
    return found ? strtod(found + strlen(role), NULL) : otherwise;
}

static void read_meaning(struct decoding *job, struct reading *reading)
{
    struct placement *place = &reading->ground->placement;
    const char *text;
    job->void_mark =
        TIFFGetField(job->tiff, TAG_GDAL_NODATA, &text) ? strtod(text, NULL) : (double)NAN;
    if (!TIFFGetField(job->tiff, TAG_GDAL_METADATA, &text))
        text = "";
    job->scale = metadata_number(text, "role=\"scale\">", 1);
    job->offset = metadata_number(text, "role=\"offset\">", 0);
    /* Heights in feet are kept as stored, so that an export still matches its keys. */
    reading->ground->is_in_metres =
        place->cell_width > 0 && unit_in_metres(place, KEY_VERTICAL_UNIT) == 1;
}

static bool decode(struct decoding *job, struct reading *reading)
{
    uint32_t width = 0, height = 0;
    uint16_t samples = 1, planes = PLANARCONFIG_CONTIG, meaning = PHOTOMETRIC_MINISBLACK;
    TIFFGetField(job->tiff, TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(job->tiff, TIFFTAG_IMAGELENGTH, &height);
    TIFFGetField(job->tiff, TIFFTAG_PHOTOMETRIC, &meaning);
    TIFFGetFieldDefaulted(job->tiff, TIFFTAG_BITSPERSAMPLE, &job->bits);
    TIFFGetFieldDefaulted(job->tiff, TIFFTAG_SAMPLEFORMAT, &job->format);
    TIFFGetFieldDefaulted(job->tiff, TIFFTAG_SAMPLESPERPIXEL, &samples);
    TIFFGetFieldDefaulted(job->tiff, TIFFTAG_PLANARCONFIG, &planes);
    job->stride = planes == PLANARCONFIG_CONTIG ? samples : 1;
    if (meaning > PHOTOMETRIC_MINISBLACK || samples > 2)
        return error_fail(reading->error, "it is in colour or has %d bands, and heights need one",
                          samples);
    bool is_integer =
        job->format <= SAMPLEFORMAT_INT && (job->bits == 8 || job->bits == 16 || job->bits == 32);
    if (!is_integer &&
        !(job->format == SAMPLEFORMAT_IEEEFP && (job->bits == 32 || job->bits == 64)))
        return error_fail(
            reading->error,
            "its %d-bit samples are neither 8, 16 or 32-bit integers nor 32 or 64-bit floats",
            job->bits);
    if (!(job->grid = reading_make_grid(reading, width, height)))
        return false;
    read_placement(job, reading);
    read_meaning(job, reading);
    return TIFFIsTiled(job->tiff) ? read_tiles(job, reading->error)
                                  : read_rows(job, reading->error);
}

bool geotiff_read(struct reading *reading)
{
    errno = 0;
    struct decoding job = {reading, .tiff = geotiff_open(reading->stream, "rm", reading->error)};
    /* libtiff complains of a tag that it has no room for, and goes on with a NULL for its value. */
    bool lacked_memory = (reading->error->kind != ERROR_NONE && errno == ENOMEM) ||
                         (job.tiff && geotiff_has_lost_text(job.tiff));
    bool ok = lacked_memory ? error_no_memory(reading->error) : job.tiff && decode(&job, reading);
    if (job.tiff)
        TIFFClose(job.tiff);
    if (!ok && reading->error->kind == ERROR_NONE)
        error_fail(reading->error, "the TIFF is damaged or cut short");
    return ok;
}

#else

bool geotiff_read(struct reading *reading)
{
    return geotiff_is_missing(reading->error);
}

#endif
