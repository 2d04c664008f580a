/* Chooses each name's lettering, and the positions for it to try. */
#include "render/chart/parts.h"

#include "base/memory.h"
#include "render/chart/labels.h"

static const color RANGE_BROWN = 0x5c331a, WOOD_GREEN = 0x264d24;

static const struct font SETTLEMENT_FONTS[] = {
    {32, false, 0.08}, {30, false, 0.02}, {23, false, 0.02}};

/* In the order in which they choose their room. `limit` is the most that a name may cost. */
static const struct style {
    enum place_kind kind;
    struct font font;
    double limit;
} STYLES[] = {
    {PLACE_TOWN, {0, false, 0}, 99},           {PLACE_VILLAGE, {0, false, 0}, 99},
    {PLACE_PEAK, {22, true, 0.02}, 3.4},       {PLACE_RANGE, {25, false, 0.2}, 4.4},
    {PLACE_BAY, {30, true, 0.12}, 1.9},        {PLACE_RUIN, {20, true, 0.02}, 3.6},
    {PLACE_TOWER, {20, true, 0.02}, 3.6},      {PLACE_MINE, {20, true, 0.02}, 3.6},
    {PLACE_LIGHTHOUSE, {20, true, 0.02}, 3.6}, {PLACE_RIVER, {22, true, 0.07}, 1.7},
    {PLACE_LAKE, {22, true, 0.05}, 1.6},       {PLACE_ISLAND, {20, false, 0.16}, 1.5},
    {PLACE_CAPE, {20, true, 0.04}, 1.2},       {PLACE_WOOD, {26, true, 0.14}, 2.3},
};
static const struct font SEA_FONT = {37, true, 0.36};

/* In units. The title names a larger one. */
static const double LARGEST_NAMED_ISLAND = 900;

enum { AREA_TRIES = 500, RIVER_POINTS = 1024 };

/* Round a box, at three distances. A peak's name goes best over it, and any other to the right. */
static void try_around(const struct sheet *sheet, struct label *label, struct region box,
                       double bias)
{
    static const struct {
        double x, y, bias;
    } SIDES[] = {{1, 0.15, 0},    {-1, 0.15, 0.1}, {0, 1, 0.08},   {0, -1, 0.15},
                 {0.8, -1, 0.25}, {-0.8, -1, 0.3}, {0.8, 1, 0.25}, {-0.8, 1, 0.3}};
    static const double GAPS[] = {4, 12, 23};
    double note = *label->note ? label->font.size * 0.8 : 0;
    for (int gap = 0; gap < COUNT_OF(GAPS); gap++) {
        struct vec2 reach = {(box.width + label->width) / 2 + GAPS[gap] + 5,
                             (box.height + label->font.size + note) / 2 + GAPS[gap]};
        for (int i = 0; i < COUNT_OF(SIDES); i++) {
            struct vec2 at = {box_middle(box).x + SIDES[i].x * reach.x,
                              box_middle(box).y + SIDES[i].y * reach.y - note / 2};
            label_try(sheet, label, (struct arc){at, 0, 0},
                      bias + SIDES[i].bias + 0.75 * gap -
                          (note > 0 && SIDES[i].x == 0 && SIDES[i].y < 0 ? 0.5 : 0));
        }
    }
}

/* At random within `reach` of a point, and as near as may be to the angle `axis`. */
static void try_area(struct sheet *sheet, struct label *label, struct vec2 middle, double reach,
                     double axis, double pull)
{
    for (int i = 0; i < AREA_TRIES; i++) {
        struct vec2 away = sheet_jitter(sheet, 1);
        double angle = i % 3 == 0 ? axis : sheet_random(sheet, -1.2, 1.2);
        double bend = sheet_random(sheet, 0.3, 0.7) * (i % 2 ? 1 : -1);
        label_try(sheet, label, (struct arc){vec2_along(middle, away, reach), angle, bend},
                  pull * hypot(away.x, away.y) + 0.9 * fabs(sin(angle - axis)));
    }
}

static struct vec2 shape_point(const struct sheet *sheet, const struct site *site, int index)
{
    struct position at = places_line(sheet->places, site->place->shape)[index];
    return (struct vec2){site->at.x + (at.x - site->place->at.x) / sheet->metres,
                         site->at.y + (at.y - site->place->at.y) / sheet->metres};
}

/* Beside each stretch of the river that is as long as the name, and bent as that is. */
static void try_river(const struct sheet *sheet, struct label *label, const struct site *site)
{
    int count = site->place->shape.count;
    for (int first = 0, last = 0; first < count; first += 1 + count / RIVER_POINTS) {
        struct vec2 from = shape_point(sheet, site, first), run = {0, 0};
        for (last = first; last + 1 < count && hypot(run.x, run.y) < label->width;)
            run = vec2_along(shape_point(sheet, site, ++last), from, -1);
        double length = hypot(run.x, run.y), sag = 0;
        if (length < 0.8 * label->width)
            break;
        struct vec2 middle = vec2_along(from, run, 0.5);
        double way = copysign(1 / length, run.x), angle = atan2(way * run.y, way * run.x);
        struct vec2 down = {-way * run.y, way * run.x};
        for (int i = first; i <= last; i++)
            sag += 1.5 * vec2_dot(vec2_along(shape_point(sheet, site, i), middle, -1), down) /
                   (last - first + 1);
        double bend = clamp_double(-8 * sag / length, -1, 1);
        for (int i = 0; i < 6; i++)
            label_try(sheet, label,
                      (struct arc){
                          vec2_along(middle, down, sag + (i % 2 ? 1 : -1) * (15 + 3 * (i - i % 2))),
                          angle, bend + 1e-3},
                      0.12 * i + 0.35 * fabs(angle) + 0.3 * fabs(bend) +
                          0.5 * fabs((double)first / count - 0.55));
    }
}

/* The direction in which an area is longest, or level if it is round. */
static double axis_of(const struct sheet *sheet, const struct site *site)
{
    double xx = 0, xy = 0, yy = 0;
    for (int i = 0; i < site->place->shape.count; i++) {
        struct vec2 away = vec2_along(shape_point(sheet, site, i), site->at, -1);
        xx += away.x * away.x;
        xy += away.x * away.y;
        yy += away.y * away.y;
    }
    return hypot(xx - yy, 2 * xy) > 0.3 * (xx + yy)
               ? clamp_double(atan2(2 * xy, xx - yy) / 2, -1.3, 1.3)
               : 0;
}

static color ink_of(const struct sheet *sheet, enum place_kind kind)
{
    if (kind == PLACE_RIVER || kind == PLACE_LAKE || kind == PLACE_BAY)
        return sheet->inks->water;
    if (kind > PLACE_VILLAGE && kind <= PLACE_LIGHTHOUSE)
        return sheet->inks->red;
    return !sheet->is_atlas      ? sheet->inks->line
           : kind == PLACE_RANGE ? RANGE_BROWN
           : kind == PLACE_WOOD  ? WOOD_GREEN
                                 : sheet->inks->line;
}

static void name_site(struct sheet *sheet, const struct site *site, const struct style *style)
{
    const struct place *place = site->place;
    enum place_kind kind = place->kind;
    bool is_settlement = place_is_settlement(place);
    struct label label = {.font = is_settlement ? SETTLEMENT_FONTS[site->grade] : style->font,
                          .ink = ink_of(sheet, kind),
                          .home = kind == PLACE_WOOD                        ? ON_WOOD
                                  : kind == PLACE_RANGE && !sheet->is_atlas ? ON_MOUNTAIN
                                  : kind == PLACE_RANGE || kind == PLACE_RIVER || kind == PLACE_PEAK
                                      ? ON_LAND
                                      : 0,
                          .is_afloat = kind == PLACE_BAY || kind == PLACE_CAPE};
    sheet->press->spell(place->name,
                        kind == PLACE_RANGE || kind == PLACE_ISLAND ||
                            (is_settlement && site->grade == 0),
                        label.text, sizeof label.text);
    if (kind == PLACE_PEAK)
        snprintf(label.note, sizeof label.note, "%.0f %s", (double)place->height,
                 sheet->scene->traits->height_unit);
    label_start(sheet, &label);
    double extent = place->extent / sheet->metres;
    struct position at = {site->at.x, site->at.y};
    if (site->box.width > 0 || kind == PLACE_CAPE) {
        try_around(sheet, &label, kind == PLACE_CAPE ? region_around(at, 12) : site->box, 0);
    } else if (kind == PLACE_RIVER) {
        try_river(sheet, &label, site);
    } else if (kind == PLACE_ISLAND && extent > LARGEST_NAMED_ISLAND) {
        return;
    } else if (kind == PLACE_LAKE || kind == PLACE_ISLAND) {
        if (extent > label.width)
            try_area(sheet, &label, site->at, extent / 4, 0, 0.5);
        for (int i = 0; i < 3; i++)
            try_around(sheet, &label, region_around(at, (0.4 + 0.35 * i) * extent), 0.4 * i);
    } else {
        try_area(sheet, &label, site->at, clamp_double(extent / 2, 60, 170),
                 kind == PLACE_BAY ? 0 : axis_of(sheet, site), kind == PLACE_BAY ? 1.6 : 1.1);
    }
    label_settle(sheet, &label, style->limit);
}

/* In the widest open water. */
static void name_sea(struct sheet *sheet)
{
    const double open = 130, near = 50, least_depth = 0.004;
    struct label label = {.font = SEA_FONT, .ink = sheet->inks->water, .is_afloat = true};
    char name[LABEL_BYTES];
    snprintf(name, sizeof name, "Sea of %s", sheet->places->name);
    sheet->press->spell(name, true, label.text, sizeof label.text);
    label_start(sheet, &label);
    struct region map = sheet->map;
    for (int i = 0; i < 4 * AREA_TRIES; i++) {
        struct vec2 share = sheet_jitter(sheet, 0.5);
        struct vec2 at = {box_middle(map).x + share.x * map.width,
                          box_middle(map).y + share.y * map.height};
        double angle = i % 2 ? 0 : -1.2 * share.x * copysign(1, share.y), room = open;
        for (int part = -2; part <= 2; part++) {
            struct vec2 end =
                vec2_along(at, (struct vec2){cos(angle), sin(angle)}, part * label.width / 4);
            room = fmin(fmin(room, sheet_field(sheet, FIELD_OFFSHORE, end)),
                        1.3 * fmin(fmin(end.x - map.x, map.x + map.width - end.x),
                                   fmin(end.y - map.y, map.y + map.height - end.y)));
        }
        if (room > near && sheet_field(sheet, FIELD_HEIGHT, at) < -least_depth &&
            !(sheet_flags(sheet, at) & (ON_LAKE | ON_VOID)))
            label_try(sheet, &label, (struct arc){at, angle, copysign(0.4, -share.y)},
                      2 * (1 - room / open) + 0.5 * fabs(angle));
    }
    label_settle(sheet, &label, 2);
}

void names_site(struct sheet *sheet)
{
    int count;
    const struct site *sites = sheet_sites(sheet, &count);
    for (int style = 0; style < COUNT_OF(STYLES); style++)
        for (int i = 0; i < count; i++)
            if (sites[i].place->kind == STYLES[style].kind && !sites[i].is_dot)
                name_site(sheet, &sites[i], &STYLES[style]);
    if (sheet->places)
        name_sea(sheet);
}
