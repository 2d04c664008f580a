/* A chart in the making: the land as it falls on the page, and what has claimed each part. Lengths
 * are in units, of which a square page has 2000 to a side. */
#ifndef FJELL_RENDER_CHART_SHEET_H
#define FJELL_RENDER_CHART_SHEET_H

#include "base/random.h"
#include "render/chart/chart.h"
#include "render/print/press.h"

/* What lies in a cell of the sheet's grids. */
enum {
    ON_LAND = 1 << 0,
    ON_LAKE = 1 << 1,
    ON_VOID = 1 << 2,
    ON_WOOD = 1 << 3,
    ON_COAST = 1 << 4,
    ON_RIVER = 1 << 5,
    ON_ROAD = 1 << 6,
    ON_MOUNTAIN = 1 << 7,
    ON_HILL = 1 << 8,
    ON_FIELD = 1 << 9,     /* or a grid's number: no tree stands there */
    ON_CLEARING = 1 << 10, /* under a name or a place's symbol: nothing else is drawn */
    ON_RESERVED = 1 << 11, /* no further name may touch it */
    ON_LINES = ON_COAST | ON_RIVER | ON_ROAD,
};

/* All but the last two are shares from 0 to 1. */
enum field {
    FIELD_LAND,
    FIELD_WOOD,
    FIELD_SAND,
    FIELD_SNOW,
    FIELD_MARSH,
    FIELD_WARMTH,   /* degrees Celsius */
    FIELD_HEIGHT,   /* over the world's floor, in its ranges of height; negative under the sea */
    FIELD_OFFSHORE, /* the distance to land */
    FIELD_COUNT,
};

/* In units: a river that is truly so wide is drawn by its shores, and not as a line. */
static const double BROAD_RIVER = 16;

struct inks {
    color line, water, red, road, paper, shallows, leaves, needles, roof;
    bool has_washes; /* there are tints, and not only black and white */
};

enum strand_kind { STRAND_ROAD, STRAND_TRACK, STRAND_FERRY, STRAND_COAST, STRAND_RIVER };

/* A line on the page, with points a few units apart. */
struct curve {
    const struct vec2 *points;
    const double *widths; /* of a river */
    int count;
};

struct sheet {
    const struct scene *scene;
    const struct places *places; /* or NULL */
    const struct chart_request *request;
    const struct press *press;
    const struct inks *inks;
    bool is_atlas;
    struct drawing *drawing;
    struct error *error;
    struct random random;

    struct region map;    /* inside the frame */
    struct window window; /* of the grids, which cover the page; in metres */
    double cell, metres;  /* the units in a cell, and the metres in a unit */
    struct grid fields[FIELD_COUNT];
    uint16_t *flags;

    struct buffer strands, points, widths; /* see strands.h */
    struct buffer sites, mountains, labels;
    struct region cartouche, legend;
    struct vec2 rose, ship;  /* the second is 0 where there is no room */
    double contour_interval; /* as a height, or 0 */
};

static inline int sheet_cell(const struct sheet *sheet, struct vec2 at)
{
    int width = sheet->window.x.count;
    return (int)clamp_double(at.y / sheet->cell, 0, sheet->window.y.count - 1) * width +
           (int)clamp_double(at.x / sheet->cell, 0, width - 1);
}

static inline unsigned sheet_flags(const struct sheet *sheet, struct vec2 at)
{
    return sheet->flags[sheet_cell(sheet, at)];
}

static inline double sheet_field(const struct sheet *sheet, enum field field, struct vec2 at)
{
    return (double)sheet->fields[field].cells[sheet_cell(sheet, at)];
}

static inline struct vec2 sheet_point(const struct sheet *sheet, struct position at)
{
    return (struct vec2){(at.x - sheet->window.x.origin) / sheet->metres,
                         (at.y - sheet->window.y.origin) / sheet->metres};
}

static inline struct vec2 box_middle(struct region box)
{
    return (struct vec2){box.x + box.width / 2, box.y + box.height / 2};
}

static inline double sheet_random(struct sheet *sheet, double low, double high)
{
    return low + (high - low) * (double)random_unit(&sheet->random);
}

/* Each coordinate is within `reach` of 0. */
static inline struct vec2 sheet_jitter(struct sheet *sheet, double reach)
{
    double x = sheet_random(sheet, -reach, reach);
    return (struct vec2){x, sheet_random(sheet, -reach, reach)};
}

/* Samples the world into the fields and flags. */
bool sheet_survey(struct sheet *sheet);
void sheet_free(struct sheet *sheet);

/* The value from 0 to 1 that a grid is over on `share` of the land. */
double sheet_level_over(const struct sheet *sheet, const struct grid *grid, double share);

/* A blurred copy of a field. Free it even after a failure. */
bool sheet_blur(const struct sheet *sheet, const struct grid *field, double radius,
                struct grid *out);

void sheet_mark_box(const struct sheet *sheet, struct region box, unsigned flags);
void sheet_mark_disc(const struct sheet *sheet, struct vec2 at, double radius, unsigned flags);

/* The flags that any cell of the box has. */
unsigned sheet_flags_in(const struct sheet *sheet, struct region box);

/* Smooth noise from -1 to 1, with a bump every `size` units or so. */
float sheet_noise(struct vec2 at, double size, uint32_t key);

/* The colour of the bare ground. */
color sheet_ground(const struct sheet *sheet, struct vec2 at);

/* Level text, in the middle of which is `x`, and whose baseline is `y`. */
void sheet_write(const struct sheet *sheet, const char *text, struct font font, color ink,
                 struct vec2 at);
double sheet_measure(const struct sheet *sheet, const char *text, struct font font);

/* Ends a path with a fill and a line of ink round it. */
void sheet_outline(const struct sheet *sheet, color fill, double width);

#endif
