#include "base/quote.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

/* The bytes in the first character of `text`, or 0 if it cannot be printed. */
static size_t printable_length(const char *text)
{
    wchar_t character;
    size_t length = mbrtowc(&character, text, strlen(text), &(mbstate_t){0});
    return length < (size_t)-2 && iswprint((wint_t)character) ? length : 0;
}

static bool is_printable(const char *text)
{
    size_t length = 1;
    for (; *text && length; text += length)
        length = printable_length(text);
    return length > 0;
}

/* Puts a backslash before each of `special`, and writes unprintable bytes as \xNN. */
static void escape(struct buffer *out, const char *text, const char *special)
{
    while (*text) {
        size_t length = printable_length(text);
        if (strchr(special, *text))
            buffer_add_text(out, "\\");
        if (length)
            buffer_add(out, text, length);
        else
            buffer_format(out, "\\x%02x", (unsigned char)*text);
        text += length ? length : 1;
    }
}

void quote_for_display(struct buffer *out, const char *text)
{
    escape(out, text, "");
}

void quote_for_shell(struct buffer *out, const char *text)
{
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:@";
    if (*text && text[strspn(text, PLAIN)] == '\0') {
        buffer_add_text(out, text);
        return;
    }
    if (is_printable(text)) {
        buffer_add_text(out, "'");
        for (; *text; text++)
            buffer_add(out, *text == '\'' ? "'\\''" : text, *text == '\'' ? 4 : 1);
    } else {
        buffer_add_text(out, "$'");
        escape(out, text, "'\\");
    }
    buffer_add_text(out, "'");
}

void quote_for_xml(struct buffer *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("<>&\"'", *text))
            buffer_format(out, "&#%d;", *text);
        else
            buffer_add(out, (unsigned char)*text < ' ' ? " " : text, 1);
    }
}

void quote_for_storage(struct buffer *out, const char *text)
{
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte < ' ' || byte > '~' || byte == '%')
            buffer_format(out, "%%%02X", byte);
        else
            buffer_add(out, text, 1);
    }
}

void quote_undo_storage(struct buffer *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        char byte = text[i];
        if (byte == '%' && strspn(text + i + 1, "0123456789ABCDEF") >= 2) {
            byte = (char)strtol((char[]){text[i + 1], text[i + 2], '\0'}, NULL, 16);
            i += 2;
        }
        buffer_add(out, &byte, 1);
    }
}

void quote_for_csv(struct buffer *out, const char *text)
{
    if (!*text)
        return;
    buffer_add_text(out, strchr("=+-@\t\r", *text) ? "\"'" : "\"");
    for (; *text; text++)
        buffer_add(out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    buffer_add_text(out, "\"");
}
