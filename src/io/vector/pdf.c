/* A styled map as one page of PDF. */
#include "io/format.h"

#include "render/print/press.h"

static const double POINTS_PER_INCH = 72;

static bool pdf_write(struct raster *raster, FILE *stream, struct error *error)
{
    const struct press *press = press_load(error);
    double points = raster->drawing->scale * POINTS_PER_INCH / raster_page_density(raster);
    return press && (press->write_pdf(raster->drawing, points, raster->title, stream) ||
                     error_no_memory(error));
}

const struct format PDF_FORMAT = {
    .name = "pdf",
    .extensions = {".pdf"},
    .write = pdf_write,
    .has_pictures = true,
    .is_page = true,
};
