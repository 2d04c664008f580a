/* A rectangle of character cells. */
#ifndef FJELL_BASE_CANVAS_H
#define FJELL_BASE_CANVAS_H

#include "base/color.h"
#include "base/grid.h"

/* Values of `glyph` that are not characters. */
enum {
    GLYPH_CONTINUED = 0,    /* the right half of a wide character */
    GLYPH_IMAGE = 0x110000, /* a terminal image shows here */
};

enum cell_style { CELL_BOLD = 1, CELL_REVERSE = 2 };

struct cell {
    uint32_t glyph : 24; /* a Unicode code point */
    uint32_t style : 8;
    color ink, paper;
};

#define CELL_BLANK ((struct cell){' ', 0, COLOR_CLEAR, COLOR_CLEAR})
#define CELL_IMAGE ((struct cell){GLYPH_IMAGE, 0, COLOR_CLEAR, COLOR_CLEAR})

struct offset {
    int x, y;
};

struct rect {
    int x, y, width, height;
};

struct canvas {
    int width, height;
    int stride; /* cells from one row to the next */
    struct cell *cells;
};

/* The cells start blank. A zeroed or freed canvas may be freed again. */
bool canvas_create(struct canvas *canvas, struct size size, struct error *error);
void canvas_free(struct canvas *canvas);

/* A canvas that shares the cells of `rect`, which must lie inside. It is not freed. */
struct canvas canvas_part(const struct canvas *canvas, struct rect rect);

static inline struct cell *canvas_row(const struct canvas *canvas, int y)
{
    return &canvas->cells[y * canvas->stride];
}

static inline bool rect_contains(struct rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/* NULL outside the canvas. */
static inline struct cell *canvas_at(const struct canvas *canvas, int x, int y)
{
    bool inside = rect_contains((struct rect){0, 0, canvas->width, canvas->height}, x, y);
    return inside ? canvas_row(canvas, y) + x : NULL;
}

static inline bool cell_equal(const struct cell *a, const struct cell *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

void canvas_fill(const struct canvas *canvas, struct cell cell);

/* `to` and `from` have one size. */
void canvas_copy(const struct canvas *to, const struct canvas *from);

/* Writes ASCII text, clipped to the canvas, and returns the column after it. */
int canvas_write(const struct canvas *canvas, int x, int y, const char *text, color ink,
                 color paper);

#endif
