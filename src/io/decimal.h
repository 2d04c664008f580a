/* Fast writing of numbers as text. With printf, that would be 90% of the time to write a grid. */
#ifndef FJELL_IO_DECIMAL_H
#define FJELL_IO_DECIMAL_H

#include <stdint.h>

enum { DECIMAL_MAX_BYTES = 24, DECIMAL_EXACT_DIGITS = 15 };

/* These powers, and integers of up to DECIMAL_EXACT_DIGITS digits, are exact in a double. */
static const double DECIMAL_POWERS[DECIMAL_EXACT_DIGITS + 1] = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

/* Both return the end of the text, which has no NUL. */
char *decimal_write_whole(char *out, uint32_t number);

/* Text that reads back as the same float. */
char *decimal_write(char *out, float number);

/* With up to nine decimals, less any zeros at the end. */
char *decimal_write_fixed(char *out, double number, int decimals);

#endif
