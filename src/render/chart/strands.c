#include "render/chart/strands.h"

#include "terrain/contour.h"
#include "terrain/reaches.h"

/* In units: between points, and the width of a mark. */
static const double SPACING = 3, MARK_RADIUS = 2.5;

/* A stream shows if it drains this share of the map. In units: the thinnest and the widest that a
 * river is drawn, unless it is truly wider, and the length over which it swells from its spring. */
static const double LEAST_CATCHMENT = 0.0016, THINNEST = 0.9, WIDEST = 5.5, SWELL = 45;

/* In passes. At a page's scale, hairpin bends would be a scribble. */
enum { ROAD_SMOOTHING = 24, MOST_SMOOTHING = 60 };

/* In units, how near two ways merge, or twice that at sea; and in points, the shortest piece
 * between two junctions. */
static const double JOINING = 17;
enum { SHORTEST_LINK = 10 };

struct strand {
    enum strand_kind kind;
    struct line line;
};

static void smooth(struct vec2 *points, int count, int passes)
{
    for (int pass = 0; pass < passes && count > 2; pass++) {
        struct vec2 before = points[0];
        for (int i = 1; i < count - 1; i++) {
            struct vec2 own = points[i];
            points[i] = (struct vec2){(before.x + 2 * own.x + points[i + 1].x) / 4,
                                      (before.y + 2 * own.y + points[i + 1].y) / 4};
            before = own;
        }
    }
}

struct contouring {
    struct sheet *sheet;
    double least_area;
    curve_visitor *visit;
    void *context;
    struct buffer points;
};

static void visit_ring(void *context, const struct contour_point *ring, int count)
{
    struct contouring *job = context;
    double cell = job->sheet->cell;
    struct vec2 *points =
        (void *)buffer_reserve(&job->points, (size_t)(count + 1) * sizeof *points);
    if (!points || fabs(contour_area(ring, count)) * cell * cell < job->least_area)
        return;
    for (int i = 0; i <= count; i++)
        points[i] =
            (struct vec2){(double)ring[i % count].x * cell, (double)ring[i % count].y * cell};
    smooth(points, count + 1, job->sheet->is_atlas ? 1 : 3);
    job->visit(job->sheet, (struct curve){points, NULL, count + 1}, job->context);
}

bool strands_visit_contours(struct sheet *sheet, const struct grid *grid, double level,
                            double least_area, curve_visitor *visit, void *context)
{
    struct contouring job = {sheet, least_area, visit, context, {0}};
    bool ok = contour_trace(grid, (float)level, visit_ring, &job, sheet->error) &&
              buffer_check(&job.points, sheet->error);
    buffer_free(&job.points);
    return ok;
}

static int point_count(const struct sheet *sheet)
{
    return (int)(sheet->points.length / sizeof(struct vec2));
}

static void add_point(struct sheet *sheet, struct vec2 at, double width)
{
    buffer_add(&sheet->points, &at, sizeof at);
    buffer_add(&sheet->widths, &width, sizeof width);
}

static struct vec2 *points_of(const struct sheet *sheet)
{
    return (void *)sheet->points.bytes;
}

static void add_strand(struct sheet *sheet, enum strand_kind kind, struct line line)
{
    const struct vec2 *points = points_of(sheet) + line.first;
    unsigned flag = kind == STRAND_COAST ? ON_COAST : kind == STRAND_RIVER ? ON_RIVER : ON_ROAD;
    for (int i = 0; i < line.count; i++)
        if (kind != STRAND_RIVER || sheet_flags(sheet, points[i]) & ON_LAND)
            sheet_mark_disc(sheet, points[i], MARK_RADIUS, flag);
    buffer_add(&sheet->strands, &(struct strand){kind, line}, sizeof(struct strand));
}

/* The nearest point of the strands so far, which are all ways; or -1 if none is near enough to
 * join. */
static int way_beside(const struct sheet *sheet, struct vec2 at)
{
    const struct strand *strands = (const void *)sheet->strands.bytes;
    double reach = sheet_flags(sheet, at) & ON_LAND ? JOINING : 2 * JOINING, least = reach * reach;
    int found = -1;
    if (!(sheet_flags_in(sheet, region_around((struct position){at.x, at.y}, 2 * reach)) & ON_ROAD))
        return found;
    for (size_t i = 0; i < sheet->strands.length / sizeof *strands; i++) {
        for (int point = strands[i].line.first, end = point + strands[i].line.count; point < end;
             point++) {
            struct vec2 away = vec2_along(points_of(sheet)[point], at, -1);
            found = vec2_dot(away, away) < least ? point : found;
            least = fmin(least, vec2_dot(away, away));
        }
    }
    return found;
}

/* Two ways side by side would read as a tangle, so one joins the other, and leaves it again. */
static void add_way(struct sheet *sheet, enum strand_kind kind, struct line line)
{
    struct vec2 *points = points_of(sheet);
    struct buffer parts = {0};
    for (int first = line.first, end = first + line.count, last; first < end; first = last + 1) {
        for (last = first; last < end && way_beside(sheet, points[last]) < 0;)
            last++;
        bool joins[] = {first > line.first, last < end};
        if (last - first < (joins[0] && joins[1] ? SHORTEST_LINK : 2))
            continue;
        int ends[] = {first - joins[0], last - !joins[1]};
        for (int side = 0; side < 2; side++) {
            int junction = joins[side] ? way_beside(sheet, points[ends[side]]) : -1;
            points[ends[side]] = points[junction < 0 ? ends[side] : junction];
        }
        smooth(points + ends[0], ends[1] - ends[0] + 1, SHORTEST_LINK);
        buffer_add(&parts, &(struct line){ends[0], ends[1] - ends[0] + 1}, sizeof line);
    }
    for (size_t i = 0; i < parts.length / sizeof line; i++)
        add_strand(sheet, kind, ((const struct line *)(const void *)parts.bytes)[i]);
    sheet->strands.failed |= parts.failed;
    buffer_free(&parts);
}

/* Makes strands of the points from `first` on. */
static void end_strand(struct sheet *sheet, enum strand_kind kind, int first, int smoothing)
{
    struct line line = {first, point_count(sheet) - first};
    if (line.count < 2)
        return;
    smooth(points_of(sheet) + first, line.count, smoothing);
    (kind <= STRAND_FERRY ? add_way : add_strand)(sheet, kind, line);
}

/* The edge of a void is no coast. */
static void add_coast(struct sheet *sheet, struct curve ring, void *context)
{
    (void)context;
    int first = point_count(sheet);
    for (int i = 0; i <= ring.count; i++) {
        if (i < ring.count &&
            !(sheet_flags_in(sheet,
                             region_around((struct position){ring.points[i].x, ring.points[i].y},
                                           3 * sheet->cell)) &
              ON_VOID)) {
            add_point(sheet, ring.points[i], 0);
            continue;
        }
        end_strand(sheet, STRAND_COAST, first, 0);
        first = point_count(sheet);
    }
}

/* A line in the world. */
struct course {
    enum strand_kind kind;
    const struct position *points;
    const float *widths; /* or NULL */
    int count;
    double gain; /* units on the page for a metre of width */
};

static double width_of(const struct sheet *sheet, const struct course *course, int i, double run)
{
    double width = course->widths ? (double)course->widths[i] : 0;
    if (width > 1.1 * BROAD_RIVER * sheet->metres)
        return 0;
    return fmax(fmin(THINNEST + course->gain * width, WIDEST) *
                    pow(clamp_double(run / SWELL, 0.15, 1), 0.7),
                width / sheet->metres);
}

/* Adds each part of it that is on the page. */
static void add_copy(struct sheet *sheet, const struct course *course, struct vec2 shift)
{
    struct region page = region_grown(window_region(&sheet->window), BROAD_RIVER * sheet->metres);
    int first = point_count(sheet), smoothing = 0;
    double run = 0, owed = 0;
    for (int i = 1; i < course->count; i++) {
        struct segment piece = {WAY_ROAD, position_along(course->points[i - 1], shift, 1),
                                position_along(course->points[i], shift, 1)};
        double length = position_distance(piece.from, piece.to) / sheet->metres, shares[2];
        if (length == 0)
            continue;
        run += length;
        if (!segment_crosses(&piece, page, shares)) {
            end_strand(sheet, course->kind, first, smoothing);
            first = point_count(sheet);
            continue;
        }
        smoothing = (int)fmin((course->widths ? 2 : ROAD_SMOOTHING) +
                                  length * length / (2 * SPACING * SPACING),
                              MOST_SMOOTHING);
        owed += shares[0] * length;
        while (owed < shares[1] * length) {
            add_point(sheet, sheet_point(sheet, segment_part(&piece, 0, owed / length).to),
                      width_of(sheet, course, i, run - length + owed));
            owed += SPACING;
        }
        owed -= shares[1] * length;
        if (i == course->count - 1 && shares[1] == 1)
            add_point(sheet, sheet_point(sheet, piece.to), width_of(sheet, course, i, run));
    }
    end_strand(sheet, course->kind, first, smoothing);
}

static void add_course(struct sheet *sheet, struct course course)
{
    const struct traits *traits = sheet->scene->traits;
    struct offset copy;
    RECT_EACH (copy,
               rect_grown(traits_copies(traits, window_region(&sheet->window)), traits->wraps))
        add_copy(sheet, &course,
                 (struct vec2){copy.x * traits->bounds.width, copy.y * traits->bounds.height});
}

struct charting {
    struct sheet *sheet;
    double gain;
};

/* The first stem is the largest, and sets the widths of all. */
static void add_river(void *context, const struct stem *stem)
{
    struct charting *job = context;
    if (job->gain == 0)
        job->gain = (WIDEST - THINNEST) / fmax((double)stem->widths[stem->count - 1], 1e-3);
    add_course(job->sheet,
               (struct course){STRAND_RIVER, stem->points, stem->widths, stem->count, job->gain});
}

bool strands_trace(struct sheet *sheet)
{
    static const enum strand_kind KINDS[] = {
        [WAY_ROAD] = STRAND_ROAD, [WAY_TRACK] = STRAND_TRACK, [WAY_FERRY] = STRAND_FERRY};
    const struct places *places = sheet->places;
    for (enum way_kind kind = WAY_ROAD; places && kind <= WAY_FERRY; kind++)
        for (int i = 0; i < places->way_count; i++)
            if (places->ways[i].kind == kind)
                add_course(sheet,
                           (struct course){KINDS[kind], places_line(places, places->ways[i].line),
                                           .count = places->ways[i].line.count});
    double area = sheet->map.width * sheet->map.height * sheet->metres * sheet->metres;
    return strands_visit_contours(sheet, &sheet->fields[FIELD_LAND], 0.5, 0, add_coast, NULL) &&
           reaches_visit_stems(sheet->scene->world, LEAST_CATCHMENT * area, add_river,
                               &(struct charting){sheet, 0}, sheet->error) &&
           buffer_check(&sheet->strands, sheet->error) &&
           buffer_check(&sheet->points, sheet->error) && buffer_check(&sheet->widths, sheet->error);
}

bool strands_next(const struct sheet *sheet, enum strand_kind kind, int *index, struct curve *curve)
{
    const struct strand *strands = (const void *)sheet->strands.bytes;
    struct curve all = {(const void *)sheet->points.bytes, (const void *)sheet->widths.bytes, 0};
    while (*index < (int)(sheet->strands.length / sizeof *strands)) {
        const struct strand *strand = &strands[(*index)++];
        *curve = curve_part(all, strand->line.first, strand->line.count);
        if (strand->kind == kind)
            return true;
    }
    return false;
}

bool strands_next_run(const struct sheet *sheet, struct curve *rest, unsigned wanted,
                      unsigned shunned, struct curve *run)
{
    for (int first = 0, end = 0; first < rest->count; first = ++end) {
        while (end < rest->count &&
               (sheet_flags(sheet, rest->points[end]) & (wanted | shunned)) == wanted)
            end++;
        if (end - first > 1) {
            *run = curve_part(*rest, first, end - first);
            *rest = curve_part(*rest, end, rest->count - end);
            return true;
        }
    }
    return false;
}
