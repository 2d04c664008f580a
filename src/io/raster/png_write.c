#include "io/raster/png_write.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "io/raster/deflate.h"

#include <arpa/inet.h>
#include <libdeflate.h>
#include <pthread.h>
#include <stdlib.h>

static unsigned char *compress_rows(unsigned char *rows, int length, int *compressed_length,
                                    int level);

/* The shared libstb has no hooks, so the system's header is compiled here. */
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_MALLOC(size) memory_array(1, size, &(struct error){0})
#define STBIW_REALLOC realloc
#define STBIW_FREE free
#define STBIW_ZLIB_COMPRESS compress_rows
#define STBIW_CRC32(bytes, length) libdeflate_crc32(0, bytes, (size_t)(length))
#include <stb_image_write.h>

enum { FILTER_UP = 2, BANDS_AT_ONCE = 32 };

/* Byte offsets in stb's output, which is a signature, IHDR, one IDAT and IEND. */
enum {
    HEADER_TYPE = 12,
    HEADER_HEIGHT = 20,
    HEADER_DEPTH = 24,
    HEADER_COLOUR_TYPE = 25,
    HEADER_CRC = 29,
    HEADER_END = 33,
    LAST_CHUNK_BYTES = 12
};

/* stb makes a PNG of each band of rows. Their IDAT chunks, in order, form the whole image's
 * data. */
struct band {
    struct piece piece;
    size_t lead_bytes; /* of the row above the band, which stb needs only for filtering */
    unsigned char *compressed, *png;
    int length;
};

/* stb passes no context to its hook. */
static _Thread_local struct band *current_band;

static unsigned char *compress_rows(unsigned char *rows, int length, int *compressed_length,
                                    int level)
{
    (void)level;
    struct band *band = current_band;
    size_t count = 0;
    band->compressed = deflate_piece(&band->piece, rows + band->lead_bytes,
                                     (size_t)length - band->lead_bytes, &count);
    *compressed_length = (int)count;
    return band->compressed;
}

struct encoding {
    const struct raster *raster;
    int top, band_rows;
    struct band bands[BANDS_AT_ONCE];
};

static void encode_band(void *context, int index, int end)
{
    struct encoding *job = context;
    const struct raster *raster = job->raster;
    size_t row_bytes = (size_t)raster->size.width * raster_pixel_bytes(raster);
    int top = job->top + index * job->band_rows, lead = top > 0;
    int bottom = min_int(job->top + end * job->band_rows, raster->size.height);
    struct band *band = current_band = &job->bands[index];
    *band = (struct band){{raster->is_flat, top == 0, bottom == raster->size.height, 0, 0},
                          .lead_bytes = lead ? 1 + row_bytes : 0};
    band->png = stbi_write_png_to_mem(
        (const uint8_t *)raster->samples + (size_t)(top - lead) * row_bytes, 0, raster->size.width,
        bottom - top + lead, (int)raster_pixel_bytes(raster), &band->length);
    /* stb does not free it if its own last allocation fails. */
    if (!band->png)
        free(band->compressed);
}

static void put_number(uint32_t number, FILE *stream)
{
    number = htonl(number);
    fwrite(&number, sizeof number, 1, stream);
}

/* The chunk holds `head` and then `tail`. */
static void put_chunk(const char *type, const void *head, size_t head_length, const void *tail,
                      size_t tail_length, FILE *stream)
{
    const void *parts[] = {type, head, tail};
    size_t lengths[] = {strlen(type), head_length, tail_length};
    uint32_t crc = 0;
    put_number((uint32_t)(head_length + tail_length), stream);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        fwrite(parts[i], 1, lengths[i], stream);
        crc = libdeflate_crc32(crc, parts[i], lengths[i]);
    }
    put_number(crc, stream);
}

static void put_note(struct note note, FILE *stream)
{
    put_chunk("tEXt", note.key, strlen(note.key) + 1, note.text, strlen(note.text), stream);
}

static void put_density(int dots_per_inch, FILE *stream)
{
    static const double METRES_PER_INCH = 0.0254;
    static const uint8_t IN_METRES = 1;
    uint32_t density = htonl((uint32_t)round_to_int(dots_per_inch / METRES_PER_INCH));
    put_chunk("pHYs", (uint32_t[]){density, density}, 2 * sizeof density, &IN_METRES, 1, stream);
}

/* stb has no 16-bit mode. It takes big-endian samples as two 8-bit channels, which is the same data
 * under another header. */
static void put_head(const struct raster *raster, unsigned char *png, FILE *stream)
{
    memcpy(png + HEADER_HEIGHT, &(uint32_t){htonl((uint32_t)raster->size.height)},
           sizeof(uint32_t));
    if (raster->sample == SAMPLE_16) {
        png[HEADER_DEPTH] = 16;
        png[HEADER_COLOUR_TYPE] = 0;
    }
    fwrite(png, 1, HEADER_CRC, stream);
    put_number(libdeflate_crc32(0, png + HEADER_TYPE, HEADER_CRC - HEADER_TYPE), stream);

    char checksum[9];
    snprintf(checksum, sizeof checksum, "%08x",
             libdeflate_crc32(0, raster->samples,
                              (size_t)raster_count(raster) * raster_pixel_bytes(raster)));
    for (int i = 0; i < raster->note_count; i++)
        put_note(raster->notes[i], stream);
    put_note((struct note){NOTE_CHECKSUM, checksum}, stream);
    if (raster->black_is_void)
        put_chunk("tRNS", "", 0, &(uint16_t){0}, sizeof(uint16_t), stream);
    if (raster->dots_per_inch)
        put_density(raster->dots_per_inch, stream);
}

static void put_band(const struct raster *raster, const struct band *band, uint32_t *checksum,
                     FILE *stream)
{
    size_t end = (size_t)band->length - LAST_CHUNK_BYTES;
    if (band->piece.is_first)
        put_head(raster, band->png, stream);
    fwrite(band->png + HEADER_END, 1, end - HEADER_END, stream);
    *checksum = deflate_add_checksum(*checksum, &band->piece);
    if (band->piece.is_last) {
        put_chunk("IDAT", "", 0, &(uint32_t){htonl(*checksum)}, sizeof *checksum, stream);
        fwrite(band->png + end, 1, LAST_CHUNK_BYTES, stream);
    }
}

static void choose_filter(void)
{
    stbi_write_force_png_filter = FILTER_UP;
}

bool png_write(struct raster *raster, FILE *stream, struct error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, choose_filter);
    uint16_t *wide = raster->samples;
    for (int i = 0, count = raster_count(raster); raster->sample == SAMPLE_16 && i < count; i++)
        wide[i] = htons(wide[i]);

    int height = raster->size.height;
    size_t rows = deflate_piece_bytes(raster->is_flat) / raster_pixel_bytes(raster) /
                  (size_t)raster->size.width;
    struct encoding job = {raster, .band_rows = (int)clamp_double((double)rows, 1, height)};
    uint32_t checksum = DEFLATE_FIRST_CHECKSUM;
    bool ok = true;
    for (; ok && job.top < height && !ferror(stream); job.top += BANDS_AT_ONCE * job.band_rows) {
        int count = min_int(divide_up(height - job.top, job.band_rows), BANDS_AT_ONCE);
        parallel_for(count, 1, encode_band, &job);
        for (const struct band *band = job.bands; band < job.bands + count; band++) {
            if ((ok = ok && band->png))
                put_band(raster, band, &checksum, stream);
            free(band->png);
        }
    }
    return ok || error_no_memory(error);
}

bool png_write_to_buffer(struct raster *raster, struct buffer *out, struct error *error)
{
    FILE *memory = open_memstream(&out->bytes, &out->length);
    if (!memory)
        return error_no_memory(error);
    bool ok = png_write(raster, memory, error);
    out->failed = ferror(memory);
    out->failed |= fclose(memory) != 0;
    out->capacity = out->length;
    return ok && buffer_check(out, error);
}
