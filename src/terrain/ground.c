#include "terrain/ground.h"

#include "base/shared.h"

static void clear_ground(void *object)
{
    struct ground *ground = object;
    pyramid_free(&ground->heights);
}

struct ground *ground_create(struct error *error)
{
    return shared_create(sizeof(struct ground), clear_ground, error);
}

bool ground_finish(struct ground *ground, struct error *error)
{
    ground->summary = grid_summarize(&ground->heights.levels[0]);
    ground->heights.levels[0].has_voids =
        ground->summary.count < grid_count(ground->heights.levels);
    return pyramid_build(&ground->heights, error);
}

void ground_cell_metres(const struct ground *ground, double metres[2])
{
    static const double METRES_PER_DEGREE = 111195;
    static const float LEAST_NARROWING = 0.05F;
    const struct placement *place = &ground->placement;
    bool is_in_degrees = place->unit_metres == 0;
    double latitude = place->north - place->cell_height * ground->heights.levels[0].height / 2;
    double narrowing =
        is_in_degrees ? (double)greater(cosine_of_turns((float)latitude / 360), LEAST_NARROWING)
                      : 1;
    double unit = is_in_degrees ? METRES_PER_DEGREE : place->unit_metres;
    metres[0] = place->cell_width * unit * narrowing;
    metres[1] = place->cell_height * unit;
}

double ground_stretch(const struct ground *ground)
{
    static const double MOST_STRETCH = 20;
    double cell[2];
    ground_cell_metres(ground, cell);
    double most = fmin(MOST_STRETCH, INT32_MAX / 2.0 / ground->heights.levels[0].width);
    return cell[1] > 0 ? clamp_double(cell[0] / cell[1], 1 / MOST_STRETCH, most) : 1;
}
