#include "cli/facts.h"

#include "base/quote.h"
#include "io/json.h"
#include "places/spelling.h"

#include <langinfo.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ALL_DIGITS = 10, READABLE_DIGITS = 7 };

static struct grid_point cell_of(const struct place *place, const struct user_grid *grid)
{
    struct grid_point at = user_grid_from_world(grid, place->at);
    return (struct grid_point){floor(1000 * at.x) / 1000, floor(1000 * at.y) / 1000};
}

static double height_of(const struct place *place)
{
    return round(10 * (double)place->height) / 10;
}

#ifdef HAVE_JANSSON

static bool start_json(struct facts *facts, struct error *error)
{
    return (facts->object = json_object()) || error_no_memory(error);
}

static json_t *json_of_number(double number)
{
    static const double LARGEST_WHOLE = 1e15;
    char digits[32];
    snprintf(digits, sizeof digits, "%.*g", ALL_DIGITS, number);
    number = strtod(digits, NULL);
    return number == floor(number) && fabs(number) < LARGEST_WHOLE
               ? json_integer((json_int_t)number)
               : json_real(number);
}

static void set(struct facts *facts, const char *name, json_t *value)
{
    facts->out.failed |= json_object_set_new(facts->object, name, value) != 0;
}

/* JSON has no way to write bytes that are not UTF-8, so such text is taken to be Latin-1. */
static void add_json_text(struct facts *facts, const char *name, const char *text)
{
    json_t *string = json_string(text);
    struct buffer utf8 = {0};
    for (const unsigned char *at = (const unsigned char *)text; !string && *at; at++) {
        unsigned char pair[] = {(unsigned char)(0xc0 | *at >> 6), (unsigned char)(*at & 0xbf)};
        buffer_add(&utf8, *at < 0x80 ? at : pair, *at < 0x80 ? 1 : 2);
    }
    set(facts, name, string ? string : json_string(buffer_text(&utf8)));
    facts->out.failed |= utf8.failed;
    buffer_free(&utf8);
}

static void add_json_numbers(struct facts *facts, const char *name, const double *numbers,
                             int count, bool is_list)
{
    json_t *value = is_list ? json_array() : json_of_number(*numbers);
    for (int i = 0; is_list && i < count; i++)
        facts->out.failed |= json_array_append_new(value, json_of_number(numbers[i])) != 0;
    set(facts, name, value);
}

static void add_json_table(struct facts *facts, const char *name, const char *(*key)(int index),
                           const double *numbers, int count)
{
    json_t *table = json_object();
    for (int i = 0; i < count; i++)
        facts->out.failed |= json_object_set_new(table, key(i), json_of_number(numbers[i])) != 0;
    set(facts, name, table);
}

static void add_json_places(struct facts *facts, const struct places *places,
                            const struct user_grid *grid)
{
    json_t *list = json_array();
    for (int rank = 0; rank < places->count; rank++) {
        const struct place *place = &places->list[places->by_rank[rank]];
        struct grid_point at = cell_of(place, grid);
        json_t *item = json_pack("{ssssso so so ss}", "name", place->name, "kind",
                                 place_kind_name(place->kind), "x", json_of_number(at.x), "y",
                                 json_of_number(at.y), "height", json_of_number(height_of(place)),
                                 "about", place->about);
        facts->out.failed |= json_array_append_new(list, item) != 0;
    }
    set(facts, "places", list);
}

/* In ASCII, so that nothing in the user's text can act on a terminal. */
static void finish_json(struct facts *facts)
{
    json_add_to(&facts->out, facts->object, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(ALL_DIGITS));
    buffer_add_text(&facts->out, "\n");
}

#else

#define start_json(facts, error) json_refuse("--json", error)
#define add_json_text(...) (void)0
#define add_json_numbers(facts, name, numbers, count, is_list) (void)(is_list)
#define add_json_table(...) (void)0
#define add_json_places(...) (void)0
#define finish_json(facts) (void)0

#endif

bool facts_start(struct facts *facts, bool is_json, struct error *error)
{
    *facts = (struct facts){.object = NULL};
    return !is_json || start_json(facts, error);
}

void facts_add_text(struct facts *facts, const char *name, const char *text)
{
    if (facts->object) {
        add_json_text(facts, name, text);
        return;
    }
    buffer_format(&facts->out, "%-14s", name);
    quote_for_display(&facts->out, text);
    buffer_add_text(&facts->out, "\n");
}

static void add_numbers(struct facts *facts, const char *name, const double *numbers, int count,
                        bool is_list)
{
    if (facts->object) {
        add_json_numbers(facts, name, numbers, count, is_list);
        return;
    }
    buffer_format(&facts->out, "%-13s", name);
    for (int i = 0; i < count; i++)
        buffer_format(&facts->out, " %.*g",
                      numbers[i] == floor(numbers[i]) ? ALL_DIGITS : READABLE_DIGITS, numbers[i]);
    buffer_add_text(&facts->out, "\n");
}

void facts_add_number(struct facts *facts, const char *name, double number)
{
    add_numbers(facts, name, &number, 1, false);
}

void facts_add_list(struct facts *facts, const char *name, const double *numbers, int count)
{
    add_numbers(facts, name, numbers, count, true);
}

void facts_add_table(struct facts *facts, const char *name, const char *(*key)(int index),
                     const double *numbers, int count)
{
    if (facts->object) {
        add_json_table(facts, name, key, numbers, count);
        return;
    }
    buffer_format(&facts->out, "%-13s", name);
    for (int i = 0; i < count; i++)
        buffer_format(&facts->out, " %s %.*g", key(i), READABLE_DIGITS, numbers[i]);
    buffer_add_text(&facts->out, "\n");
}

void facts_add_name(struct facts *facts, const char *name, const char *text)
{
    char plain[PLACE_NAME_BYTES + 2 * PLACE_ABOUT_BYTES];
    spelling_plain(text, plain, sizeof plain);
    facts_add_text(facts, name,
                   facts->object || strcmp(nl_langinfo(CODESET), "UTF-8") == 0 ? text : plain);
}

void facts_add_places(struct facts *facts, const struct places *places,
                      const struct user_grid *grid)
{
    if (facts->object) {
        add_json_places(facts, places, grid);
        return;
    }
    for (int i = 0; i < places->count; i++) {
        const struct place *place = &places->list[i];
        char text[PLACE_NAME_BYTES + 2 * PLACE_ABOUT_BYTES];
        struct grid_point at = cell_of(place, grid);
        snprintf(text, sizeof text, "%s at %.0f,%.0f: %s", place->name, floor(at.x), floor(at.y),
                 place->about);
        facts_add_name(facts, place_kind_name(place->kind), text);
    }
}

void facts_finish(struct facts *facts)
{
    if (facts->object)
        finish_json(facts);
}
