#include "io/png_write.h"

#include "base/memory.h"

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

enum { FILTER_UP = 2, LEVEL_FOR_SHADING = 1, LEVEL_FOR_FLAT_COLOUR = 4 };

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

static unsigned char *compress_rows(unsigned char *rows, int length, int *compressed_length,
                                    int level)
{
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(level);
    size_t room = libdeflate_zlib_compress_bound(compressor, (size_t)length);
    unsigned char *compressed = compressor ? STBIW_MALLOC(room) : NULL;
    if (compressed)
        *compressed_length =
            (int)libdeflate_zlib_compress(compressor, rows, (size_t)length, compressed, room);
    libdeflate_free_compressor(compressor);
    return compressed;
}

static void put_number(uint32_t number, FILE *stream)
{
    number = htonl(number);
    fwrite(&number, sizeof number, 1, stream);
}

/* The chunk holds `key` with its NUL, and then `text`. */
static void put_chunk(const char *type, const char *key, const char *text, size_t length,
                      FILE *stream)
{
    const char *parts[] = {type, key, text};
    size_t lengths[] = {4, strlen(key) + 1, length};
    uint32_t crc = 0;
    put_number((uint32_t)(lengths[1] + lengths[2]), stream);
    for (int i = 0; i < 3; i++) {
        fwrite(parts[i], 1, lengths[i], stream);
        crc = libdeflate_crc32(crc, parts[i], lengths[i]);
    }
    put_number(crc, stream);
}

static void put_note(struct note note, FILE *stream)
{
    put_chunk("tEXt", note.key, note.text, strlen(note.text), stream);
}

static unsigned char *encode(const struct raster *raster, int *length)
{
    pthread_mutex_lock(&stb_lock);
    stbi_write_force_png_filter = FILTER_UP;
    stbi_write_png_compression_level = raster->is_flat ? LEVEL_FOR_FLAT_COLOUR : LEVEL_FOR_SHADING;
    unsigned char *png =
        stbi_write_png_to_mem(raster->samples, 0, raster->size.width, raster->size.height,
                              (int)raster_pixel_bytes(raster), length);
    pthread_mutex_unlock(&stb_lock);
    return png;
}

/* stb has no 16-bit mode. It takes big-endian samples as two 8-bit channels, which is the same data
 * under another header. */
bool png_write(struct raster *raster, FILE *stream, struct error *error)
{
    uint16_t *wide = raster->sample == SAMPLE_16 ? raster->samples : NULL;
    for (int i = 0, count = raster_count(raster); wide && i < count; i++)
        wide[i] = htons(wide[i]);
    int length;
    unsigned char *png = encode(raster, &length);
    if (!png)
        return error_no_memory(error);
    if (wide) {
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
        put_chunk("tRNS", "", "", 1, stream); /* two zero bytes */
    fwrite(png + HEADER_END, 1, (size_t)(length - HEADER_END), stream);
    free(png);
    return true;
}
