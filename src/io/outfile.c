#include "io/outfile.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <pthread.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct outfile {
    char *name;      /* as the user knows it */
    char *target;    /* with links followed */
    char *temporary; /* or NULL */
    bool replaces;
    enum clash clash;
    FILE *stream;
    struct outfile *next;           /* in the batch, older */
    struct outfile *next_temporary; /* in the process, older */
};

static pthread_mutex_t temporaries_lock = PTHREAD_MUTEX_INITIALIZER;
static struct outfile *temporaries;
static unsigned temporaries_made;

static bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0;
}

static bool cannot_write(const char *path, struct error *error)
{
    return error_fail(error, "cannot write %.800s: %s",
                      is_standard_output(path) ? "standard output" : path, strerror(errno));
}

static void directory_of(const char *path, char directory[PATH_MAX])
{
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    snprintf(directory, PATH_MAX, "%s", dirname(copy));
}

bool outfile_check_file(const char *path, struct error *error)
{
    if (access(path, W_OK) == 0)
        return true;
    char directory[PATH_MAX];
    directory_of(path, directory);
    return (errno == ENOENT && access(directory, W_OK | X_OK) == 0) || cannot_write(path, error);
}

bool outfile_check(const char *path, struct error *error)
{
    if (is_standard_output(path))
        return !isatty(STDOUT_FILENO) ||
               error_usage(error, "standard output is a terminal, which would corrupt the file; "
                                  "redirect it, and run ssh without -t");
    return outfile_check_file(path, error);
}

/* With the lock held. What cannot be listed for removal is removed at once. */
static bool adopt_temporary(struct outfile *file, const char *path)
{
    if (!(file->temporary = strdup(path))) {
        remove(path);
        errno = ENOMEM;
        return false;
    }
    file->next_temporary = temporaries;
    temporaries = file;
    return true;
}

bool outfile_make_directory(struct batch *batch, const char *path, struct error *error)
{
    struct outfile *directory = memory_zeroed(1, sizeof *directory, error);
    if (!directory)
        return false;
    directory->next = batch->directories;
    batch->directories = directory;
    pthread_mutex_lock(&temporaries_lock);
    bool ok = (mkdir(path, 0777) == 0 ? adopt_temporary(directory, path) : errno == EEXIST) ||
              cannot_write(path, error);
    pthread_mutex_unlock(&temporaries_lock);
    return ok;
}

static int create_temporary(struct outfile *file)
{
    char directory[PATH_MAX];
    char temporary[PATH_MAX];
    directory_of(file->target, directory);
    int descriptor;
    pthread_mutex_lock(&temporaries_lock);
    do {
        snprintf(temporary, PATH_MAX, "%.4000s/.fjell-%d-%u", directory, (int)getpid(),
                 temporaries_made++);
        descriptor = open(temporary, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor >= 0 && !adopt_temporary(file, temporary)) {
        close(descriptor);
        descriptor = -1;
    }
    pthread_mutex_unlock(&temporaries_lock);
    return descriptor;
}

static int open_descriptor(struct outfile *file)
{
    if (is_standard_output(file->name))
        return dup(STDOUT_FILENO);
    struct stat old;
    bool exists = stat(file->name, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return open(file->name, O_WRONLY | O_CLOEXEC);
    file->replaces = exists;
    file->target = exists ? realpath(file->name, NULL) : strdup(file->name);
    int descriptor = file->target ? create_temporary(file) : -1;
    if (descriptor >= 0 && exists)
        fchmod(descriptor, old.st_mode & 0777);
    return descriptor;
}

FILE *outfile_open(struct batch *batch, const char *path, enum clash clash, struct error *error)
{
    struct outfile *file =
        outfile_check(path, error) ? memory_zeroed(1, sizeof *file, error) : NULL;
    if (!file)
        return NULL;
    file->name = strdup(path);
    file->clash = clash;
    file->next = batch->first;
    batch->first = file;

    int descriptor = file->name ? open_descriptor(file) : -1;
    file->stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!file->stream) {
        cannot_write(path, error);
        if (descriptor >= 0)
            close(descriptor);
    }
    return file->stream;
}

bool outfile_is_sound(const struct batch *batch, struct error *error)
{
    return !ferror(batch->first->stream) || cannot_write(batch->first->name, error);
}

bool outfile_close(struct batch *batch, struct error *error)
{
    struct outfile *file = batch->first;
    /* Before fclose, which may change errno. */
    bool ok = outfile_is_sound(batch, error);
    /* An old file must not give way to one that a power cut could still empty. */
    if (ok && file->replaces && (fflush(file->stream) != 0 || fsync(fileno(file->stream)) != 0))
        ok = cannot_write(file->name, error);
    if (fclose(file->stream) != 0 && ok)
        ok = cannot_write(file->name, error);
    file->stream = NULL;
    return ok;
}

/* The next two functions are called with the lock held. */

static void forget_temporary(struct outfile *file)
{
    struct outfile **link = &temporaries;
    while (*link != file)
        link = &(*link)->next_temporary;
    *link = file->next_temporary;
    free(file->temporary);
    file->temporary = NULL;
}

static bool take_name(struct outfile *file, struct error *error)
{
    /* Creating the name first is what fails if another process has taken it meanwhile. */
    int claim = file->clash == CLASH_FAILS
                    ? open(file->target, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)
                    : -1;
    if (claim >= 0)
        close(claim);
    if ((file->clash == CLASH_FAILS && claim < 0) || rename(file->temporary, file->target) != 0) {
        cannot_write(file->name, error);
        if (claim >= 0)
            unlink(file->target);
        return false;
    }
    forget_temporary(file);
    return true;
}

static void put_oldest_first(struct batch *batch)
{
    struct outfile *reversed = NULL;
    while (batch->first) {
        struct outfile *file = batch->first;
        batch->first = file->next;
        file->next = reversed;
        reversed = file;
    }
    batch->first = reversed;
}

bool outfile_commit(struct batch *batch, struct buffer *names, struct error *error)
{
    put_oldest_first(batch);
    for (const struct outfile *file = batch->first; file; file = file->next)
        buffer_add(names, file->name, strlen(file->name) + 1);
    bool ok = buffer_check(names, error);
    pthread_mutex_lock(&temporaries_lock);
    for (struct outfile *file = batch->first; ok && file; file = file->next)
        ok = !file->temporary || take_name(file, error);
    /* All or none: the names that were taken before a failure are given up again. */
    for (const struct outfile *file = batch->first; !ok && file; file = file->next)
        if (file->clash == CLASH_FAILS && file->target && !file->temporary)
            unlink(file->target);
    for (struct outfile *made = batch->directories; ok && made; made = made->next)
        if (made->temporary)
            forget_temporary(made);
    pthread_mutex_unlock(&temporaries_lock);
    return ok;
}

static void discard_each(struct outfile **list)
{
    while (*list) {
        struct outfile *file = *list;
        *list = file->next;
        if (file->stream)
            fclose(file->stream);
        pthread_mutex_lock(&temporaries_lock);
        if (file->temporary) {
            remove(file->temporary);
            forget_temporary(file);
        }
        pthread_mutex_unlock(&temporaries_lock);
        free(file->name);
        free(file->target);
        free(file);
    }
}

void outfile_discard(struct batch *batch)
{
    discard_each(&batch->first);
    discard_each(&batch->directories);
}

void outfile_abandon_all(void)
{
    pthread_mutex_lock(&temporaries_lock);
    for (const struct outfile *file = temporaries; file; file = file->next_temporary)
        remove(file->temporary);
}
