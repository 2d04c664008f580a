#include "render/voxel/voxels.h"

#include "base/memory.h"
#include "render/layers/layer.h"
#include "render/voxel/flora.h"
#include "render/voxel/sampling.h"
#include "render/voxel/terraces.h"
#include "render/voxel/town/decals.h"
#include "render/voxel/town/earthworks.h"
#include "render/voxel/town/props.h"
#include "render/voxel/watercourses.h"

/* The sea darkens by BANDS_PER_VOXEL for each voxel from land, but to no more than
 * SHALLOWEST_OFFSHORE bands beyond its true depth. */
static const float BANDS_PER_VOXEL = 0.95F, TINY_BANDS_PER_VOXEL = 1.5F, SHALLOWEST_OFFSHORE = 1.5F;
/* Up close all water is shallow, so it darkens further, and more slowly. */
static const float CLOSE_OFFSHORE = 4, CLOSE_BANDS_PER_METRE = 0.1F;

/* A shadow's length in voxels per layer of height: SHORTEST_SHADE with the sun overhead, and
 * LONGEST_SHADE with it at the horizon. No shadow is longer than LONGEST_SHADOW voxels. */
static const float SHORTEST_SHADE = 0.25F, LONGEST_SHADE = 1.3F;
enum { LONGEST_SHADOW = 3 };

/* The spectrum lifts the land, west to east, and the waveform runs north to south over the sea. */
static void move_to_music(const struct voxels *voxels, struct offset at)
{
    static const float CREST = 0.3F;
    const struct scene *scene = voxels->projection.scene;
    struct position place = projection_to_world(&voxels->projection, voxel_middle(at));
    float east = (float)(place.x / scene->traits->bounds.width);
    float south = (float)(place.y / scene->traits->bounds.height);
    struct column *column = voxels_at(voxels, at);
    if (column->top > 0)
        column->top = (int)roundf((float)column->top * sound_lift(&scene->sound, east));
    else if (column_is_sea(column) && traits_contains(scene->traits, place))
        column->top = sound_swell(&scene->sound, south) > CREST;
}

/* Without colour, a figure cannot be told from an edge that runs behind it. */
static bool is_clutter(const struct voxels *voxels, const struct column *column)
{
    int south = voxels->bounds.width;
    bool is_on_edge = column[-1].top != column->top || column[-south].top != column->top ||
                      column[-south - 1].top != column->top;
    return column[1].top > column->top || column[south].top > column->top ||
           column[south + 1].top > column->top || column[south + 1].figure ||
           (projection_is_close(&voxels->projection) && column[2 * south + 2].figure) ||
           (is_on_edge && voxels->projection.scene->tones == TONES_NONE);
}

/* In cells, a figure that is half hidden by a wall or by another is only clutter. */
static void thin_figures(const struct voxels *voxels)
{
    struct frustum inner = frustum_grown(voxels->frustum, -2);
    struct offset at;
    if (voxels->projection.medium == MEDIUM_PIXELS)
        return;
    FRUSTUM_EACH (at, inner) {
        struct column *column = voxels_at(voxels, at);
        if (column->figure && is_clutter(voxels, column))
            column->figure = NULL;
    }
}

/* One of the two sweeps of a chamfer distance transform; `way` is 1 and then -1. */
static void spread_offshore(const struct voxels *voxels, struct frustum inner, int way)
{
    struct rect bounds = voxels->bounds;
    int stride = bounds.width * way;
    float step = projection_is_close(&voxels->projection)
                     ? CLOSE_BANDS_PER_METRE * (float)fmax(voxels->projection.voxel, 5)
                 : projection_is_tiny(&voxels->projection) ? TINY_BANDS_PER_VOXEL
                                                           : BANDS_PER_VOXEL;
    for (int row = 0; row < bounds.height; row++) {
        int y = bounds.y + (way > 0 ? row : bounds.height - 1 - row);
        int west = frustum_west(inner, y), east = frustum_east(inner, y);
        for (int x = way > 0 ? west : east; x >= west && x <= east; x += way) {
            struct column *column = voxels_at(voxels, (struct offset){x, y});
            float beside = min_float(column[-way].offshore, column[-stride].offshore) + step;
            float across = min_float(column[-stride - 1].offshore, column[-stride + 1].offshore) +
                           (float)M_SQRT2 * step;
            column->offshore = min_float(column->offshore, min_float(beside, across));
        }
    }
}

/* Up close, lakes and wide rivers have them too. */
static bool has_bands(const struct column *column, bool is_close)
{
    return is_close ? column_is_water(column) : column->kind == TOP_SEA;
}

static void band_sea(const struct voxels *voxels)
{
    struct frustum inner = frustum_grown(voxels->frustum, -1);
    int north = -voxels->bounds.width;
    bool has_sea = false, is_close = projection_is_close(&voxels->projection);
    struct offset at;
    FRUSTUM_EACH (at, voxels->frustum) {
        struct column *column = voxels_at(voxels, at);
        bool touches_land =
            !has_bands(column, is_close) ||
            (frustum_contains(inner, at) &&
             !(has_bands(column - 1, is_close) && has_bands(column + north, is_close) &&
               has_bands(column + north - 1, is_close)));
        column->offshore = touches_land ? 0 : SEA_BANDS;
        has_sea |= has_bands(column, is_close);
    }
    if (!has_sea)
        return;
    spread_offshore(voxels, inner, 1);
    spread_offshore(voxels, inner, -1);
    FRUSTUM_EACH (at, inner) {
        struct column *column = voxels_at(voxels, at);
        float depth =
            (column->depth + column[-1].depth + column[north].depth + column[north - 1].depth) / 4;
        column->offshore =
            min_float(column->offshore, depth + (is_close ? CLOSE_OFFSHORE : SHALLOWEST_OFFSHORE));
    }
}

static void cast_shadows(const struct voxels *voxels)
{
    const struct scene *scene = voxels->projection.scene;
    float length = mix(LONGEST_SHADE, SHORTEST_SHADE, scene->sun.z);
    int sunward = scene_is_morning(scene) ? -voxels->bounds.width : -1;
    struct frustum inner = frustum_grown(voxels->frustum, -LONGEST_SHADOW);
    struct offset at;
    FRUSTUM_EACH (at, inner) {
        struct column *column = voxels_at(voxels, at);
        for (int i = 1; i <= LONGEST_SHADOW && column[i * sunward].kind != TOP_DECK; i++)
            column->shadow =
                max_float(column->shadow,
                          length * (float)(column[i * sunward].top - column->top) - (float)(i - 1));
    }
}

static bool raise_columns(struct voxels *voxels, const struct projection *projection,
                          struct frustum frustum, bool is_outline, struct error *error)
{
    struct rect bounds = frustum_bounds(frustum);
    *voxels =
        (struct voxels){*projection, frustum, bounds,
                        .columns = memory_array(rect_count(bounds), sizeof(struct column), error)};
    if (!voxels->columns || !sampling_fill(voxels, is_outline, error))
        return false;
    if (!projection->scene->traits->is_stepped)
        terraces_shape(voxels);
    return true;
}

bool voxels_create(struct voxels *voxels, const struct projection *projection, struct error *error)
{
    const struct scene *scene = projection->scene;
    /* Ground that moves to music would tear them apart. */
    bool has_towns = scene_places(scene) && !scene->has_sound;
    if (!raise_columns(voxels, projection, frustum_in_view(projection), false, error))
        return false;
    if (has_towns && projection_is_close(projection))
        earthworks_grade(voxels);
    if (traits_has_rivers(scene->traits) && !watercourses_lay(voxels, error))
        return false;
    terraces_color(voxels);
    if (has_towns) {
        decals_lay(voxels);
        props_stand_buildings(voxels);
    }
    thin_figures(voxels);
    if (projection_is_far(projection))
        flora_sharpen_peaks(voxels);
    struct offset at;
    if (scene->has_sound)
        FRUSTUM_EACH (at, voxels->frustum)
            move_to_music(voxels, at);
    band_sea(voxels);
    if (layer_shows_ground(scene))
        flora_strew_skerries(voxels);
    props_finish(voxels);
    cast_shadows(voxels);
    return buffer_check(&voxels->decals, error) && buffer_check(&voxels->props, error);
}

struct rect voxels_under(const struct voxels *voxels, struct region region)
{
    struct rect bounds = voxels->bounds;
    struct position from = {clamp_double(region.x, bounds.x, bounds.x + bounds.width),
                            clamp_double(region.y, bounds.y, bounds.y + bounds.height)};
    struct position to = {clamp_double(region.x + region.width, from.x, bounds.x + bounds.width),
                          clamp_double(region.y + region.height, from.y, bounds.y + bounds.height)};
    return rect_covering(region_between(from, to), 1);
}

struct rect voxels_round(const struct voxels *voxels, struct position middle, double side)
{
    struct voxel_point at = projection_to_voxels(&voxels->projection, middle);
    return voxels_under(voxels, region_around((struct position){at.x, at.y},
                                              M_SQRT2 * side / voxels->projection.voxel));
}

void voxels_free(struct voxels *voxels)
{
    free(voxels->columns);
    buffer_free(&voxels->decals);
    buffer_free(&voxels->props);
}

bool voxels_outline(struct voxels *voxels, const struct projection *projection, struct error *error)
{
    return raise_columns(voxels, projection,
                         frustum_grown(frustum_of_world(projection), TERRACES_REACH), true, error);
}
