#include "io/png_write.h"

#include "base/memory.h"
#include "io/deflate.h"

#include <arpa/inet.h>
#include <libdeflate.h>
#include <pthread.h>
#include <stdlib.h>

static unsigned char *compress_rows(unsigned char *rows, int length, int *compressed_length,
                                    int is_flat);

/* The shared libstb has no hooks, so the system's header is compiled here. */
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_MALLOC(size) memory_array(1, size, &(struct error){0})
#define STBIW_REALLOC realloc
#define STBIW_FREE free
#define STBIW_ZLIB_COMPRESS compress_rows
#define STBIW_CRC32(bytes, length) libdeflate_crc32(0, bytes, (size_t)(length))
#include <stb_image_write.h>

enum { FILTER_UP = 2 };

/* Places in the file: a signature, then the header chunk. */
enum {
    HEADER_TYPE = 12,
    HEADER_DEPTH = 24,
    HEADER_COLOUR_TYPE = 25,
    HEADER_CRC = 29,
    HEADER_END = 33
};

/* stb keeps its filter and level in globals. */
static pthread_mutex_t stb_lock = PTHREAD_MUTEX_INITIALIZER;

/* What stb was last given, which it does not free if its own last allocation fails. */
static unsigned char *compressed_rows;

/* stb passes on its compression level untouched, so that carries `is_flat`. */
static unsigned char *compress_rows(unsigned char *rows, int length, int *compressed_length,
                                    int is_flat)
{
    size_t count = 0;
    compressed_rows = deflate_bytes(rows, (size_t)length, is_flat, &count);
    *compressed_length = (int)count;
    return compressed_rows;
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

static unsigned char *encode(const struct raster *raster, int *length)
{
    pthread_mutex_lock(&stb_lock);
    compressed_rows = NULL;
    stbi_write_force_png_filter = FILTER_UP;
    stbi_write_png_compression_level = raster->is_flat;
    unsigned char *png =
        stbi_write_png_to_mem(raster->samples, 0, raster->size.width, raster->size.height,
                              (int)raster_pixel_bytes(raster), length);
    if (!png)
        free(compressed_rows);
    pthread_mutex_unlock(&stb_lock);
    return png;
}

/* stb has no 16-bit mode. It takes big-endian samples as two 8-bit channels, which is the same data
 * under another header. */
bool png_write(struct raster *raster, FILE *stream, struct error *error)
{
    bool is_wide = raster->sample == SAMPLE_16;
    uint16_t *wide = raster->samples;
    for (int i = 0, count = raster_count(raster); is_wide && i < count; i++)
        wide[i] = htons(wide[i]);
    int length;
    unsigned char *png = encode(raster, &length);
    if (!png)
        return error_no_memory(error);
    if (is_wide) {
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
    fwrite(png + HEADER_END, 1, (size_t)(length - HEADER_END), stream);
    free(png);
    return true;
}
