#include "io/words.h"

#include "base/scalar.h"
#include "io/decimal.h"

#include <stdlib.h>

/* Keeps what is unread, and puts a blank after the end so that loops need no other stop. */
static void refill(struct words *words)
{
    size_t kept = (size_t)(words->end - words->at);
    memmove(words->chunk, words->at, kept);
    words->at = words->chunk;
    words->end =
        words->chunk + kept + fread(words->chunk + kept, 1, WORDS_CHUNK - kept, words->stream);
    *words->end = ' ';
}

void words_start(struct words *words, FILE *stream)
{
    words->stream = stream;
    words->line = 1;
    words->at = words->end = words->chunk;
    refill(words);
    if (words->end - words->at >= 3 && memcmp(words->at, "\xef\xbb\xbf", 3) == 0)
        words->at += 3;
}

/* DOS ends a text with Ctrl-Z. A NUL is no blank: it marks damage. */
static bool is_blank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == '\032';
}

bool words_next(struct words *words)
{
    for (;; words->at++) {
        if (words->end - words->at < WORDS_LONGEST && !feof(words->stream) &&
            !ferror(words->stream))
            refill(words);
        if (words->at == words->end)
            return false;
        if (!is_blank(*words->at))
            break;
        words->line += *words->at == '\n' || (*words->at == '\r' && words->at[1] != '\n');
    }
    char *end = words->at;
    while (!is_blank(*end))
        end++;
    words->word = words->at;
    words->length = (int)(end - words->at);
    words->at = end;
    return true;
}

static bool read_any_number(const struct words *words, double *number)
{
    char text[WORDS_LONGEST];
    char *end;
    snprintf(text, sizeof text, "%.*s", words->length, words->word);
    char *comma = strchr(text, ',');
    if (comma && comma[1])
        *comma = '.';
    *number = strtod(text, &end);
    return end - text == words->length && !strpbrk(text, "xX");
}

bool words_number(const struct words *words, double *number)
{
    if (words->length > DECIMAL_EXACT_DIGITS)
        return read_any_number(words, number);
    const char *at = words->word + (*words->word == '-');
    const char *first = at;
    int64_t digits = 0;
    for (; *at >= '0' && *at <= '9'; at++)
        digits = digits * 10 + (*at - '0');
    const char *decimals = at + (*at == '.');
    if (at > first)
        for (at = decimals; *at >= '0' && *at <= '9'; at++)
            digits = digits * 10 + (*at - '0');
    if (at == first || at != words->word + words->length)
        return read_any_number(words, number);
    *number = (double)(*words->word == '-' ? -digits : digits) / DECIMAL_POWERS[at - decimals];
    return true;
}
