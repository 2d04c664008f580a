/* Files that are nothing but samples: RAW, R16, R32 and SRTM. */
#include "io/format.h"

#include "base/memory.h"

#include <ctype.h>

enum { SRTM_VOID = -32768, CHUNK_SAMPLES = 1 << 14 };

static bool needs_swap(int byte_order)
{
    return (byte_order == BYTES_BIG) != (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__);
}

VECTORIZED static void swap_bytes(void *samples, int count, int bytes)
{
    uint16_t *words = samples;
    uint32_t *longs = samples;
    for (int i = 0; bytes == 2 && i < count; i++)
        words[i] = __builtin_bswap16(words[i]);
    for (int i = 0; bytes == 4 && i < count; i++)
        longs[i] = __builtin_bswap32(longs[i]);
}

union chunk {
    uint8_t bytes[CHUNK_SAMPLES];
    uint16_t words[CHUNK_SAMPLES];
    int16_t signed_words[CHUNK_SAMPLES];
    uint32_t longs[CHUNK_SAMPLES];
    float floats[CHUNK_SAMPLES];
};

VECTORIZED static void widen_samples(const union chunk *chunk, int count, int bytes, bool is_srtm,
                                     float *restrict out)
{
    for (int i = 0; bytes == 1 && i < count; i++)
        out[i] = chunk->bytes[i];
    for (int i = 0; bytes == 2 && !is_srtm && i < count; i++)
        out[i] = chunk->words[i];
    for (int i = 0; is_srtm && i < count; i++)
        out[i] = chunk->signed_words[i] == SRTM_VOID ? NAN : (float)chunk->signed_words[i];
    for (int i = 0; bytes == 4 && i < count; i++)
        out[i] = reading_height((double)chunk->floats[i], NAN);
}

static struct grid *read_samples(struct reading *reading, int bytes, bool is_srtm)
{
    struct size given = reading->hints.size;
    double samples = (double)reading->length / bytes;
    double width = given.width ? given.width : round(sqrt(samples));
    double height = given.width ? given.height : width;
    if (width * height != samples) {
        error_fail(reading->error,
                   given.width ? "its %lld bytes are not the %d-bit samples that --size gives"
                               : "its %lld bytes are no square of %d-bit samples; it is cut short, "
                                 "or needs --size WxH",
                   (long long)reading->length, 8 * bytes);
        return NULL;
    }
    struct grid *grid = reading_make_grid(reading, width, height);
    union chunk chunk;
    for (int done = 0; grid && done < grid_count(grid); done += CHUNK_SAMPLES) {
        int count = min_int(CHUNK_SAMPLES, grid_count(grid) - done);
        if (fread(&chunk, (size_t)bytes, (size_t)count, reading->stream) != (size_t)count) {
            error_fail(reading->error, "it is cut short");
            return NULL;
        }
        if (needs_swap(is_srtm ? BYTES_BIG : reading->hints.byte_order))
            swap_bytes(&chunk, count, bytes);
        widen_samples(&chunk, count, bytes, is_srtm, grid->cells + done);
        reading_report(reading);
    }
    return grid;
}

static bool raw_read_bytes(struct reading *reading)
{
    return read_samples(reading, 1, false) != NULL;
}

static bool raw_read(struct reading *reading)
{
    return read_samples(reading, 2, false) != NULL;
}

static bool raw_read_float(struct reading *reading)
{
    return read_samples(reading, 4, false) != NULL;
}

/* Finds the like of "N44W072", the tile's south-west corner, anywhere in its name. */
static bool corner_in_name(const char *name, double *latitude, double *longitude)
{
    for (; *name; name++) {
        char north[2], east[2], degrees[2][4];
        if (sscanf(name, "%1[NSns]%2[0-9]%1[EWew]%3[0-9]", north, degrees[0], east, degrees[1]) ==
            4) {
            *latitude = strtod(degrees[0], NULL) * (toupper(*north) == 'N' ? 1 : -1);
            *longitude = strtod(degrees[1], NULL) * (toupper(*east) == 'E' ? 1 : -1);
            return true;
        }
    }
    return false;
}

static bool raw_read_srtm(struct reading *reading)
{
    const struct grid *grid = read_samples(reading, 2, true);
    if (!grid)
        return false;
    double latitude = 0;
    double longitude = 0;
    bool is_placed = corner_in_name(reading->name, &latitude, &longitude);
    if (!is_placed)
        reading->remark =
            "has no place in its name, such as N44W072, so it is shown as if at the equator";
    /* A tile is one degree, from the middle of its first sample to the middle of its last. */
    double across = 1.0 / max_int(grid->width - 1, 1);
    double down = 1.0 / max_int(grid->height - 1, 1);
    reading->ground->placement = (struct placement){longitude - across / 2, latitude + 1 + down / 2,
                                                    across, down, .unit_metres = 0};
    if (is_placed)
        reading_use_degrees(&reading->ground->placement);
    reading->ground->is_in_metres = true;
    return true;
}

static bool raw_write(struct raster *raster, FILE *stream, struct error *error)
{
    (void)error;
    size_t row_bytes = (size_t)raster->size.width * raster_pixel_bytes(raster);
    if (needs_swap(raster->byte_order))
        swap_bytes(raster->samples, raster_count(raster), (int)raster_pixel_bytes(raster));
    for (int y = 0; y < raster->size.height && !ferror(stream); y++)
        fwrite((char *)raster->samples + (size_t)y * row_bytes, 1, row_bytes, stream);
    return true;
}

const struct format RAW_FORMAT = {
    "raw", {".raw"}, .read = raw_read, .write = raw_write, .is_bare = true, .has_8_bits = true};
const struct format R8_FORMAT = {"r8", {".r8"}, .read = raw_read_bytes};
const struct format R16_FORMAT = {
    "r16", {".r16"}, .read = raw_read, .write = raw_write, .is_bare = true};
const struct format R32_FORMAT = {
    "r32",           {".r32"},          .read = raw_read_float, .write = raw_write,
    .is_bare = true, .has_floats = true};
const struct format HGT_FORMAT = {"hgt", {".hgt"}, .read = raw_read_srtm};
