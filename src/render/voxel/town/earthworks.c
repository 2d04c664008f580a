#include "render/voxel/town/earthworks.h"

#include "places/query.h"

/* In metres: water no higher than this over the sea is drawn level with it. */
static const float TIDAL_REACH = 3;

/* The smooth ground is drawn toward the square's layer within this share of the core's width. */
static const float GRADED_REACH = 0.6F;

/* The layer of the square. */
static int base_layer(const struct projection *projection, const struct town *town)
{
    const struct scene *scene = projection->scene;
    if (!town_has_harbour(town))
        return projection_layer_of(projection, scene->places->list[town->place].height);
    return town->datum <= scene->traits->sea_level + TIDAL_REACH
               ? 1
               : projection_layer_of(projection, town->datum);
}

static void square_shore(const struct scene *scene, const struct town *town, enum shore shore,
                         struct column *column)
{
    if (shore == SHORE_LAND && column_is_water(column)) {
        bool is_beach = column->kind == TOP_SEA;
        int level = max_int(
            levels_find(&scene->traits->levels, is_beach ? scene->traits->sea_level
                                                         : scene->places->list[town->place].height),
            1);
        *column = (struct column){column->top + 1,
                                  is_beach ? TOP_SAND : TOP_GRASS,
                                  scene->level_colors[level],
                                  level,
                                  level,
                                  level,
                                  .has_land = true,
                                  .is_beach = is_beach};
    } else if (shore > SHORE_LAND && column_is_dry(column)) {
        *column = shore == SHORE_SEA ? (struct column){.kind = TOP_SEA}
                                     : (struct column){.top = column->top - 1,
                                                       .kind = TOP_FRESH_WATER,
                                                       .tint = scene->stream_color};
    }
}

static void grade_town(void *context, const struct town *town, struct vec2 shift)
{
    const struct voxels *voxels = context;
    const struct projection *projection = &voxels->projection;
    if (!town_has_core(town))
        return;
    int base = base_layer(projection, town);
    struct offset at;
    RECT_EACH (at, voxels_round(voxels, position_along(region_middle(town->bounds), shift, 1),
                                town->bounds.width)) {
        struct column *column = voxels_find(voxels, at);
        struct position place =
            position_along(projection_to_world(projection, voxel_middle(at)), shift, -1);
        struct offset lot = town_lot_at(town, place);
        if (!column || column->top == COLUMN_ABSENT ||
            !rect_contains(town_lots(town), lot.x, lot.y))
            continue;
        struct grade grade = town->grades[rect_index(town_lots(town), lot)];
        square_shore(projection->scene, town, (enum shore)grade.shore, column);
        if (column->kind == TOP_SEA)
            continue;
        int planned = column_is_dry(column) ? base + grade.terrace : base - 1;
        column->top = clamp_int(column->top, planned - grade.slack, planned + grade.slack);
        column->top = max_int(column->top, column_is_dry(column));
        column->terrace = (uint8_t)clamp_int(column->top - base, 0, TERRACES_OF_MEADOW - 1);
        column->kind =
            column->top == 0 && traits_has_sea(projection->scene->traits) ? TOP_SEA : column->kind;
        column->is_graded = grade.slack == 0;
    }
}

struct sounding {
    const struct projection *projection;
    struct position at;
    double altitude;
};

static void sound_town(void *context, const struct town *town, struct vec2 shift)
{
    struct sounding *job = context;
    if (!town_has_core(town))
        return;
    double out =
        position_distance(position_along(town->square, shift, 1), job->at) / town->core.width;
    job->altitude += (base_layer(job->projection, town) - job->altitude) *
                     (double)smoothstep(GRADED_REACH, 0, (float)out);
}

double earthworks_altitude(const struct projection *projection, struct position at, double wild)
{
    struct sounding job = {projection, at, wild};
    if (scene_places(projection->scene) && projection_is_close(projection))
        query_towns(projection->scene->places, region_around(at, LOT_METRES), sound_town, &job);
    return job.altitude;
}

void earthworks_grade(struct voxels *voxels)
{
    query_towns(voxels->projection.scene->places, voxels_region(voxels), grade_town, voxels);
}
