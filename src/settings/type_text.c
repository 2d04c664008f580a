/* Values that are the user's own text: seeds, titles and paths. */
#include "settings/types.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* Blanks around a seed come from pasting, or from a file with DOS line ends. */
static bool parse_seed(const struct setting *setting, const char *text, void *value,
                       struct error *error)
{
    static const char BLANKS[] = " \t\r\n";
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]))
        length--;
    if (length == 0 || length > SEED_MAX_BYTES)
        return types_refuse(setting, text, "a number, or text of 1 to 255 bytes", error);
    memset(value, 0, SEED_MAX_BYTES + 1);
    memcpy(value, text, length);
    return true;
}

static void format_text(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    buffer_add_text(out, value);
}

static void nudge_seed(const struct setting *setting, void *value, int direction)
{
    unsigned long long number = strtoull(value, NULL, 10);
    memset(value, 0, setting->type->size);
    snprintf(value, setting->type->size, "%llu",
             direction > 0 ? number + 1 : number - (number > 0));
}

const struct setting_type TYPE_SEED = {SEED_MAX_BYTES + 1, parse_seed, format_text, nudge_seed};

static bool parse_title(const struct setting *setting, const char *text, void *value,
                        struct error *error)
{
    bool is_plain = *text && strlen(text) < CHART_TITLE_BYTES;
    for (const char *at = text; *at; at++)
        is_plain &= (unsigned char)*at >= ' ' && *at != 0x7f;
    if (!is_plain)
        return types_refuse(setting, text, "one line of text, of 1 to 127 bytes", error);
    memset(value, 0, CHART_TITLE_BYTES);
    memcpy(value, text, strlen(text) + 1);
    return true;
}

const struct setting_type TYPE_TITLE = {CHART_TITLE_BYTES, parse_title, format_text, NULL};

/* Reads digits alone, and returns what follows them, or NULL. */
static const char *read_whole(const char *text, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && errno == 0 ? end : NULL;
}

static bool parse_seeds(const struct setting *setting, const char *text, void *value,
                        struct error *error)
{
    uint64_t first = 0, last = 0;
    const char *rest = read_whole(text, &first);
    rest = rest && strncmp(rest, "..", 2) == 0 ? read_whole(rest + 2, &last) : NULL;
    if (!rest || *rest || first > last)
        return types_refuse(setting, text, "two whole numbers in order, such as 1..100", error);
    if ((double)(last - first) >= setting->max)
        return error_usage(error, "--%s is past the limit of %.0f worlds", setting->name,
                           setting->max);
    *(struct seed_range *)value = (struct seed_range){first, last - first + 1};
    return true;
}

static void format_seeds(const struct setting *setting, const void *value, struct buffer *out)
{
    const struct seed_range *range = value;
    (void)setting;
    if (range->count > 0)
        buffer_format(out, "%" PRIu64 "..%" PRIu64, range->first, range->first + range->count - 1);
}

const struct setting_type TYPE_SEEDS = {sizeof(struct seed_range), parse_seeds, format_seeds, NULL};

static bool parse_path(const struct setting *setting, const char *text, void *value,
                       struct error *error)
{
    if (!*text)
        return types_refuse(setting, text, "a path", error);
    *(const char **)value = text;
    return true;
}

static void format_path(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    if (*(const char *const *)value)
        buffer_add_text(out, *(const char *const *)value);
}

const struct setting_type TYPE_PATH = {sizeof(const char *), parse_path, format_path, NULL};
