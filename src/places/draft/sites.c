/* The stage that puts ruins, towers, mines and lighthouses away from the towns. */
#include "base/distance.h"
#include "base/memory.h"
#include "base/random.h"
#include "places/draft/draft.h"
#include "places/draft/siting.h"

/* Of each kind, there is one for so many settlements. */
enum { SETTLEMENTS_PER_SITE = 8, MOST_OF_KIND = 5, SURROUND_BLUR = 3 };

/* In cells. */
static const float REMOTE = 26, LEAST_FROM_OTHERS = 8, KIND_SPACING = 50;
/* In metres. */
static const double EXTENT = 80, INLAND = 90, ON_SHORE = 22;

struct ground {
    float height; /* as a share of the summit's */
    float rise;   /* over its surroundings, likewise */
    float slope;  /* over the typical one */
    float remoteness, to_sea;
};

static float score_ruin(struct ground ground)
{
    return min_float(ground.remoteness / REMOTE, 1) * smoothstep(0.6F, 0.3F, ground.height) /
           (1 + square(2 * ground.slope));
}

static float score_tower(struct ground ground)
{
    return smoothstep(0, 0.05F, ground.rise) * smoothstep(0.4F, 0.2F, ground.height) *
           (1 + 0.6F * smoothstep(8, 2, ground.to_sea)) / (1 + ground.slope);
}

static float score_mine(struct ground ground)
{
    return smoothstep(0, -0.04F, ground.rise) * smoothstep(0.1F, 0.2F, ground.height) *
           smoothstep(0.45F, 0.25F, ground.height);
}

static const struct {
    enum place_kind kind;
    enum ending ending;
    float (*score)(struct ground ground);
    enum place_kind namesake;
} KINDS[] = {{PLACE_RUIN, ENDING_RUIN, score_ruin, PLACE_KIND_COUNT},
             {PLACE_TOWER, ENDING_TOWER, score_tower, PLACE_CAPE},
             {PLACE_MINE, ENDING_MINE, score_mine, PLACE_PEAK}};

static void measure_remoteness(const struct draft *draft, const struct grid *remoteness)
{
    for (int cell = 0; cell < draft->survey.count; cell++)
        remoteness->cells[cell] = REMOTE;
    for (int i = 0; i < draft->count; i++)
        if (draft->places[i].kind <= PLACE_CAPE)
            remoteness->cells[draft->notes[i].cell] = 0;
    distance_spread(remoteness, 1);
}

static void add_sites(struct draft *draft, int kind, int count, const float *surround)
{
    const struct survey *survey = &draft->survey;
    float *scores = survey->maps[SURVEY_SPARE].cells;
    measure_remoteness(draft, &survey->maps[SURVEY_SPARE]);
    for (int cell = 0; cell < survey->count; cell++) {
        float height = survey_at(survey, SURVEY_HEIGHT, cell),
              to_sea = survey_at(survey, SURVEY_TO_SEA, cell);
        bool is_free = to_sea > 1.5F && scores[cell] > LEAST_FROM_OTHERS &&
                       survey_at(survey, SURVEY_TO_FRESH_WATER, cell) > 1;
        struct ground ground = {height / survey->top, (height - surround[cell]) / survey->top,
                                survey_at(survey, SURVEY_SLOPE, cell) / survey->typical_slope,
                                scores[cell], to_sea};
        float luck = random_share(random_point(random_column(cell), (uint32_t)draft->seed));
        scores[cell] = is_free ? KINDS[kind].score(ground) * (1 + luck / 8) : 0;
    }
    for (int cell; count-- > 0 && (cell = survey_best(survey, scores, 0.2F)) >= 0;) {
        struct position at = survey_position(survey, cell);
        int namesake = draft_nearest(draft, at, KINDS[kind].namesake, 24);
        int place = draft_add(draft, KINDS[kind].kind, KINDS[kind].ending,
                              kind == 0 ? siting_find(survey, cell, INLAND, false).at : at, EXTENT,
                              scores[cell]);
        draft->notes[place].namesake = namesake;
        survey_repel(survey, scores, cell, KIND_SPACING, 10);
    }
}

/* On the capes that are nearest to a port. */
static void add_lighthouses(struct draft *draft, int count)
{
    for (int port = 0, end = draft->count; port < end && count > 0; port++) {
        if (!place_is_settlement(&draft->places[port]) || !draft->notes[port].is_port)
            continue;
        int cape = draft_nearest(draft, draft->places[port].at, PLACE_CAPE, SURVEY_SIDE / 3.F);
        if (cape < 0 || draft_nearest(draft, draft->places[cape].at, PLACE_LIGHTHOUSE, 8) >= 0)
            continue;
        struct position at =
            siting_find(&draft->survey, draft->notes[cape].cell, ON_SHORE, false).at;
        draft
            ->notes[draft_add(draft, PLACE_LIGHTHOUSE, ENDING_LIGHTHOUSE, at, EXTENT,
                              (float)count--)]
            .namesake = cape;
    }
}

bool sites_draft(struct draft *draft, struct error *error)
{
    const struct survey *survey = &draft->survey;
    struct grid surround = survey->maps[SURVEY_SECOND_SPARE];
    int settlements = 0;
    for (int i = 0; i < draft->count; i++)
        settlements += place_is_settlement(&draft->places[i]);
    memcpy(surround.cells, survey->maps[SURVEY_HEIGHT].cells,
           (size_t)survey->count * sizeof(float));
    if (!grid_blur(&surround, SURROUND_BLUR, error))
        return false;
    int count = min_int(divide_up(settlements, SETTLEMENTS_PER_SITE), MOST_OF_KIND);
    /* Where nobody lives, somebody once did. */
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++)
        add_sites(draft, kind, kind == 0 ? max_int(count, 1) : count, surround.cells);
    add_lighthouses(draft, count);
    return true;
}
