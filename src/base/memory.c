#include "base/memory.h"

#include <string.h>
#include <sys/mman.h>

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

void *memory_array(int count, size_t size, struct error *error)
{
    size_t bytes = (size_t)count * size;
    size_t alignment = bytes >= HUGE_PAGE ? HUGE_PAGE : CACHE_LINE;
    void *array = NULL;
    if (posix_memalign(&array, alignment, bytes ? bytes : 1) != 0) {
        error_no_memory(error);
        return NULL;
    }
#ifdef MADV_HUGEPAGE
    /* Faulting a grid in by small pages takes longer than most passes over it. */
    if (alignment == HUGE_PAGE)
        madvise(array, bytes, MADV_HUGEPAGE);
#endif
    return array;
}

void *memory_zeroed(int count, size_t size, struct error *error)
{
    void *array = memory_array(count, size, error);
    return array ? memset(array, 0, (size_t)count * size) : NULL;
}
