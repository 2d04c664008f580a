#include "io/unpack.h"

#include "io/format.h"

#include <errno.h>

#ifdef HAVE_LIBARCHIVE
#include <archive.h>
#include <archive_entry.h>
#endif

/* Room for the largest grid as text. */
static const int64_t MOST_BYTES = (int64_t)READING_MAX_SAMPLES * 12;
enum { CHUNK_BYTES = 1 << 16 };

/* Gives the number of bytes, 0 at the end, or -1 with the error filled. */
typedef ssize_t chunk_source(void *source, char *chunk, struct error *error);

static bool too_large(struct error *error)
{
    return error_fail(error, "it is past the limit of %d GiB; crop or shrink it first",
                      (int)(MOST_BYTES >> 30));
}

static FILE *copy_to_temporary(chunk_source *next, void *source, struct error *error)
{
    char chunk[CHUNK_BYTES];
    FILE *copy = tmpfile();
    ssize_t count = 0;
    int64_t total = 0;
    while (copy && !ferror(copy) && total <= MOST_BYTES && (count = next(source, chunk, error)) > 0)
        total += (int64_t)fwrite(chunk, 1, (size_t)count, copy);
    if (copy && count == 0 && fflush(copy) == 0)
        return copy;
    if (total > MOST_BYTES)
        too_large(error);
    else if (count >= 0)
        error_fail(error, "no room for a temporary copy: %s", strerror(errno));
    if (copy)
        fclose(copy);
    return NULL;
}

static ssize_t next_from_stream(void *stream, char *chunk, struct error *error)
{
    size_t count = fread(chunk, 1, CHUNK_BYTES, stream);
    return !ferror(stream) || error_fail(error, "%s", strerror(errno)) ? (ssize_t)count : -1;
}

bool unpack_spool(struct reading *reading, FILE *from)
{
    reading->stream = copy_to_temporary(next_from_stream, from, reading->error);
    return reading->stream != NULL;
}

bool unpack_recognizes(const char *head)
{
    /* A gzip header's flags have their top three bits clear. */
    return memcmp(head, "PK\3\4", 4) == 0 ||
           (memcmp(head, "\x1f\x8b\x08", 3) == 0 && (unsigned char)head[3] < 32);
}

#ifdef HAVE_LIBARCHIVE

static bool damaged(struct archive *archive, struct error *error)
{
    const char *cause = archive_error_string(archive);
    return error_fail(error, "the archive is damaged or cut short: %.200s",
                      cause ? cause : "no detail");
}

static ssize_t next_from_archive(void *archive, char *chunk, struct error *error)
{
    ssize_t count = archive_read_data(archive, chunk, CHUNK_BYTES);
    return count >= 0 || damaged(archive, error) ? count : -1;
}

/* The name to read a member by, or NULL for one that is no elevation file. Plain gzip has no names.
 */
static const char *member_name(struct archive *archive, struct archive_entry *entry,
                               struct reading *reading)
{
    if (archive_format(archive) == ARCHIVE_FORMAT_RAW) {
        reading->name[strlen(reading->name) - strlen(format_extension(reading->name))] = '\0';
        return reading->name;
    }
    const char *path = archive_entry_pathname(entry);
    const char *name = path ? format_file_name(path) : NULL;
    bool is_wanted = name && *name != '.' && format_at(format_for_path(name))->read;
    return is_wanted ? name : NULL;
}

static bool extract(struct archive *archive, struct reading *reading, FILE **member)
{
    struct archive_entry *entry;
    int status;
    while ((status = archive_read_next_header(archive, &entry)) == ARCHIVE_OK ||
           status == ARCHIVE_WARN) {
        const char *name = member_name(archive, entry, reading);
        if (!name)
            continue;
        if (*member)
            return error_fail(reading->error,
                              "it holds both %.200s and %.200s; unpack the one you want",
                              reading->name, name);
        if (archive_entry_size(entry) > MOST_BYTES)
            return too_large(reading->error);
        if (name != reading->name)
            snprintf(reading->name, sizeof reading->name, "%s", name);
        if (!(*member = copy_to_temporary(next_from_archive, archive, reading->error)))
            return false;
    }
    if (status != ARCHIVE_EOF)
        return damaged(archive, reading->error);
    return *member || error_fail(reading->error, "the archive holds no elevation file");
}

bool unpack_archive(struct reading *reading)
{
    struct archive *archive = archive_read_new();
    if (!archive)
        return error_no_memory(reading->error);
    archive_read_support_filter_gzip(archive);
    archive_read_support_format_zip(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_raw(archive);
    FILE *member = NULL;
    bool ok = archive_read_open_FILE(archive, reading->stream) == ARCHIVE_OK
                  ? extract(archive, reading, &member)
                  : damaged(archive, reading->error);
    archive_read_free(archive);
    if (member) {
        fclose(reading->stream);
        reading->stream = member;
    }
    return ok;
}

#else

bool unpack_archive(struct reading *reading)
{
    return error_fail(reading->error,
                      "this fjell was built without libarchive; unpack the file first");
}

#endif
