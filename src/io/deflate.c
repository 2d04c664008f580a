#include "io/deflate.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "base/scalar.h"

#include <libdeflate.h>
#include <stdlib.h>

enum { LEVEL_FOR_SHADING = 1, LEVEL_FOR_FLAT_COLOUR = 4 };

static uint8_t *deflate_whole(const uint8_t *bytes, size_t count, int level,
                              size_t *compressed_count)
{
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(level);
    size_t room = libdeflate_zlib_compress_bound(compressor, count);
    uint8_t *compressed = compressor ? memory_array(1, room, &(struct error){0}) : NULL;
    if (compressed)
        *compressed_count = libdeflate_zlib_compress(compressor, bytes, count, compressed, room);
    libdeflate_free_compressor(compressor);
    return compressed;
}

#ifdef HAVE_ISAL

#include <arpa/inet.h>
#include <isa-l/igzip_lib.h>

/* Bytes that do not compress grow by 5 for each 65535. */
enum { PIECE_BYTES = 1 << 19, PIECE_ROOM = PIECE_BYTES + 1024, ISAL_LEVEL = 2 };

static const uint8_t ZLIB_HEADER[] = {0x78, 0x01};

/* ISA-L, unlike libdeflate, can end a piece on a byte and leave the stream open. So the pieces are
 * compressed in parallel, each into a slot of its own, and then closed up. */
struct pieces {
    uint8_t *bytes;
    size_t count;
    uint8_t *slots;
    uint32_t *lengths; /* 0 after a failure */
};

static void deflate_piece(void *context, int piece, int end)
{
    const struct pieces *job = context;
    size_t start = (size_t)piece * PIECE_BYTES;
    struct isal_zstream stream;
    _Alignas(max_align_t) uint8_t scratch[ISAL_DEF_LVL2_DEFAULT];
    isal_deflate_stateless_init(&stream);
    stream.level = ISAL_LEVEL;
    stream.level_buf = scratch;
    stream.level_buf_size = sizeof scratch;
    stream.end_of_stream = (size_t)end * PIECE_BYTES >= job->count;
    stream.flush = stream.end_of_stream ? NO_FLUSH : FULL_FLUSH;
    stream.next_in = job->bytes + start;
    stream.avail_in = stream.end_of_stream ? (uint32_t)(job->count - start) : PIECE_BYTES;
    stream.next_out = job->slots + (size_t)piece * PIECE_ROOM;
    stream.avail_out = PIECE_ROOM;
    job->lengths[piece] = isal_deflate_stateless(&stream) == COMP_OK ? stream.total_out : 0;
}

static uint8_t *deflate_shading(uint8_t *bytes, size_t count, size_t *compressed_count)
{
    int pieces = (int)((count + PIECE_BYTES - 1) / PIECE_BYTES);
    uint32_t checksum = htonl(libdeflate_adler32(1, bytes, count));
    /* Plain malloc, so that the unused end of each slot takes no memory. */
    uint8_t *compressed =
        malloc(sizeof ZLIB_HEADER + (size_t)pieces * PIECE_ROOM + sizeof checksum);
    uint32_t *lengths = malloc((size_t)pieces * sizeof *lengths);
    uint8_t *end = compressed && lengths ? compressed + sizeof ZLIB_HEADER : NULL;
    struct pieces job = {bytes, count, end, lengths};
    if (end)
        parallel_for(pieces, 1, deflate_piece, &job);
    for (int piece = 0; end && piece < pieces; piece++) {
        memmove(end, job.slots + (size_t)piece * PIECE_ROOM, lengths[piece]);
        end = lengths[piece] ? end + lengths[piece] : NULL;
    }
    free(lengths);
    if (!end) {
        free(compressed);
        return NULL;
    }
    memcpy(compressed, ZLIB_HEADER, sizeof ZLIB_HEADER);
    memcpy(end, &checksum, sizeof checksum);
    *compressed_count = (size_t)(end - compressed) + sizeof checksum;
    return compressed;
}

#else

static uint8_t *deflate_shading(uint8_t *bytes, size_t count, size_t *compressed_count)
{
    return deflate_whole(bytes, count, LEVEL_FOR_SHADING, compressed_count);
}

#endif

/* ISA-L would make flat colour 1.4 times as large. */
uint8_t *deflate_bytes(uint8_t *bytes, size_t count, bool is_flat, size_t *compressed_count)
{
    return is_flat ? deflate_whole(bytes, count, LEVEL_FOR_FLAT_COLOUR, compressed_count)
                   : deflate_shading(bytes, count, compressed_count);
}
