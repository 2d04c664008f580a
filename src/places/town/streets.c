/* The steps that cross two main streets at the square, and branch others off them. All run with the
 * compass. */
#include "base/memory.h"
#include "places/town/site.h"

#include <stdlib.h>

/* In lots. */
enum { SHORTEST = 3, LONGEST = 8, SHORE_REACH = 2 };

static const int STAGGERS[] = {0, 0, 0, -1, 1};

static const float STREETS_PER_LOT_OF_RADIUS = 1, FEWER_STREETS = 5;

/* What a street is worth: for each of its lots, and more by the shore; for each lot that it starts
 * from the middle; for joining another; and by chance. */
static const struct {
    float lot, shore, outward, joining, chance;
} WORTH = {0.5F, 0.35F, -0.8F, 1, 2};

struct street {
    struct offset from;
    enum side side;
    int length;
    float worth;
};

static struct offset beside(struct offset at, enum side side, int lots)
{
    struct offset step = side_neighbour((struct offset){0, 0}, side_turned(side));
    return offset_by(at, lots * step.x, lots * step.y);
}

static bool has_street(struct site *site, struct offset at)
{
    return site_lot(site, at) && site_lot(site, at)->has_street;
}

static bool is_by_shore(struct site *site, struct offset at, enum side side)
{
    const struct lot *left = site_lot(site, beside(at, side, -SHORE_REACH)),
                     *right = site_lot(site, beside(at, side, SHORE_REACH));
    return (left && left->ground >= GROUND_BANK) || (right && right->ground >= GROUND_BANK);
}

/* As far as the ground lets it, with room for houses between it and the streets to either side. It
 * may cross a stream, but not end in one. */
static struct street longest_street(struct site *site, struct offset from, enum side side, int most)
{
    struct street best = {from, .side = side};
    struct offset at = from;
    float worth = WORTH.outward * site_distance_out(site, from);
    for (int length = 1, wet = 0; length <= most && wet <= 2; length++) {
        at = side_neighbour(at, side);
        if (has_street(site, at))
            return (struct street){from, side, length, worth + WORTH.joining};
        if (!site_is_free(site, at, GROUND_STREAM) || site_distance_out(site, at) > site->radius)
            break;
        bool is_ending = has_street(site, side_neighbour(at, side));
        for (int away = -2; away <= 2; away++)
            if (!is_ending && (length > 1 || away * away == 1) &&
                has_street(site, beside(at, side, away)))
                return best;
        worth += WORTH.lot + (is_by_shore(site, at, side) ? WORTH.shore : 0);
        wet += site_lot(site, at)->ground == GROUND_STREAM;
        if (site_lot(site, at)->ground < GROUND_STREAM)
            best = (struct street){from, side, length, worth};
    }
    return best;
}

static struct street best_street(struct site *site)
{
    struct street best = {.worth = -INFINITY};
    int most = SHORTEST + 1 + random_below(&site->random, LONGEST - SHORTEST);
    for (const struct offset *at = site->outward; site_distance_out(site, *at) < site->radius;
         at++) {
        const struct lot *lot = site_lot(site, *at);
        for (enum side side = 0;
             lot->has_street && lot->ground < GROUND_STREAM && side < SIDE_COUNT; side++) {
            struct street street = longest_street(site, *at, side, most);
            street.worth += WORTH.chance * random_unit(&site->random);
            best = street.length >= SHORTEST && street.worth > best.worth ? street : best;
        }
    }
    return best;
}

/* How many lots a main street runs from lot `x` along the front, a step of the plan at a time. It
 * may cross a stream, but not end in one, nor run along the water's edge. */
static int main_length(struct site *site, int x, struct offset step, int most)
{
    int length = 0;
    for (int i = 1; i <= most; i++) {
        const struct lot *lot = site_lot(site, site_from_plan(site, x + i * step.x, i * step.y));
        if (!lot || lot->ground > GROUND_STREAM ||
            (step.x != 0 && site_is_afloat(site, site_from_plan(site, x + i * step.x, 1))))
            break;
        length = lot->ground < GROUND_STREAM ? i : length;
    }
    return length;
}

void streets_lay_main(struct site *site)
{
    int most = (int)site->radius;
    int left = main_length(site, 0, (struct offset){-1, 0}, most - random_below(&site->random, 2)),
        right = main_length(site, 0, (struct offset){1, 0}, most);
    site_pave(site, site_from_plan(site, -left, 0), site_from_plan(site, right, 0));
    if (!town_has_harbour(site->town))
        site_pave(
            site, site->square,
            site_from_plan(site, 0, main_length(site, 0, (struct offset){0, 1}, most / 2 + 1)));

    /* The street up the terraces need not line up with the one to the pier. */
    int x = clamp_int(STAGGERS[random_below(&site->random, COUNT_OF(STAGGERS))], -left, right);
    x = site->back_street = site->brook != 0 && abs(x - site->brook) < 2 ? 0 : x;
    int back =
        main_length(site, x, (struct offset){0, -1}, most / 2 + random_below(&site->random, 2));
    site_pave(site, site_from_plan(site, x, 0), site_from_plan(site, x, -back));
}

void streets_lay_out(struct site *site)
{
    for (int left = (int)(STREETS_PER_LOT_OF_RADIUS * site->radius - FEWER_STREETS); left > 0;
         left--) {
        struct street street = best_street(site);
        if (street.length == 0)
            return;
        struct offset last = street.from;
        for (int i = 0; i < street.length; i++)
            last = side_neighbour(last, street.side);
        site_pave(site, street.from, last);
    }
}
