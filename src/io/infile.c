#include "io/infile.h"

#include "io/format.h"
#include "io/unpack.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HEAD_BYTES = 256 };

static size_t read_head(struct reading *reading, char head[HEAD_BYTES + 1])
{
    fseeko(reading->stream, 0, SEEK_END);
    reading->length = ftello(reading->stream);
    rewind(reading->stream);
    memset(head, 0, HEAD_BYTES + 1);
    size_t length = fread(head, 1, HEAD_BYTES, reading->stream);
    rewind(reading->stream);
    return length;
}

/* A file's content outranks its name, and the user outranks both. */
static const struct format *identify(struct reading *reading, const char *head)
{
    int format = reading->hints.format;
    for (int i = 0; format == FORMAT_AUTO && format_at(i); i++)
        if (format_at(i)->recognizes && format_at(i)->recognizes(head))
            format = i;
    if (format == FORMAT_AUTO)
        format = format_for_path(reading->name);
    reading->used_fallback = format == FORMAT_AUTO;
    return format_at(reading->used_fallback ? reading->hints.fallback_format : format);
}

static bool read_heights(struct reading *reading)
{
    char head[HEAD_BYTES + 1];
    struct error *error = reading->error;
    read_head(reading, head);
    if (unpack_recognizes(head) && !unpack_archive(reading))
        return false;
    if (read_head(reading, head) == 0)
        return error_fail(error, "it is empty");
    const struct format *format = identify(reading, head);
    if (!format->read && format->write && !reading->used_fallback)
        return error_fail(error, "%s files can only be written", format->name);
    if (!format->read)
        return error_fail(error, "it is no elevation file that fjell knows; if it has no header, "
                                 "give --format r16, r32 or hgt");
    if (!(reading->ground = ground_create(error)) || !format->read(reading))
        return false;
    if (reading->settings.length > 0 || reading->settings.failed)
        return buffer_check(&reading->settings, error);
    return ground_finish(reading->ground, error) &&
           (reading->ground->summary.count > 0 || error_fail(error, "every sample is a void"));
}

bool infile_read_stream(struct reading *reading)
{
    bool ok = read_heights(reading);
    fclose(reading->stream);
    return ok;
}

static bool open_seekable(struct reading *reading, const char *path)
{
    bool is_standard = strcmp(path, "-") == 0;
    struct stat status;
    if (is_standard && isatty(STDIN_FILENO))
        return error_fail(reading->error, "it is a terminal; pipe a file into it");
    FILE *stream = is_standard ? stdin : fopen(path, "rbe");
    if (!stream)
        return error_fail(reading->error, "%s", strerror(errno));
    if (!is_standard && fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode)) {
        reading->stream = stream;
        return true;
    }
    bool ok = unpack_spool(reading, stream);
    if (!is_standard)
        fclose(stream);
    return ok;
}

bool infile_read(struct reading *reading, const char *path)
{
    snprintf(reading->name, sizeof reading->name, "%s", format_file_name(path));
    if (open_seekable(reading, path) && infile_read_stream(reading))
        return true;
    struct error cause = *reading->error;
    return error_fail(reading->error, "cannot read %.500s: %.480s",
                      strcmp(path, "-") == 0 ? "standard input" : path, cause.message);
}
