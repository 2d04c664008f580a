#include "base/random.h"

uint64_t random_fork(uint64_t seed, uint64_t index)
{
    struct random parent = {seed};
    struct random child = {random_next(&parent) ^ index};
    return random_next(&child);
}

uint64_t random_fork_named(uint64_t seed, const char *name)
{
    for (; *name; name++)
        seed = random_fork(seed, (unsigned char)*name);
    return seed;
}
