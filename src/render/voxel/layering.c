#include "render/voxel/layering.h"

/* The mean step in height between neighbours, in cubes, at each of the zooms below. From afar it is
 * as steep as stays readable; up close it leaves wide terraces. */
static const float FAR_STEP = 0.34F, MIDDLE_STEP = 0.26F, NEAR_STEP = 0.23F;
static const float FAR_ZOOM = 2, MIDDLE_ZOOM = 3.5F, NEAR_ZOOM = 90;

/* Where voxels are as small as houses, the step is this share of that, to leave room for them. It
 * starts to lessen at the larger of these two sizes, in metres. */
static const float INTIMATE_SHARE = 0.42F, INTIMATE_SPACING = 10, DISTANT_SPACING = 30;

/* There the flattest coast still has a few terraces: so many more, up to this height in metres. */
static const float SHORE_LAYERS = 1.5F, SHORE_HEIGHT = 7;

/* The summit's height as a share of the picture's: at least LOWEST_SUMMIT from FILLING_ZOOM on, and
 * at most HIGHEST_SUMMIT up to FAR_ZOOM. */
static const float LOWEST_SUMMIT = 0.22F, HIGHEST_SUMMIT = 0.3F, FILLING_ZOOM = 1.4F;
static const float FEWEST_LAYERS = 3.4F;

/* A lone cone hides little, so from afar it can be taller. */
static const float VOLCANO_STRETCH = 1.25F;

/* A walk is all spikes, which hide each other unless they are kept low. */
static const float WALK_SUMMIT = 0.15F, FEWEST_WALK_LAYERS = 3;

/* From afar, an inland range's heights are scaled by a factor that runs from VALLEY_STRETCH at the
 * bottom to SUMMIT_STRETCH at the top. */
static const float VALLEY_STRETCH = 0.75F, SUMMIT_STRETCH = 1.9F;

/* From afar each of an island's terraces has the same share of the area of the one below, down to
 * SUMMIT_VOXELS at the top. That gives broad lowlands and pointed peaks, however steep it is. The
 * rest of its height, TRUE_PROFILE, keeps the true proportions. */
static const float SUMMIT_VOXELS = 1.2F, LEAST_SUMMIT_SHARE = 0.004F, MOST_SUMMIT_SHARE = 0.1F;
static const float TRUE_PROFILE = 0.15F, ISLAND_SUMMIT = 0.23F;

/* A layer takes the level of the ground at this share of the way up it. */
static const float TERRACE_SHARE = 0.1F;

/* Up close, steep belts are flattened and gentle ones stretched, by a factor within these
 * limits. */
static const float LEAST_STRETCH = 0.5F, MOST_STRETCH = 2;

static bool is_mountain_range(const struct scene *scene)
{
    const struct traits *traits = scene->traits;
    return traits->is_landscape && !traits_has_sea(traits) && !traits->is_dunes &&
           scene->overview.mean_height < traits_floor(traits) + traits_range(traits) / 2;
}

/* The share of all the layers that a belt takes. */
static float share_from_afar(const struct scene *scene, int belt, double spacing)
{
    float floor = overview_belt_floor(belt), ceiling = overview_belt_floor(belt + 1);
    if (is_mountain_range(scene))
        return (ceiling - floor) * mix(VALLEY_STRETCH, SUMMIT_STRETCH, (floor + ceiling) / 2);
    if (!scene_is_island(scene))
        return ceiling - floor;
    struct region bounds = scene->traits->bounds;
    float land = (float)(bounds.width * bounds.height / (spacing * spacing)) *
                 (1 - scene->overview.level_shares[0]);
    float summit = clamp(SUMMIT_VOXELS / max_float(land, 1), LEAST_SUMMIT_SHARE, MOST_SUMMIT_SHARE);
    const float *above = &scene->overview.hypsometry[belt];
    float halvings = rough_log2((above[0] + summit) / (above[1] + summit));
    return mix(max_float(halvings, 0) / rough_log2(1 + 1 / summit), ceiling - floor, TRUE_PROFILE);
}

struct layering layering_create(const struct scene *scene, struct layering_view view)
{
    const struct traits *traits = scene->traits;
    float highest = scene_is_island(scene) ? ISLAND_SUMMIT : HIGHEST_SUMMIT;
    float most = highest * view.picture * max_float(view.zoom / FAR_ZOOM, 1);
    if (traits->is_stepped) {
        float lift = max_float(most * WALK_SUMMIT / highest, FEWEST_WALK_LAYERS) /
                     (float)(traits->levels.count - 1);
        return (struct layering){.lift =
                                     (view.spacing > traits->cell_size ? min_float(lift, 1) : 1) *
                                     scene->look.exaggeration};
    }
    float nearness = smoothstep(rough_log2(FAR_ZOOM), rough_log2(NEAR_ZOOM), rough_log2(view.zoom));
    float step =
        mix(mix(FAR_STEP, MIDDLE_STEP, saturate((view.zoom - FAR_ZOOM) / (MIDDLE_ZOOM - FAR_ZOOM))),
            NEAR_STEP, nearness);
    float intimacy = traits->has_lowlands
                         ? smoothstep(DISTANT_SPACING, INTIMATE_SPACING, (float)view.spacing)
                         : 0;
    step *= mix(1, INTIMATE_SHARE, intimacy);
    float readable = view.cube * step / overview_step(&scene->overview, traits, view.spacing);
    float least = LOWEST_SUMMIT * view.picture * min_float(view.zoom / FILLING_ZOOM, 1);
    float layers =
        max_float(min_float(view.steepness * max_float(readable, least), most), FEWEST_LAYERS);
    layers *= traits->is_volcano ? mix(VOLCANO_STRETCH, 1, nearness) : 1;

    struct layering layering = {.shore = SHORE_LAYERS * intimacy * scene->look.exaggeration};
    for (int belt = 0; belt < OVERVIEW_BELTS; belt++) {
        float far = share_from_afar(scene, belt, view.spacing);
        float near = (overview_belt_floor(belt + 1) - overview_belt_floor(belt)) *
                     clamp(1 / scene->overview.steepness[belt], LEAST_STRETCH, MOST_STRETCH);
        layering.climbs[belt + 1] =
            layering.climbs[belt] + layers * mix(far, near, nearness) * scene->look.exaggeration;
    }
    return layering;
}

float layering_altitude(const struct layering *layering, const struct traits *traits, float height)
{
    if (traits->is_stepped)
        return layering->lift * height / traits->levels.floors[1];
    float share = saturate((height - traits_floor(traits)) / traits_range(traits));
    int belt = min_int((int)overview_belt_of(share), OVERVIEW_BELTS - 1);
    float floor = overview_belt_floor(belt);
    return 0.5F + layering->shore * saturate((height - traits_floor(traits)) / SHORE_HEIGHT) +
           mix(layering->climbs[belt], layering->climbs[belt + 1],
               (share - floor) / (overview_belt_floor(belt + 1) - floor));
}

int layering_top(const struct layering *layering, const struct traits *traits, float height)
{
    if (traits->is_stepped)
        return (int)ceilf((float)levels_find(&traits->levels, height) * layering->lift);
    return (int)(layering_altitude(layering, traits, height) + 0.5F);
}

int layering_level(const struct layering *layering, const struct scene *scene, int layer)
{
    const struct traits *traits = scene->traits;
    if (traits->is_stepped)
        return clamp_int((int)((float)layer / layering->lift), 1, traits->levels.count - 1);
    const float *climbs = layering->climbs;
    float climb = max_float((float)layer - 1 - layering->shore + TERRACE_SHARE, 0);
    int belt = 0;
    while (belt + 1 < OVERVIEW_BELTS && climbs[belt + 1] < climb)
        belt++;
    float share = mix(overview_belt_floor(belt), overview_belt_floor(belt + 1),
                      saturate((climb - climbs[belt]) / (climbs[belt + 1] - climbs[belt])));
    return max_int(
        levels_find(&traits->levels, traits_floor(traits) + share * traits_range(traits)),
        scene->has_shore);
}
