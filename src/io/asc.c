/* ESRI's ASCII grid: keys with their values, and then the samples, north first. */
#include "io/format.h"

#include "base/memory.h"
#include "io/asc_write.h"
#include "io/words.h"

#include <strings.h>

enum key {
    COLUMNS,
    ROWS,
    WEST,
    SOUTH,
    WEST_CENTRE,
    SOUTH_CENTRE,
    CELL,
    CELL_WIDTH,
    CELL_HEIGHT,
    VOID_MARK,
    KEY_COUNT
};

static const char *const KEYS[KEY_COUNT] = {"ncols",     "nrows",       "xllcorner", "yllcorner",
                                            "xllcenter", "yllcenter",   "cellsize",  "dx",
                                            "dy",        "nodata_value"};

enum { SHOWN_BYTES = 40, SAMPLES_PER_REPORT = 1 << 16 };

static int key_of(const char *word, size_t length)
{
    int key = 0;
    while (key < KEY_COUNT &&
           (strlen(KEYS[key]) != length || strncasecmp(KEYS[key], word, length) != 0))
        key++;
    return key;
}

static bool asc_recognize(const char *head)
{
    head += strspn(head, "\xef\xbb\xbf \t\r\n");
    return key_of(head, strcspn(head, " \t")) < KEY_COUNT;
}

static bool not_a_number(const struct words *words, struct error *error)
{
    if (memchr(words->word, '\0', (size_t)words->length))
        return error_fail(error,
                          "line %d has NUL bytes; it is damaged, or UTF-16 and not plain text",
                          words->line);
    return error_fail(error, "line %d has '%.*s' where a number should be", words->line,
                      min_int(words->length, SHOWN_BYTES), words->word);
}

/* Stops with the first sample as the current word. */
static bool read_header(struct words *words, double values[KEY_COUNT], struct error *error)
{
    for (int key = 0; key < KEY_COUNT; key++)
        values[key] = NAN;
    for (int key; words_next(words);) {
        double number;
        if ((key = key_of(words->word, (size_t)words->length)) == KEY_COUNT)
            return words_number(words, &number) || not_a_number(words, error);
        if (!isnan(values[key]))
            return error_fail(error, "line %d gives %s a second time", words->line, KEYS[key]);
        if (words_next(words) && (!words_number(words, &values[key]) ||
                                  (key != VOID_MARK && !(fabs(values[key]) < 1e15))))
            return not_a_number(words, error);
    }
    return error_fail(error, "it ends at line %d, before any sample", words->line);
}

static double either(double first, double second)
{
    return isnan(first) ? second : first;
}

/* The format names no unit. Cells are in degrees if the grid fits the globe and they are either too
 * small to be metres, or span half of it. */
static bool looks_like_degrees(const struct placement *place, const struct grid *grid)
{
    static const double SMALLEST_METRES = 0.1;
    double width = place->cell_width * grid->width;
    bool fits = place->west >= -181 && place->west + width <= 361 && place->north <= 91 &&
                place->north - place->cell_height * grid->height >= -91;
    return fits && (place->cell_width < SMALLEST_METRES || (width >= 180 && place->west < 0));
}

static bool place_grid(const double values[KEY_COUNT], const struct grid *grid,
                       struct reading *reading)
{
    struct placement *place = &reading->ground->placement;
    place->cell_width = either(values[CELL_WIDTH], values[CELL]);
    place->cell_height = either(values[CELL_HEIGHT], values[CELL]);
    if (!(place->cell_width > 1e-12 && place->cell_height > 1e-12))
        return error_fail(reading->error, "its header needs a positive cellsize, or dx and dy");
    place->west = either(either(values[WEST], values[WEST_CENTRE] - place->cell_width / 2), 0);
    place->north = either(either(values[SOUTH], values[SOUTH_CENTRE] - place->cell_height / 2), 0) +
                   place->cell_height * grid->height;
    place->unit_metres = looks_like_degrees(place, grid) ? 0 : 1;
    reading->ground->is_in_metres = true;
    return true;
}

static bool read_samples(struct words *words, const struct grid *grid, double void_mark,
                         const struct reading *reading)
{
    struct error *error = reading->error;
    int count = grid_count(grid);
    for (int i = 0; i < count; i++) {
        double number;
        if (i > 0 && !words_next(words))
            return error_fail(error, "it is cut short at line %d, after %d of %d samples",
                              words->line, i, count);
        if (!words_number(words, &number))
            return not_a_number(words, error);
        grid->cells[i] = reading_height(number, void_mark);
        if (i % SAMPLES_PER_REPORT == 0)
            reading_report(reading);
    }
    return !words_next(words) ||
           error_fail(error, "line %d has more than the %dx%d samples that the header gives",
                      words->line, grid->width, grid->height);
}

static bool asc_read(struct reading *reading)
{
    struct words words;
    double values[KEY_COUNT];
    words_start(&words, reading->stream);
    if (!read_header(&words, values, reading->error))
        return false;
    if (values[COLUMNS] != floor(values[COLUMNS]) || values[ROWS] != floor(values[ROWS]))
        return error_fail(
            reading->error,
            "its header, which ends at line %d, needs whole numbers for ncols and nrows",
            words.line);
    const struct grid *grid = reading_make_grid(reading, values[COLUMNS], values[ROWS]);
    return grid && place_grid(values, grid, reading) &&
           read_samples(&words, grid, values[VOID_MARK], reading);
}

const struct format ASC_FORMAT = {
    .name = "asc",
    .extensions = {".asc"},
    .recognizes = asc_recognize,
    .read = asc_read,
    .write = asc_write,
    .has_floats = true,
};
