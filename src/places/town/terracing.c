/* The step that cuts the ground behind the square into long, straight terraces. */
#include "base/distance.h"
#include "places/town/site.h"

#include <stdlib.h>

/* In lots: how far behind the square the first starts, and how deep each is. */
enum { TERRACES = 3, FIRST_TERRACE = 2, VILLAGE_DEPTH = 2, TOWN_DEPTH = 3 };

/* In lots: the length of the stretches in which terraces keep one distance from the water. */
enum { STRETCH = 4 };

/* Each edge steps back by a lot where it passes one of these places along the front, or up to
 * STEP_PLAY lots further. It does so only toward the right, where the step shows its shaded side.
 */
static const int STEPS[TERRACES][2] = {{-7, 3}, {-5, 1}, {-7, -2}};
enum { STEP_PLAY = 2 };

/* In metres. A terrace needs ground that falls by less than this, over the terrace's number. */
static const float MOST_FALL = 2;

struct terracing {
    struct site *site;
    int depth;
    int steps[TERRACES][2];
    int terraces[TERRACES + 1];     /* that each band of ground has */
    float to_water[SITE_MOST_LOTS]; /* in lots */
};

static int band_of(const struct terracing *job, struct offset plan)
{
    int band = 0;
    for (int i = 0; i < TERRACES; i++) {
        int setback = (plan.x >= job->steps[i][0]) + (plan.x >= job->steps[i][1]) - 1;
        band += -plan.y >= FIRST_TERRACE + i * job->depth + setback;
    }
    return band;
}

static bool is_water(struct site *site, struct offset at)
{
    return site_lot(site, at)->ground == GROUND_STREAM || site_lot(site, at)->ground >= GROUND_BANK;
}

static void measure_bands(struct terracing *job)
{
    struct site *site = job->site;
    int core = site_core_lots(site), counts[TERRACES + 1] = {0};
    float heights[TERRACES + 1] = {0};
    struct offset plan;
    RECT_EACH (plan,
               ((struct rect){-core / 2, -core - job->depth, core + 1, core + job->depth + 2})) {
        struct offset at = site_from_plan(site, plan.x, plan.y);
        if (site_lot(site, at) && !is_water(site, at)) {
            heights[band_of(job, plan)] += site_lot(site, at)->height;
            counts[band_of(job, plan)]++;
        }
    }
    for (int band = 0; band <= TERRACES; band++)
        heights[band] /= (float)max_int(counts[band], 1);
    for (int band = 1; band <= TERRACES; band++) {
        bool rises =
            counts[band] > 0 && heights[band] > heights[band - 1] - MOST_FALL / (float)band;
        job->terraces[band] = job->terraces[band - 1] + rises;
    }
}

/* Each terrace keeps two lots further from the water than the one below. */
static int highest_terrace(const struct terracing *job, struct offset plan)
{
    float least = TOWN_MOST_LOTS;
    int first = plan.x - wrap_int(plan.x + STRETCH / 2, STRETCH);
    for (int x = first; x < first + STRETCH; x++) {
        struct offset at = site_from_plan(job->site, x, plan.y);
        if (site_lot(job->site, at))
            least = min_float(least, job->to_water[rect_index(town_lots(job->site->town), at)]);
    }
    return (int)least / 2;
}

void terracing_lay_out(struct site *site)
{
    struct rect lots = town_lots(site->town);
    struct terracing job = {site,
                            .depth = site->place->kind == PLACE_TOWN ? TOWN_DEPTH : VILLAGE_DEPTH};
    struct offset at;
    for (int i = 0; i < TERRACES; i++)
        for (int step = 0; step < 2; step++)
            job.steps[i][step] = STEPS[i][step] + random_below(&site->random, STEP_PLAY + 1);
    RECT_EACH (at, lots)
        job.to_water[rect_index(lots, at)] = is_water(site, at) ? 0 : TOWN_MOST_LOTS;
    distance_spread(
        &(struct grid){.width = lots.width, .height = lots.height, .cells = job.to_water}, 1);
    measure_bands(&job);
    RECT_EACH (at, lots) {
        struct offset plan = site_to_plan(site, at);
        int terrace = job.terraces[band_of(&job, plan)];
        int beyond = max_int(max_int(abs(plan.x), abs(plan.y)) - site_core_lots(site), 0);
        site_grade(site, at)->terrace =
            (uint8_t)(terrace > 0 ? min_int(terrace, highest_terrace(&job, plan)) : 0);
        /* Past the core, the true ground takes over by two layers in three lots. */
        site_grade(site, at)->slack = (uint8_t)((2 * beyond + 1) / 3);
    }
}
