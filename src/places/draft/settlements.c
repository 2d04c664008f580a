/* The stage that puts towns and villages where people would settle. */
#include "places/draft/draft.h"
#include "places/draft/siting.h"

enum { MOST_OWN_TOWNS = 22, HINTERLAND_BLUR = 6, TRIES_PER_SETTLEMENT = 4 };

/* The cells round a site that proved unfit, in which no other is tried. */
static const float UNFIT_CELLS = 3;

/* The towns in a land of one square kilometre; they grow with the fourth root of the area. */
static const float TOWNS_IN_KM2 = 1.35F, VILLAGES_PER_TOWN = 1.7F;

/* What a site is worth. */
static const struct {
    float flat, fresh_water, harbour, coast, great_river, hinterland, height, barren;
} WORTH = {2, 1.5F, 1.3F, 0.9F, 0.8F, 1, -2, -2.5F};

/* Nobody settles for less than this, unless the user asks for so many towns. */
static const float LEAST_WORTH = 1.4F, UNFIT = -1000;
/* What the coast would lose if every settlement were a port; so some are inland. */
static const float PORT_RIVALRY = 2.6F;

/* In metres. */
static const double TOWN_EXTENT = 520, VILLAGE_EXTENT = 260, FROM_WATER = 56;

static float nearness(float distance, float reach)
{
    return 1 / (1 + square(square(distance / reach)));
}

static float flatness(const struct survey *survey, int cell)
{
    return (1 - survey_wetness(survey, cell)) /
           (1 + square(2 * survey_at(survey, SURVEY_SLOPE, cell) / survey->typical_slope));
}

static float largest_river_beside(const struct survey *survey, struct offset at)
{
    const struct grid *rivers = &survey->maps[SURVEY_RIVER];
    return max_float(max_float(grid_at(rivers, at.x - 1, at.y), grid_at(rivers, at.x + 1, at.y)),
                     max_float(grid_at(rivers, at.x, at.y - 1), grid_at(rivers, at.x, at.y + 1)));
}

static bool score_sites(const struct survey *survey, float *scores, struct error *error)
{
    struct grid hinterland = survey->maps[SURVEY_SECOND_SPARE];
    for (int cell = 0; cell < survey->count; cell++)
        hinterland.cells[cell] = flatness(survey, cell);
    if (!grid_blur(&hinterland, HINTERLAND_BLUR, error))
        return false;
    struct rect inner = rect_grown((struct rect){0, 0, survey->size.width, survey->size.height},
                                   -min_int(survey->size.width, survey->size.height) / 40);
    for (int cell = 0; cell < survey->count; cell++) {
        scores[cell] = UNFIT;
        if (survey_wetness(survey, cell) > 0 ||
            survey_at(survey, SURVEY_SLOPE, cell) > SITING_STEEPEST)
            continue;
        struct offset at = survey_offset(survey, cell);
        float coast = nearness(survey_at(survey, SURVEY_TO_SEA, cell), 1.6F);
        if (rect_contains(inner, at.x, at.y))
            scores[cell] =
                WORTH.flat * flatness(survey, cell) +
                WORTH.fresh_water * nearness(survey_at(survey, SURVEY_TO_FRESH_WATER, cell), 1.8F) +
                coast * (WORTH.coast +
                         WORTH.harbour *
                             smoothstep(0.45F, 0.65F, survey_at(survey, SURVEY_SHELTER, cell))) +
                WORTH.great_river * smoothstep(0.005F, 0.05F, largest_river_beside(survey, at)) +
                WORTH.hinterland * hinterland.cells[cell] +
                WORTH.height * survey_at(survey, SURVEY_HEIGHT, cell) / survey->top +
                WORTH.barren * survey_at(survey, SURVEY_BARREN, cell);
    }
    return true;
}

static int towns_for(const struct survey *survey)
{
    float fertile = 0;
    for (int cell = 0; cell < survey->count; cell++)
        fertile += (1 - survey_wetness(survey, cell)) *
                   max_float(1 - survey_at(survey, SURVEY_BARREN, cell), 0.1F);
    float km2 = fertile * (float)(survey->step.x * survey->step.y / 1e6);
    return clamp_int((int)(TOWNS_IN_KM2 * sqrtf(sqrtf(km2))), 1, MOST_OWN_TOWNS);
}

static enum ending ending_for(const struct draft *draft, int place, bool is_first)
{
    const struct note *note = &draft->notes[place];
    const struct place *river = note->namesake >= 0 ? &draft->places[note->namesake] : NULL;
    if (river && note->is_port && draft->notes[note->namesake].is_port &&
        position_exact_distance(draft_line(draft, river->shape)[river->shape.count - 1],
                                draft->places[place].at) < 9 * draft->survey.step.y)
        return ENDING_MOUTH;
    return is_first ? ENDING_CITY : note->is_port ? ENDING_PORT : river ? ENDING_FORD : ENDING_TOWN;
}

static void add_settlement(struct draft *draft, enum place_kind kind, struct position at,
                           bool is_first, float weight)
{
    const struct survey *survey = &draft->survey;

    int place = draft_add(draft, kind, ENDING_TOWN, at,
                          kind == PLACE_TOWN ? TOWN_EXTENT : VILLAGE_EXTENT, weight);
    struct note *note = &draft->notes[place];
    note->is_port = survey_at(survey, SURVEY_TO_SEA, note->cell) < 2.5F;
    note->namesake = draft_nearest(draft, at, PLACE_RIVER, 3);
    note->ending = ending_for(draft, place, is_first);
}

/* Each one makes those near it worth less. Those of the second kind fill the gaps. */
static void settle(struct draft *draft, float *scores, enum place_kind kind, int count, float least,
                   float spacing)
{
    const struct survey *survey = &draft->survey;
    float *nearby = survey->maps[SURVEY_SECOND_SPARE].cells;
    memcpy(nearby, scores, (size_t)survey->count * sizeof *nearby);
    float room = max_float(spacing / 2, (float)(1.2 * TOWN_EXTENT / survey->step.y));
    for (int tries = 0, made = 0, cell; made < count && tries < TRIES_PER_SETTLEMENT * count &&
                                        (cell = survey_best(survey, nearby, least)) >= 0;
         tries++) {
        struct siting siting = siting_find(survey, cell, FROM_WATER, true);
        if (isinf(siting.cost) || !siting_is_habitable(survey, siting.at)) {
            survey_repel(survey, nearby, cell, UNFIT_CELLS, -100 * UNFIT);
            continue;
        }
        /* Towns rank by what their land is worth, and villages by how well they lie. */
        add_settlement(draft, kind, siting.at, kind == PLACE_TOWN && made == 0,
                       kind == PLACE_TOWN ? (float)-made : -siting.cost);
        made++;
        for (int other = 0; draft->notes[draft->count - 1].is_port && other < survey->count;
             other++)
            nearby[other] -=
                survey_at(survey, SURVEY_TO_SEA, other) < 3 ? PORT_RIVALRY / (float)count : 0;
        survey_repel(survey, nearby, cell, 2 * spacing, 3);
        survey_repel(survey, nearby, cell, room, -100 * UNFIT);
        survey_repel(survey, scores, cell, spacing, 3);
        survey_repel(survey, scores, cell, max_float(0.6F * room, 5), -100 * UNFIT);
    }
}

bool settlements_draft(struct draft *draft, struct error *error)
{
    const struct survey *survey = &draft->survey;
    float *scores = survey->maps[SURVEY_SPARE].cells;
    bool is_asked = draft->request->towns != TOWNS_AUTO;
    int towns = is_asked ? draft->request->towns : towns_for(survey);
    if (towns == 0 || survey->land == 0)
        return true;
    if (!score_sites(survey, scores, error))
        return false;
    int villages = (int)(VILLAGES_PER_TOWN * (float)towns);
    float spacing = 0.75F * sqrtf((float)survey->land / (float)towns);
    settle(draft, scores, PLACE_TOWN, towns, is_asked ? UNFIT / 2 : LEAST_WORTH - 1, spacing);
    settle(draft, scores, PLACE_VILLAGE, villages, LEAST_WORTH, 0.55F * spacing);
    return true;
}
