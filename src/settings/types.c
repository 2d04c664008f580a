/* Reading, writing and nudging each type of value. */
#include "settings/setting.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static const double NUDGE_FACTOR = 1.25;

static bool refuse(const struct setting *setting, const char *text, const char *wanted,
                   struct error *error)
{
    return error_usage(error, "--%s needs %s, not '%.200s'", setting->name, wanted, text);
}

void setting_list_choices(const struct setting *setting, const char *separator, struct buffer *out)
{
    for (int i = 0; setting->choice(i); i++)
        buffer_format(out, "%s%s", i ? separator : "", setting->choice(i));
}

static bool parse_flag(const struct setting *setting, const char *text, void *value,
                       struct error *error)
{
    bool yes = strcasecmp(text, "yes") == 0;
    if (!yes && strcasecmp(text, "no") != 0)
        return refuse(setting, text, "yes or no", error);
    *(bool *)value = yes;
    return true;
}

static void format_flag(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    buffer_add_text(out, *(const bool *)value ? "yes" : "no");
}

static void nudge_flag(const struct setting *setting, void *value, int direction)
{
    (void)setting;
    (void)direction;
    *(bool *)value = !*(bool *)value;
}

const struct setting_type TYPE_FLAG = {sizeof(bool), parse_flag, format_flag, nudge_flag};

static bool parse_choice(const struct setting *setting, const char *text, void *value,
                         struct error *error)
{
    for (int i = 0; setting->choice(i); i++) {
        if (strcasecmp(text, setting->choice(i)) == 0) {
            *(int *)value = i;
            return true;
        }
    }
    struct buffer choices = {0};
    setting_list_choices(setting, ", ", &choices);
    error_usage(error, "--%s cannot be '%.200s'; choose from %s", setting->name, text,
                buffer_text(&choices));
    buffer_free(&choices);
    return false;
}

static void format_choice(const struct setting *setting, const void *value, struct buffer *out)
{
    buffer_add_text(out, setting->choice(*(const int *)value));
}

static void nudge_choice(const struct setting *setting, void *value, int direction)
{
    int count = 1;
    while (setting->choice(count))
        count++;
    *(int *)value = wrap_int(*(int *)value + direction, count);
}

const struct setting_type TYPE_CHOICE = {sizeof(int), parse_choice, format_choice, nudge_choice};

/* Reads decimal numbers with one of `separators` between them, and returns how many. Returns 0 if
 * the text holds more than `most`, or anything else. */
static int read_numbers(const char *text, const char *separators, double *numbers, int most)
{
    for (int count = 0; count < most; text++) {
        /* strtod alone would take "0x10" for one number, and accept "nan". */
        char digits[64];
        int length = 0;
        char *end = digits;
        if (sscanf(text, " %63[-+.0-9eE] %n", digits, &length) == 1)
            numbers[count++] = strtod(digits, &end);
        text += length;
        if (end == digits || *end || (*text && !strchr(separators, *text)))
            return 0;
        if (!*text)
            return count;
    }
    return 0;
}

static bool check_limits(const struct setting *setting, const char *text, const double *numbers,
                         int count, struct error *error)
{
    for (int i = 0; i < count; i++)
        if (numbers[i] < setting->min || numbers[i] > setting->max)
            return error_usage(error, "--%s %.200s is outside the limits, %.15g to %.15g",
                               setting->name, text, setting->min, setting->max);
    return true;
}

static bool is_whole(double number)
{
    return number == floor(number);
}

static bool read_number(const struct setting *setting, const char *text, bool whole, double *number,
                        struct error *error)
{
    if (read_numbers(text, "", number, 1) != 1 || (whole && !is_whole(*number)))
        return refuse(setting, text, whole ? "a whole number" : "a plain number, such as 12 or 2.5",
                      error);
    return check_limits(setting, text, number, 1, error);
}

/* Short text that reads back as the same float. */
static void write_float(float number, struct buffer *out)
{
    char text[32];
    snprintf(text, sizeof text, "%g", (double)number);
    if (strtof(text, NULL) != number)
        snprintf(text, sizeof text, "%.9g", (double)number);
    buffer_add_text(out, text);
}

static double nudged(const struct setting *setting, double value, int direction)
{
    if (setting->step > 0) {
        value = (round(value / setting->step) + direction) * setting->step;
    } else {
        value = value > 0 ? value * pow(NUDGE_FACTOR, direction) : direction;
        double digit = pow(10, floor(log10(fmax(value, setting->min + 1e-9))) - 1);
        value = round(value / digit) * digit;
    }
    return clamp_double(value, setting->min, setting->max);
}

static bool parse_integer(const struct setting *setting, const char *text, void *value,
                          struct error *error)
{
    double number = 0;
    if (!read_number(setting, text, true, &number, error))
        return false;
    *(int *)value = (int)number;
    return true;
}

static void format_integer(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    buffer_format(out, "%d", *(const int *)value);
}

static void nudge_integer(const struct setting *setting, void *value, int direction)
{
    *(int *)value = (int)nudged(setting, *(int *)value, direction);
}

const struct setting_type TYPE_INTEGER = {sizeof(int), parse_integer, format_integer,
                                          nudge_integer};

static bool parse_long(const struct setting *setting, const char *text, void *value,
                       struct error *error)
{
    double number = 0;
    if (!read_number(setting, text, true, &number, error))
        return false;
    *(int64_t *)value = (int64_t)number;
    return true;
}

static void format_long(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    buffer_format(out, "%lld", (long long)*(const int64_t *)value);
}

static void nudge_long(const struct setting *setting, void *value, int direction)
{
    double number = nudged(setting, (double)*(int64_t *)value, direction);
    *(int64_t *)value = (int64_t)(direction > 0 ? ceil(number) : floor(number));
}

const struct setting_type TYPE_LONG = {sizeof(int64_t), parse_long, format_long, nudge_long};

static bool parse_real(const struct setting *setting, const char *text, void *value,
                       struct error *error)
{
    double number = 0;
    if (!read_number(setting, text, false, &number, error))
        return false;
    *(float *)value = (float)number;
    return true;
}

static void format_real(const struct setting *setting, const void *value, struct buffer *out)
{
    if (setting->fallback || *(const float *)value != 0)
        write_float(*(const float *)value, out);
}

static void nudge_real(const struct setting *setting, void *value, int direction)
{
    *(float *)value = (float)nudged(setting, (double)*(float *)value, direction);
}

const struct setting_type TYPE_REAL = {sizeof(float), parse_real, format_real, nudge_real};

/* One number leaves the height 0. */
static bool parse_extent(const struct setting *setting, const char *text, void *value,
                         struct error *error)
{
    double sides[2] = {0};
    int count = read_numbers(text, "xX", sides, 2);
    if (count == 0 || !is_whole(sides[0]) || !is_whole(sides[1]))
        return refuse(setting, text, "a size such as 512 or 800x600", error);
    if (!check_limits(setting, text, sides, count, error))
        return false;
    *(struct size *)value = (struct size){(int)sides[0], (int)sides[1]};
    return true;
}

static void format_extent(const struct setting *setting, const void *value, struct buffer *out)
{
    const struct size *size = value;
    (void)setting;
    if (size->width)
        buffer_format(out, size->height ? "%dx%d" : "%d", size->width, size->height);
}

const struct setting_type TYPE_EXTENT = {sizeof(struct size), parse_extent, format_extent, NULL};

static bool parse_size(const struct setting *setting, const char *text, void *value,
                       struct error *error)
{
    struct size *size = value;
    if (!parse_extent(setting, text, size, error))
        return false;
    size->height = size->height ? size->height : size->width;
    return true;
}

static void nudge_size(const struct setting *setting, void *value, int direction)
{
    struct size *size = value;
    int side = size_longer_side(*size);
    *size = size_scaled(*size, clamp_int(direction > 0 ? side * 2 : side / 2, (int)setting->min,
                                         min_int((int)setting->max, RECIPE_MAX_SIDE)));
}

const struct setting_type TYPE_SIZE = {sizeof(struct size), parse_size, format_extent, nudge_size};

/* A pair, a range or a region: the placeholder shows the separator, and the size the count. */
static bool parse_list(const struct setting *setting, const char *text, void *value,
                       struct error *error)
{
    int count = (int)(setting->type->size / sizeof(double));
    double numbers[4];
    if (read_numbers(text, strchr(setting->placeholder, ':') ? ":" : ",", numbers, count) != count)
        return refuse(setting, text, setting->placeholder, error);
    if (setting->type == &TYPE_RANGE && numbers[0] >= numbers[1])
        return refuse(setting, text, "MIN below MAX", error);
    if (setting->type == &TYPE_REGION && fmin(numbers[2], numbers[3]) < 1e-3)
        return refuse(setting, text, "a width and height of at least 0.001", error);
    if (!check_limits(setting, text, numbers, count, error))
        return false;
    memcpy(value, numbers, setting->type->size);
    return true;
}

static void format_list(const struct setting *setting, const void *value, struct buffer *out)
{
    const double *numbers = value;
    const char *separator = strchr(setting->placeholder, ':') ? ":" : ",";
    for (size_t i = 0; !isnan(numbers[0]) && i < setting->type->size / sizeof(double); i++)
        buffer_format(out, "%s%.15g", i ? separator : "", numbers[i]);
}

const struct setting_type TYPE_PAIR = {2 * sizeof(double), parse_list, format_list, NULL};
const struct setting_type TYPE_RANGE = {2 * sizeof(double), parse_list, format_list, NULL};
const struct setting_type TYPE_REGION = {4 * sizeof(double), parse_list, format_list, NULL};

static bool parse_rate(const struct setting *setting, const char *text, void *value,
                       struct error *error)
{
    static const char PREFIXES[] = "kmg";
    char *unit;
    double bits = strtod(text, &unit);
    const char *prefix = *unit ? strchr(PREFIXES, tolower((unsigned char)*unit)) : NULL;
    if (prefix) {
        bits *= pow(1000, (double)(prefix - PREFIXES + 1));
        unit++;
    }
    bool is_bits =
        !*unit || !strcasecmp(unit, "bit") || !strcasecmp(unit, "bit/s") || !strcmp(unit, "bps");
    if (!isdigit((unsigned char)*text) || !is_bits)
        return refuse(setting, text, "bits a second, such as 500k or 2M", error);
    if (!check_limits(setting, text, &bits, 1, error))
        return false;
    *(double *)value = bits / 8;
    return true;
}

static void format_rate(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    if (*(const double *)value > 0)
        buffer_format(out, "%.0f", *(const double *)value * 8);
}

const struct setting_type TYPE_RATE = {sizeof(double), parse_rate, format_rate, NULL};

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
        return refuse(setting, text, "a number, or text of 1 to 255 bytes", error);
    memset(value, 0, SEED_MAX_BYTES + 1);
    memcpy(value, text, length);
    return true;
}

static void format_seed(const struct setting *setting, const void *value, struct buffer *out)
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

const struct setting_type TYPE_SEED = {SEED_MAX_BYTES + 1, parse_seed, format_seed, nudge_seed};

static bool parse_palette(const struct setting *setting, const char *text, void *value,
                          struct error *error)
{
    struct palette_choice palette = {0};
    if (!strpbrk(text, "#,") && !parse_choice(setting, text, &palette.index, error))
        return false;
    for (const char *at = strpbrk(text, "#,") ? text : NULL; at; at = *at ? at + 1 : NULL) {
        at += strspn(at, " #");
        size_t digits = strspn(at, "0123456789abcdefABCDEF");
        color stop = (color)strtoul(at, NULL, 16);
        at += digits + strspn(at + digits, " ");
        if (digits != 6 || (*at && *at != ',') || palette.own.count == PALETTE_MAX_STOPS ||
            (!*at && !palette.own.count))
            return refuse(setting, text, "2 to 32 colours such as '#204080,#e0d090'", error);
        palette.own.stops[palette.own.count++] = stop;
    }
    *(struct palette_choice *)value = palette;
    return true;
}

static void format_palette(const struct setting *setting, const void *value, struct buffer *out)
{
    const struct palette_choice *palette = value;
    if (palette->own.count == 0)
        format_choice(setting, &palette->index, out);
    for (int i = 0; i < palette->own.count; i++)
        buffer_format(out, "%s#%06x", i ? "," : "", palette->own.stops[i]);
}

static void nudge_palette(const struct setting *setting, void *value, int direction)
{
    struct palette_choice *palette = value;
    palette->own = (struct ramp){0};
    nudge_choice(setting, &palette->index, direction);
}

const struct setting_type TYPE_PALETTE = {sizeof(struct palette_choice), parse_palette,
                                          format_palette, nudge_palette};

static bool parse_path(const struct setting *setting, const char *text, void *value,
                       struct error *error)
{
    if (!*text)
        return refuse(setting, text, "a path", error);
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
