#include "base/buffer.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_CAPACITY = 256 };

char *buffer_reserve(struct buffer *buffer, size_t count)
{
    if (buffer->failed)
        return NULL;
    if (buffer->capacity - buffer->length <= count) {
        size_t capacity = 2 * buffer->length + count + SMALLEST_CAPACITY;
        char *bytes = realloc(buffer->bytes, capacity);
        if (!bytes) {
            buffer->failed = true;
            return NULL;
        }
        buffer->bytes = bytes;
        buffer->capacity = capacity;
    }
    return buffer->bytes + buffer->length;
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t count)
{
    char *end = count ? buffer_reserve(buffer, count) : NULL;
    if (end) {
        memcpy(end, bytes, count);
        buffer->length += count;
    }
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t count = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *end = buffer_reserve(buffer, count + 1);
    if (end) {
        va_start(arguments, format);
        vsnprintf(end, count + 1, format, arguments);
        va_end(arguments);
        buffer->length += count;
    }
}

void buffer_add_base64(struct buffer *buffer, const void *bytes, size_t count)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const uint8_t *in = bytes;
    char *out = buffer_reserve(buffer, (count + 2) / 3 * 4);
    for (size_t i = 0; out && i < count; i += 3, out += 4) {
        size_t left = count - i;
        int bits = in[i] << 16 | (left > 1 ? in[i + 1] << 8 : 0) | (left > 2 ? in[i + 2] : 0);
        for (size_t digit = 0; digit < 4; digit++)
            out[digit] = (char)(digit <= left ? DIGITS[bits >> (18 - 6 * digit) & 63] : '=');
        buffer->length += 4;
    }
}

const char *buffer_text(struct buffer *buffer)
{
    char *end = buffer_reserve(buffer, 1);
    if (!end)
        return "";
    *end = '\0';
    return buffer->bytes;
}

bool buffer_check(const struct buffer *buffer, struct error *error)
{
    return !buffer->failed || error_no_memory(error);
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
