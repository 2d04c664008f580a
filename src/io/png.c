/* Heights from PNG, exactly as stored: no gamma, and no scaling of depth. */
#include "io/format.h"

#include "base/memory.h"
#include "io/png_write.h"

#include <libdeflate.h>
#include <png.h>

enum encoding { GREY, TERRAIN_RGB, TERRARIUM };
enum { LONGEST_SIDE = 1 << 24, LONGEST_NOTE = 1 << 16 };

struct decoding {
    struct reading *reading;
    enum encoding encoding;
    png_structp png;
    png_infop info;
    png_byte *row;
    int channels, bytes;  /* of a pixel, and of a sample */
    int transparent_grey; /* or -1 */
    struct grid *grid;    /* NULL when only the settings are wanted */
    uint32_t checksum;
};

static bool png_recognize(const char *head)
{
    return png_sig_cmp((png_const_bytep)head, 0, 8) == 0;
}

static void on_error(png_structp png, png_const_charp message)
{
    struct reading *reading = png_get_error_ptr(png);
    error_fail(reading->error,
               feof(reading->stream) ? "the PNG is cut short" : "the PNG is damaged: %.200s",
               message);
    png_longjmp(png, 1);
}

/* libpng would go on without a text that it had no room for, and the file would seem another. */
static png_voidp allocate(png_structp png, png_alloc_size_t size)
{
    void *memory = malloc(size);
    *(bool *)png_get_mem_ptr(png) |= !memory;
    return memory;
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

/* "" if there is none. */
static const char *note(const struct decoding *job, const char *key)
{
    png_textp texts;
    for (int i = png_get_text(job->png, job->info, &texts, NULL) - 1; i >= 0; i--)
        if (strcmp(texts[i].key, key) == 0 && texts[i].text)
            return texts[i].text;
    return "";
}

static int sample_of(const struct decoding *job, const png_byte *pixel, int channel)
{
    return job->bytes == 2 ? pixel[2 * channel] << 8 | pixel[2 * channel + 1] : pixel[channel];
}

/* False for a colour where grey is expected. */
static bool decode_pixel(const struct decoding *job, const png_byte *pixel, float *height)
{
    int red = sample_of(job, pixel, 0);
    int green = job->channels >= 3 ? sample_of(job, pixel, 1) : red;
    int blue = job->channels >= 3 ? sample_of(job, pixel, 2) : red;
    double packed = red * 65536.0 + green * 256 + blue;
    bool is_void = job->channels % 2 == 0 ? sample_of(job, pixel, job->channels - 1) == 0
                                          : red == job->transparent_grey;
    *height = is_void ? NAN
                      : (float)(job->encoding == TERRAIN_RGB ? packed / 10 - 10000
                                : job->encoding == TERRARIUM ? packed / 256 - 32768
                                                             : red);
    return is_void || job->encoding != GREY || (red == green && green == blue);
}

/* An interlaced image comes as seven smaller ones. */
static bool decode_pass(struct decoding *job, int pass, bool is_interlaced)
{
    int width = (int)png_get_image_width(job->png, job->info);
    int height = (int)png_get_image_height(job->png, job->info);
    int left = is_interlaced ? PNG_PASS_START_COL(pass) : 0;
    int across = is_interlaced ? PNG_PASS_COL_OFFSET(pass) : 1;
    int down = is_interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1;
    for (int y = is_interlaced ? PNG_PASS_START_ROW(pass) : 0; left < width && y < height;
         y += down) {
        png_read_row(job->png, job->row, NULL);
        reading_report(job->reading);
        job->checksum =
            libdeflate_crc32(job->checksum, job->row, png_get_rowbytes(job->png, job->info));
        const png_byte *pixel = job->row;
        for (int x = left; job->grid && x < width; x += across, pixel += job->channels * job->bytes)
            if (!decode_pixel(job, pixel, grid_row(job->grid, y) + x))
                return error_fail(job->reading->error,
                                  "it is in colour; open a grey height map, or if the colours hold "
                                  "heights, give --format terrain-rgb or --format terrarium");
    }
    return true;
}

static void choose_layout(struct decoding *job)
{
    png_color_16p transparent;
    bool is_grey = png_get_color_type(job->png, job->info) == PNG_COLOR_TYPE_GRAY;
    job->transparent_grey = is_grey && png_get_tRNS(job->png, job->info, NULL, NULL, &transparent)
                                ? transparent->gray
                                : -1;
    if (is_grey)
        png_set_packing(job->png);
    else
        png_set_expand(job->png);
    png_read_update_info(job->png, job->info);
    job->channels = png_get_channels(job->png, job->info);
    job->bytes = png_get_bit_depth(job->png, job->info) / 8;
}

/* Reads two numbers with one character between them. */
static bool read_pair(const char *text, double pair[2], char **rest)
{
    pair[0] = strtod(text, rest);
    pair[1] = **rest ? strtod(*rest + 1, rest) : (double)NAN;
    return fabs(pair[0]) < 1e30 && fabs(pair[1]) < 1e30;
}

/* Turns the samples of a height image that fjell wrote back into heights. */
static void apply_notes(const struct decoding *job)
{
    struct ground *ground = job->reading->ground;
    double pair[2];
    char *unit;
    if (!read_pair(note(job, NOTE_RANGE), pair, &unit))
        return;
    double step = (pair[1] - pair[0]) / (job->bytes == 2 ? UINT16_MAX : UINT8_MAX);
    for (int i = 0; i < grid_count(job->grid); i++)
        job->grid->cells[i] = (float)(pair[0] + step * (double)job->grid->cells[i]);
    ground->is_in_metres = strcmp(unit, " m") == 0;
    if (read_pair(note(job, NOTE_CELL), pair, &unit) && fmin(pair[0], pair[1]) > 1e-9)
        ground->placement =
            (struct placement){0, pair[1] * job->grid->height, pair[0], pair[1], .unit_metres = 1};
}

/* Chooses between the stored settings and the pixels. */
static bool conclude(struct decoding *job, bool has_settings)
{
    struct reading *reading = job->reading;
    bool is_current = strtol(note(job, NOTE_VERSION), NULL, 10) == reading->hints.stored_version;
    bool is_edited = strtoul(note(job, NOTE_CHECKSUM), NULL, 16) != job->checksum;
    if (has_settings && !is_current && !job->grid)
        return error_fail(reading->error, "its settings are from a newer fjell");
    if (has_settings && is_current && !(is_edited && job->grid)) {
        buffer_add_text(&reading->settings, note(job, NOTE_SETTINGS));
        return true;
    }
    if (has_settings)
        reading->remark =
            is_current ? "was edited since fjell wrote it, so it opens as its pixels"
                       : "is from another version of fjell's generator, so it opens as its pixels";
    reading->ground->is_in_metres = job->encoding != GREY;
    if (job->encoding == GREY)
        apply_notes(job);
    return true;
}

static bool decode(struct decoding *job)
{
    struct reading *reading = job->reading;
    if (setjmp(png_jmpbuf(job->png)))
        return false;
    png_init_io(job->png, reading->stream);
    png_set_user_limits(job->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_chunk_malloc_max(job->png, LONGEST_NOTE);
    png_read_info(job->png, job->info);
    double width = png_get_image_width(job->png, job->info);
    bool has_settings = reading->hints.format == FORMAT_AUTO && *note(job, NOTE_SETTINGS);
    if (!*note(job, NOTE_SETTINGS) && *note(job, NOTE_VERSION) && !*note(job, NOTE_RANGE) &&
        reading->hints.format == FORMAT_AUTO)
        return error_fail(reading->error,
                          "it is a picture that fjell drew of another file, and holds no heights");
    if (width > LONGEST_SIDE)
        return error_fail(reading->error, "it is past the limit of %d samples in a row",
                          LONGEST_SIDE);
    if ((!has_settings || *note(job, NOTE_RANGE)) &&
        !(job->grid = reading_make_grid(reading, width, png_get_image_height(job->png, job->info))))
        return false;
    choose_layout(job);
    if (job->encoding != GREY && (job->channels < 3 || job->bytes != 1))
        return error_fail(reading->error,
                          "terrain-rgb and terrarium need 8-bit colour, which this PNG is not");
    if (!(job->row = memory_zeroed(1, png_get_rowbytes(job->png, job->info), reading->error)))
        return false;
    bool is_interlaced = png_get_interlace_type(job->png, job->info) != PNG_INTERLACE_NONE;
    for (int pass = 0; pass < (is_interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++)
        if (!decode_pass(job, pass, is_interlaced))
            return false;
    png_read_end(job->png, job->info);
    /* Some editors move the text to the end. */
    return conclude(job, reading->hints.format == FORMAT_AUTO && *note(job, NOTE_SETTINGS));
}

static bool read_png(struct reading *reading, enum encoding encoding)
{
    bool lacked_memory = false;
    struct decoding job = {reading, encoding, .row = NULL};
    job.png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, reading, on_error, on_warning,
                                       &lacked_memory, allocate, NULL);
    job.info = png_create_info_struct(job.png);
    bool ok = job.info && decode(&job);
    ok = job.info && !lacked_memory ? ok : error_no_memory(reading->error);
    png_destroy_read_struct(&job.png, &job.info, NULL);
    free(job.row);
    return ok;
}

static bool png_read_grey(struct reading *reading)
{
    return read_png(reading, GREY);
}

static bool png_read_terrain_rgb(struct reading *reading)
{
    return read_png(reading, TERRAIN_RGB);
}

static bool png_read_terrarium(struct reading *reading)
{
    return read_png(reading, TERRARIUM);
}

const struct format PNG_FORMAT = {
    .name = "png",
    .extensions = {".png"},
    .recognizes = png_recognize,
    .read = png_read_grey,
    .write = png_write,
    .has_pictures = true,
    .has_8_bits = true,
};

const struct format TERRAIN_RGB_FORMAT = {.name = "terrain-rgb", .read = png_read_terrain_rgb};
const struct format TERRARIUM_FORMAT = {.name = "terrarium", .read = png_read_terrarium};
