#include "places/query.h"

#include "places/spelling.h"

static struct rect copies_in(const struct places *places, struct region region)
{
    return traits_copies_of(places->bounds, places->wraps, region);
}

static struct vec2 shift_of(const struct places *places, struct offset copy)
{
    return (struct vec2){copy.x * places->bounds.width, copy.y * places->bounds.height};
}

void query_places(const struct places *places, struct region region, place_visitor *visit,
                  void *context)
{
    struct rect copies = copies_in(places, region);
    struct offset copy;
    for (int rank = 0; rank < places->count; rank++) {
        const struct place *place = &places->list[places->by_rank[rank]];
        RECT_EACH (copy, copies) {
            struct vec2 shift = shift_of(places, copy);
            if (region_contains(region, place->at.x + shift.x, place->at.y + shift.y))
                visit(context, place, shift);
        }
    }
}

static struct region region_before(struct region region, struct vec2 shift)
{
    return (struct region){region.x - shift.x, region.y - shift.y, region.width, region.height};
}

void query_towns(const struct places *places, struct region region, town_visitor *visit,
                 void *context)
{
    /* A town's land may reach over the edge of a world that wraps. */
    struct rect copies = copies_in(places, region_grown(region, TOWN_MOST_LOTS * LOT_METRES));
    struct offset copy;
    for (const struct town *town = places->towns; town < places->towns + places->town_count; town++)
        RECT_EACH (copy, copies)
            if (region_touches(town->bounds, region_before(region, shift_of(places, copy))))
                visit(context, town, shift_of(places, copy));
}

struct walking {
    const struct places *places;
    struct region region;
    segment_visitor *visit;
    void *context;
};

static void visit_segment(const struct walking *job, struct segment segment, struct vec2 shift)
{
    segment.from = position_along(segment.from, shift, 1);
    segment.to = position_along(segment.to, shift, 1);
    if (region_touches(region_between(segment.from, segment.to), job->region))
        job->visit(job->context, &segment);
}

void query_roads(const struct places *places, struct region region, double least_length,
                 segment_visitor *visit, void *context)
{
    struct walking job = {places, region, visit, context};
    struct rect copies = copies_in(places, region);
    struct offset copy;
    for (const struct way *way = places->ways; way < places->ways + places->way_count; way++) {
        const struct position *points = places_line(places, way->line);
        RECT_EACH (copy, copies) {
            struct vec2 shift = shift_of(places, copy);
            int count =
                region_touches(way->bounds, region_before(region, shift)) ? way->line.count : 0;
            for (int from = 0, to = 1; to < count; to++) {
                if (position_exact_distance(points[from], points[to]) < least_length &&
                    to + 1 < count)
                    continue;
                visit_segment(&job, (struct segment){way->kind, points[from], points[to]}, shift);
                from = to;
            }
        }
    }
}

static void visit_streets(void *context, const struct town *town, struct vec2 shift)
{
    for (int i = 0; i < town->street_count; i++)
        visit_segment(context, town->streets[i], shift);
}

struct clipping {
    struct walking walking;
    struct segment segment;
    bool is_clipped;
};

static void clip_to_core(void *context, const struct town *town, struct vec2 shift)
{
    struct clipping *job = context;
    struct region core = region_before(town->core, (struct vec2){-shift.x, -shift.y});
    double shares[2];
    if (job->is_clipped || !segment_crosses(&job->segment, core, shares))
        return;
    job->is_clipped = true;
    if (shares[0] > 0)
        visit_segment(&job->walking, segment_part(&job->segment, 0, shares[0]),
                      (struct vec2){0, 0});
    if (shares[1] < 1)
        visit_segment(&job->walking, segment_part(&job->segment, shares[1], 1),
                      (struct vec2){0, 0});
}

static void visit_outside_cores(void *context, const struct segment *segment)
{
    const struct walking *walking = context;
    struct clipping job = {*walking, *segment, false};
    if (segment->kind != WAY_FERRY)
        query_towns(walking->places, region_between(segment->from, segment->to), clip_to_core,
                    &job);
    if (!job.is_clipped)
        walking->visit(walking->context, segment);
}

void query_ways(const struct places *places, struct region region, double least_length,
                segment_visitor *visit, void *context)
{
    struct walking job = {places, region, visit, context};
    query_roads(places, region, least_length, visit_outside_cores, &job);
    query_towns(places, region, visit_streets, &job);
}

static struct position in_bounds(const struct places *places, struct position at)
{
    return places->wraps ? (struct position){wrap_double(at.x, places->bounds.width),
                                             wrap_double(at.y, places->bounds.height)}
                         : at;
}

enum land_use query_land_use(const struct places *places, struct position at)
{
    enum land_use use = LAND_WILD;
    at = in_bounds(places, at);
    for (const struct town *town = places->towns; town < places->towns + places->town_count;
         town++) {
        enum land_use here = region_contains(town->bounds, at.x, at.y)
                                 ? town_use_of(town, town_lot_at(town, at))
                                 : LAND_WILD;
        /* Where two towns meet, a yard comes before a field. */
        use = use != LAND_YARD && (here == LAND_YARD || here > use) ? here : use;
    }
    return use;
}

static bool encloses(const struct position *points, int count, struct position at)
{
    bool is_inside = false;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        struct position a = points[i], b = points[before];
        if ((a.y > at.y) != (b.y > at.y))
            is_inside ^= at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return is_inside;
}

static bool passes_near(const struct position *points, int count, struct position at, double reach)
{
    bool is_near = false;
    struct position nearest;
    for (int i = 1; i < count && !is_near; i++)
        is_near = segment_distance(&(struct segment){.from = points[i - 1], .to = points[i]}, at,
                                   &nearest) <= reach;
    return is_near;
}

static bool is_at(const struct places *places, const struct place *place, struct position at,
                  double reach)
{
    const struct position *points = places_line(places, place->shape);
    if (place->kind == PLACE_RIVER)
        return passes_near(points, place->shape.count, at, reach / 2);
    return place->shape.count > 0
               ? encloses(points, place->shape.count, at)
               : position_distance(place->at, at) <= fmax(reach, place->extent / 2);
}

const struct place *query_at(const struct places *places, struct position at, double reach)
{
    const struct place *found = NULL;
    double least = INFINITY;
    at = in_bounds(places, at);
    for (const struct place *place = places->list; place < places->list + places->count; place++) {
        /* Points come before rivers, and those before areas; among points, the nearest. */
        double size = place->kind == PLACE_RIVER ? reach + place->extent / 100
                      : place->shape.count > 0
                          ? 2 * reach + place->extent
                          : position_distance(place->at, at) / (place_is_settlement(place) ? 2 : 1);
        if (size < least && is_at(places, place, at, reach)) {
            found = place;
            least = size;
        }
    }
    return found;
}

enum match { MATCH_WHOLE, MATCH_START, MATCH_WORD, MATCH_PART, MATCH_KIND, MATCH_NONE };

static enum match match_of(const struct place *place, const char *wanted)
{
    char name[PLACE_NAME_BYTES];
    spelling_key(place->name, name, sizeof name);
    const char *at = strstr(name, wanted);
    if (!at)
        return strncmp(place_kind_name(place->kind), wanted, strlen(wanted)) == 0 ? MATCH_KIND
                                                                                  : MATCH_NONE;
    if (at == name)
        return name[strlen(wanted)] ? MATCH_START : MATCH_WHOLE;
    return at[-1] == ' ' ? MATCH_WORD : MATCH_PART;
}

int query_name(const struct places *places, const char *text, const struct place **found, int most)
{
    char wanted[2 * PLACE_NAME_BYTES];
    int count = 0;
    spelling_key(text, wanted, sizeof wanted);
    for (enum match match = 0; match < MATCH_NONE; match++)
        for (int rank = 0; rank < places->count && count < most; rank++)
            if (match_of(&places->list[places->by_rank[rank]], wanted) == match)
                found[count++] = &places->list[places->by_rank[rank]];
    return count;
}
