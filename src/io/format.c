#include "io/format.h"

#include <strings.h>

const struct format AUTO_FORMAT = {.name = "auto"};

#define ADDRESS(NAME) &NAME##_FORMAT,
static const struct format *const FORMATS[] = {EACH_FORMAT(ADDRESS)};

const struct format *format_at(int index)
{
    return index < FORMAT_COUNT ? FORMATS[index] : NULL;
}

const char *format_name(int index)
{
    return format_at(index) ? FORMATS[index]->name : NULL;
}

const char *format_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *format_extension(const char *path)
{
    const char *dot = strrchr(format_file_name(path), '.');
    return dot ? dot : "";
}

int format_for_path(const char *path)
{
    const char *extension = format_extension(path);
    for (int i = 0; i < FORMAT_COUNT; i++)
        for (const char *const *known = FORMATS[i]->extensions; *known; known++)
            if (strcasecmp(*known, extension) == 0)
                return i;
    return FORMAT_AUTO;
}
