#include "io/geotiff.h"

#include "base/memory.h"

#include <pthread.h>

static bool geotiff_recognize(const char *head)
{
    /* Classic and big, in both byte orders. */
    return !memcmp(head, "II*\0", 4) || !memcmp(head, "MM\0*", 4) || !memcmp(head, "II+\0", 4) ||
           !memcmp(head, "MM\0+", 4);
}

const struct format GEOTIFF_FORMAT = {
    .name = "geotiff",
    .extensions = {".tif", ".tiff"},
    .recognizes = geotiff_recognize,
    .read = geotiff_read,
    .write = geotiff_write,
    .has_floats = true,
};

#ifdef HAVE_LIBTIFF

/* libtiff's handlers are global. */
static _Thread_local struct error *complaint;

PRINTF_LIKE(2, 0) static void on_error(const char *module, const char *format, va_list arguments)
{
    char message[200];
    (void)module;
    vsnprintf(message, sizeof message, format, arguments);
    if (complaint->kind == ERROR_NONE)
        error_fail(complaint, "the TIFF is damaged, cut short or of a kind that libtiff lacks: %s",
                   message);
}

static void add_tags(TIFF *tiff)
{
    static char name[] = "GeoTIFF";
    static const TIFFFieldInfo TAGS[] = {
        {TAG_PIXEL_SCALE, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, true, true, name},
        {TAG_TIE_POINTS, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, true, true, name},
        {TAG_TRANSFORMATION, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, true, true, name},
        {TAG_KEYS, -1, -1, TIFF_SHORT, FIELD_CUSTOM, true, true, name},
        {TAG_KEY_NUMBERS, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, true, true, name},
        {TAG_KEY_TEXT, -1, -1, TIFF_ASCII, FIELD_CUSTOM, true, false, name},
        {TAG_GDAL_METADATA, -1, -1, TIFF_ASCII, FIELD_CUSTOM, true, false, name},
        {TAG_GDAL_NODATA, -1, -1, TIFF_ASCII, FIELD_CUSTOM, true, false, name},
    };
    TIFFMergeFieldInfo(tiff, TAGS, COUNT_OF(TAGS));
}

static void set_up(void)
{
    TIFFSetErrorHandler(on_error);
    TIFFSetWarningHandler(NULL);
    TIFFSetTagExtender(add_tags);
}

static tmsize_t read_bytes(thandle_t stream, void *bytes, tmsize_t count)
{
    return (tmsize_t)fread(bytes, 1, (size_t)count, stream);
}

static tmsize_t write_bytes(thandle_t stream, void *bytes, tmsize_t count)
{
    return (tmsize_t)fwrite(bytes, 1, (size_t)count, stream);
}

static toff_t seek(thandle_t stream, toff_t offset, int whence)
{
    return (toff_t)(fseeko(stream, (off_t)offset, whence) == 0 ? ftello(stream) : -1);
}

static int leave_open(thandle_t stream)
{
    (void)stream;
    return 0;
}

static toff_t measure(thandle_t stream)
{
    toff_t place = seek(stream, 0, SEEK_CUR);
    toff_t length = seek(stream, 0, SEEK_END);
    seek(stream, place, SEEK_SET);
    return length;
}

TIFF *geotiff_open(FILE *stream, const char *mode, struct error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, set_up);
    complaint = error;
    error->kind = ERROR_NONE;
    return TIFFClientOpen("file", mode, stream, read_bytes, write_bytes, seek, leave_open, measure,
                          NULL, NULL);
}

bool geotiff_has_lost_text(TIFF *tiff)
{
    static const uint32_t TEXTS[] = {TAG_KEY_TEXT, TAG_GDAL_METADATA, TAG_GDAL_NODATA};
    bool has_lost = false;
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        const char *text = "";
        TIFFGetField(tiff, TEXTS[i], &text);
        has_lost |= !text;
    }
    return has_lost;
}

#endif
