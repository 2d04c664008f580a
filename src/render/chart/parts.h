/* The parts of a chart. Those that take room are sited first, and drawn when all is settled. */
#ifndef FJELL_RENDER_CHART_PARTS_H
#define FJELL_RENDER_CHART_PARTS_H

#include "render/chart/sheet.h"

/* A place on the page. */
struct site {
    const struct place *place;
    struct vec2 at;
    struct region box; /* of its symbol */
    int grade;         /* of a settlement: 0 for the capital, 1 for a town, 2 for a village */
    bool is_dot;       /* a settlement with no room for its symbol or its name */
};

struct mountain {
    struct vec2 at;
    double half_width, height;
    bool is_hill, has_snow;
};

static inline struct site *sheet_sites(const struct sheet *sheet, int *count)
{
    *count = (int)(sheet->sites.length / sizeof(struct site));
    return (void *)sheet->sites.bytes;
}

static inline const struct mountain *sheet_mountains(const struct sheet *sheet, int *count)
{
    *count = (int)(sheet->mountains.length / sizeof(struct mountain));
    return (const void *)sheet->mountains.bytes;
}

/* ground.c: the paper, the washes and the shading. */
bool ground_paint(struct sheet *sheet);
/* An atlas's tint for a share of the range of heights. */
color ground_tint(const struct sheet *sheet, double share);

/* waters.c */
bool waters_draw(struct sheet *sheet);

/* roads.c */
void roads_draw(struct sheet *sheet);
struct stroke roads_stroke(const struct sheet *sheet, enum strand_kind kind);

/* contours.c */
bool contours_draw(struct sheet *sheet);

/* ridges.c: chooses mountains and hills. It is called again to move them from under the names. */
struct ridges {
    struct buffer candidates;
};
bool ridges_find(struct ridges *ridges, struct sheet *sheet);
void ridges_site(const struct ridges *ridges, struct sheet *sheet);

/* mountains.c */
void mountains_draw(struct sheet *sheet);

/* cover.c: fields, woods, marsh and sand. */
void cover_draw(struct sheet *sheet);

/* sites.c */
void sites_find(struct sheet *sheet);
void sites_draw(struct sheet *sheet);
void sites_draw_symbol(struct sheet *sheet, enum place_kind kind, int grade, struct vec2 at);

/* names.c */
void names_site(struct sheet *sheet);

/* cells.c: a game's grid. */
void cells_draw(struct sheet *sheet);

/* furniture.c: the border, the title with its scale, and the legend. */
void furniture_site(struct sheet *sheet);
void furniture_draw(struct sheet *sheet, const char *preface, const char *title);

/* ornaments.c */
void ornaments_draw_rose(struct sheet *sheet);
void ornaments_draw_sea(struct sheet *sheet);

#endif
