/* What the writers of JSON share. Jansson is optional. */
#ifndef FJELL_IO_JSON_H
#define FJELL_IO_JSON_H

#include "base/buffer.h"

#ifdef HAVE_JANSSON
#include <jansson.h>

static inline int json_add_bytes(const char *bytes, size_t count, void *buffer)
{
    buffer_add(buffer, bytes, count);
    return 0;
}

/* Adds the text of a value, and releases that. NULL makes the buffer fail. */
static inline void json_add_to(struct buffer *buffer, json_t *value, size_t flags)
{
    buffer->failed |= json_dump_callback(value, json_add_bytes, buffer, flags) != 0;
    json_decref(value);
}
#endif

#ifdef HAVE_JANSSON
enum { JSON_IS_BUILT_IN = true };
#else
enum { JSON_IS_BUILT_IN = false };
#endif

/* For a build without it. Returns false. */
static inline bool json_refuse(const char *what, struct error *error)
{
    return error_fail(
        error, "%s needs Jansson; install it (libjansson-dev on Debian), and build fjell again",
        what);
}

#endif
