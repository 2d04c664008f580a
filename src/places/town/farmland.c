/* The step that fills the land round the houses with gardens, fields and meadows. */
#include "base/memory.h"
#include "places/town/site.h"

#include <stdlib.h>

/* The share of the free lots among the houses that have a tree, and of those further out. */
static const float GARDEN_CHANCE = 0.5F, LONE_TREE_CHANCE = 0.12F;
/* The share of the radius at which the wood starts. */
static const float WOODLOT = 0.3F;
/* Each free lot has this chance to be a field's corner. */
static const float FIELD_CHANCE = 0.36F;
/* In lots from the square. */
static const float NEAREST_FIELD = 4.2F;
/* The meadow's edge wanders inward by up to this share of its radius. */
static const float RAGGEDNESS = 0.28F;

enum { FIELDS_PER_HAYSTACK = 5, PLOTS = 3 };

static float meadow_radius(const struct site *site, struct offset at, float phase)
{
    float east = (float)at.x / (float)site->town->lots,
          south = (float)at.y / (float)site->town->lots;
    float wave = sine_of_turns(2.3F * east + phase) * sine_of_turns(1.9F * south + 3 * phase);
    return (float)site->town->lots / 2 * (1 - RAGGEDNESS * (wave + 1) / 2);
}

/* A wood shelters the side that is away from the front. */
static bool is_woodlot(const struct site *site, struct offset at)
{
    float behind = (float)-site_to_plan(site, at).y;
    return behind > WOODLOT * site->radius && site_distance_out(site, at) < 2 * behind &&
           site_distance_out(site, at) < site->radius + 2;
}

static enum land_use draw_crop(struct site *site, enum land_use speciality)
{
    static const enum land_use CROPS[] = {LAND_WHEAT,  LAND_WHEAT,  LAND_WHEAT,   LAND_WHEAT,
                                          LAND_GREENS, LAND_GREENS, LAND_PLOUGHED};
    int index = random_below(&site->random, COUNT_OF(CROPS) + 1);
    return index < COUNT_OF(CROPS) ? CROPS[index] : speciality;
}

/* A field is on one terrace, and off the beach. Two of one crop would run together. */
static bool sow(struct site *site, struct rect field, enum land_use crop)
{
    struct offset at;
    RECT_EACH (at, rect_grown(field, 1))
        if (rect_contains(field, at.x, at.y) ? !site_is_free(site, at, GROUND_FERTILE)
                                             : town_use_of(site->town, at) == crop)
            return false;
    RECT_EACH (at, field)
        if (site_is_afloat(site, side_neighbour(at, site->town->front)) ||
            site_grade(site, at)->terrace !=
                site_grade(site, (struct offset){field.x, field.y})->terrace)
            return false;
    RECT_EACH (at, field)
        site_use(site, at, crop);
    return true;
}

/* A few lie side by side along the main street, across the brook if there is one. */
void farmland_lay_plots(struct site *site)
{
    static const enum land_use CROPS[] = {LAND_WHEAT, LAND_GREENS,   LAND_PLOUGHED,
                                          LAND_WHEAT, LAND_LAVENDER, LAND_GREENS};
    int way = site->brook < 0 ? -1 : 1,
        first = max_int(abs(site->brook), (int)(site->radius / 2)) + 1;
    int crop = random_below(&site->random, 4) == 0 ? COUNT_OF(CROPS) / 2 : 0;
    for (int i = 0; i < PLOTS; i++) {
        int x = way * (first + i / 2 * 2 + i % 2), y = i % 2 ? 1 : -1;
        struct offset near = site_from_plan(site, x, y), far = site_from_plan(site, x + way, y);
        crop += sow(site,
                    (struct rect){min_int(near.x, far.x), min_int(near.y, far.y),
                                  abs(far.x - near.x) + 1, abs(far.y - near.y) + 1},
                    CROPS[crop % COUNT_OF(CROPS)]);
    }
}

static void lay_fields(struct site *site, float phase)
{
    enum land_use speciality =
        LAND_WHEAT + (unsigned)random_below(&site->random, LAND_USE_COUNT - LAND_WHEAT);
    bool has_mill = false;
    for (int i = 0, fields = 0; i < rect_count(town_lots(site->town)); i++) {
        struct offset at = site->outward[i];
        float out = site_distance_out(site, at);
        if (!site_is_free(site, at, GROUND_FERTILE) || is_woodlot(site, at) ||
            out < NEAREST_FIELD || (site_grade(site, at)->terrace > 0 && out < site->radius + 2) ||
            out + 2 > meadow_radius(site, at, phase) || random_unit(&site->random) >= FIELD_CHANCE)
            continue;
        /* Those among the houses are plots and strips. */
        bool is_outside = out > site->radius;
        int length = 2 + (is_outside && random_below(&site->random, 2)),
            width = 1 + (out > site->radius + 2);
        struct rect field = random_below(&site->random, 2)
                                ? (struct rect){at.x, at.y, length, width}
                                : (struct rect){at.x, at.y, width, length};
        enum land_use crop = draw_crop(site, speciality);
        if (!sow(site, field, crop) || crop != LAND_WHEAT || out < site->radius / 2)
            continue;
        struct offset beside = side_neighbour(at, SIDE_NORTH);
        struct position place = town_lot_middle(site->town, beside);
        if (!has_mill && out > site->radius + 2 && site_is_free(site, beside, GROUND_FERTILE))
            has_mill = site_build(site, BUILDING_WINDMILL, place, site->town->front);
        else if (++fields % FIELDS_PER_HAYSTACK == 1 && site_is_free(site, beside, GROUND_FERTILE))
            site_build(site, BUILDING_HAYSTACK, place, SIDE_SOUTH);
    }
}

/* Whether a tree on a lot would stand before a terrace's wall, the brook or a field. */
static bool would_hide(struct site *site, struct offset at)
{
    struct offset plan = site_to_plan(site, at), behind = site_from_plan(site, plan.x, plan.y - 1),
                  left = site_from_plan(site, plan.x - 1, plan.y);
    if (!site_lot(site, behind) || !site_lot(site, left))
        return false;
    return (site_grade(site, behind)->terrace > site_grade(site, at)->terrace && plan.y > -3) ||
           site_lot(site, left)->has_brook || land_is_field(town_use_of(site->town, behind)) ||
           land_is_field(town_use_of(site->town, left));
}

void farmland_lay_out(struct site *site)
{
    float phase = random_unit(&site->random);
    struct offset at;
    lay_fields(site, phase);
    RECT_EACH (at, town_lots(site->town)) {
        float out = site_distance_out(site, at);
        if (town_use_of(site->town, at) != LAND_WILD || out > meadow_radius(site, at, phase))
            continue;
        bool is_beach = site_lot(site, at)->ground == GROUND_BEACH;
        float chance = is_woodlot(site, at)  ? 1
                       : out >= site->radius ? LONE_TREE_CHANCE
                       : is_beach            ? GARDEN_CHANCE / 2
                                             : GARDEN_CHANCE;
        bool has_tree = (is_beach || site_is_free(site, at, GROUND_FERTILE)) &&
                        !would_hide(site, at) && random_unit(&site->random) < chance;
        site_use(site, at, has_tree ? LAND_GARDEN : LAND_MEADOW);
    }
}
