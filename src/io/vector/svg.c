/* A styled map as SVG. Cairo's own has no layers, and turns text into outlines. */
#include "io/format.h"

#include "base/memory.h"
#include "base/quote.h"
#include "io/decimal.h"
#include "io/raster/png_write.h"
#include "render/chart/chart.h"
#include "render/print/drawing.h"

static const double MILLIMETRES_PER_INCH = 25.4;

enum { DECIMALS = 2, FINE_DECIMALS = 4 };

/* Writes `text`, in which each # stands for the next number. */
static void put_numbers(struct buffer *out, const char *text, int decimals, const double *numbers)
{
    char digits[DECIMAL_MAX_BYTES];
    for (; *text; text++) {
        if (*text == '#')
            buffer_add(out, digits,
                       (size_t)(decimal_write_fixed(digits, *numbers++, decimals) - digits));
        else
            buffer_add(out, text, 1);
    }
}

#define PUT(out, text, ...) put_numbers(out, text, DECIMALS, (const double[]){__VA_ARGS__})

static void put_paint(struct buffer *out, const char *name, struct wash paint)
{
    if (paint.cover > 0)
        buffer_format(out, " %s=\"#%06x\"", name, paint.tint);
    if (paint.cover > 0 && paint.cover < 1) {
        buffer_format(out, " %s-opacity", name);
        PUT(out, "=\"#\"", paint.cover);
    }
}

static void put_stroke(struct buffer *out, const struct stroke *stroke)
{
    put_paint(out, "stroke", stroke->paint);
    if (stroke->paint.cover > 0)
        PUT(out,
            stroke->gap > 0 ? " stroke-width=\"#\" stroke-dasharray=\"# #\""
                            : " stroke-width=\"#\"",
            stroke->width, stroke->dash, stroke->gap);
}

static void put_fade(struct buffer *out, const struct mark *mark)
{
    buffer_format(out, "<linearGradient id=\"fade%d\" gradientUnits=\"userSpaceOnUse\"",
                  mark->first);
    PUT(out, " x2=\"0\" y1=\"#\" y2=\"#\"><stop stop-opacity=\"#\"", mark->fade_from, mark->fade_to,
        mark->fill.cover);
    buffer_format(out,
                  " stop-color=\"#%06x\"/><stop offset=\"1\" stop-opacity=\"0\" "
                  "stop-color=\"#%06x\"/></linearGradient>\n",
                  mark->fill.tint, mark->fill.tint);
}

static void put_path(struct buffer *out, const struct drawing *drawing, const struct mark *mark)
{
    const struct vec2 *points = drawing_points(drawing, mark);
    if (mark->fill.cover == 0 && mark->stroke.paint.cover == 0)
        return;
    if (mark->fade_from != mark->fade_to) {
        put_fade(out, mark);
        buffer_format(out, "<path fill=\"url(#fade%d)\"", mark->first);
    } else {
        buffer_add_text(out, "<path");
        put_paint(out, "fill", mark->fill);
    }
    put_stroke(out, &mark->stroke);
    buffer_add_text(out, " d=\"");
    for (int i = 1; i < mark->count; i++)
        if (!isinf(points[i].x))
            PUT(out, isinf(points[i - 1].x) ? "M#,#" : " #,#", points[i].x, points[i].y);
    buffer_add_text(out, "\"/>\n");
}

static void put_text(struct buffer *out, const struct drawing *drawing, const struct mark *mark)
{
    const struct vec2 *stations = drawing_points(drawing, mark);
    const char *text = drawing_words(drawing, mark);
    double spacing = mark->count > 2 ? 0 : mark->font.tracking * mark->font.size;
    buffer_add_text(out, "<g aria-label=\"");
    quote_for_xml(out, text);
    buffer_format(out, "\" font-family=\"%s\"%s", font_css_families(&mark->font),
                  mark->font.is_italic ? " font-style=\"italic\"" : "");
    PUT(out, " font-size=\"#\" letter-spacing=\"#\"", mark->font.size, spacing);
    put_paint(out, "fill", mark->fill);
    put_stroke(out, &mark->stroke);
    buffer_add_text(out, ">");
    for (const struct vec2 *at = stations; at < stations + mark->count; at += 2) {
        char piece[CHART_TITLE_BYTES];
        int bytes = drawing_piece_bytes(mark, text);
        snprintf(piece, sizeof piece, "%.*s", bytes, text);
        put_numbers(out, "<text transform=\"matrix(# # # # # #)\">", FINE_DECIMALS,
                    (const double[]){at[1].x, at[1].y, -at[1].y, at[1].x, at->x, at->y});
        quote_for_xml(out, piece);
        buffer_add_text(out, "</text>");
        text += bytes;
    }
    buffer_add_text(out, "</g>\n");
}

static void open_layer(struct buffer *out, const char *name, bool is_clipped)
{
    buffer_format(out, "<g id=\"%s\" inkscape:groupmode=\"layer\" inkscape:label=\"%s\"%s>\n", name,
                  name, is_clipped ? " clip-path=\"url(#map)\"" : "");
}

static bool put_ground(struct buffer *out, const struct drawing *drawing, struct error *error)
{
    const struct picture *ground = &drawing->ground;
    struct raster raster = {{ground->width, ground->height}, 3, .sample = SAMPLE_8};
    if (!(raster.samples = memory_array(raster_count(&raster), 3, error)))
        return false;
    picture_pack_rgb(ground, raster.samples);
    struct buffer png = {0};
    bool ok = png_write_to_buffer(&raster, &png, error);
    PUT(out,
        "<image width=\"#\" height=\"#\" preserveAspectRatio=\"none\" "
        "xlink:href=\"data:image/png;base64,",
        drawing->size.x, drawing->size.y);
    buffer_add_base64(out, png.bytes, png.length);
    buffer_add_text(out, "\"/>\n");
    buffer_free(&png);
    free(raster.samples);
    return ok;
}

static void put_head(struct buffer *out, const struct raster *raster)
{
    const struct drawing *drawing = raster->drawing;
    double unit = raster->dots_per_inch ? MILLIMETRES_PER_INCH / raster->dots_per_inch : 1;
    buffer_add_text(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" fill=\"none\" "
        "stroke-linecap=\"round\" stroke-linejoin=\"round\" text-anchor=\"middle\" "
        "style=\"font-variant-numeric:lining-nums\"");
    put_numbers(
        out, raster->dots_per_inch ? " width=\"#mm\" height=\"#mm\"" : " width=\"#\" height=\"#\"",
        1, (const double[]){unit * raster->size.width, unit * raster->size.height});
    PUT(out, " viewBox=\"0 0 # #\">\n<title>", drawing->size.x, drawing->size.y);
    quote_for_xml(out, raster->title);
    PUT(out,
        "</title>\n<style>text{paint-order:stroke}</style>\n"
        "<clipPath id=\"map\"><rect x=\"#\" y=\"#\" width=\"#\" height=\"#\"/></clipPath>\n",
        drawing->clip.x, drawing->clip.y, drawing->clip.width, drawing->clip.height);
}

static bool svg_write(struct raster *raster, FILE *stream, struct error *error)
{
    const struct drawing *drawing = raster->drawing;
    struct buffer out = {0};
    put_head(&out, raster);
    open_layer(&out, "ground", false);
    bool ok = put_ground(&out, drawing, error);
    for (int i = 0; ok && i < drawing_mark_count(drawing); i++) {
        const struct mark *mark = drawing_mark(drawing, i);
        if (mark->kind != MARK_LAYER) {
            (mark->kind == MARK_TEXT ? put_text : put_path)(&out, drawing, mark);
            continue;
        }
        buffer_add_text(&out, "</g>\n");
        open_layer(&out, drawing_words(drawing, mark), mark->is_clipped);
    }
    buffer_add_text(&out, "</g>\n</svg>\n");
    ok = ok && buffer_check(&out, error);
    if (ok)
        fwrite(out.bytes, 1, out.length, stream);
    buffer_free(&out);
    return ok;
}

const struct format SVG_FORMAT = {
    .name = "svg",
    .extensions = {".svg"},
    .write = svg_write,
    .has_pictures = true,
    .is_page = true,
};
