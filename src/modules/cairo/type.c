#include "modules/cairo/type.h"

#include <pango/pangocairo.h>
#include <pthread.h>

/* Text is laid out at this one size and then scaled, so that each font is loaded once. */
static const double EM = 256;

/* Pango's objects are not for two threads at once. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static PangoLayout *layout;

static void start(void)
{
    PangoFontMap *fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_language(context, pango_language_from_string("en"));
    layout = pango_layout_new(context);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    cairo_font_options_destroy(options);
    g_object_unref(context);
    g_object_unref(fonts);
}

/* Leaves the text in `layout`, and returns its width at the size EM. The lock is held. */
static double lay_out(const char *text, int bytes, const struct font *font)
{
    if (!layout)
        start();
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family_static(description, font_families(font));
    pango_font_description_set_style(description,
                                     font->is_italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(description, EM * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);
    pango_font_description_free(description);
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes,
                           pango_attr_letter_spacing_new((int)(font->tracking * EM * PANGO_SCALE)));
    pango_attr_list_insert(attributes, pango_attr_font_features_new("lnum"));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    pango_layout_set_text(layout, text, bytes);
    int width;
    pango_layout_get_size(layout, &width, NULL);
    return pango_units_to_double(width);
}

double type_measure(const char *text, int bytes, const struct font *font)
{
    pthread_mutex_lock(&lock);
    double width = lay_out(text, bytes, font);
    pthread_mutex_unlock(&lock);
    return width * font->size / EM;
}

void type_spell(const char *text, bool in_capitals, char *out, size_t size)
{
    char *valid = g_utf8_make_valid(text, -1);
    char *spelled = in_capitals ? g_utf8_strup(valid, -1) : g_strdup(valid);
    g_strlcpy(out, spelled, size);
    const char *end;
    g_utf8_validate(out, -1, &end);
    out[end - out] = '\0';
    g_free(spelled);
    g_free(valid);
}

bool type_can_set(const char *text)
{
    pthread_mutex_lock(&lock);
    lay_out(text, -1, &(struct font){EM, false, 0});
    bool can = pango_layout_get_unknown_glyphs_count(layout) == 0;
    pthread_mutex_unlock(&lock);
    return can;
}

void type_set(cairo_t *cairo, const struct drawing *drawing, const struct mark *mark, bool shows)
{
    const struct vec2 *stations = drawing_points(drawing, mark);
    const char *text = drawing_words(drawing, mark);
    double scale = mark->font.size / EM;
    pthread_mutex_lock(&lock);
    for (int i = 0; i < mark->count; i += 2) {
        int bytes = drawing_piece_bytes(mark, text);
        double width = lay_out(text, bytes, &mark->font);
        struct vec2 along = {scale * stations[i + 1].x, scale * stations[i + 1].y};
        cairo_save(cairo);
        cairo_transform(cairo, &(cairo_matrix_t){along.x, along.y, -along.y, along.x, stations[i].x,
                                                 stations[i].y});
        cairo_move_to(cairo, -width / 2, 0);
        (shows ? pango_cairo_show_layout_line
               : pango_cairo_layout_line_path)(cairo, pango_layout_get_line_readonly(layout, 0));
        cairo_restore(cairo);
        text += bytes;
    }
    pthread_mutex_unlock(&lock);
}
