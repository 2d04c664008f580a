/* Replays a drawing on Cairo, for pixels or for PDF. */
#include "modules/cairo/type.h"
#include "render/print/press.h"

#include <cairo-pdf.h>

static const double INK_SPREAD = 0.42;

static void add_stop(cairo_pattern_t *pattern, double offset, color tint, double cover)
{
    cairo_pattern_add_color_stop_rgba(pattern, offset, color_red(tint) / 255.0,
                                      color_green(tint) / 255.0, color_blue(tint) / 255.0, cover);
}

static void set_paint(cairo_t *cairo, struct wash paint)
{
    cairo_set_source_rgba(cairo, color_red(paint.tint) / 255.0, color_green(paint.tint) / 255.0,
                          color_blue(paint.tint) / 255.0, paint.cover);
}

static void fill(cairo_t *cairo, const struct mark *mark)
{
    if (mark->fill.cover == 0)
        return;
    set_paint(cairo, mark->fill);
    if (mark->fade_from != mark->fade_to) {
        cairo_pattern_t *fade = cairo_pattern_create_linear(0, mark->fade_from, 0, mark->fade_to);
        add_stop(fade, 0, mark->fill.tint, mark->fill.cover);
        add_stop(fade, 1, mark->fill.tint, 0);
        cairo_set_source(cairo, fade);
        cairo_pattern_destroy(fade);
    }
    cairo_fill_preserve(cairo);
}

static void stroke(cairo_t *cairo, const struct stroke *pen)
{
    if (pen->paint.cover == 0 || pen->width == 0)
        return;
    set_paint(cairo, pen->paint);
    cairo_set_line_width(cairo, pen->width);
    cairo_set_dash(cairo, (double[]){pen->dash, pen->gap}, pen->gap > 0 ? 2 : 0, 0);
    cairo_stroke_preserve(cairo);
}

static void draw_path(cairo_t *cairo, const struct drawing *drawing, const struct mark *mark)
{
    const struct vec2 *points = drawing_points(drawing, mark);
    for (int i = 0; i < mark->count; i++) {
        if (isinf(points[i].x))
            cairo_new_sub_path(cairo);
        else
            cairo_line_to(cairo, points[i].x, points[i].y);
    }
    fill(cairo, mark);
    stroke(cairo, &mark->stroke);
}

/* Cairo puts glyphs on whole pixels, so a picture gets their outlines. A PDF gets real text. */
static void draw_text(cairo_t *cairo, const struct drawing *drawing, const struct mark *mark)
{
    bool is_pdf = cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_PDF;
    if (!is_pdf || mark->stroke.paint.cover > 0)
        type_set(cairo, drawing, mark, false);
    stroke(cairo, &mark->stroke);
    set_paint(cairo, mark->fill);
    if (is_pdf)
        type_set(cairo, drawing, mark, true);
    else
        cairo_fill_preserve(cairo);
    /* Ink spreads on paper. Without that, Garamond's hairlines are lost among pixels. */
    stroke(cairo, &(struct stroke){
                      mark->fill, .width = is_pdf || font_is_sturdy(&mark->font) ? 0 : INK_SPREAD});
}

static cairo_surface_t *surface_of(const struct picture *picture, struct rect part)
{
    return cairo_image_surface_create_for_data(
        (unsigned char *)(picture_row(picture, part.y) + part.x), CAIRO_FORMAT_RGB24, part.width,
        part.height, picture->width * (int)sizeof(color));
}

static void draw_ground(cairo_t *cairo, const struct drawing *drawing)
{
    const struct picture *ground = &drawing->ground;
    cairo_surface_t *surface =
        surface_of(ground, (struct rect){0, 0, ground->width, ground->height});
    cairo_save(cairo);
    cairo_scale(cairo, drawing->size.x / ground->width, drawing->size.y / ground->height);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(surface);
}

/* The clip is on whole pixels, where it costs nothing. */
static void start_layer(cairo_t *cairo, const struct drawing *drawing, const struct mark *mark)
{
    struct region clip = drawing->clip;
    double scale = drawing->scale;
    cairo_reset_clip(cairo);
    if (!mark->is_clipped)
        return;
    cairo_rectangle(cairo, round(clip.x * scale) / scale, round(clip.y * scale) / scale,
                    round(clip.width * scale) / scale, round(clip.height * scale) / scale);
    cairo_clip(cairo);
}

/* Takes the surface, on which the drawing's corner is at `corner`. */
static bool replay(const struct drawing *drawing, cairo_surface_t *surface, struct offset corner,
                   double scale)
{
    cairo_t *cairo = cairo_create(surface);
    cairo_translate(cairo, corner.x, corner.y);
    cairo_scale(cairo, scale, scale);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    double left, top, right, bottom;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    if (drawing->ground.pixels)
        draw_ground(cairo, drawing);
    for (int i = 0; i < drawing_mark_count(drawing); i++) {
        const struct mark *mark = drawing_mark(drawing, i);
        if (mark->kind == MARK_LAYER)
            start_layer(cairo, drawing, mark);
        else if (mark->bottom >= top && mark->top <= bottom)
            (mark->kind == MARK_TEXT ? draw_text : draw_path)(cairo, drawing, mark);
        cairo_new_path(cairo);
    }
    bool ok = cairo_status(cairo) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cairo);
    cairo_surface_finish(surface);
    ok &= cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    return ok;
}

static bool paint(const struct drawing *drawing, const struct picture *picture, struct rect part)
{
    bool ok = replay(drawing, surface_of(picture, part), (struct offset){-part.x, -part.y},
                     drawing->scale);
    /* Cairo leaves anything in the top byte of a pixel that it touches. */
    for (int y = part.y; y < part.y + part.height; y++) {
        color *row = picture_row(picture, y) + part.x;
        for (int x = 0; x < part.width; x++)
            row[x] = row[x] == COLOR_CLEAR ? COLOR_CLEAR : row[x] & (COLOR_CLEAR - 1);
    }
    return ok;
}

static cairo_status_t write_bytes(void *stream, const unsigned char *bytes, unsigned count)
{
    fwrite(bytes, 1, count, stream);
    return CAIRO_STATUS_SUCCESS;
}

static bool write_pdf(const struct drawing *drawing, double points, const char *title, FILE *stream)
{
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
        write_bytes, stream, drawing->size.x * points, drawing->size.y * points);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, PACKAGE_STRING);
    /* With no date, the same map is the same file. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    return replay(drawing, surface, (struct offset){0, 0}, points);
}

__attribute__((visibility("default"))) const struct press fjell_press = {
    PACKAGE_VERSION, type_measure, type_spell, type_can_set, paint, write_pdf};
