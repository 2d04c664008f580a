#include "io/geotiff.h"

#ifdef HAVE_LIBTIFF

#include <errno.h>
#include <fcntl.h>

enum { ROWS_PER_STRIP = 16 };

static void set_tags(TIFF *tiff, const struct raster *raster)
{
    const struct placement *place = &raster->placement;
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, raster->size.width);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, raster->size.height);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 32);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 1);
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, ROWS_PER_STRIP);
    TIFFSetField(tiff, TIFFTAG_SOFTWARE, PACKAGE_STRING);
    TIFFSetField(tiff, TAG_PIXEL_SCALE, 3, (double[]){place->cell_width, place->cell_height, 0});
    TIFFSetField(tiff, TAG_TIE_POINTS, 6, (double[]){0, 0, 0, place->west, place->north, 0});
    TIFFSetField(tiff, TAG_GDAL_NODATA, "nan");
    if (place->key_count > 0)
        TIFFSetField(tiff, TAG_KEYS, place->key_count, place->keys);
    if (place->number_count > 0)
        TIFFSetField(tiff, TAG_KEY_NUMBERS, place->number_count, place->numbers);
    if (*place->text)
        TIFFSetField(tiff, TAG_KEY_TEXT, place->text);
}

static bool write_seekable(struct raster *raster, FILE *stream, struct error *error)
{
    TIFF *tiff = geotiff_open(stream, "w", error);
    bool ok = tiff != NULL;
    if (ok)
        set_tags(tiff, raster);
    ok = ok && !geotiff_has_lost_text(tiff);
    for (int y = 0; ok && y < raster->size.height; y++)
        ok = TIFFWriteScanline(tiff, (float *)raster->samples + y * raster->size.width, (uint32_t)y,
                               0) > 0;
    /* A tag that could not be set shows only as a complaint. */
    ok = ok && TIFFFlush(tiff) && error->kind == ERROR_NONE;
    int cause = errno;
    if (tiff)
        TIFFClose(tiff);
    errno = cause;
    return ok || error_fail(error, "cannot write the TIFF: %s", strerror(cause));
}

/* A TIFF is finished by going back to its start, so for a pipe it is made in a temporary file. */
bool geotiff_write(struct raster *raster, FILE *stream, struct error *error)
{
    if (ftello(stream) == 0 && !(fcntl(fileno(stream), F_GETFL) & O_APPEND))
        return write_seekable(raster, stream, error);
    FILE *copy = tmpfile();
    if (!copy)
        return error_fail(error, "cannot make a temporary file: %s", strerror(errno));
    bool ok = write_seekable(raster, copy, error) && fseek(copy, 0, SEEK_SET) == 0;
    char chunk[BUFSIZ];
    for (size_t count; ok && !ferror(stream) && (count = fread(chunk, 1, sizeof chunk, copy)) > 0;)
        fwrite(chunk, 1, count, stream);
    fclose(copy);
    return ok;
}

#else

bool geotiff_write(struct raster *raster, FILE *stream, struct error *error)
{
    (void)raster;
    (void)stream;
    return geotiff_is_missing(error);
}

#endif
