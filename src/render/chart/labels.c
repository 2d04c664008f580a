#include "render/chart/labels.h"

#include "base/memory.h"

/* What a label pays if all of it lies on each thing, and if it touches it at all. */
static const struct {
    unsigned flag;
    double share, touch;
} COSTS[] = {{ON_COAST, 9, 1.7},    {ON_ROAD, 5, 0.6},  {ON_RIVER, 6, 0.8},
             {ON_MOUNTAIN, 1.3, 0}, {ON_WOOD, 0.45, 0}, {ON_VOID, 4, 0}};
static const double AGROUND = 5, ASTRAY = 3;

/* In units. */
static const double STEP = 5, GAP = 11, NOTE_SIZE = 17, NOTE_DROP = 20, NOTE_WIDTH = 64;

/* As shares of a font's size: from the arc down to the baseline, and to the top or the foot of the
 * letters. */
static const double BASELINE = 0.28, REACH = 0.5;

enum { ROWS = 5 };

struct station {
    struct vec2 at, along;
};

/* The point so far along the arc from its middle. */
static struct station station_of(const struct label *label, struct arc arc, double distance)
{
    double turn = arc.bend * distance / label->width;
    double chord = distance * (1 - turn * turn / 24);
    float angle = (float)((arc.angle + turn / 2) / (2 * M_PI)), half = (float)(turn / (4 * M_PI));
    return (struct station){
        vec2_along(arc.middle,
                   (struct vec2){(double)cosine_of_turns(angle), (double)sine_of_turns(angle)},
                   chord),
        {(double)cosine_of_turns(angle + half), (double)sine_of_turns(angle + half)}};
}

static struct vec2 below(struct station station, double distance)
{
    return vec2_along(station.at, (struct vec2){-station.along.y, station.along.x}, distance);
}

static struct region note_box(struct arc arc)
{
    return (struct region){arc.middle.x - NOTE_WIDTH / 2, arc.middle.y + NOTE_DROP - NOTE_SIZE / 2,
                           NOTE_WIDTH, NOTE_SIZE};
}

void label_start(const struct sheet *sheet, struct label *label)
{
    label->width = fmax(sheet_measure(sheet, label->text, label->font), 1);
    label->cost = INFINITY;
}

void label_try(const struct sheet *sheet, struct label *label, struct arc arc, double bias)
{
    int steps = (int)ceil(label->width / STEP);
    double cost = bias, each = 1.0 / (ROWS * (steps + 1));
    unsigned touched = *label->note ? sheet_flags_in(sheet, note_box(arc)) : 0;
    for (int i = -1; i <= steps + 1 && cost < label->cost && !(touched & ON_RESERVED); i++) {
        struct station station = station_of(label, arc, label->width * ((double)i / steps - 0.5));
        for (int row = 0; row < ROWS; row++) {
            unsigned flags = sheet_flags(
                sheet, below(station, REACH * label->font.size * (2.0 * row / (ROWS - 1) - 1)));
            touched |= flags;
            cost += label->is_afloat ? (flags & ON_LAND ? AGROUND * each : 0)
                                     : (label->home & ~flags ? ASTRAY * each : 0);
            for (int kind = 0; flags > ON_LAKE && kind < COUNT_OF(COSTS); kind++)
                cost += flags & COSTS[kind].flag ? COSTS[kind].share * each : 0;
        }
    }
    for (int kind = 0; kind < COUNT_OF(COSTS); kind++)
        cost += touched & COSTS[kind].flag ? COSTS[kind].touch : 0;
    if (cost < label->cost && !(touched & ON_RESERVED)) {
        label->cost = cost;
        label->arc = arc;
    }
}

bool label_settle(struct sheet *sheet, const struct label *label, double limit)
{
    if (label->cost > limit)
        return false;
    double radius = REACH * label->font.size;
    int steps = (int)ceil(label->width / STEP);
    for (int i = 0; i <= steps; i++) {
        double share = (double)i / steps - 0.5;
        sheet_mark_disc(sheet, station_of(label, label->arc, label->width * share).at, radius + GAP,
                        ON_RESERVED);
        sheet_mark_disc(sheet, station_of(label, label->arc, (label->width - radius) * share).at,
                        (sheet->is_atlas ? 1 : 1.4) * radius, ON_CLEARING);
    }
    if (*label->note) {
        sheet_mark_box(sheet, region_grown(note_box(label->arc), GAP / 2), ON_RESERVED);
        sheet_mark_box(sheet, region_grown(note_box(label->arc), -1), ON_CLEARING);
    }
    buffer_add(&sheet->labels, label, sizeof *label);
    return true;
}

/* Each letter is placed by the width of all the text up to its end, which keeps the kerning. */
static int spread_letters(const struct sheet *sheet, const struct label *label,
                          struct vec2 *stations)
{
    int count = 0;
    for (int start = 0, end; label->text[start]; start = end) {
        end = start + drawing_letter_bytes(label->text + start);
        double distance = sheet->press->measure(label->text, end, &label->font) -
                          sheet->press->measure(label->text + start, end - start, &label->font) / 2;
        struct station station = station_of(label, label->arc, distance - label->width / 2);
        stations[count++] = below(station, BASELINE * label->font.size);
        stations[count++] = station.along;
    }
    return count;
}

static void write_label(struct sheet *sheet, const struct label *label)
{
    struct station middle = station_of(label, label->arc, 0);
    struct vec2 stations[2 * LABEL_BYTES] = {below(middle, BASELINE * label->font.size),
                                             label->arc.angle == 0 ? (struct vec2){1, 0}
                                                                   : middle.along};
    int count = label->arc.bend == 0 ? 2 : spread_letters(sheet, label, stations);
    color ground = sheet_ground(sheet, middle.at);
    bool is_on_land = sheet_flags(sheet, middle.at) & ON_LAND;
    struct stroke halo = {{is_on_land ? color_mix(ground, sheet->inks->paper, 0.75F) : ground,
                           label->is_afloat ? 0 : 0.8},
                          .width = 4.5};
    struct wash ink = {label->ink, 1};
    drawing_text(sheet->drawing, label->text, label->font, ink, halo, stations, count);
    if (*label->note)
        drawing_text(sheet->drawing, label->note, (struct font){NOTE_SIZE, true, 0}, ink, halo,
                     POINTS(below(middle, NOTE_DROP + BASELINE * NOTE_SIZE), {1, 0}));
}

void labels_write_all(struct sheet *sheet)
{
    const struct label *labels = (const void *)sheet->labels.bytes;
    drawing_layer(sheet->drawing, "names", false);
    for (size_t i = 0; i < sheet->labels.length / sizeof *labels; i++)
        write_label(sheet, &labels[i]);
}
