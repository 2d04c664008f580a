/* Values that are one number. */
#include "settings/types.h"

#include "render/scale.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static const double NUDGE_FACTOR = 1.25;

static bool read_number(const struct setting *setting, const char *text, bool whole, double *number,
                        struct error *error)
{
    char bare[64];
    size_t length = strlen(text);
    bool has_percent_sign =
        length > 0 && text[length - 1] == '%' && strcmp(setting->placeholder, "PERCENT") == 0;
    snprintf(bare, sizeof bare, "%.*s", (int)length - 1, text);
    if (types_read_numbers(has_percent_sign ? bare : text, "", number, 1) != 1 ||
        (whole && !types_is_whole(*number)))
        return types_refuse(setting, text,
                            whole ? "a whole number" : "a plain number, such as 12 or 2.5", error);
    return types_check_limits(setting, text, number, 1, error);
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

/* A count that may be left to fjell, which is -1. */
static bool parse_count(const struct setting *setting, const char *text, void *value,
                        struct error *error)
{
    if (strcasecmp(text, "auto") != 0)
        return parse_integer(setting, text, value, error);
    *(int *)value = -1;
    return true;
}

static void format_count(const struct setting *setting, const void *value, struct buffer *out)
{
    if (*(const int *)value < 0)
        buffer_add_text(out, "auto");
    else
        format_integer(setting, value, out);
}

static void nudge_count(const struct setting *setting, void *value, int direction)
{
    *(int *)value = clamp_int(*(int *)value + direction, -1, (int)setting->max);
}

const struct setting_type TYPE_COUNT = {sizeof(int), parse_count, format_count, nudge_count};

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
    if (setting->default_text || *(const float *)value != 0)
        write_float(*(const float *)value, out);
}

static void nudge_real(const struct setting *setting, void *value, int direction)
{
    *(float *)value = (float)nudged(setting, (double)*(float *)value, direction);
}

const struct setting_type TYPE_REAL = {sizeof(float), parse_real, format_real, nudge_real};

static bool parse_nodata(const struct setting *setting, const char *text, void *value,
                         struct error *error)
{
    double number = INFINITY;
    /* NaN samples are always voids, so "nan" is the same as giving no mark. */
    if (strcasecmp(text, "nan") == 0)
        number = NAN;
    else if (strcasecmp(text, "none") != 0 && !read_number(setting, text, false, &number, error))
        return false;
    *(double *)value = number;
    return true;
}

static void format_nodata(const struct setting *setting, const void *value, struct buffer *out)
{
    double number = *(const double *)value;
    (void)setting;
    if (!isnan(number))
        buffer_format(out, isinf(number) ? "none" : "%.15g", number);
}

const struct setting_type TYPE_NODATA = {sizeof(double), parse_nodata, format_nodata, NULL};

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
        return types_refuse(setting, text, "bits a second, such as 500k or 2M", error);
    if (!types_check_limits(setting, text, &bits, 1, error))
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

static bool parse_length(const struct setting *setting, const char *text, void *value,
                         struct error *error)
{
    static const struct {
        const char *name;
        double metres;
    } UNITS[] = {{"m", 1},     {"km", 1000},   {"ft", FOOT},   {"yd", 3 * FOOT},
                 {"mi", MILE}, {"mile", MILE}, {"miles", MILE}};
    char *unit;
    double number = strtod(text, &unit);
    unit += *unit == ' ';
    for (size_t i = 0; i < sizeof UNITS / sizeof *UNITS; i++) {
        double metres = number * UNITS[i].metres;
        if (strcasecmp(unit, UNITS[i].name) != 0 || !isfinite(metres))
            continue;
        if (!types_check_limits(setting, text, &metres, 1, error))
            return false;
        *(double *)value = metres;
        return true;
    }
    return types_refuse(setting, text, "a length with its unit, such as 6mi, 2km or 500m", error);
}

static void format_length(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    if (*(const double *)value > 0)
        buffer_format(out, "%.12gm", *(const double *)value);
}

const struct setting_type TYPE_LENGTH = {sizeof(double), parse_length, format_length, NULL};
