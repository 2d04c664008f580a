/* Immutable objects with several owners, on any threads. The last to let go frees the object. */
#ifndef FJELL_BASE_SHARED_H
#define FJELL_BASE_SHARED_H

#include "base/error.h"

#include <stddef.h>

/* A zeroed object with one owner. `clear`, if given, frees what the object points to. */
void *shared_create(size_t size, void (*clear)(void *object), struct error *error);

/* Both accept NULL. shared_retain returns its argument. */
const void *shared_retain(const void *object);
void shared_release(const void *object);

#endif
