#include "base/module.h"

#include "base/memory.h"

#include <dlfcn.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

/* Looks beside the program (the build tree), then in ../lib (a moved installation), and then in the
 * configured directory. */
static void find_module(const char *file, char path[PATH_MAX])
{
    static const char *const PLACES[] = {"modules", "../lib/" PACKAGE_NAME};
    char program[PATH_MAX];
    /* Systems without /proc give the program's path through dladdr. */
    Dl_info self;
    bool is_found = realpath("/proc/self/exe", program) ||
                    (dladdr(PLACES, &self) && realpath(self.dli_fname, program));
    const char *directory = is_found ? dirname(program) : NULL;
    for (int i = 0; directory && i < COUNT_OF(PLACES); i++) {
        snprintf(path, PATH_MAX, "%.4000s/%s/%.32s", directory, PLACES[i], file);
        if (access(path, F_OK) == 0)
            return;
    }
    snprintf(path, PATH_MAX, INSTALLED_MODULES "/%s", file);
}

void *module_symbol(const char *file, const char *symbol)
{
    char path[PATH_MAX];
    find_module(file, path);
    void *library = dlopen(path, RTLD_LAZY);
    return library ? dlsym(library, symbol) : NULL;
}
