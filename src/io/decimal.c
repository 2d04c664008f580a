#include "io/decimal.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>

/* Nine digits bring back any float. Most heights that came from a file need only two decimals. */
enum { FLOAT_DIGITS = 9, USUAL_DECIMALS = 2 };

/* Outside these, a number is written with an exponent. */
static const double SMALLEST_PLAIN = 1e-4, LARGEST_PLAIN = 1e7, LARGEST_FIXED = 1e8;

/* For a number under 1, it returns minus the count of zeros after the point: -2 for 0.005. */
static int digits_before_point(double size)
{
    int digits = 0;
    while (size >= DECIMAL_POWERS[digits])
        digits++;
    while (digits <= 0 && size * DECIMAL_POWERS[1 - digits] < 1)
        digits--;
    return digits;
}

static char *put_digits(char *out, uint32_t number, int count)
{
    for (int i = count - 1; i >= 0; i--, number /= 10)
        out[i] = (char)('0' + number % 10);
    return out + count;
}

char *decimal_write_whole(char *out, uint32_t number)
{
    return put_digits(out, number, number ? digits_before_point(number) : 1);
}

static double rounded(double size, int decimals)
{
    return (double)(int64_t)(size * DECIMAL_POWERS[decimals] + 0.5);
}

static char *put_fixed(char *out, double number, int decimals)
{
    double digits = rounded(fabs(number), decimals);
    uint32_t whole = (uint32_t)(digits / DECIMAL_POWERS[decimals]);
    *out = '-';
    out = decimal_write_whole(out + (number < 0), whole);
    *out++ = '.';
    out = put_digits(out, (uint32_t)(digits - whole * DECIMAL_POWERS[decimals]), decimals);
    while (out[-1] == '0')
        out--;
    return out - (out[-1] == '.');
}

char *decimal_write_fixed(char *out, double number, int decimals)
{
    if (!(fabs(number) < LARGEST_FIXED))
        return out + snprintf(out, DECIMAL_MAX_BYTES, "%.*g", DECIMAL_EXACT_DIGITS, number);
    return put_fixed(out, number, decimals);
}

char *decimal_write(char *out, float number)
{
    double size = (double)fabsf(number);
    if (size != 0 && !(size >= SMALLEST_PLAIN && size < LARGEST_PLAIN))
        return out + snprintf(out, DECIMAL_MAX_BYTES, "%.*g", FLOAT_DIGITS, (double)number);
    bool is_short =
        (float)(rounded(size, USUAL_DECIMALS) / DECIMAL_POWERS[USUAL_DECIMALS]) == fabsf(number);
    return put_fixed(out, (double)number,
                     is_short ? USUAL_DECIMALS : FLOAT_DIGITS - digits_before_point(size));
}
