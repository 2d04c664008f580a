#include "io/format.h"

#include "base/memory.h"
#include "io/png_write.h"

#include <strings.h>

static const struct format FORMATS[] = {
    [FORMAT_AUTO] = {"auto", "", NULL},
    [FORMAT_PNG] = {"png", ".png", png_write},
};

const struct format *format_at(int index)
{
    return index < COUNT_OF(FORMATS) ? &FORMATS[index] : NULL;
}

const char *format_name(int index)
{
    return format_at(index) ? FORMATS[index].name : NULL;
}

const char *format_extension(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : "";
}

int format_for_extension(const char *extension)
{
    size_t length = strlen(extension);
    for (int i = 0; length > 0 && i < COUNT_OF(FORMATS); i++)
        for (const char *at = FORMATS[i].extensions; (at = strchr(at, '.')); at++)
            if (strncasecmp(at, extension, length) == 0 &&
                (at[length] == '\0' || at[length] == ' '))
                return i;
    return FORMAT_AUTO;
}
