/* The step that squares off the shore: by broad water, each lot is all land or all water. */
#include "places/town/site.h"

/* The sea is squared in blocks of so many lots a side, or a slanting coast would be a saw. A tidal
 * pool of up to LARGEST_POOL lots is filled, as it would look like a tank. */
enum { COAST_LOTS = 2, LARGEST_POOL = 14 };

/* In metres from the sea's level: how deep the open sea is, and how high the tide reaches. */
static const float SEA_DEPTH = 0.3F, TIDE = 0.3F, POOL_BANK = 1.5F;

static float height_over_sea(const struct site *site, const struct lot *lot)
{
    return lot->height - world_traits(site->world)->sea_level;
}

static enum shore shore_of(struct site *site, struct offset at)
{
    struct rect lots = town_lots(site->town);
    struct rect block = {at.x - at.x % COAST_LOTS, at.y - at.y % COAST_LOTS, COAST_LOTS,
                         COAST_LOTS};
    bool is_by_broad_water = false, is_by_sea = false;
    struct offset near;
    RECT_EACH (near, rect_overlap(rect_grown(block, 1), lots)) {
        const struct lot *lot = site_lot(site, near);
        is_by_broad_water |= lot->wetness == 1;
        is_by_sea |= lot->wetness == 1 && height_over_sea(site, lot) < -SEA_DEPTH;
    }
    if (!is_by_broad_water)
        return SHORE_NONE;
    if (!is_by_sea)
        return site_lot(site, at)->wetness < 0.5F                  ? SHORE_LAND
               : height_over_sea(site, site_lot(site, at)) <= TIDE ? SHORE_SEA
                                                                   : SHORE_FRESH_WATER;
    float excess = 0;
    RECT_EACH (near, rect_overlap(block, lots))
        excess += site_lot(site, near)->wetness - 0.5F;
    return excess > 0 ? SHORE_SEA : SHORE_LAND;
}

static bool is_wet(struct site *site, struct offset at)
{
    enum shore shore = (enum shore)site_grade(site, at)->shore;
    return shore > SHORE_LAND || (shore == SHORE_NONE && site_lot(site, at)->wetness > 0);
}

/* Floods the water that `start` is in, marking it in `is_seen`, and fills it if it is a pool. */
static void fill_pool(struct site *site, struct offset start, bool *is_seen)
{
    struct rect lots = town_lots(site->town);
    struct offset found[SITE_MOST_LOTS];
    int count = 0;
    bool is_pool = true;
    found[count++] = start;
    is_seen[rect_index(lots, start)] = true;
    for (int i = 0; i < count; i++) {
        is_pool &= height_over_sea(site, site_lot(site, found[i])) < POOL_BANK;
        for (enum side side = 0; side < SIDE_COUNT; side++) {
            struct offset next = side_neighbour(found[i], side);
            is_pool &= site_lot(site, next) != NULL;
            if (site_lot(site, next) && !is_seen[rect_index(lots, next)] && is_wet(site, next)) {
                is_seen[rect_index(lots, next)] = true;
                found[count++] = next;
            }
        }
    }
    for (int i = 0; is_pool && count <= LARGEST_POOL && i < count; i++)
        site_grade(site, found[i])->shore = SHORE_LAND;
}

void shoreline_lay_out(struct site *site)
{
    struct rect lots = town_lots(site->town);
    bool is_seen[SITE_MOST_LOTS] = {0};
    struct offset at;
    RECT_EACH (at, lots)
        site_grade(site, at)->shore = (uint8_t)shore_of(site, at);
    RECT_EACH (at, lots)
        if (!is_seen[rect_index(lots, at)] && is_wet(site, at))
            fill_pool(site, at, is_seen);
    RECT_EACH (at, lots) {
        struct lot *lot = site_lot(site, at);
        if (site_is_afloat(site, at))
            lot->ground = GROUND_OPEN_WATER;
        else if (site_grade(site, at)->shore == SHORE_LAND && lot->ground >= GROUND_BANK)
            lot->ground = GROUND_BEACH;
    }
}
