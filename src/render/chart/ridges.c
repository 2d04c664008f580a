/* Chooses where mountains and hills stand: on ridges, the largest first, clear of lines and names.
 */
#include "render/chart/parts.h"

#include "base/memory.h"

/* In units: a ridge is ground that stands over its surroundings, at these two blurs. */
static const double NEAR = 5, FAR = 22;

/* Mountains are on the highest share of the land, and hills on the next. Neither is lower than its
 * share of the world's range of heights. */
static const double MOUNTAIN_SHARE = 0.22, HILL_SHARE = 0.55, LOWEST_MOUNTAIN = 0.14,
                    LOWEST_HILL = 0.035, LEAST_MOUNTAIN_METRES = 160;

/* Half-widths, in units. */
static const double LEAST_MOUNTAIN = 32, MOUNTAIN_GROWTH = 44, SMALLEST = 21, LEAST_HILL = 15,
                    HILL_GROWTH = 7, PEAK_GROWTH = 1.15;

enum { STRIDE = 2 };

struct candidate {
    struct mountain mountain;
    double rank;
};

static int compare_candidates(const void *left, const void *right)
{
    const struct candidate *a = left, *b = right;
    return (a->rank < b->rank) - (a->rank > b->rank);
}

static int compare_bases(const void *left, const void *right)
{
    const struct mountain *a = left, *b = right;
    double order = a->at.y + 0.4 * a->height - b->at.y - 0.4 * b->height;
    order = order != 0 ? order : a->at.x - b->at.x;
    return (order > 0) - (order < 0);
}

static void gather(struct ridges *ridges, const struct sheet *sheet, const struct grid *near,
                   const struct grid *far)
{
    const struct traits *traits = sheet->scene->traits;
    double metres = (double)(traits_range(traits) * traits->unit_metres);
    double high = fmax(fmax(sheet_level_over(sheet, near, MOUNTAIN_SHARE), LOWEST_MOUNTAIN),
                       traits->is_in_metres ? LEAST_MOUNTAIN_METRES / metres : 0);
    double low = fmax(sheet_level_over(sheet, near, HILL_SHARE), LOWEST_HILL);
    double top = fmax(sheet_level_over(sheet, near, 0), high + 0.2), sharpest = 1e-4;
    for (int i = 0; i < grid_count(near); i += STRIDE * STRIDE + 1)
        sharpest = fmax(sharpest, (double)(near->cells[i] - far->cells[i]));
    struct offset cell;
    RECT_EACH (cell, ((struct rect){0, 0, near->width / STRIDE, near->height / STRIDE})) {
        struct vec2 at = {(STRIDE * cell.x + 0.5) * sheet->cell,
                          (STRIDE * cell.y + 0.5) * sheet->cell};
        int i = sheet_cell(sheet, at);
        double height = (double)near->cells[i], ridge = height - (double)far->cells[i];
        double lift = (height - high) / (top - high), sharpness = fmin(ridge / (0.4 * sharpest), 1);
        bool is_hill = lift < 0.02;
        if (!(sheet->flags[i] & ON_LAND) || height < low || sharpness < (is_hill ? 0.07 : 0) ||
            (is_hill && sheet->flags[i] & ON_WOOD))
            continue;
        double half =
            is_hill
                ? LEAST_HILL + HILL_GROWTH * fmin((height - low) / (high - low + 1e-9), 1)
                : (LEAST_MOUNTAIN + MOUNTAIN_GROWTH * pow(lift, 0.7)) * (0.62 + 0.38 * sharpness);
        double stretch = is_hill ? 0.55 : 1.02 + 0.14 * (double)sheet_noise(at, 3, 0);
        struct candidate candidate = {{at, half, half * stretch, is_hill, lift > 0.55},
                                      height + 2.5 * ridge + 1e-12 * i};
        buffer_add(&ridges->candidates, &candidate, sizeof candidate);
    }
}

bool ridges_find(struct ridges *ridges, struct sheet *sheet)
{
    struct grid near = {0}, far = {0};
    bool ok = sheet_blur(sheet, &sheet->fields[FIELD_HEIGHT], NEAR, &near) &&
              sheet_blur(sheet, &near, FAR, &far);
    if (ok)
        gather(ridges, sheet, &near, &far);
    if (ridges->candidates.length > 0)
        qsort(ridges->candidates.bytes, ridges->candidates.length / sizeof(struct candidate),
              sizeof(struct candidate), compare_candidates);
    grid_free(&near);
    grid_free(&far);
    return ok && buffer_check(&ridges->candidates, sheet->error);
}

/* A level slice of its body, from 0 at the summit to 1 at the base. */
static struct region slice_of(const struct mountain *mountain, double share, double thickness)
{
    double half = mountain->half_width * (0.14 + 0.9 * share);
    return (struct region){mountain->at.x - half, mountain->at.y + (share - 0.6) * mountain->height,
                           2 * half, thickness * mountain->height};
}

/* Whether any of it is on the flags `anywhere`, or its lower part on `below`. */
static bool lies_on(const struct sheet *sheet, const struct mountain *mountain, unsigned anywhere,
                    unsigned below)
{
    for (int i = 0; i < 5; i++)
        if (sheet_flags_in(sheet, slice_of(mountain, 0.19 * i, 0.19)) &
            (anywhere | (i > 1 ? below : 0)))
            return true;
    return false;
}

/* A summit may hide a stretch of river, as it would in a view. */
static bool is_clear(const struct sheet *sheet, const struct mountain *mountain)
{
    return !lies_on(sheet, mountain, ON_CLEARING | ON_COAST | ON_VOID | ON_ROAD, ON_RIVER);
}

static bool is_crowded(const struct sheet *sheet, const struct mountain *mountain)
{
    struct vec2 room = mountain->is_hill ? (struct vec2){1.1, 0.8} : (struct vec2){0.6, 0.42};
    int count;
    const struct mountain *others = sheet_mountains(sheet, &count);
    for (int i = count - 1; i >= 0; i--) {
        struct vec2 away = {(others[i].at.x - mountain->at.x) / room.x,
                            (others[i].at.y - mountain->at.y) / room.y};
        double reach = others[i].half_width + mountain->half_width;
        if (vec2_dot(away, away) < reach * reach)
            return true;
    }
    return false;
}

static void add_mountain(struct sheet *sheet, const struct mountain *mountain)
{
    buffer_add(&sheet->mountains, mountain, sizeof *mountain);
    for (int i = 0; i < 10; i++)
        sheet_mark_box(sheet, slice_of(mountain, 0.1 * i, 0.1),
                       mountain->is_hill ? ON_HILL : ON_MOUNTAIN);
}

/* A named peak always stands, as large as the ridge there allows. */
static void add_peak(const struct candidate *candidates, int count, struct sheet *sheet,
                     struct site *site)
{
    struct mountain peak = {site->at, LEAST_MOUNTAIN, .is_hill = false};
    for (int i = 0; i < count; i++) {
        struct vec2 away = vec2_along(candidates[i].mountain.at, site->at, -1);
        if (vec2_dot(away, away) < SMALLEST * SMALLEST) {
            peak.half_width = fmax(PEAK_GROWTH * candidates[i].mountain.half_width, LEAST_MOUNTAIN);
            peak.has_snow = candidates[i].mountain.has_snow;
            break;
        }
    }
    peak.height = PEAK_GROWTH * peak.half_width;
    while (peak.half_width > SMALLEST && lies_on(sheet, &peak, ON_COAST, ON_COAST)) {
        peak.half_width *= 0.9;
        peak.height *= 0.9;
    }
    add_mountain(sheet, &peak);
    site->box =
        (struct region){peak.at.x - 0.75 * peak.half_width, peak.at.y - 0.6 * peak.height - 2,
                        1.5 * peak.half_width, 0.95 * peak.height};
    sheet_mark_box(sheet, site->box, ON_RESERVED);
}

void ridges_site(const struct ridges *ridges, struct sheet *sheet)
{
    const struct candidate *candidates = (const void *)ridges->candidates.bytes;
    int count = (int)(ridges->candidates.length / sizeof *candidates), site_count;
    if (sheet->is_atlas)
        return;
    sheet->mountains.length = 0;
    for (int i = 0; i < grid_count(sheet->fields); i++)
        sheet->flags[i] &= (uint16_t) ~(ON_MOUNTAIN | ON_HILL);
    struct site *sites = sheet_sites(sheet, &site_count);
    for (int i = 0; i < site_count; i++)
        if (sites[i].place->kind == PLACE_PEAK)
            add_peak(candidates, count, sheet, &sites[i]);
    for (int i = 0; i < count; i++) {
        struct mountain mountain = candidates[i].mountain;
        if (sheet_flags(sheet, mountain.at) & (ON_LINES | ON_CLEARING | ON_HILL) ||
            is_crowded(sheet, &mountain))
            continue;
        bool fits = is_clear(sheet, &mountain);
        for (int tries = 0; !fits && tries < 2 && 0.8 * mountain.half_width > SMALLEST; tries++) {
            mountain.half_width *= 0.8;
            mountain.height *= 0.8;
            fits = is_clear(sheet, &mountain);
        }
        if (fits)
            add_mountain(sheet, &mountain);
    }
    if (sheet->mountains.length > 0)
        qsort(sheet->mountains.bytes, sheet->mountains.length / sizeof(struct mountain),
              sizeof(struct mountain), compare_bases);
}
