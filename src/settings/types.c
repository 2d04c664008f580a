#include "settings/types.h"

#include <stdio.h>
#include <stdlib.h>

bool types_refuse(const struct setting *setting, const char *text, const char *wanted,
                  struct error *error)
{
    return error_usage(error, "--%s needs %s, not '%.200s'", setting->name, wanted, text);
}

int types_read_numbers(const char *text, const char *separators, double *numbers, int most)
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

bool types_check_limits(const struct setting *setting, const char *text, const double *numbers,
                        int count, struct error *error)
{
    for (int i = 0; i < count; i++)
        if (numbers[i] < setting->min || numbers[i] > setting->max)
            return error_usage(error, "--%s %.200s is outside the limits, %.15g to %.15g",
                               setting->name, text, setting->min, setting->max);
    return true;
}

bool types_is_whole(double number)
{
    return number == floor(number);
}
