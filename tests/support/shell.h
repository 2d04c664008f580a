/* Runs commands in a scratch directory, with the built program first in PATH. */
#ifndef FJELL_TESTS_SHELL_H
#define FJELL_TESTS_SHELL_H

#include "base/buffer.h"

/* Moves into a new, empty directory and clears the variables that fjell reads. */
void scratch_enter(void);
void scratch_leave(void);

/* Its text stays valid until the next command. */
struct outcome {
    int status; /* 128 plus the signal, if one ended it */
    const char *out, *err;
};

struct outcome shell(const char *format, ...) PRINTF_LIKE(1, 2);

/* The caller frees the buffer. */
struct buffer file_read(const char *path);
void file_write(const char *path, const void *bytes, size_t length);

int count_lines(const char *text);

#endif
