/* What covers the ground: fields round the towns, woods, marsh, sand and tufts of grass. */
#include "render/chart/parts.h"

#include "base/memory.h"

static const color CROPS[] = {0xe0bc60, 0xacb86c, 0xd0a870}, LEAF_SHADE = 0x40582c;

/* In units: between trees along a row and between rows, a field's sides, and how far each grade of
 * settlement has fields. */
static const struct vec2 TREES_APART = {13.5, 10}, FIELD = {21, 17};
static const double FARMLAND[] = {85, 66, 48};

/* In degrees Celsius: conifers grow where it is colder than the first, and palms where it is warmer
 * than the second. */
static const double COLDEST_BROADLEAF = 7.5, COLDEST_PALM = 23;

enum { CROWN = 30, FURROWS = 5, FIELDS_OUT = 5 };
static const unsigned TAKEN = ON_LINES | ON_CLEARING | ON_MOUNTAIN | ON_HILL | ON_FIELD | ON_VOID;

static void draw_field(struct sheet *sheet, struct vec2 at, struct vec2 axis)
{
    struct drawing *drawing = sheet->drawing;
    struct vec2 half = {0.44 * FIELD.x, 0.42 * FIELD.y};
    drawing_place(drawing, at, axis);
    drawing_box(drawing, (struct region){-half.x, -half.y, 2 * half.x, 2 * half.y});
    drawing_fill(drawing, CROPS[random_below(&sheet->random, COUNT_OF(CROPS))],
                 sheet->inks->has_washes ? 0.4 : 0);
    bool runs_across = random_below(&sheet->random, 2);
    for (int i = 0; i < FURROWS; i++) {
        double share = 0.88 * (2.0 * i / (FURROWS - 1) - 1);
        if (runs_across)
            drawing_line(drawing, POINTS({-half.x, share * half.y}, {half.x, share * half.y}));
        else
            drawing_line(drawing, POINTS({share * half.x, -half.y}, {share * half.x, half.y}));
    }
    drawing_stroke(drawing, sheet->inks->line, sheet->inks->has_washes ? 0.6 : 1, 0.6);
    drawing_unplace(drawing);
}

static void draw_farmland(struct sheet *sheet, const struct site *site)
{
    const double steepest = 0.02;
    double angle = sheet_random(sheet, -0.6, 0.6);
    struct vec2 axis = {cos(angle), sin(angle)};
    struct offset lot;
    RECT_EACH (lot, rect_grown((struct rect){0, 0, 1, 1}, FIELDS_OUT)) {
        struct vec2 away = {(lot.x + 0.4 * (lot.y & 1)) * FIELD.x, lot.y * FIELD.y};
        struct vec2 at =
            vec2_along(vec2_along(site->at, axis, away.x), (struct vec2){-axis.y, axis.x}, away.y);
        struct region box = {at.x - 10, at.y - 9, 20, 18};
        double rise = sheet_field(sheet, FIELD_HEIGHT, (struct vec2){at.x + 8, at.y + 8}) -
                      sheet_field(sheet, FIELD_HEIGHT, (struct vec2){at.x - 8, at.y - 8});
        if (hypot(away.x, away.y) > FARMLAND[site->grade] * sheet_random(sheet, 0.7, 1.1) ||
            !(sheet_flags(sheet, at) & ON_LAND) || fabs(rise) > steepest ||
            sheet_flags_in(sheet, box) & (TAKEN & ~(unsigned)ON_FIELD) ||
            sheet_flags(sheet, at) & ON_FIELD)
            continue;
        draw_field(sheet, at, axis);
        sheet_mark_box(sheet, region_grown(box, -1), ON_FIELD);
    }
}

/* Each tree is drawn with its foot at (0, 0), and its crown's radius as the unit. */

static void add_crown(struct drawing *drawing, const struct vec2 *crown, struct vec2 middle,
                      double size)
{
    struct vec2 ring[CROWN];
    for (int i = 0; i < CROWN; i++)
        ring[i] = vec2_along(middle, crown[i], size);
    drawing_line(drawing, ring, CROWN);
}

static void draw_broadleaf(struct sheet *sheet, color leaves)
{
    struct drawing *drawing = sheet->drawing;
    struct vec2 crown[CROWN];
    float lobes = (float)(5 + random_below(&sheet->random, 2)), phase = random_unit(&sheet->random);
    for (int i = 0; i < CROWN; i++) {
        float turn = (float)i / CROWN,
              reach = 0.82F + 0.2F * fabsf(sine_of_turns(turn * lobes / 2 + phase));
        crown[i] = (struct vec2){(double)(reach * cosine_of_turns(turn)),
                                 (double)(0.92F * reach * sine_of_turns(turn))};
    }
    add_crown(drawing, crown, (struct vec2){0.04, -0.95}, 1.09);
    drawing_line(drawing,
                 POINTS({-0.12, -0.2}, {0.12, -0.2}, {0.13, 0.42}, {0.8, 0.5}, {-0.16, 0.55}));
    drawing_fill(drawing, sheet->inks->line, 1);
    add_crown(drawing, crown, (struct vec2){0, -1}, 0.92);
    drawing_fill(drawing, sheet->inks->has_washes ? color_mix(leaves, LEAF_SHADE, 0.36F) : leaves,
                 1);
    if (sheet->inks->has_washes) {
        add_crown(drawing, crown, (struct vec2){-0.15, -1.16}, 0.68);
        drawing_fill(drawing, leaves, 1);
    }
}

static void draw_conifer(struct sheet *sheet, color needles)
{
    struct drawing *drawing = sheet->drawing;
    drawing_line(drawing, POINTS({0, -2.85}, {0.56, -1.55}, {0.36, -1.55}, {0.84, -0.82},
                                 {0.58, -0.84}, {1.08, -0.06}, {0.11, -0.06}, {0.11, 0.42},
                                 {-0.11, 0.42}, {-0.11, -0.06}, {-1.08, -0.06}, {-0.58, -0.84},
                                 {-0.84, -0.82}, {-0.36, -1.55}, {-0.56, -1.55}));
    drawing_fill(drawing, sheet->inks->line, 1);
    drawing_line(drawing, POINTS({0, -2.5}, {0.16, -1.4}, {0.42, -0.2}, {-0.82, -0.2},
                                 {-0.33, -0.98}, {-0.58, -0.96}, {-0.14, -1.68}, {-0.35, -1.68}));
    drawing_fill(drawing, needles, 1);
}

static void draw_palm(struct sheet *sheet)
{
    struct drawing *drawing = sheet->drawing;
    struct vec2 top = {sheet_random(sheet, -0.4, 0.4), -1.7};
    drawing_ribbon(drawing, POINTS({0, 0.4}, {0.15 * top.x, -0.7}, top), WIDTHS(0.26, 0.16));
    drawing_fill(drawing, sheet->inks->line, 1);
    for (int i = 0; i < 5; i++) {
        struct vec2 out = {cos(0.8 * i - 0.03), -sin(0.8 * i - 0.03)};
        struct vec2 tip = vec2_along(top, out, 1.15);
        drawing_ribbon(drawing,
                       POINTS(top, vec2_along(top, out, 0.62), {tip.x, tip.y + 0.5 * fabs(out.x)}),
                       WIDTHS(0.1, 0.4, 0.02));
    }
    drawing_fill(drawing, sheet->inks->has_washes ? LEAF_SHADE : sheet->inks->line, 1);
}

static void draw_tree(struct sheet *sheet, struct vec2 at, double radius)
{
    const struct inks *inks = sheet->inks;
    double warmth = sheet_field(sheet, FIELD_WARMTH, at) + (double)sheet_noise(at, 60, 4);
    float shade = inks->has_washes ? (float)sheet_random(sheet, 0.93, 1.04) : 1;
    drawing_place(sheet->drawing, at, (struct vec2){radius, 0});
    if (warmth < COLDEST_BROADLEAF)
        draw_conifer(sheet, color_scale(inks->needles, shade));
    else if (warmth > COLDEST_PALM && !(sheet_flags(sheet, at) & ON_WOOD))
        draw_palm(sheet);
    else
        draw_broadleaf(sheet, color_scale(inks->leaves, shade));
}

static void draw_open_ground(struct sheet *sheet, struct vec2 at)
{
    struct drawing *drawing = sheet->drawing;
    double chance = sheet_random(sheet, 0, 1);
    bool is_marsh = sheet_field(sheet, FIELD_MARSH, at) > 0.5;
    drawing_place(drawing, at, (struct vec2){1, 0});
    if (sheet_field(sheet, FIELD_SAND, at) > 0.5) {
        if (chance < 0.04)
            drawing_ribbon(drawing, POINTS({-13, 0}, {-6, -1.6}, {0, -4.6}, {5, -1.6}, {12, 0}),
                           WIDTHS(0.1, 1.5, 0.1));
        else if (chance < 0.4)
            drawing_circle(drawing, (struct vec2){0, 0}, 0.65);
    } else if (sheet_field(sheet, FIELD_SNOW, at) < 0.5 && chance < (is_marsh ? 0.25 : 0.022)) {
        for (int blade = -1; blade <= 1; blade++)
            drawing_ribbon(drawing, POINTS({1.6 * blade, 0}, {3.2 * blade, blade ? -3.6 : -5}),
                           WIDTHS(0.9, 0.3));
        if (is_marsh)
            drawing_ribbon(drawing, POINTS({-6, 1}, {6, 1}), WIDTHS(0.8));
    }
    drawing_fill(drawing, is_marsh ? sheet->inks->water : sheet->inks->line, 0.75);
}

static void draw_spot(struct sheet *sheet, struct vec2 at)
{
    unsigned flags = sheet_flags(sheet, at);
    if (!(flags & ON_LAND) ||
        sheet_flags_in(sheet, sheet->is_atlas ? (struct region){at.x - 2, at.y - 2, 4, 4}
                                              : (struct region){at.x - 5.5, at.y - 13, 11, 15}) &
            TAKEN)
        return;
    double wood = sheet_field(sheet, FIELD_WOOD, at);
    if (sheet->is_atlas) {
        if (wood > 0.56)
            drawing_circle(sheet->drawing, at, sheet_random(sheet, 1.8, 2.6));
        drawing_stroke(sheet->drawing, sheet->inks->leaves, 0.42, 0.9);
    } else if (flags & ON_WOOD &&
               sheet_flags_in(sheet, region_around((struct position){at.x, at.y - 5}, 30)) &
                   ON_MOUNTAIN) {
        return; /* trees between peaks are clutter */
    } else if (flags & ON_WOOD || sheet_random(sheet, 0, 1) < 0.2 * wood * wood * wood) {
        draw_tree(sheet, at, sheet_random(sheet, 6.4, 8.4) * (flags & ON_WOOD ? 1 : 0.85));
    } else {
        draw_open_ground(sheet, at);
    }
    drawing_unplace(sheet->drawing);
}

void cover_draw(struct sheet *sheet)
{
    int count;
    const struct site *sites = sheet_sites(sheet, &count);
    drawing_layer(sheet->drawing, "vegetation", true);
    for (int i = 0; !sheet->is_atlas && i < count; i++)
        if (place_is_settlement(sites[i].place) && !sites[i].is_dot)
            draw_farmland(sheet, &sites[i]);
    struct rect spots = {0, 0, (int)(sheet->map.width / TREES_APART.x) + 1,
                         (int)(sheet->map.height / TREES_APART.y) + 2};
    struct offset spot;
    if (!trees_grow_on(sheet->scene->traits))
        return;
    RECT_EACH (spot, spots) {
        struct vec2 at = {sheet->map.x + (spot.x + 0.5 * (spot.y % 2)) * TREES_APART.x,
                          sheet->map.y + spot.y * TREES_APART.y};
        draw_spot(sheet, vec2_along(at, sheet_jitter(sheet, 2.8), 1));
    }
}
