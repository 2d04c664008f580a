#include "support/suite.h"

#include "io/decimal.h"
#include "io/deflate.h"

#include <libdeflate.h>

SUITE(writing);

static const char *text_of(float number)
{
    static char text[DECIMAL_MAX_BYTES];
    *decimal_write(text, number) = '\0';
    return text;
}

Test(writing, decimals_are_short_and_read_back_exactly)
{
    static const struct {
        float number;
        const char *text;
    } CASES[] = {{0, "0"},
                 {-0.F, "0"},
                 {100, "100"},
                 {-9999, "-9999"},
                 {0.1F, "0.1"},
                 {-12.05F, "-12.05"},
                 {0.015625F, "0.015625"},
                 {1e7F, "10000000"},
                 {0x1p100F, "1.2676506e+30"}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        cr_assert_str_eq(text_of(CASES[i].number), CASES[i].text);

    struct random random = {11};
    for (int i = 0; i < 200000; i++) {
        /* Every other one is within a few floats of a power of ten. */
        float number = ldexpf(random_unit(&random) - 0.5F, random_below(&random, 60) - 25);
        if (i % 2)
            number = powf(10, (float)(random_below(&random, 15) - 6)) *
                     (1 + 0x1p-23F * (float)(random_below(&random, 7) - 3));
        CHECK(strtof(text_of(number), NULL) == number, "%.9g is not %s", (double)number,
              text_of(number));
    }
}

/* Lengths lie around the size of a piece. Noise does not compress, and a ramp does. */
Test(writing, deflated_bytes_come_back)
{
    static const size_t COUNTS[] = {1, 100, (1 << 19) - 1, 1 << 19, (1 << 19) + 1, 3 << 19};
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    struct random random = {12};
    for (int i = 0; i < 4 * COUNT_OF(COUNTS); i++) {
        size_t count = COUNTS[i / 4];
        uint8_t *bytes = malloc(2 * count);
        for (size_t at = 0; at < count; at++)
            bytes[at] = (uint8_t)(i & 1 ? random_next(&random) : at / 999);
        size_t length, used;
        uint8_t *packed = deflate_bytes(bytes, count, i & 2, &length);
        cr_assert_eq(libdeflate_zlib_decompress_ex(decompressor, packed, length, bytes + count,
                                                   count, &used, NULL),
                     LIBDEFLATE_SUCCESS, "case %d", i);
        cr_assert(used == length && memcmp(bytes, bytes + count, count) == 0, "case %d", i);
        free(packed);
        free(bytes);
    }
    libdeflate_free_decompressor(decompressor);
}
