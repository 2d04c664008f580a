#include "render/chart/layout.h"

#include "terrain/patch.h"

/* In units: the side of a square page, from its edge to the map and to the border's outer line, the
 * sea round an island, and that round the title. */
static const double PAGE = 2000, BORDER = 74, OUTER_LINE = 40, SEA_ROOM = 85, TITLE_ROOM = 30;

/* An island shrinks by steps, until a corner is free for the title. */
static const double SHRINKING = 1.035;
enum { MOST_SHRINKINGS = 4 };

/* A world that is so much more oblong than the frame is shown whole, on bare paper. */
static const double MOST_CROPPING = 1.75;

struct framing {
    struct position middle;
    double metres; /* in a unit */
};

double layout_scale(const struct chart_request *request)
{
    return sqrt((double)request->pixels.width * request->pixels.height) / PAGE;
}

struct region layout_map(const struct chart_request *request)
{
    double scale = layout_scale(request);
    return region_grown(
        (struct region){0, 0, request->pixels.width / scale, request->pixels.height / scale},
        -BORDER - fmax(request->margin / scale - OUTER_LINE, 0));
}

static bool holds_island(const struct scene *scene, struct region region)
{
    struct region land = scene->overview.land,
                  inner = region_grown(land, -scene->traits->cell_size);
    return scene->overview.is_seabound && !scene->traits->is_dem && !scene->traits->wraps &&
           inner.width > 0 && inner.height > 0 && region_contains(region, inner.x, inner.y) &&
           region_contains(region, inner.x + inner.width, inner.y + inner.height);
}

/* `corner` points from the middle of the map. */
static bool is_corner_free(const struct scene *scene, struct region map, struct framing framing,
                           struct vec2 corner)
{
    const struct rect samples = {0, 0, 12, 6};
    struct vec2 box = {CARTOUCHE.x + CARTOUCHE_INSET + TITLE_ROOM,
                       CARTOUCHE.y + CARTOUCHE_INSET + TITLE_ROOM};
    struct offset sample;
    RECT_EACH (sample, samples) {
        struct vec2 away = {
            corner.x * (map.width / 2 - box.x * (1 - (double)sample.x / samples.width)),
            corner.y * (map.height / 2 - box.y * (1 - (double)sample.y / samples.height))};
        struct spot spot =
            patch_spot(scene->world, position_along(framing.middle, away, framing.metres),
                       scene->traits->cell_size);
        if (!spot.is_absent && spot.height > scene->traits->sea_level)
            return false;
    }
    return true;
}

static struct framing frame_island(const struct scene *scene, struct region map)
{
    struct region land = scene->overview.land, room = region_grown(map, -SEA_ROOM);
    struct framing fullest = {region_middle(land),
                              fmax(land.width / room.width, land.height / room.height)};
    for (int step = 0; step <= MOST_SHRINKINGS; step++) {
        double metres = fullest.metres * pow(SHRINKING, step);
        struct vec2 slack = {room.width * metres - land.width, room.height * metres - land.height};
        /* First with the island in the middle, and then moved away from the corner. */
        for (int i = 0; i < 8; i++) {
            struct vec2 corner = {i & 1 ? -1 : 1, i & 2 ? -1 : 1};
            struct framing framing = {
                position_along(fullest.middle,
                               (struct vec2){corner.x * slack.x, corner.y * slack.y},
                               i & 4 ? 0.45 : 0),
                metres};
            if (is_corner_free(scene, map, framing, corner))
                return framing;
        }
    }
    return fullest;
}

static struct framing frame_region(const struct scene *scene, struct region map,
                                   struct region region)
{
    const struct traits *traits = scene->traits;
    struct region bounds = traits->bounds;
    double metres = fmax(region.width / map.width, region.height / map.height);
    struct position middle = region_middle(region);
    if (!traits->wraps && (traits->is_dem || !scene->overview.is_seabound)) {
        double cropped = fmin(bounds.width / map.width, bounds.height / map.height);
        metres = metres < MOST_CROPPING * cropped ? fmin(metres, cropped) : metres;
        struct vec2 half = {fmin(metres * map.width, bounds.width) / 2,
                            fmin(metres * map.height, bounds.height) / 2};
        middle = (struct position){clamp_double(middle.x, half.x, bounds.width - half.x),
                                   clamp_double(middle.y, half.y, bounds.height - half.y)};
    }
    return (struct framing){middle, metres};
}

struct window chart_frame(const struct scene *scene, const struct chart_request *request)
{
    struct region map = layout_map(request);
    struct framing framing = holds_island(scene, request->region)
                                 ? frame_island(scene, map)
                                 : frame_region(scene, map, request->region);
    double step = framing.metres / layout_scale(request);
    struct size size = request->pixels;
    return (struct window){{framing.middle.x - step * size.width / 2, step, 0, size.width},
                           {framing.middle.y - step * size.height / 2, step, 0, size.height}};
}
