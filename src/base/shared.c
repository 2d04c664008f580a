#include "base/shared.h"

#include "base/memory.h"

#include <stdatomic.h>
#include <stdint.h>

struct header {
    atomic_int owners;
    void (*clear)(void *object);
    max_align_t object[];
};

/* The object is const to its owners; the count in front of it is not. */
static struct header *header_of(const void *object)
{
    union {
        const void *object;
        char *bytes;
    } address = {object};
    return (void *)(address.bytes - offsetof(struct header, object));
}

void *shared_create(size_t size, void (*clear)(void *object), struct error *error)
{
    struct header *header = memory_zeroed(1, sizeof *header + size, error);
    if (!header)
        return NULL;
    header->owners = 1;
    header->clear = clear;
    return header->object;
}

const void *shared_retain(const void *object)
{
    if (object)
        header_of(object)->owners++;
    return object;
}

void shared_release(const void *object)
{
    struct header *header = object ? header_of(object) : NULL;
    if (!header || --header->owners > 0)
        return;
    if (header->clear)
        header->clear(header->object);
    free(header);
}
