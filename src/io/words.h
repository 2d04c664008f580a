/* Reads a text file word by word, fast, keeping count of the lines. */
#ifndef FJELL_IO_WORDS_H
#define FJELL_IO_WORDS_H

#include <stdbool.h>
#include <stdio.h>

enum { WORDS_CHUNK = 1 << 16, WORDS_LONGEST = 400 };

struct words {
    FILE *stream;
    int line;         /* of the last word, from 1 */
    const char *word; /* not ended by a NUL */
    int length;
    char *at, *end;
    char chunk[WORDS_CHUNK + 1];
};

/* Skips a UTF-8 byte-order mark. */
void words_start(struct words *words, FILE *stream);

/* False at the end of the file. */
bool words_next(struct words *words);

/* The last word as a number, with a decimal point or a decimal comma. */
bool words_number(const struct words *words, double *number);

#endif
