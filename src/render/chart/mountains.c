/* Mountains and hills as a pen draws them from the side, lit from the left. Each is drawn with the
 * middle of its base at (0, 0). */
#include "render/chart/parts.h"

static const color SHADE = 0x6c5848, SNOW = 0xfffcf0;
static const double HATCH_SPACING = 3.5;

enum { FLANK = 10, SPINE = 9, HUMP = 15 };

struct profile {
    struct vec2 left[FLANK], right[FLANK], spine[SPINE]; /* each from the summit down */
};

/* A flank sags, is rough, and may have a shoulder, whose index is returned. */
static int shape_flank(struct sheet *sheet, const struct mountain *mountain, struct vec2 summit,
                       int side, struct vec2 *flank)
{
    double half = mountain->half_width, height = mountain->height;
    double foot = side * half * sheet_random(sheet, 1, 1.15);
    int shoulder =
        half > 24 && sheet_random(sheet, 0, 1) < 0.65 ? 3 + random_below(&sheet->random, 3) : 0;
    flank[0] = summit;
    for (int i = 1; i < FLANK; i++) {
        double share = (double)i / (FLANK - 1);
        struct vec2 at = {summit.x + (foot - summit.x) * share,
                          -height * (1 - share - 0.1 * sin(share * M_PI))};
        at.y -= !shoulder || i < shoulder ? 0 : 0.2 * height * pow(0.55, i - shoulder);
        flank[i] = vec2_along(at, sheet_jitter(sheet, 0.024), half);
    }
    return shoulder;
}

static void shape_spine(struct sheet *sheet, const struct mountain *mountain, struct vec2 summit,
                        struct vec2 *spine)
{
    double lean = sheet_random(sheet, -0.15, 0.2);
    for (int i = 0; i < SPINE; i++) {
        double share = (double)i / (SPINE - 1);
        double zigzag = (i % 4 == 1   ? -1
                         : i % 4 == 3 ? 1
                                      : 0) *
                        sheet_random(sheet, 0.03, 0.1) * sqrt(share);
        spine[i] = (struct vec2){summit.x + mountain->half_width * (lean * share + zigzag),
                                 summit.y + 1.06 * mountain->height * share};
    }
}

static void add_face(struct drawing *drawing, const struct vec2 *down, int down_count,
                     const struct vec2 *up, int up_count)
{
    struct vec2 ring[2 * FLANK];
    for (int i = 0; i < down_count + up_count; i++)
        ring[i] = i < down_count ? down[i] : up[up_count - 1 - (i - down_count)];
    drawing_ring(drawing, ring, down_count + up_count);
}

/* Strokes run from a crest down to the right, a little steeper than a flank. */
static void add_hatching(struct sheet *sheet, const struct vec2 *crest, int count, double longest,
                         double steepness)
{
    double fall = crest[count - 1].y - crest[0].y;
    for (int i = 1; i * HATCH_SPACING < 0.94 * fall; i++) {
        double share = i * HATCH_SPACING / fall, place = share * (count - 1);
        const struct vec2 *before = crest + (int)place;
        struct vec2 from =
            vec2_along(*before, vec2_along(before[1], *before, -1), place - floor(place));
        double length = longest * sheet_random(sheet, 0.55, 1) * (1 - 0.72 * share);
        drawing_ribbon(sheet->drawing,
                       POINTS(from, {from.x + 0.45 * length, from.y + 0.56 * steepness * length},
                              {from.x + length, from.y + 1.06 * steepness * length}),
                       WIDTHS(1.6, 1.05, 0.1));
    }
}

static void add_spur(struct sheet *sheet, const struct mountain *mountain, struct vec2 top)
{
    double half = mountain->half_width, fall = mountain->height * sheet_random(sheet, 0.28, 0.38);
    struct vec2 spur[] = {top,
                          {top.x + 0.05 * half, top.y + fall / 3},
                          {top.x, top.y + 2 * fall / 3},
                          {top.x + 0.07 * half, top.y + fall}};
    drawing_ribbon(sheet->drawing, spur, 4, WIDTHS(1.7, 1.2, 0.1));
    add_hatching(sheet, spur, 4, 0.16 * half, 1.1);
}

static void draw_mountain(struct sheet *sheet, const struct mountain *mountain)
{
    struct drawing *drawing = sheet->drawing;
    double half = mountain->half_width, height = mountain->height, weight = sqrt(half / 40);
    struct vec2 summit = {sheet_random(sheet, -0.08, 0.08) * half, -height};
    struct profile shape;
    int left = shape_flank(sheet, mountain, summit, -1, shape.left);
    int right = shape_flank(sheet, mountain, summit, 1, shape.right);
    shape_spine(sheet, mountain, summit, shape.spine);

    color lit =
        color_mix(sheet_ground(sheet, mountain->at),
                  mountain->has_snow && sheet->inks->has_washes ? SNOW : sheet->inks->paper, 0.7F);
    add_face(drawing, shape.left, FLANK, shape.right, FLANK);
    drawing_fade(drawing, (struct wash){lit, 1}, -0.16 * height, 0.01 * height);
    if (sheet->inks->has_washes) {
        add_face(drawing, shape.spine, SPINE, shape.right, FLANK);
        drawing_fade(drawing, (struct wash){SHADE, 0.5}, -0.65 * height, 0.03 * height);
    }
    add_hatching(sheet, shape.spine, SPINE, 0.82 * half, height / half);
    if (left)
        add_spur(sheet, mountain, shape.left[left]);
    if (right)
        add_spur(sheet, mountain, shape.right[right]);
    for (int i = 0; i < (int)(half / 14); i++) {
        struct vec2 from = shape.left[3 + random_below(&sheet->random, 4)];
        from = (struct vec2){from.x + half * sheet_random(sheet, 0.14, 0.3), from.y + 0.1 * height};
        double length = half * sheet_random(sheet, 0.1, 0.2);
        drawing_ribbon(drawing,
                       POINTS(from, {from.x - 0.35 * length, from.y + 0.55 * length},
                              {from.x - 0.85 * length, from.y + length}),
                       WIDTHS(0.3, 1, 0.1));
    }
    drawing_ribbon(drawing, shape.spine, SPINE, WIDTHS(2 * weight, 2 * weight, 1.3 * weight, 0.1));
    drawing_ribbon(drawing, shape.left, FLANK,
                   WIDTHS(2.4 * weight, 2.1 * weight, 1.5 * weight, 0.2));
    drawing_ribbon(drawing, shape.right, FLANK,
                   WIDTHS(2.6 * weight, 3.1 * weight, 2.2 * weight, 0.3));
    drawing_circle(drawing, summit, 1.2 * weight);
    drawing_fill(drawing, sheet->inks->line, 1);
}

static void draw_hill(struct sheet *sheet, const struct mountain *hill)
{
    struct drawing *drawing = sheet->drawing;
    double half = hill->half_width, height = half * sheet_random(sheet, 0.5, 0.66);
    double lean = sheet_random(sheet, -0.18, 0.1);
    struct vec2 hump[HUMP];
    for (int i = 0; i < HUMP; i++) {
        double x = 2.0 * i / (HUMP - 1) - 1;
        hump[i] =
            (struct vec2){half * (x + lean * (1 - x * x)), -height * pow(cos(1.52 * x), 1.25)};
    }
    add_face(drawing, hump + HUMP / 2, HUMP - HUMP / 2, POINTS({0.1 * half, 0}));
    drawing_fill(drawing, SHADE, sheet->inks->has_washes ? 0.18 : 0);
    drawing_ribbon(drawing, hump, HUMP, WIDTHS(0.2, 1.3, 1.8, 2.1, 0.3));
    for (int i = HUMP / 2 + 1; i < HUMP - 2; i++) {
        struct vec2 from = {hump[i].x - 0.5, hump[i].y + 1.5};
        double fall = -from.y * sheet_random(sheet, 0.6, 0.95);
        drawing_ribbon(drawing,
                       POINTS(from, {from.x - 0.1 * fall, from.y + 0.55 * fall},
                              {from.x - 0.35 * fall, from.y + fall}),
                       WIDTHS(1.1, 0.8, 0.1));
    }
    drawing_fill(drawing, sheet->inks->line, 1);
}

void mountains_draw(struct sheet *sheet)
{
    int count;
    const struct mountain *mountains = sheet_mountains(sheet, &count);
    drawing_layer(sheet->drawing, "mountains", true);
    for (int i = 0; i < count; i++) {
        const struct mountain *mountain = &mountains[i];
        drawing_place(sheet->drawing,
                      (struct vec2){mountain->at.x, mountain->at.y + 0.4 * mountain->height},
                      (struct vec2){1, 0});
        (mountain->is_hill ? draw_hill : draw_mountain)(sheet, mountain);
    }
    drawing_unplace(sheet->drawing);
}
