/* Coasts, lakes, rivers, roads and places as GeoJSON, a feature to a line. */
#include "io/format.h"

#include "io/decimal.h"
#include "io/json.h"
#include "io/vector/extract.h"
#include "places/query.h"
#include "terrain/contour.h"
#include "terrain/reaches.h"
#include "terrain/shores.h"

#ifdef HAVE_JANSSON

enum { DIGITS = 12, MOST_NAMED_RIVERS = 64 };

/* As shares of the world's span: how near a stream must pass to a named river's middle and to its
 * mouth, to be that river. Places are found at one size of grid, and the world may have another. */
static const double NEAR_MIDDLE = 0.006, NEAR_MOUTH = 0.03;

struct writing {
    const struct extract *extract;
    const struct places *places; /* or NULL */
    struct region region;
    FILE *stream;
    struct buffer line;
    int count;
    struct shores shores;
    struct buffer rings, ring_points; /* of the lakes */
    const struct place *named[MOST_NAMED_RIVERS];
    int named_count;
};

struct ring {
    int first, count;
    double area;
};

static json_t *rounded(double value, int decimals)
{
    return json_real(round(value * DECIMAL_POWERS[decimals]) / DECIMAL_POWERS[decimals]);
}

/* A height of NaN is left out. */
static json_t *point_of(const struct writing *job, struct position at, float height)
{
    struct vec2 map = extract_coordinates(job->extract, at);
    int decimals = extract_decimals(job->extract);
    return json_pack("[ooo*]", rounded(map.x, decimals), rounded(map.y, decimals),
                     isnan(height) ? NULL : rounded((double)height, 2));
}

static void append(struct writing *job, json_t *array, json_t *value)
{
    job->line.failed |= json_array_append_new(array, value) != 0;
}

/* Takes both values. */
static void put_feature(struct writing *job, const char *type, json_t *coordinates,
                        json_t *properties)
{
    job->line.length = 0;
    buffer_add_text(&job->line, job->count++ ? ",\n" : "\n");
    json_add_to(&job->line,
                json_pack("{ss so s{ss so}}", "type", "Feature", "properties", properties,
                          "geometry", "type", type, "coordinates", coordinates),
                JSON_COMPACT | JSON_REAL_PRECISION(DIGITS));
    if (!job->line.failed)
        fwrite(job->line.bytes, 1, job->line.length, job->stream);
}

static json_t *properties_of(const char *kind, const struct place *place)
{
    return json_pack("{ss ss? ss*}", "kind", kind, "name", place ? place->name : NULL, "about",
                     place ? place->about : NULL);
}

static json_t *with(json_t *properties, const char *name, json_t *value)
{
    if (json_object_set_new(properties, name, value) == 0)
        return properties;
    json_decref(properties);
    return NULL;
}

static struct position position_of(const struct writing *job, const struct contour_point *point)
{
    const struct window *window = &job->extract->window;
    return (struct position){job->region.x + (double)point->x * window->x.step,
                             job->region.y + (double)point->y * window->y.step};
}

/* A ring that meets the edge is cut there into lines. */
static void put_coast(void *context, const struct contour_point *points, int count)
{
    struct writing *job = context;
    int start = 0;
    while (start < count && !points[start].is_on_edge)
        start++;
    json_t *line = json_array();
    for (int i = 0; i <= count + 1; i++) {
        const struct contour_point *point = &points[(start + i) % count];
        if (i <= count && !point->is_on_edge) {
            append(job, line,
                   point_of(job, position_of(job, point), job->extract->scene->traits->sea_level));
        } else if (json_array_size(line) > 1) {
            put_feature(job, "LineString", line, properties_of("coast", NULL));
            line = json_array();
        } else {
            json_array_clear(line);
        }
    }
    json_decref(line);
}

static void keep_ring(void *context, const struct contour_point *points, int count)
{
    struct writing *job = context;
    struct ring ring = {(int)(job->ring_points.length / sizeof *points), count,
                        contour_area(points, count)};
    buffer_add(&job->rings, &ring, sizeof ring);
    buffer_add(&job->ring_points, points, (size_t)count * sizeof *points);
}

static const struct contour_point *points_of(const struct writing *job, const struct ring *ring)
{
    return (const struct contour_point *)(const void *)job->ring_points.bytes + ring->first;
}

static json_t *json_of_ring(struct writing *job, const struct ring *ring, float level)
{
    json_t *line = json_array();
    for (int i = 0; i <= ring->count; i++)
        append(job, line,
               point_of(job, position_of(job, &points_of(job, ring)[i % ring->count]), level));
    return line;
}

/* The smallest lake whose outer shore holds a point, or NULL. */
static const struct ring *lake_round(const struct writing *job, float x, float y)
{
    const struct ring *ring = (const void *)job->rings.bytes, *found = NULL;
    for (size_t i = 0; i < job->rings.length / sizeof *ring; i++)
        if (ring[i].area > 0 && (!found || ring[i].area < found->area) &&
            contour_encloses(points_of(job, &ring[i]), ring[i].count, x, y))
            found = &ring[i];
    return found;
}

static const struct place *name_of_lake(const struct writing *job, const struct ring *lake)
{
    for (int i = 0; job->places && i < job->places->count; i++) {
        struct screen_point at = window_point_of(&job->extract->window, job->places->list[i].at);
        if (job->places->list[i].kind == PLACE_LAKE &&
            contour_encloses(points_of(job, lake), lake->count, (float)at.x, (float)at.y))
            return &job->places->list[i];
    }
    return NULL;
}

/* The holes in a lake are its islands. */
static void put_lake(struct writing *job, const struct ring *lake)
{
    const struct ring *rings = (const void *)job->rings.bytes;
    float level = shores_lake_level(&job->shores, points_of(job, lake)->inside);
    json_t *polygon = json_array();
    append(job, polygon, json_of_ring(job, lake, level));
    for (const struct ring *hole = lake + 1; hole < rings + job->rings.length / sizeof *rings;
         hole++) {
        const struct contour_point *point = points_of(job, hole);
        if (hole->area < 0 &&
            contour_encloses(points_of(job, lake), lake->count, point->x, point->y) &&
            lake_round(job, point->x, point->y) == lake)
            append(job, polygon, json_of_ring(job, hole, level));
    }
    put_feature(
        job, "Polygon", polygon,
        with(properties_of("lake", name_of_lake(job, lake)), "level", rounded((double)level, 2)));
}

static bool put_shores(struct writing *job, struct error *error)
{
    const struct scene *scene = job->extract->scene;
    bool ok =
        shores_sample(&job->shores, scene->world, &job->extract->window, error) &&
        (!traits_has_sea(scene->traits) ||
         contour_trace(&job->shores.heights, scene->traits->sea_level, put_coast, job, error)) &&
        contour_trace(&job->shores.lake_depths, 0, keep_ring, job, error) &&
        buffer_check(&job->rings, error) && buffer_check(&job->ring_points, error);
    const struct ring *rings = (const void *)job->rings.bytes;
    for (size_t i = 0; ok && i < job->rings.length / sizeof *rings; i++)
        if (rings[i].area > 0)
            put_lake(job, &rings[i]);
    shores_free(&job->shores);
    buffer_free(&job->rings);
    buffer_free(&job->ring_points);
    return ok;
}

/* A line, of which each run that touches the region becomes a feature. */
struct course {
    const struct position *points;
    const float *levels, *widths; /* of a river; or NULL for a line on the ground */
    int count;
    json_t *properties;
};

static void put_run(struct writing *job, const struct course *course, struct vec2 shift, int first,
                    int end)
{
    const struct scene *scene = job->extract->scene;
    json_t *line = json_array(), *widths = json_array(),
           *properties = json_copy(course->properties);
    for (int i = first; i < end; i++) {
        float height =
            course->levels
                ? course->levels[i]
                : max_float(
                      patch_spot(scene->world, course->points[i], scene->traits->cell_size).height,
                      scene->traits->sea_level);
        append(job, line, point_of(job, position_along(course->points[i], shift, 1), height));
        if (course->widths)
            append(job, widths, rounded((double)course->widths[i], 1));
    }
    if (course->widths)
        properties = with(with(properties, "width", rounded((double)course->widths[end - 1], 1)),
                          "widths", json_incref(widths));
    json_decref(widths);
    put_feature(job, "LineString", line, properties);
}

/* Takes its properties. In a world that wraps, the line may lie in the copy next door. */
static void put_course(struct writing *job, struct course course)
{
    const struct traits *traits = job->extract->scene->traits;
    struct offset copy;
    RECT_EACH (copy, rect_grown(traits_copies(traits, job->region), traits->wraps)) {
        struct vec2 shift = {copy.x * traits->bounds.width, copy.y * traits->bounds.height};
        for (int first = 0, end; first + 1 < course.count; first = end) {
            for (end = first + 1; end < course.count; end++) {
                struct segment piece = {WAY_ROAD, position_along(course.points[end - 1], shift, 1),
                                        position_along(course.points[end], shift, 1)};
                if (!segment_crosses(&piece, job->region, (double[2]){0}))
                    break;
            }
            if (end > first + 1)
                put_run(job, &course, shift, first, end);
        }
    }
    json_decref(course.properties);
}

static const struct place *name_of_river(struct writing *job, const struct stem *stem)
{
    double span = job->extract->scene->traits->span;
    for (int i = 0; i < job->named_count; i++) {
        const struct place *river = job->named[i];
        struct position mouth = places_line(job->places, river->shape)[river->shape.count - 1];
        bool passes = false;
        if (position_distance(mouth, stem->points[stem->count - 1]) > NEAR_MOUTH * span)
            continue;
        for (int point = 0; point < stem->count; point++)
            passes |= position_distance(stem->points[point], river->at) < NEAR_MIDDLE * span;
        if (passes) {
            job->named[i] = job->named[--job->named_count];
            return river;
        }
    }
    return NULL;
}

static void put_river(void *context, const struct stem *stem)
{
    struct writing *job = context;
    json_t *properties = with(properties_of("river", name_of_river(job, stem)), "catchment",
                              rounded((double)stem->area / 1e6, 2));
    put_course(job,
               (struct course){stem->points, stem->levels, stem->widths, stem->count, properties});
}

static void put_place(void *context, const struct place *place, struct vec2 shift)
{
    struct writing *job = context;
    if (place->kind != PLACE_RIVER && place->kind != PLACE_LAKE)
        put_feature(job, "Point", point_of(job, position_along(place->at, shift, 1), place->height),
                    with(properties_of(place_kind_name(place->kind), place), "rank",
                         json_integer(place->rank)));
}

static void put_places(struct writing *job)
{
    static const char *const CLASSES[] = {
        [WAY_ROAD] = "road", [WAY_TRACK] = "track", [WAY_FERRY] = "ferry"};
    const struct places *places = job->places;
    for (const struct way *way = places->ways; way < places->ways + places->way_count; way++)
        put_course(job, (struct course){
                            places_line(places, way->line), .count = way->line.count,
                            .properties =
                                with(properties_of(way->kind == WAY_FERRY ? "ferry" : "road", NULL),
                                     "class", json_string(CLASSES[way->kind]))});
    query_places(places, job->region, put_place, job);
}

static bool geojson_write(const struct extract *extract, FILE *stream, struct error *error)
{
    struct writing job = {extract, extract->scene->places, window_region(&extract->window),
                          .stream = stream};
    for (int i = 0; job.places && i < job.places->count && job.named_count < MOST_NAMED_RIVERS; i++)
        if (job.places->list[i].kind == PLACE_RIVER)
            job.named[job.named_count++] = &job.places->list[i];
    fputs("{\"type\":\"FeatureCollection\",\"features\":[", stream);
    bool ok = put_shores(&job, error) &&
              reaches_visit_stems(extract->scene->world, 0, put_river, &job, error);
    if (ok && job.places)
        put_places(&job);
    fputs("\n]}\n", stream);
    ok = ok && buffer_check(&job.line, error);
    buffer_free(&job.line);
    return ok;
}

#define GEOJSON_WRITER geojson_write
#else
#define GEOJSON_WRITER NULL
#endif

const struct format GEOJSON_FORMAT = {
    .name = "geojson",
    .extensions = {".geojson", ".json"},
    .write_features = GEOJSON_WRITER,
    .contents = "features",
    .needs_json = true,
};
