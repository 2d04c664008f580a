/* What frames a chart and explains it: the border, the title with its scale, and the legend. */
#include "render/chart/parts.h"

#include "base/memory.h"
#include "render/chart/layout.h"
#include "render/chart/strands.h"
#include "render/overlay.h"
#include "render/scale.h"

/* In units. */
static const struct vec2 LEGEND = {330, 380}, ROSE = {250, 290}, SHIP = {170, 160};
static const double TITLE_WIDTH = 410, BAR = 300, BAND = 9, SEARCH_STEP = 24, OPEN_WATER = 70,
                    LEGEND_LINE = 36;
static const struct font TITLE = {66, false, 0.1}, PREFACE = {31, true, 0.04},
                         CAPTION = {21, true, 0.03}, FIGURES = {17, false, 0};

/* What a box would hide, less the open water round it; infinite if it is not free. */
static double cost_of(const struct sheet *sheet, struct region box)
{
    const struct rect samples = {0, 0, 13, 9};
    double cost = 0, room = OPEN_WATER;
    struct offset sample;
    RECT_EACH (sample, samples) {
        struct vec2 at = {box.x + box.width * sample.x / (samples.width - 1),
                          box.y + box.height * sample.y / (samples.height - 1)};
        unsigned flags = sheet_flags(sheet, at);
        room = fmin(room, sheet_field(sheet, FIELD_OFFSHORE, at));
        cost += (flags & ON_LAND ? 12 + 1.5 * sheet_field(sheet, FIELD_HEIGHT, at) : 0) +
                (flags & ON_ROAD ? 20 : 0);
    }
    int count;
    const struct site *sites = sheet_sites(sheet, &count);
    for (int i = 0; i < count; i++)
        cost +=
            sites[i].box.width > 0 && region_touches(region_grown(box, 30), sites[i].box) ? 400 : 0;
    bool is_taken =
        (sheet->cartouche.width > 0 && region_touches(box, region_grown(sheet->cartouche, 20))) ||
        (sheet->legend.width > 0 && region_touches(box, region_grown(sheet->legend, 20))) ||
        (sheet->rose.x > 0 &&
         region_touches(
             box, region_around((struct position){sheet->rose.x, sheet->rose.y}, 1.4 * ROSE.y)));
    return is_taken ? (double)INFINITY : cost - room;
}

/* The best box of a size: in open water, and toward a corner, above all the one that `toward`
 * points to. On land, or with the title's inset, it stands against the frame. Returns its cost. */
static double find_room(const struct sheet *sheet, struct vec2 size, struct vec2 toward,
                        double inset, struct region *found)
{
    struct region map = region_grown(sheet->map, -inset);
    struct vec2 play = {map.width - size.x, map.height - size.y};
    struct rect steps = {0, 0, (int)(play.x / SEARCH_STEP) + 2, (int)(play.y / SEARCH_STEP) + 2};
    double least = INFINITY, its_cost = INFINITY;
    *found = (struct region){map.x, map.y, size.x, size.y};
    struct offset step;
    RECT_EACH (step, steps) {
        struct vec2 share = {(double)step.x / (steps.width - 1),
                             (double)step.y / (steps.height - 1)};
        struct region box = {map.x + share.x * play.x, map.y + share.y * play.y, size.x, size.y};
        double bias =
            90 * (1 - fabs(share.x - 0.5) - fabs(share.y - 0.5)) - 5 * vec2_dot(share, toward);
        bool is_at_frame = share.x * (1 - share.x) * share.y * (1 - share.y) == 0;
        double cost = (is_at_frame || inset > CARTOUCHE_INSET) && bias - OPEN_WATER < least
                          ? cost_of(sheet, box)
                          : (double)INFINITY;
        if (cost + bias < least && (is_at_frame || cost < 0)) {
            least = cost + bias;
            its_cost = cost;
            *found = box;
        }
    }
    return its_cost;
}

void furniture_site(struct sheet *sheet)
{
    struct region box;
    find_room(sheet, CARTOUCHE, (struct vec2){1, 1.5}, CARTOUCHE_INSET, &box);
    sheet->cartouche = box;
    sheet_mark_box(sheet, region_grown(box, 10), ON_RESERVED | ON_CLEARING);
    if (sheet->scene->look.legend && (sheet->places || sheet->is_atlas)) {
        find_room(sheet, LEGEND, (struct vec2){-1, 1.5}, CARTOUCHE_INSET, &box);
        sheet->legend = box;
        sheet_mark_box(sheet, region_grown(box, 10), ON_RESERVED | ON_CLEARING);
    }
    find_room(sheet, ROSE, (struct vec2){-1, -1.5}, 45, &box);
    sheet->rose = (struct vec2){box_middle(box).x, box.y + ROSE.y - ROSE.x / 2};
    sheet_mark_box(sheet, box, ON_RESERVED);
    sheet_mark_disc(sheet, sheet->rose, 0.38 * ROSE.x, ON_CLEARING);
    if (sheet->is_atlas ||
        find_room(sheet, SHIP, (struct vec2){1, -1}, 90, &box) > -OPEN_WATER / 2 ||
        sheet_flags_in(sheet, box) & (ON_LAND | ON_VOID | ON_ROAD))
        return;
    sheet->ship = box_middle(box);
    sheet_mark_box(sheet, box, ON_RESERVED);
    sheet_mark_disc(sheet, sheet->ship, 0.4 * SHIP.x, ON_CLEARING);
}

/* Bars of black and white along each side, of a round length on the ground. */
static void draw_graduation(const struct sheet *sheet, double length)
{
    struct region map = sheet->map;
    for (int i = 0; i * length < fmax(map.width, map.height); i += 2) {
        double start = i * length, across = fmin(length, map.width - start),
               down = fmin(length, map.height - start);
        for (int side = 0; side < 2; side++) {
            if (across > 0)
                drawing_box(sheet->drawing,
                            (struct region){map.x + start, map.y + (side ? map.height : -BAND),
                                            across, BAND});
            if (down > 0)
                drawing_box(sheet->drawing, (struct region){map.x + (side ? map.width : -BAND),
                                                            map.y + start, BAND, down});
        }
    }
    drawing_fill(sheet->drawing, sheet->inks->line, sheet->is_atlas ? 0.8 : 1);
}

static void draw_star(const struct sheet *sheet, struct vec2 at, double radius, color tint)
{
    drawing_place(sheet->drawing, at, (struct vec2){radius, 0});
    drawing_ring(sheet->drawing, POINTS({0, -1}, {0.26, -0.26}, {1, 0}, {0.26, 0.26}, {0, 1},
                                        {-0.26, 0.26}, {-1, 0}, {-0.26, -0.26}));
    drawing_fill(sheet->drawing, tint, 1);
    drawing_unplace(sheet->drawing);
}

static void draw_border(const struct sheet *sheet)
{
    static const double LINES[][2] = {{0, 1.5}, {9, 1.3}, {17, 1}, {23, 4.2}, {29, 1}};
    draw_graduation(sheet, scale_bar_within(sheet->scene, sheet->metres, 110).points);
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        drawing_box(sheet->drawing, region_grown(sheet->map, LINES[i][0]));
        drawing_stroke(sheet->drawing, sheet->inks->line,
                       sheet->is_atlas && i % 2 == 0 && i ? 0 : 1,
                       sheet->is_atlas ? fmin(LINES[i][1], 2.6) : LINES[i][1]);
    }
    struct region outer = region_grown(sheet->map, 15);
    for (int corner = 0; !sheet->is_atlas && corner < 4; corner++) {
        struct position at = {outer.x + (corner & 1 ? outer.width : 0),
                              outer.y + (corner & 2 ? outer.height : 0)};
        drawing_box(sheet->drawing, region_around(at, 36));
        sheet_outline(sheet, sheet->inks->paper, 1.6);
        draw_star(sheet, (struct vec2){at.x, at.y}, 14, sheet->inks->red);
    }
}

/* A box whose corners are bitten out by circles round those of `corners`. */
static void add_plaque(struct drawing *drawing, struct region corners, double inset)
{
    enum { STEPS = 7 };
    struct vec2 ring[4 * STEPS];
    double radius = 22 + inset, slack = asin(inset / radius);
    for (int i = 0; i < COUNT_OF(ring); i++) {
        int corner = i / STEPS;
        double angle =
            (corner + 1) * M_PI_2 - slack - (M_PI_2 - 2 * slack) * (i % STEPS) / (STEPS - 1);
        ring[i] = (struct vec2){
            corners.x + (corner == 1 || corner == 2 ? corners.width : 0) + radius * cos(angle),
            corners.y + (corner > 1 ? corners.height : 0) + radius * sin(angle)};
    }
    drawing_ring(drawing, ring, COUNT_OF(ring));
}

static void draw_plaque(const struct sheet *sheet, struct region box)
{
    add_plaque(sheet->drawing, (struct region){box.x + 4, box.y + 5, box.width, box.height}, 0);
    drawing_fill(sheet->drawing, sheet->inks->line, sheet->inks->has_washes ? 0.28 : 1);
    add_plaque(sheet->drawing, box, 0);
    sheet_outline(sheet, sheet->inks->paper, 2.6);
    add_plaque(sheet->drawing, box, 8);
    drawing_stroke(sheet->drawing, sheet->inks->line, 1, 0.9);
    for (int corner = 0; corner < 4; corner++)
        drawing_circle(sheet->drawing,
                       (struct vec2){box.x + (corner & 1 ? box.width - 7 : 7),
                                     box.y + (corner & 2 ? box.height - 7 : 7)},
                       4);
    drawing_fill(sheet->drawing, sheet->inks->red, 1);
}

static void write_fitted(const struct sheet *sheet, const char *text, struct font font, color ink,
                         struct vec2 at)
{
    font.size *= fmin(TITLE_WIDTH / fmax(sheet_measure(sheet, text, font), 1), 1);
    if (*text)
        sheet_write(sheet, text, font, ink, at);
}

static void draw_scale(const struct sheet *sheet, struct vec2 middle)
{
    struct scale_bar bar = scale_bar_within(sheet->scene, sheet->metres, 1.25 * BAR);
    /* A round number starts with 1, 2 or 5, and only the last is over twice the one before. */
    int parts = bar.number > 2.2 * overlay_round_number(0.9 * bar.number) ? 5 : 4;
    double left = middle.x - bar.points / 2, part = bar.points / parts;
    char text[(SCALE_MAX_NOTES + 1) * (SCALE_NOTE_BYTES + 4)],
        notes[SCALE_MAX_NOTES][SCALE_NOTE_BYTES];
    for (int i = 0; i <= parts; i++) {
        snprintf(text, sizeof text, "%g", bar.number * i / parts);
        sheet_write(sheet, text, FIGURES, sheet->inks->line,
                    (struct vec2){left + i * part, middle.y - 10});
        if (i < parts)
            drawing_box(sheet->drawing, (struct region){left + i * part, middle.y - 3, part, 7});
        sheet_outline(sheet, i % 2 ? sheet->inks->paper : sheet->inks->line, 1);
    }
    int length = snprintf(text, sizeof text, "%s", bar.unit);
    int count = scale_notes(sheet->scene, sheet->metres, sheet->contour_interval, notes);
    for (int i = 0; i < count; i++)
        length += snprintf(text + length, sizeof text - (size_t)length, "  \u00b7  %s", notes[i]);
    write_fitted(sheet, text, CAPTION, sheet->inks->line, (struct vec2){middle.x, middle.y + 30});
}

/* A long one is broken at spaces, into lines of about one length. */
static void write_title(const struct sheet *sheet, const char *title, struct vec2 middle)
{
    const int most_lines = 3;
    double excess = sheet_measure(sheet, title, TITLE) / TITLE_WIDTH;
    int lines = clamp_int((int)sqrt(1.9 * excess), 1, most_lines);
    struct font font = TITLE;
    font.size *= fmin(lines > 1 ? 1.25 / lines : 1, lines / fmax(excess, 1));
    for (int i = 0; i < lines; i++) {
        size_t length = strlen(title), share = length / (size_t)(lines - i), end = length;
        for (size_t at = 0; at < length; at++)
            if (title[at] == ' ' && labs((long)at - (long)share) < labs((long)end - (long)share))
                end = at;
        char line[CHART_TITLE_BYTES];
        snprintf(line, sizeof line, "%.*s", (int)end, title);
        write_fitted(sheet, line, font, sheet->is_atlas ? sheet->inks->line : sheet->inks->red,
                     (struct vec2){middle.x,
                                   middle.y + font.size * (0.33 + 1.15 * (i - (lines - 1) / 2.0))});
        title += end + (end < length);
    }
}

static void draw_cartouche(const struct sheet *sheet, const char *preface, const char *title)
{
    struct region box = sheet->cartouche;
    double x = box_middle(box).x, rule = box.y + 136;
    draw_plaque(sheet, box);
    write_fitted(sheet, preface, PREFACE, sheet->inks->line, (struct vec2){x, box.y + 52});
    write_title(sheet, title, (struct vec2){x, box.y + (*preface ? 94 : 74)});
    for (int side = -1; side <= 1; side += 2)
        drawing_ribbon(sheet->drawing, POINTS({x + 16 * side, rule}, {x + 170 * side, rule}),
                       WIDTHS(1.8, 0.2));
    drawing_fill(sheet->drawing, sheet->inks->line, 1);
    draw_star(sheet, (struct vec2){x, rule}, 8, sheet->inks->line);
    draw_scale(sheet, (struct vec2){x, box.y + 180});
}

static void write_entry(const struct sheet *sheet, const char *text, struct vec2 left)
{
    sheet_write(sheet, text, CAPTION, sheet->inks->line,
                (struct vec2){left.x + sheet_measure(sheet, text, CAPTION) / 2, left.y + 6});
}

/* The tints at round heights, the highest on top. */
static void draw_tints(const struct sheet *sheet, struct region box)
{
    const struct traits *traits = sheet->scene->traits;
    double floor = (double)traits_floor(traits), range = (double)traits_range(traits);
    double interval = overlay_round_number(range / 3.5), first = ceil(floor / interval);
    const int slices = 48;
    for (int i = 0; i < slices; i++) {
        drawing_box(sheet->drawing,
                    (struct region){box.x, box.y, box.width, box.height * (slices - i) / slices});
        drawing_fill(sheet->drawing, ground_tint(sheet, (i + 0.5) / slices), 1);
    }
    drawing_box(sheet->drawing, box);
    drawing_stroke(sheet->drawing, sheet->inks->line, 1, 1);
    for (int i = 0; i < slices && (first + i) * interval <= floor + range; i++) {
        char text[32];
        double y = box.y + box.height * (1 - ((first + i) * interval - floor) / range),
               x = box.x + box.width;
        drawing_line(sheet->drawing, POINTS({x, y}, {x + 6, y}));
        drawing_stroke(sheet->drawing, sheet->inks->line, 1, 1);
        snprintf(text, sizeof text, "%g %s", (first + i) * interval + 0.0, traits->height_unit);
        write_entry(sheet, text, (struct vec2){x + 11, y});
    }
}

static bool has_kind(const struct sheet *sheet, enum place_kind kind)
{
    int count;
    const struct site *sites = sheet_sites(sheet, &count);
    for (int i = 0; i < count; i++)
        if (sites[i].place->kind == kind && !sites[i].is_dot)
            return true;
    return false;
}

/* It lists what is on the map. */
static void draw_legend(struct sheet *sheet)
{
    static const char *const WAYS[] = {
        [STRAND_ROAD] = "road", [STRAND_TRACK] = "track", [STRAND_FERRY] = "ferry"};
    struct region box = sheet->legend;
    bool has_symbols = sheet->places;
    struct vec2 at = {box.x + (sheet->is_atlas ? 50 : 105), box.y + (sheet->is_atlas ? 42 : 56)};
    draw_plaque(sheet, box);
    for (enum place_kind kind = PLACE_TOWN; kind <= PLACE_LIGHTHOUSE; kind++) {
        if (!has_kind(sheet, kind))
            continue;
        sites_draw_symbol(sheet, kind, 1 + (kind == PLACE_VILLAGE), at);
        write_entry(sheet, place_kind_name(kind), (struct vec2){at.x + 34, at.y});
        at.y += LEGEND_LINE;
    }
    for (enum strand_kind kind = STRAND_ROAD; kind <= STRAND_FERRY; kind++) {
        if (!strands_next(sheet, kind, &(int){0}, &(struct curve){0}))
            continue;
        drawing_line(sheet->drawing, POINTS({at.x - 18, at.y}, {at.x + 18, at.y}));
        drawing_paint(sheet->drawing, (struct wash){0}, roads_stroke(sheet, kind));
        write_entry(sheet, WAYS[kind], (struct vec2){at.x + 34, at.y});
        at.y += LEGEND_LINE;
    }
    if (sheet->is_atlas)
        draw_tints(sheet, (struct region){box.x + (has_symbols ? 195 : 115), box.y + 40, 26,
                                          box.height - 80});
}

void furniture_draw(struct sheet *sheet, const char *preface, const char *title)
{
    drawing_layer(sheet->drawing, "border", false);
    draw_border(sheet);
    drawing_layer(sheet->drawing, "title", false);
    draw_cartouche(sheet, preface, title);
    if (sheet->legend.width > 0) {
        drawing_layer(sheet->drawing, "legend", false);
        draw_legend(sheet);
    }
}
