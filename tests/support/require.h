/* For what a test or a benchmark takes for granted. */
#ifndef FJELL_TESTS_REQUIRE_H
#define FJELL_TESTS_REQUIRE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static inline void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "requirement failed: %s\n", what);
        abort();
    }
}

#endif
