#include "flight/sights.h"

#include "base/random.h"

enum { SURVEY_SIDE = 128, RAY_STEPS = 64, FIRST_VIEW_TRIES = 24, RING_POINTS = 12 };

static const float SECONDS_PER_STOP = 4.5F;
/* In sides of the world. */
static const float NEAREST_STOP = 0.25F, FIRST_VIEW_NEAREST = 0.33F, FURTHEST_STOP = 0.62F,
                   OFFING = 0.1F, TOUR_CLEARANCE = 0.028F;
static const float FIRST_VIEW_STEP_BACK = 0.11F, FIRST_VIEW_CLEARANCE = 0.04F;
static const float SEA_VIEW_HEIGHT = 0.5F, LAND_VIEW_HEIGHT = 0.8F; /* as shares of the summit */
static const float HEADLAND_RADIUS = 0.03F, LANDMARK_SPACING = 0.12F;
static const float BROADSIDE = 0.31F; /* turns from facing the viewer */
/* The first view likes to face this way, which puts the afternoon sun on its left. */
static const float BEST_HEADING = 55;

struct survey {
    struct grid heights; /* 0 at sea */
    struct size world;
    float side;
    bool has_sea;
    uint32_t key;
};

static float height_at(const struct survey *survey, struct vec3 at)
{
    const struct grid *grid = &survey->heights;
    return grid_at(grid, (int)floorf(at.x / (float)survey->world.width * (float)grid->width),
                   (int)floorf(at.y / (float)survey->world.height * (float)grid->height));
}

static struct vec3 place_of(const struct survey *survey, int cell)
{
    const struct grid *grid = &survey->heights;
    int row = cell / grid->width;
    return (struct vec3){
        ((float)(cell % grid->width) + 0.5F) * (float)survey->world.width / (float)grid->width,
        ((float)row + 0.5F) * (float)survey->world.height / (float)grid->height, grid->cells[cell]};
}

static struct vec3 around(const struct survey *survey, struct vec3 centre, float degrees,
                          float distance)
{
    struct vec3 at = vec3_along(centre, vec3_heading(degrees), distance * survey->side);
    at.z = height_at(survey, at);
    return at;
}

/* How far the ground rises over the line between two points, at most. */
static float obstruction(const struct survey *survey, struct vec3 from, struct vec3 to)
{
    float most = 0;
    for (int i = 0; i < RAY_STEPS * 9 / 10; i++) {
        struct vec3 at = vec3_along(from, vec3_subtract(to, from), (float)i / RAY_STEPS);
        most = greater(most, height_at(survey, at) - at.z);
    }
    return most;
}

/* Just off the furthest coast that way, or without a sea on the lowest ground. */
static struct vec3 vantage(const struct survey *survey, struct vec3 peak, float degrees,
                           float nearest)
{
    float best = nearest;
    for (int i = 0; i <= RAY_STEPS; i++) {
        float distance =
            mix(nearest, FURTHEST_STOP - (survey->has_sea ? OFFING : 0.2F), (float)i / RAY_STEPS);
        float height = around(survey, peak, degrees, distance - (survey->has_sea ? OFFING : 0)).z;
        if (survey->has_sea ? height > 0 : height < around(survey, peak, degrees, best).z)
            best = distance;
    }
    return around(survey, peak, degrees, best);
}

static float outside_by(const struct survey *survey, struct vec3 at)
{
    return greater(greater(greater(-at.x, at.x - (float)survey->world.width),
                           greater(-at.y, at.y - (float)survey->world.height)),
                   0);
}

static float choose_first_view(struct sights *sights, const struct survey *survey)
{
    struct vec3 peak = sights->peak;
    float best = -INFINITY;
    float chosen = 0;
    for (int i = 0; i < FIRST_VIEW_TRIES; i++) {
        float degrees = 360.F * (float)i / FIRST_VIEW_TRIES;
        struct vec3 eye = vantage(survey, peak, degrees, FIRST_VIEW_NEAREST);
        eye = vec3_along(eye, vec3_heading(degrees),
                         survey->has_sea ? FIRST_VIEW_STEP_BACK * survey->side : 0);
        float ground = height_at(survey, eye);
        eye.z = greater((survey->has_sea ? SEA_VIEW_HEIGHT : LAND_VIEW_HEIGHT) * peak.z,
                        ground + FIRST_VIEW_CLEARANCE * survey->side);
        float flaws = 6 * obstruction(survey, eye, peak) + 2 * ground +
                      (survey->has_sea ? 0 : 3 * outside_by(survey, eye)) +
                      0.1F * vec3_length(vec3_subtract(eye, peak));
        float score =
            0.03F * cosine_of_turns((degrees + 180 - BEST_HEADING) / 360) - flaws / survey->side;
        if (score > best) {
            best = score;
            chosen = degrees;
            sights->stops[0] =
                (struct viewpoint){eye, {peak.x, peak.y, eye.z - 0.05F * survey->side}};
        }
    }
    return chosen;
}

/* Round the summit: along the coast, and at every few stops inland, where the ground is lowest. */
static void plan_tour(struct sights *sights, const struct survey *survey, float start)
{
    struct viewpoint *stops = sights->stops;
    for (int i = 1; i < TOUR_STOPS; i++) {
        float degrees = start + 360.F * (float)i / TOUR_STOPS;
        struct vec3 coast = vantage(survey, sights->peak, degrees, NEAREST_STOP);
        float distance =
            length_of(coast.x - sights->peak.x, coast.y - sights->peak.y) / survey->side;
        struct vec3 inland =
            around(survey, sights->peak, degrees, greater(0.6F * distance, NEAREST_STOP * 0.8F));
        stops[i].eye = i % 6 >= 3 && inland.z < 0.25F * sights->peak.z ? inland : coast;
        stops[i].eye.z += TOUR_CLEARANCE * survey->side;
    }
    for (int i = 1; i < TOUR_STOPS; i++) {
        struct vec3 *eye = &stops[i].eye;
        eye->z += greater(obstruction(survey, *eye, stops[(i + 1) % TOUR_STOPS].eye),
                          obstruction(survey, *eye, stops[i - 1].eye));
    }
    for (int i = 1; i < TOUR_STOPS; i++) {
        stops[i].target = vec3_scale(vec3_add(stops[(i + 2) % TOUR_STOPS].eye, sights->peak), 0.5F);
        stops[i].target.z = stops[i].eye.z - 0.01F * survey->side;
    }
}

static float sea_around(const struct survey *survey, struct vec3 at, float radius)
{
    float share = 0;
    for (int i = 0; i < RING_POINTS; i++)
        share += around(survey, at, 360.F * (float)i / RING_POINTS, radius).z <= 0
                     ? 1.F / RING_POINTS
                     : 0;
    return share;
}

/* Positive where the ground suits. */
static float suitability(const struct sights *sights, const struct survey *survey, enum site site,
                         struct vec3 at)
{
    struct viewpoint first = sights->stops[0];
    struct vec3 ahead =
        vec3_unit((struct vec3){first.target.x - first.eye.x, first.target.y - first.eye.y, 0});
    struct vec3 in_view =
        vec3_add(vec3_along(first.eye, ahead, 2.9F * first.eye.z),
                 vec3_scale((struct vec3){-ahead.y, ahead.x, 0}, 0.6F * first.eye.z));
    float nearness = 1 / (1 + length_of(at.x - in_view.x, at.y - in_view.y) / survey->side);
    float height = at.z / greater(sights->peak.z, 1e-6F);
    if (site == SITE_OFFSHORE)
        return at.z <= 0 && sea_around(survey, at, HEADLAND_RADIUS / 2) > 0.99F ? nearness : 0;
    if (site == SITE_HEADLAND)
        return at.z > 0 && height < 0.1F
                   ? (sea_around(survey, at, HEADLAND_RADIUS) - 0.3F) * nearness
                   : 0;
    if (survey->has_sea)
        return at.z > 0 && height < 0.03F ? sea_around(survey, at, HEADLAND_RADIUS / 3) * nearness
                                          : 0;
    return height < 0.45F ? height * nearness : 0;
}

static struct viewpoint close_up(const struct survey *survey, const struct object *object)
{
    const float distance = 3.6F;
    float size = object->model->size;
    struct viewpoint view = {.eye.z = INFINITY, .target = object->foot};
    view.target.z += MODEL_MIDDLE * size * survey->side;
    /* From the lowest ground around; among equals, with the sun behind the camera. */
    for (int i = 0; i < RING_POINTS; i++) {
        struct vec3 eye =
            around(survey, object->foot, 270 - 360.F * (float)i / RING_POINTS, distance * size);
        eye.z = greater(eye.z, object->foot.z) + size * survey->side;
        eye.z += obstruction(survey, eye, view.target);
        view.eye = eye.z < view.eye.z ? eye : view.eye;
    }
    return view;
}

static void place_object(struct sights *sights, const struct survey *survey,
                         const struct scene *scene, const struct model *model)
{
    struct object object = {model, .turns = 0};
    float best = 0;
    for (int cell = 0; cell < grid_count(&survey->heights); cell++) {
        struct vec3 at = place_of(survey, cell);
        float score = suitability(sights, survey, model->site, at) *
                      (1 + 0.004F * random_first(random_point(random_column(cell), survey->key)));
        for (int i = 0; score > best && i < sights->object_count; i++)
            score *= vec3_length(vec3_subtract(at, sights->objects[i].foot)) >
                             LANDMARK_SPACING * survey->side / (i ? 1.F : 4.F)
                         ? 1.F
                         : 0.F;
        object.foot = score > best ? at : object.foot;
        best = greater(score, best);
    }
    if (best <= 0)
        return;
    float ground = patch_spot(scene->world, (double)object.foot.x, (double)object.foot.y,
                              (double)survey->side / 1024)
                       .height;
    object.foot.z = greater(ground - world_floor(scene->world), 0) * shot_lift(scene);
    sights->close_ups[sights->object_count] = close_up(survey, &object);
    struct viewpoint view =
        model->site == SITE_OFFSHORE ? sights->stops[0] : sights->close_ups[sights->object_count];
    object.turns =
        atan2f(view.eye.y - object.foot.y, view.eye.x - object.foot.x) / (2 * (float)M_PI) +
        BROADSIDE;
    sights->objects[sights->object_count++] = object;
}

bool sights_find(struct sights *sights, const struct scene *scene, struct error *error)
{
    const struct world *world = scene->world;
    struct survey survey = {.world = world->size,
                            .side = (float)size_longer_side(world->size),
                            .has_sea = world_has_sea(world),
                            .key = (uint32_t)random_fork_named(world->recipe.seed, "sights")};
    if (!pyramid_copy(world->heights, size_within(grid_size(world->heights->levels), SURVEY_SIDE),
                      world_floor(world), &survey.heights, error))
        return false;
    *sights = (struct sights){.peak.z = -1};
    float lift = shot_lift(scene);
    float best = -INFINITY;
    for (int cell = 0; cell < grid_count(&survey.heights); cell++) {
        survey.heights.cells[cell] =
            greater(survey.heights.cells[cell] - world_floor(world), 0) * lift;
        /* Of nearly equal peaks, the one nearest the middle. */
        struct vec3 at = place_of(&survey, cell);
        float score = (at.z + 1e-3F) * (1 - length_of(at.x / (float)world->size.width - 0.5F,
                                                      at.y / (float)world->size.height - 0.5F));
        sights->peak = score > best ? at : sights->peak;
        best = greater(score, best);
    }
    plan_tour(sights, &survey, choose_first_view(sights, &survey));
    for (int i = 0; i < MODEL_COUNT && !world_is_survey(world); i++)
        place_object(sights, &survey, scene, &MODELS[i]);
    grid_free(&survey.heights);
    return true;
}

/* Catmull-Rom, between the middle two. */
static struct vec3 curve(struct vec3 a, struct vec3 b, struct vec3 c, struct vec3 d, float t)
{
    float u = 1 - t;
    struct vec3 point = vec3_along(b, vec3_subtract(c, b), ease(t));
    return vec3_along(vec3_along(point, vec3_subtract(c, a), t * u * u / 2), vec3_subtract(b, d),
                      t * t * u / 2);
}

struct viewpoint sights_tour(const struct sights *sights, float time)
{
    const struct viewpoint *near[4];
    for (int i = 0; i < 4; i++)
        near[i] =
            &sights->stops[wrap_int((int)floorf(time / SECONDS_PER_STOP) + i - 1, TOUR_STOPS)];
    float t = fraction_of(time / SECONDS_PER_STOP);
    return (struct viewpoint){
        curve(near[0]->eye, near[1]->eye, near[2]->eye, near[3]->eye, t),
        curve(near[0]->target, near[1]->target, near[2]->target, near[3]->target, t)};
}
