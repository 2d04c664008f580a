#include "flight/survey.h"

/* A line of sight is not followed to its end, where the target's own slope would block it. */
enum { SURVEY_SIDE = 128, LINE_STEPS = 64, STEPS_FOLLOWED = 57 };

static const float VOID_HEIGHT = 0.9F; /* as a share of the range */

struct vec3 survey_place(const struct survey *survey, int cell)
{
    const struct grid *grid = &survey->heights;
    struct size world = survey->scene->world->size;
    int row = cell / grid->width;
    return (struct vec3){
        ((float)(cell % grid->width) + 0.5F) * (float)world.width / (float)grid->width,
        ((float)row + 0.5F) * (float)world.height / (float)grid->height, grid->cells[cell]};
}

float survey_distance_outside(const struct survey *survey, struct vec3 at)
{
    struct size world = survey->scene->world->size;
    return length_of(at.x - clamp(at.x, 0, (float)world.width),
                     at.y - clamp(at.y, 0, (float)world.height));
}

struct vec3 survey_ground(const struct survey *survey, struct vec3 at)
{
    const struct grid *grid = &survey->heights;
    struct size world = survey->scene->world->size;
    at.z = grid_at(grid, (int)floorf(at.x / (float)world.width * (float)grid->width),
                   (int)floorf(at.y / (float)world.height * (float)grid->height));
    if (survey->has_sea && !grid->wraps)
        at.z *= smoothstep(PATCH_SINKING_DISTANCE, 0,
                           survey_distance_outside(survey, at) / survey->side);
    return at;
}

struct vec3 survey_around(const struct survey *survey, struct vec3 centre, float degrees,
                          float distance)
{
    return survey_ground(survey,
                         vec3_along(centre, vec3_heading(degrees), distance * survey->side));
}

float survey_obstruction(const struct survey *survey, struct vec3 from, struct vec3 to)
{
    float most = 0;
    for (int i = 0; i < STEPS_FOLLOWED; i++) {
        struct vec3 at = vec3_along(from, vec3_subtract(to, from), (float)i / LINE_STEPS);
        most = greater(most, survey_ground(survey, at).z - at.z);
    }
    return most;
}

/* Of nearly equal peaks, the one nearest the middle. */
static struct vec3 find_peak(const struct survey *survey)
{
    static const float LEAST_HEIGHT = 1e-3F; /* so that flat land has one too */
    struct size world = survey->scene->world->size;
    struct vec3 peak = {0};
    float best = -INFINITY;
    for (int cell = 0; cell < grid_count(&survey->heights); cell++) {
        struct vec3 at = survey_place(survey, cell);
        float outlying =
            length_of(at.x / (float)world.width - 0.5F, at.y / (float)world.height - 0.5F);
        float score = (at.z + LEAST_HEIGHT) * (1 - outlying);
        peak = score > best ? at : peak;
        best = greater(score, best);
    }
    return peak;
}

bool survey_create(struct survey *survey, const struct scene *scene, struct error *error)
{
    const struct world *world = scene->world;
    *survey = (struct survey){scene, .side = (float)size_longer_side(world->size),
                              .has_sea = world_has_sea(world)};
    struct size size = size_within(grid_size(world->heights->levels), SURVEY_SIDE);
    /* A void is drawn as a pit, so it is surveyed as high ground, which the tour stays above. */
    float in_voids = mix(world_floor(world), (float)world->high, VOID_HEIGHT);
    if (!pyramid_copy(world->heights, size, in_voids, &survey->heights, error))
        return false;
    float lift = shot_lift(scene);
    for (int cell = 0; cell < grid_count(&survey->heights); cell++)
        survey->heights.cells[cell] =
            greater(survey->heights.cells[cell] - world_floor(world), 0) * lift;
    survey->peak = find_peak(survey);
    return true;
}
