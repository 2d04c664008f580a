/* Bytes that grow as they are added to. */
#ifndef FJELL_BASE_BUFFER_H
#define FJELL_BASE_BUFFER_H

#include "base/error.h"

#include <stddef.h>

/* Starts zeroed. Running out of memory sets `failed` and drops all later additions, so a writer
 * checks once, at the end. */
struct buffer {
    char *bytes;
    size_t length, capacity;
    bool failed;
};

/* Where the next `count` bytes may be written, or NULL. The caller then adds to `length`. */
char *buffer_reserve(struct buffer *buffer, size_t count);

void buffer_add(struct buffer *buffer, const void *bytes, size_t count);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_add_base64(struct buffer *buffer, const void *bytes, size_t count);

/* The contents as a string, valid until the next change. Empty after a failure. */
const char *buffer_text(struct buffer *buffer);

bool buffer_check(const struct buffer *buffer, struct error *error);
void buffer_free(struct buffer *buffer);

#endif
