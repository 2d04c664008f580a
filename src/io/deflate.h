/* Makes the zlib stream of a PNG, as fast as the kind of image allows. */
#ifndef FJELL_IO_DEFLATE_H
#define FJELL_IO_DEFLATE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Returns bytes for the caller to free, or NULL if there is no memory. `is_flat` says that they
 * come from large areas of one colour. */
uint8_t *deflate_bytes(uint8_t *bytes, size_t count, bool is_flat, size_t *compressed_count);

#endif
