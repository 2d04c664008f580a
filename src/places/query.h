/* Finds places by where they are, or by name. */
#ifndef FJELL_PLACES_QUERY_H
#define FJELL_PLACES_QUERY_H

#include "places/places.h"

/* In a world that wraps, a feature is visited for each copy of it, which lies `shift` away. */
typedef void place_visitor(void *context, const struct place *place, struct vec2 shift);
typedef void town_visitor(void *context, const struct town *town, struct vec2 shift);
typedef void segment_visitor(void *context, const struct segment *segment);

/* The places whose `at` is in the region, the most notable first. */
void query_places(const struct places *places, struct region region, place_visitor *visit,
                  void *context);

/* The towns whose land touches it, likewise. */
void query_towns(const struct places *places, struct region region, town_visitor *visit,
                 void *context);

/* The pieces of road, track and ferry that may touch it. Bends are straightened until a piece is
 * `least_length` long, in the same way for any region. */
void query_roads(const struct places *places, struct region region, double least_length,
                 segment_visitor *visit, void *context);

/* The same, but in the core of a town its streets, pier and brook instead. */
void query_ways(const struct places *places, struct region region, double least_length,
                segment_visitor *visit, void *context);

enum land_use query_land_use(const struct places *places, struct position at);

/* The smallest place that holds a position or lies within `reach` of it, or NULL. */
const struct place *query_at(const struct places *places, struct position at, double reach);

/* The places that `text` may mean, the best first, ignoring case and accents: a whole name, then
 * the start of a name or of one of its words, any part of one, or a kind. Returns how many, up to
 * `most`. */
int query_name(const struct places *places, const char *text, const struct place **found, int most);

#endif
