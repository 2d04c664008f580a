/* Finds the very spot for something to stand on, near a cell that the survey chose. */
#ifndef FJELL_PLACES_DRAFT_SITING_H
#define FJELL_PLACES_DRAFT_SITING_H

#include "places/draft/survey.h"

struct siting {
    struct position at;
    float cost; /* 0 for a perfect spot, and infinite if there is no dry one */
};

/* Dry and as level as may be; if any water is near, then `from_water` metres from it. A settlement
 * also looks for a good harbour. */
struct siting siting_find(const struct survey *survey, int cell, double from_water,
                          bool is_settlement);

/* A slope on which houses still stand. */
static const float SITING_STEEPEST = 0.3F;

/* Whether the ground is dry and gentle up close, as it may not be where the survey's is. */
bool siting_is_habitable(const struct survey *survey, struct position at);

#endif
