/* Towns as OpenTTD's scenario editor loads them. */
#include "io/format.h"

#include "io/json.h"
#include "io/vector/extract.h"
#include "places/query.h"

#ifdef HAVE_JANSSON

enum { PEOPLE_PER_BUILDING = 18, DIGITS = 6 };

struct listing {
    const struct places *places;
    struct region region;
    json_t *towns;
    bool has_failed;
};

/* The game's x runs down the picture, and its y across. */
static void list_town(void *context, const struct town *town, struct vec2 shift)
{
    struct listing *job = context;
    const struct place *place = &job->places->list[town->place];
    struct position at = position_along(place->at, shift, 1);
    if (place_is_settlement(place) && region_contains(job->region, at.x, at.y))
        job->has_failed |=
            json_array_append_new(job->towns,
                                  json_pack("{ss si sb sf sf}", "name", place->name, "population",
                                            PEOPLE_PER_BUILDING * town->building_count, "city",
                                            place->rank == 0, "x",
                                            (at.y - job->region.y) / job->region.height, "y",
                                            (at.x - job->region.x) / job->region.width)) != 0;
}

static bool town_list_write(const struct extract *extract, FILE *stream, struct error *error)
{
    struct listing job = {extract->scene->places, window_region(&extract->window), json_array(),
                          false};
    if (job.places)
        query_towns(job.places, job.region, list_town, &job);
    struct buffer text = {.failed = job.has_failed};
    json_add_to(&text, job.towns, JSON_INDENT(1) | JSON_REAL_PRECISION(DIGITS));
    buffer_add_text(&text, "\n");
    fputs(buffer_text(&text), stream);
    bool ok = buffer_check(&text, error);
    buffer_free(&text);
    return ok;
}

#define TOWN_LIST_WRITER town_list_write
#else
#define TOWN_LIST_WRITER NULL
#endif

const struct format TOWN_LIST_FORMAT = {
    .name = "towns",
    .extensions = {".json"},
    .write_features = TOWN_LIST_WRITER,
    .contents = "towns",
    .needs_json = true,
};
