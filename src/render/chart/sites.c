/* The places on a chart, and their symbols. Each symbol is drawn with its place at (0, 0). */
#include "render/chart/parts.h"

#include "places/query.h"

static const struct region SETTLEMENT_BOXES[] = {
    {-32, -46, 64, 56}, {-23, -35, 46, 44}, {-16, -14, 32, 23}};
static const struct region BOXES[PLACE_KIND_COUNT] = {
    [PLACE_RUIN] = {-13, -16, 26, 22}, [PLACE_TOWER] = {-9, -28, 19, 34},
    [PLACE_MINE] = {-10, -10, 20, 20}, [PLACE_LIGHTHOUSE] = {-10, -26, 20, 32},
    [PLACE_PEAK] = {-7, -9, 14, 15},
};
static const struct region DOT_BOX = {-9, -9, 18, 18};
static const double DOT_RADII[] = {9, 7, 4.8}, LEAST_DOT = 3.4;

/* An atlas draws its pictures of towers and ruins this much smaller. */
static const double ATLAS_SCALE = 0.8;

/* How many of each kind a page has room for, and how far in units each keeps from the places that
 * are more notable. */
static const struct {
    int most;
    double apart;
} QUOTAS[PLACE_KIND_COUNT] = {
    [PLACE_TOWN] = {12, 70},  [PLACE_VILLAGE] = {14, 105}, [PLACE_RUIN] = {2, 110},
    [PLACE_TOWER] = {2, 110}, [PLACE_MINE] = {2, 110},     [PLACE_LIGHTHOUSE] = {2, 90},
    [PLACE_PEAK] = {5, 130},  [PLACE_CAPE] = {5, 90},      [PLACE_RIVER] = {7, 0},
    [PLACE_RANGE] = {3, 0},   [PLACE_LAKE] = {4, 50},      [PLACE_BAY] = {5, 0},
    [PLACE_ISLAND] = {6, 0},  [PLACE_WOOD] = {4, 0},
};

static bool has_room(const struct sheet *sheet, const struct site *site)
{
    enum place_kind kind = site->place->kind;
    int count, alike = 0;
    const struct site *others = sheet_sites(sheet, &count);
    for (int i = 0; i < count; i++) {
        const struct site *other = &others[i];
        alike += other->place->kind == kind && !other->is_dot &&
                 region_contains(sheet->map, other->at.x, other->at.y);
        if (other->box.width > 0 && !other->is_dot &&
            hypot(other->at.x - site->at.x, other->at.y - site->at.y) <
                QUOTAS[kind].apart *
                    (other->place->kind == PLACE_PEAK && kind != PLACE_PEAK ? 0.5 : 1))
            return false;
    }
    return alike < QUOTAS[kind].most;
}

static struct region box_of(const struct sheet *sheet, const struct site *site)
{
    struct region box = !place_is_settlement(site->place) ? BOXES[site->place->kind]
                        : sheet->is_atlas                 ? DOT_BOX
                                                          : SETTLEMENT_BOXES[site->grade];
    return (struct region){site->at.x + box.x, site->at.y + box.y, box.width, box.height};
}

static void add_site(void *context, const struct place *place, struct vec2 shift)
{
    struct sheet *sheet = context;
    struct site site = {place, sheet_point(sheet, position_along(place->at, shift, 1)),
                        .grade = place->kind == PLACE_VILLAGE ? 2 : place->rank > 0};
    if (place->kind != PLACE_RIVER && !region_contains(sheet->map, site.at.x, site.at.y))
        return;
    site.box = box_of(sheet, &site);
    site.is_dot = !has_room(sheet, &site);
    if (site.is_dot && (!place_is_settlement(place) || sheet_flags(sheet, site.at) & ON_CLEARING))
        return;
    if (site.is_dot)
        site.box = region_around((struct position){site.at.x, site.at.y}, 2 * LEAST_DOT);
    if (site.box.width > 0)
        sheet_mark_box(sheet, site.box,
                       place->kind == PLACE_PEAK && !sheet->is_atlas ? 0
                                                                     : ON_RESERVED | ON_CLEARING);
    buffer_add(&sheet->sites, &site, sizeof site);
}

void sites_find(struct sheet *sheet)
{
    /* A river may cross the map though its middle is far away. */
    if (sheet->places)
        query_places(sheet->places,
                     region_grown(window_region(&sheet->window), sheet->scene->traits->span / 4),
                     add_site, sheet);
}

/* Its gable is to the left. */
static void draw_house(struct sheet *sheet, double x, double y, double width, double height)
{
    struct drawing *drawing = sheet->drawing;
    double left = x - width / 2, right = x + width / 2, eaves = y - height;
    double gable = 0.24 * width, ridge = eaves - 2 * gable;
    drawing_ring(drawing, POINTS({left, y}, {left, eaves}, {left + gable, ridge}, {right, eaves},
                                 {right, y}));
    drawing_line(drawing, POINTS({left + 2 * gable, eaves}, {left + 2 * gable, y}));
    sheet_outline(sheet, sheet->inks->paper, 1.1);
    drawing_ring(drawing, POINTS({left + gable, ridge}, {right - gable / 2, ridge},
                                 {right + 1, eaves}, {left + 2 * gable, eaves}));
    sheet_outline(sheet, sheet->inks->roof, 1.1);
    drawing_box(drawing, (struct region){left + gable - 0.9, y - 0.6 * height, 1.8, 0.6 * height});
    drawing_box(drawing, (struct region){x + 0.16 * width, y - 0.65 * height, 1.8, 1.8});
    drawing_fill(drawing, sheet->inks->line, 1);
}

static void draw_battlements(struct sheet *sheet, double left, double y, double width)
{
    int merlons = (int)(width / 4.6) + 1;
    double step = width / (2 * merlons - 1);
    for (int i = 0; i < merlons; i++)
        drawing_box(sheet->drawing, (struct region){left + 2 * i * step, y - 2.6, step, 2.6});
    drawing_fill(sheet->drawing, sheet->inks->line, 1);
}

/* With a spire of that height, or with battlements for 0. */
static void draw_turret(struct sheet *sheet, struct vec2 foot, double width, double height,
                        double spire)
{
    struct drawing *drawing = sheet->drawing;
    double left = foot.x - width / 2, top = foot.y - height;
    drawing_box(drawing, (struct region){left, top, width, height});
    sheet_outline(sheet, sheet->inks->paper, 1.2);
    drawing_box(drawing, (struct region){left + 0.72 * width, top, 0.28 * width, height});
    drawing_fill(drawing, sheet->inks->line, 0.4);
    drawing_line(drawing,
                 POINTS({foot.x - 0.7, top + 0.22 * height}, {foot.x - 0.7, top + 0.38 * height}));
    drawing_stroke(drawing, sheet->inks->line, 1, 1.5);
    if (spire == 0) {
        draw_battlements(sheet, left - 0.8, top, width + 1.6);
        return;
    }
    drawing_ring(drawing,
                 POINTS({left - 1.2, top}, {foot.x, top - spire}, {left + width + 1.2, top}));
    sheet_outline(sheet, sheet->inks->roof, 1.1);
}

static void draw_pennant(struct sheet *sheet, double y)
{
    drawing_line(sheet->drawing, POINTS({0, y}, {0, y - 8}));
    drawing_stroke(sheet->drawing, sheet->inks->line, 1, 1);
    drawing_ring(sheet->drawing, POINTS({0, y - 8.5}, {9, y - 6}, {0, y - 3.5}));
    drawing_fill(sheet->drawing, sheet->inks->red, 1);
}

static void draw_gate(struct sheet *sheet, double x, double y)
{
    drawing_ring(sheet->drawing,
                 POINTS({x - 3.4, y}, {x - 3.4, y - 6}, {x - 2, y - 8.2}, {x, y - 9},
                        {x + 2, y - 8.2}, {x + 3.4, y - 6}, {x + 3.4, y}));
    drawing_fill(sheet->drawing, sheet->inks->line, 1);
}

static void draw_settlement(struct sheet *sheet, int grade)
{
    double half = SETTLEMENT_BOXES[grade].width / 2 + 2;
    drawing_ribbon(sheet->drawing, POINTS({-half, 7}, {0, 7.5}, {half, 7}), WIDTHS(0.2, 2, 0.2));
    drawing_fill(sheet->drawing, sheet->inks->line, 1);
    if (grade == 0) {
        draw_house(sheet, -13, -8, 15, 8);
        draw_turret(sheet, (struct vec2){13, -5}, 7, 17, 11);
        draw_turret(sheet, (struct vec2){0, -4}, 11, 22, 12);
        draw_pennant(sheet, -38);
        drawing_box(sheet->drawing, (struct region){-25, -6, 50, 13});
        sheet_outline(sheet, sheet->inks->paper, 1.2);
        draw_battlements(sheet, -20, -6, 40);
        draw_turret(sheet, (struct vec2){-25, 7}, 9, 20, 0);
        draw_turret(sheet, (struct vec2){25, 7}, 9, 20, 0);
        draw_gate(sheet, 0, 7);
    } else if (grade == 1) {
        draw_house(sheet, 11, -3, 15, 7);
        draw_turret(sheet, (struct vec2){-1, 0}, 8, 19, 14);
        draw_house(sheet, -13, 5, 16, 8);
        draw_house(sheet, 7, 7, 17, 8);
    } else {
        draw_house(sheet, 6, 1, 15, 7);
        draw_house(sheet, -5, 7, 17, 8);
    }
}

static void draw_landmark(struct sheet *sheet, enum place_kind kind)
{
    struct drawing *drawing = sheet->drawing;
    if (kind == PLACE_TOWER) {
        draw_turret(sheet, (struct vec2){0, 4}, 9, 21, 0);
        draw_pennant(sheet, -19);
    } else if (kind == PLACE_RUIN) {
        drawing_ring(drawing, POINTS({-11, 4}, {-11, -13}, {-8, -15}, {-7, -11}, {-3, -10},
                                     {-2, -7}, {3, -6}, {5, -2}, {7, -9}, {10, -10}, {11, 4}));
        sheet_outline(sheet, sheet->inks->paper, 1.3);
        draw_gate(sheet, -3, 4);
    } else if (kind == PLACE_LIGHTHOUSE) {
        draw_turret(sheet, (struct vec2){0, 4}, 6, 20, 5);
        drawing_box(drawing, (struct region){-3, -6, 6, 4.5});
        for (int side = -1; side <= 1; side += 2)
            drawing_ring(drawing,
                         POINTS({4.5 * side, -14}, {11.0 * side, -17}, {11.0 * side, -12}));
        drawing_fill(drawing, sheet->inks->red, 1);
    } else if (kind == PLACE_MINE) {
        for (int side = -1; side <= 1; side += 2) {
            drawing_ribbon(drawing, POINTS({-7.0 * side, 8}, {5.0 * side, -5}), WIDTHS(1.9));
            drawing_ribbon(drawing, POINTS({-1.0 * side, -9}, {5.5 * side, -5.5}, {9.5 * side, 1}),
                           WIDTHS(0.4, 3.2, 0.4));
        }
        drawing_fill(drawing, sheet->inks->line, 1);
    } else if (kind == PLACE_PEAK && sheet->is_atlas) {
        drawing_ring(drawing, POINTS({0, -9}, {8, 5}, {-8, 5}));
        drawing_fill(drawing, sheet->inks->line, 1);
    }
}

void sites_draw_symbol(struct sheet *sheet, enum place_kind kind, int grade, struct vec2 at)
{
    bool is_settlement = kind <= PLACE_VILLAGE;
    drawing_place(sheet->drawing, at,
                  (struct vec2){sheet->is_atlas && !is_settlement ? ATLAS_SCALE : 1, 0});
    if (!is_settlement) {
        draw_landmark(sheet, kind);
    } else if (!sheet->is_atlas) {
        draw_settlement(sheet, grade);
    } else {
        drawing_circle(sheet->drawing, (struct vec2){0, 0}, DOT_RADII[grade]);
        sheet_outline(sheet, 0xffffff, 1.6);
        drawing_circle(sheet->drawing, (struct vec2){0, 0}, DOT_RADII[grade] - 3.4);
        drawing_fill(sheet->drawing, sheet->inks->roof, kind == PLACE_TOWN);
    }
    drawing_unplace(sheet->drawing);
}

void sites_draw(struct sheet *sheet)
{
    int count;
    const struct site *sites = sheet_sites(sheet, &count);
    drawing_layer(sheet->drawing, "places", true);
    for (int i = count - 1; i >= 0; i--) {
        if (sites[i].is_dot) {
            drawing_circle(sheet->drawing, sites[i].at, LEAST_DOT);
            sheet_outline(sheet, sheet->inks->paper, 1.4);
        } else {
            sites_draw_symbol(sheet, sites[i].place->kind, sites[i].grade, sites[i].at);
        }
    }
}
