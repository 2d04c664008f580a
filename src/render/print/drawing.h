/* A list of shapes and text in layers, from which come pixels, PDF and SVG alike. Lengths are in
 * the drawing's own units, with y downward. */
#ifndef FJELL_RENDER_PRINT_DRAWING_H
#define FJELL_RENDER_PRINT_DRAWING_H

#include "base/buffer.h"
#include "base/picture.h"
#include "base/plane.h"

struct wash {
    color tint;
    double cover; /* 0 paints nothing */
};

/* Its ends and corners are round. */
struct stroke {
    struct wash paint;
    double width;
    double dash, gap; /* solid if `gap` is 0 */
};

struct font {
    double size;
    bool is_italic;
    double tracking; /* between letters, as a share of the size */
};

/* The size under which upright text is set in a sturdier cut. */
static const double FONT_SMALL = 26;

static inline bool font_is_sturdy(const struct font *font)
{
    return font->size < FONT_SMALL && !font->is_italic;
}

static inline const char *font_families(const struct font *font)
{
    return font_is_sturdy(font) ? "EB Garamond 08,EB Garamond,serif"
                                : "EB Garamond 12,EB Garamond,serif";
}

static inline const char *font_css_families(const struct font *font)
{
    return font_is_sturdy(font) ? "'EB Garamond 08','EB Garamond',serif"
                                : "'EB Garamond 12','EB Garamond',serif";
}

enum mark_kind { MARK_LAYER, MARK_PATH, MARK_TEXT };

struct mark {
    enum mark_kind kind;
    struct wash fill;
    double fade_from, fade_to; /* the y over which the fill fades out, unless they are equal */
    struct stroke stroke;      /* over a path's fill, and under a text's */
    /* A path has DRAWING_LIFT before each of its lines. A text has the middle of its baseline and a
     * unit vector along that: one such pair, or one for each letter. */
    int first, count;
    int text; /* where its UTF-8, or a layer's name, starts */
    struct font font;
    bool is_clipped; /* of a layer */
    double top, bottom;
};

static const struct vec2 DRAWING_LIFT = {INFINITY, INFINITY};

/* Starts zeroed, apart from `size` and `scale`. */
struct drawing {
    struct vec2 size;
    double scale; /* pixels to a unit */
    struct region clip;
    struct picture ground; /* stretched over the whole, under every layer; it may be empty */
    struct buffer marks, points, texts;

    struct vec2 origin, axis; /* see drawing_place */
    int pending;              /* the first point of the path that is being built */
};

/* For a list of points written in place, where a function takes points and their count. */
#define POINTS(...)                     \
    (const struct vec2[]){__VA_ARGS__}, \
        (int)(sizeof((struct vec2[]){__VA_ARGS__}) / sizeof(struct vec2))
#define WIDTHS(...) \
    (const double[]){__VA_ARGS__}, (int)(sizeof((double[]){__VA_ARGS__}) / sizeof(double))

static inline int drawing_mark_count(const struct drawing *drawing)
{
    return (int)(drawing->marks.length / sizeof(struct mark));
}

static inline const struct mark *drawing_mark(const struct drawing *drawing, int index)
{
    return (const struct mark *)(const void *)drawing->marks.bytes + index;
}

static inline const struct vec2 *drawing_points(const struct drawing *drawing,
                                                const struct mark *mark)
{
    return (const struct vec2 *)(const void *)drawing->points.bytes + mark->first;
}

static inline const char *drawing_words(const struct drawing *drawing, const struct mark *mark)
{
    return drawing->texts.bytes + mark->text;
}

/* The bytes of the first letter of some UTF-8. */
static inline int drawing_letter_bytes(const char *text)
{
    int bytes = 1;
    while ((text[bytes] & 0xc0) == 0x80)
        bytes++;
    return bytes;
}

/* The bytes of `rest` that a text's next pair of points is for. */
static inline int drawing_piece_bytes(const struct mark *mark, const char *rest)
{
    return mark->count > 2 ? drawing_letter_bytes(rest) : (int)strlen(rest);
}

void drawing_layer(struct drawing *drawing, const char *name, bool is_clipped);

/* From now on (0, 0) stands for `origin`, and (1, 0) for `origin` plus `axis`. */
void drawing_place(struct drawing *drawing, struct vec2 origin, struct vec2 axis);
void drawing_unplace(struct drawing *drawing);

/* Each of these adds to a path, which drawing_paint or one of its short forms then ends. */
void drawing_line(struct drawing *drawing, const struct vec2 *points, int count);
void drawing_ring(struct drawing *drawing, const struct vec2 *points, int count);
void drawing_box(struct drawing *drawing, struct region box);
void drawing_circle(struct drawing *drawing, struct vec2 middle, double radius);
/* The outline of a line whose width passes evenly through `widths`, as a nib's would. */
void drawing_ribbon(struct drawing *drawing, const struct vec2 *points, int count,
                    const double *widths, int width_count);

void drawing_paint(struct drawing *drawing, struct wash fill, struct stroke stroke);
void drawing_fill(struct drawing *drawing, color tint, double cover);
void drawing_stroke(struct drawing *drawing, color tint, double cover, double width);
void drawing_fade(struct drawing *drawing, struct wash fill, double from_y, double to_y);

/* `stations` are as in struct mark. */
void drawing_text(struct drawing *drawing, const char *text, struct font font, struct wash fill,
                  struct stroke halo, const struct vec2 *stations, int count);

bool drawing_check(const struct drawing *drawing, struct error *error);
void drawing_free(struct drawing *drawing);

#endif
