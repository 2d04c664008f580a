/* Linked into a copy of fjell, in place of the C library's calls that can fail. FAULT=N fails the
 * Nth of them; if there is no Nth, the program ends with FAULT_NOT_REACHED. */
#include "faulty/faults.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static atomic_long calls_left;

static void report_if_not_reached(void)
{
    if (calls_left > 0)
        _exit(FAULT_NOT_REACHED);
}

__attribute__((constructor)) static void count_down_from_environment(void)
{
    const char *fault = getenv("FAULT");
    calls_left = fault ? strtol(fault, NULL, 10) : 0;
    atexit(report_if_not_reached);
}

static bool is_due(int cause)
{
    if (--calls_left != 0)
        return false;
    errno = cause;
    return true;
}

/* From here on the disk is full, for this stream. */
static void fill_disk_if_due(FILE *stream)
{
    if (stream != stderr && stream != stdout && is_due(ENOSPC)) {
        int full = open("/dev/full", O_WRONLY);
        dup2(full, fileno(stream));
        close(full);
    }
}

/* The linker's --wrap chooses these names. */
// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses)
#define WRAP(type, name, parameters) \
    type __real_##name parameters;   \
    type __wrap_##name parameters;   \
    type __wrap_##name parameters

WRAP(void *, malloc, (size_t size))
{
    return is_due(ENOMEM) ? NULL : __real_malloc(size);
}

WRAP(void *, calloc, (size_t count, size_t size))
{
    return is_due(ENOMEM) ? NULL : __real_calloc(count, size);
}

WRAP(void *, realloc, (void *old, size_t size))
{
    return is_due(ENOMEM) ? NULL : __real_realloc(old, size);
}

WRAP(int, posix_memalign, (void **out, size_t alignment, size_t size))
{
    return is_due(ENOMEM) ? ENOMEM : __real_posix_memalign(out, alignment, size);
}

WRAP(char *, strdup, (const char *text))
{
    return is_due(ENOMEM) ? NULL : __real_strdup(text);
}

WRAP(FILE *, fdopen, (int descriptor, const char *mode))
{
    return is_due(ENOMEM) ? NULL : __real_fdopen(descriptor, mode);
}

WRAP(size_t, fwrite, (const void *bytes, size_t size, size_t count, FILE *stream))
{
    fill_disk_if_due(stream);
    return __real_fwrite(bytes, size, count, stream);
}

WRAP(int, fputs, (const char *text, FILE *stream))
{
    fill_disk_if_due(stream);
    return __real_fputs(text, stream);
}

WRAP(int, fsync, (int descriptor))
{
    return is_due(ENOSPC) ? -1 : __real_fsync(descriptor);
}

WRAP(int, rename, (const char *from, const char *to))
{
    return is_due(ENOSPC) ? -1 : __real_rename(from, to);
}
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)
