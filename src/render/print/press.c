#include "render/print/press.h"

#include "base/module.h"
#include "base/parallel.h"

#include <dlfcn.h>
#include <stdatomic.h>

enum { BANDS = 12 };

static const struct press *loaded;
static struct error failure;

static void load(void)
{
    loaded = module_symbol("cairo.so", PRESS_SYMBOL);
    if (!loaded)
        error_fail(&failure,
                   "lettering needs Cairo and Pango; install them, and then fjell again (%.600s)",
                   dlerror());
    else if (strcmp(loaded->version, PACKAGE_VERSION) != 0)
        error_fail(&failure, "cairo.so is from another version of fjell; install fjell again");
}

const struct press *press_load(struct error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    if (failure.kind == ERROR_NONE)
        return loaded;
    *error = failure;
    return NULL;
}

struct printing {
    const struct press *press;
    const struct drawing *drawing;
    const struct picture *picture;
    atomic_bool has_failed;
};

static void paint_band(void *context, int first, int end)
{
    struct printing *job = context;
    if (!job->press->paint(job->drawing, job->picture,
                           (struct rect){0, first, job->picture->width, end - first}))
        job->has_failed = true;
}

bool press_paint(const struct press *press, const struct drawing *drawing,
                 const struct picture *picture, struct error *error)
{
    struct printing job = {press, drawing, picture, false};
    parallel_for(picture->height, divide_up(picture->height, BANDS), paint_band, &job);
    return !job.has_failed || error_no_memory(error);
}
