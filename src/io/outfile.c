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
    char *name; /* as the user knows it, with no number */
    int number_at;
    char *replaced;  /* the file that has that name now, with links followed; or NULL */
    char *temporary; /* or NULL */
    bool is_new;     /* it has taken a name that no file had */
    FILE *stream;
    struct outfile *next;           /* in the batch, older */
    struct outfile *next_temporary; /* in the process, older */
    struct outfile **link;          /* what points to it in that list */
};

static pthread_mutex_t temporaries_lock = PTHREAD_MUTEX_INITIALIZER;
static struct outfile *temporaries;
static unsigned temporaries_made;

/* The open descriptor that a path stands for, or -1. Opening such a path again would lose its
 * position, and replace a file that the shell is appending to. */
static int descriptor_named(const char *path)
{
    char number[4];
    int end = 0;
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        return STDOUT_FILENO;
    if (strcmp(path, "/dev/stderr") == 0)
        return STDERR_FILENO;
    bool is_numbered = sscanf(path, "/dev/fd/%3[0-9]%n", number, &end) == 1 ||
                       sscanf(path, "/proc/self/fd/%3[0-9]%n", number, &end) == 1;
    return is_numbered && !path[end] ? (int)strtol(number, NULL, 10) : -1;
}

bool outfile_is_descriptor(const char *path)
{
    return descriptor_named(path) >= 0;
}

static const char *numbered(const struct outfile *file, int copy, char path[PATH_MAX])
{
    if (copy > 1 && file->number_at != OUTFILE_REPLACES)
        snprintf(path, PATH_MAX, "%.*s-%d%s", file->number_at, file->name, copy,
                 file->name + file->number_at);
    else
        snprintf(path, PATH_MAX, "%s", file->name);
    return path;
}

static bool cannot_write(const char *path, struct error *error)
{
    return error_fail(error, "cannot write %.800s: %s",
                      strcmp(path, "-") == 0 ? "standard output" : path, strerror(errno));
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
    if (descriptor_named(path) >= 0)
        return !isatty(descriptor_named(path)) ||
               error_usage(error, "standard output is a terminal, which would corrupt the file; "
                                  "redirect it, and run ssh without -t");
    return outfile_check_file(path, error);
}

/* Lists `path` as a temporary to clean up, or removes it at once if memory is short. The caller
 * holds the lock. */
static bool adopt_temporary(struct outfile *file, const char *path)
{
    if (!(file->temporary = strdup(path))) {
        remove(path);
        errno = ENOMEM;
        return false;
    }
    if (temporaries)
        temporaries->link = &file->next_temporary;
    file->next_temporary = temporaries;
    file->link = &temporaries;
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
    directory_of(file->replaced ? file->replaced : file->name, directory);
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
    if (descriptor_named(file->name) >= 0)
        return dup(descriptor_named(file->name));
    struct stat old;
    bool exists = file->number_at == OUTFILE_REPLACES && stat(file->name, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return open(file->name, O_WRONLY | O_CLOEXEC);
    if (exists && !(file->replaced = realpath(file->name, NULL)))
        return -1;
    int descriptor = create_temporary(file);
    if (descriptor >= 0 && exists)
        fchmod(descriptor, old.st_mode & 0777);
    return descriptor;
}

FILE *outfile_open(struct batch *batch, const char *path, int number_at, struct error *error)
{
    struct outfile *file = number_at != OUTFILE_REPLACES || outfile_check(path, error)
                               ? memory_zeroed(1, sizeof *file, error)
                               : NULL;
    if (!file)
        return NULL;
    file->name = strdup(path);
    file->number_at = number_at;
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

bool outfile_check_writes(const struct batch *batch, struct error *error)
{
    return !ferror(batch->first->stream) || cannot_write(batch->first->name, error);
}

bool outfile_close(struct batch *batch, struct error *error)
{
    struct outfile *file = batch->first;
    /* Before fclose, which may change errno. */
    bool ok = outfile_check_writes(batch, error);
    /* Sync before replacing an old file, or a power cut could lose both versions. */
    if (ok && file->replaced && (fflush(file->stream) != 0 || fsync(fileno(file->stream)) != 0))
        ok = cannot_write(file->name, error);
    if (fclose(file->stream) != 0 && ok)
        ok = cannot_write(file->name, error);
    file->stream = NULL;
    return ok;
}

/* The next four functions are called with the lock held. */

static void forget_temporary(struct outfile *file)
{
    *file->link = file->next_temporary;
    if (file->next_temporary)
        file->next_temporary->link = file->link;
    free(file->temporary);
    file->temporary = NULL;
}

/* Removes the names that were claimed or newly taken, from `file` up to but not including `end`. */
static void give_up_names(const struct outfile *file, const struct outfile *end, int copy)
{
    char path[PATH_MAX];
    for (; file != end; file = file->next)
        if (file->number_at != OUTFILE_REPLACES || file->is_new)
            unlink(numbered(file, copy, path));
}

/* Claims each name by creating it with O_EXCL, so that two exports never choose the same. Returns
 * the first copy number that is free for every file, or 0 after a failure. */
static int claim_names(const struct batch *batch, struct error *error)
{
    char path[PATH_MAX];
    int copy = 1;
    for (const struct outfile *file = batch->first; file;) {
        bool is_numbered = file->number_at != OUTFILE_REPLACES;
        int claim = is_numbered ? open(numbered(file, copy, path),
                                       O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)
                                : -1;
        if (claim >= 0)
            close(claim);
        if (claim >= 0 || !is_numbered) {
            file = file->next;
            continue;
        }
        bool goes_on = errno == EEXIST || cannot_write(path, error);
        give_up_names(batch->first, file, copy++);
        if (!goes_on)
            return 0;
        file = batch->first;
    }
    return copy;
}

static bool take_names(const struct batch *batch, int copy, struct error *error)
{
    char path[PATH_MAX];
    for (struct outfile *file = batch->first; file; file = file->next) {
        numbered(file, copy, path);
        if (file->temporary && rename(file->temporary, file->replaced ? file->replaced : path) != 0)
            return cannot_write(path, error);
        file->is_new = file->temporary && !file->replaced;
        if (file->temporary)
            forget_temporary(file);
    }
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
    char path[PATH_MAX];
    size_t old_length = names->length;
    put_oldest_first(batch);
    pthread_mutex_lock(&temporaries_lock);
    int copy = claim_names(batch, error);
    for (const struct outfile *file = batch->first; file; file = file->next)
        buffer_add(names, path, strlen(numbered(file, copy, path)) + 1);
    bool ok = copy > 0 && buffer_check(names, error) && take_names(batch, copy, error);
    if (!ok && copy > 0)
        give_up_names(batch->first, NULL, copy);
    for (struct outfile *made = batch->directories; ok && made; made = made->next)
        if (made->temporary)
            forget_temporary(made);
    pthread_mutex_unlock(&temporaries_lock);
    names->length = ok ? names->length : old_length;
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
        free(file->replaced);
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
