#include "render/voxels.h"

#include "base/memory.h"
#include "render/layer.h"
#include "render/surface.h"

/* A large voxel is land if this share of it is. So islets, or else inlets, outlast zooming out. */
static const float ISLAND_SHARE = 0.33F, MAINLAND_SHARE = 0.6F;

/* It stands this far from its mean height toward its highest point, which keeps the peaks. */
static const float PEAK_BIAS = 0.7F;

static const float RIVER_SHARE = 0.45F;
/* Columns off the screen that shade those on it. */
enum { SHADOW_MARGIN = 5 };

struct gathering {
    struct voxels *voxels;
    int samples; /* along a voxel's side; divides the sides of a patch */
    struct key key;
    struct window window;
};

struct tally {
    int present, dry, rivers;
    float dry_sum;
    int highest, wettest; /* indices in the patch */
};

static struct tally tally_voxel(const struct patch *patch, int corner, int samples, float sea_level)
{
    struct tally tally = {.highest = -1, .wettest = -1};
    for (int y = 0; y < samples; y++) {
        for (int i = corner + y * patch->rimmed.x.count, end = i + samples; i < end; i++) {
            if (patch->absent[i])
                continue;
            enum water_kind water = patch_water_at(patch, i, sea_level);
            tally.present++;
            tally.rivers += water == WATER_RIVER;
            if (water != WATER_NONE &&
                (tally.wettest < 0 || patch->height[i] < patch->height[tally.wettest]))
                tally.wettest = i;
            if (water == WATER_SEA || water == WATER_LAKE)
                continue;
            tally.dry++;
            tally.dry_sum += patch->height[i];
            if (tally.highest < 0 || patch->height[i] > patch->height[tally.highest])
                tally.highest = i;
        }
    }
    return tally;
}

struct tints {
    color ground[TILE_CELLS], water[TILE_CELLS];
};

static bool shows_levels(const struct scene *scene)
{
    return scene->look.layer == LAYER_TERRAIN;
}

static bool shows_relief(const struct scene *scene)
{
    return scene->look.layer == LAYER_RELIEF;
}

static int level_of_layer(const struct iso *iso, int layer)
{
    return levels_find(&iso->scene->world->levels, iso_height_of(iso, layer));
}

static struct column make_column(const struct iso *iso, const struct patch *patch,
                                 const struct tints *tints, struct tally tally, int samples)
{
    const struct scene *scene = iso->scene;
    float land_share = world_is_mostly_sea(scene->world) ? ISLAND_SHARE : MAINLAND_SHARE;
    if (2 * tally.present < samples * samples)
        return (struct column){.top = COLUMN_ABSENT};
    if ((float)tally.dry < land_share * (float)tally.present) {
        float level = patch->water[tally.wettest];
        return (struct column){level > scene->world->sea_level ? iso_layer_of(iso, level) : 0,
                               tints->water[tally.wettest], true};
    }
    if ((float)tally.rivers > RIVER_SHARE * (float)tally.present)
        return (struct column){iso_layer_of(iso, patch->height[tally.wettest]),
                               shows_relief(scene) || shows_levels(scene)
                                   ? scene->river_color
                                   : tints->water[tally.wettest],
                               true};
    float height = mix(tally.dry_sum / (float)tally.dry, patch->height[tally.highest], PEAK_BIAS);
    int top = iso_layer_of(iso, height);
    if (!shows_levels(scene))
        return (struct column){top, tints->ground[tally.highest], false};
    /* A terrace reads as one only if it has one colour. */
    int level = top == 1 && tally.dry < tally.present ? 1 : level_of_layer(iso, top);
    return (struct column){top, scene->level_colors[level], false};
}

/* The cubes have their own light, so relief comes unlit, and the sea shows its depth if it can. */
static void find_tints(const struct gathering *job, const struct patch *patch, struct tints *tints)
{
    const struct scene *scene = job->voxels->iso.scene;
    if (shows_relief(scene))
        surface_ground(scene, patch, tints->ground);
    else
        layer_paint(scene, &job->key, patch, tints->ground, NULL);
    memcpy(tints->water, tints->ground, (size_t)patch->count * sizeof(color));
    bool has_depth = scene->world->kind != KIND_WALK && scene->tones == TONES_FULL &&
                     scene->look.palette.own.count == 0;
    float wet[TILE_CELLS];
    if (shows_relief(scene) || (shows_levels(scene) && has_depth))
        surface_flood(scene, patch, tints->water, wet);
}

static struct offset view_of(int x, int y, int turns)
{
    struct offset voxel = {x, y};
    for (int i = 0; i < turns; i++)
        voxel = (struct offset){voxel.y, -voxel.x - 1};
    return voxel;
}

/* The spectrum lifts the land, west to east, and the waveform runs north to south over the sea. */
static void dance(struct column *column, const struct sound *sound, float east, float south)
{
    static const float CREST = 0.3F, CREST_WHITENING = 0.6F;
    float swell = sound_swell(sound, south);
    if (column->top > 0) {
        column->top = (int)roundf((float)column->top * sound_lift(sound, east));
    } else if (column->is_water) {
        column->top = swell > CREST;
        column->tint = color_mix(column->tint, 0xffffff, CREST_WHITENING * greater(swell, 0));
    }
}

static void gather_columns(void *context, const struct patch *patch)
{
    const struct gathering *job = context;
    const struct voxels *voxels = job->voxels;
    const struct iso *iso = &voxels->iso;
    int samples = job->samples;
    struct tints tints;
    find_tints(job, patch, &tints);
    for (int y = 0; y < patch->window.y.count; y += samples) {
        for (int x = 0; x < patch->window.x.count; x += samples) {
            struct offset at = view_of((patch->window.x.first + x) / samples,
                                       (patch->window.y.first + y) / samples, iso->turns);
            struct tally tally =
                tally_voxel(patch, patch_index(patch, x, y), samples, iso->scene->world->sea_level);
            struct column column = make_column(iso, patch, &tints, tally, samples);
            if (iso->scene->has_sound)
                dance(&column, &iso->scene->sound, (float)axis_position(&patch->unit.x, x + 1),
                      (float)axis_position(&patch->unit.y, y + 1));
            voxels->columns[voxels_column(voxels, at.x, at.y) - voxels->columns] = column;
        }
    }
}

static struct rect rect_between(struct offset a, struct offset b)
{
    return (struct rect){min_int(a.x, b.x), min_int(a.y, b.y), abs(a.x - b.x) + 1,
                         abs(a.y - b.y) + 1};
}

static struct rect rect_turned(struct rect rect, int turns)
{
    return rect_between(view_of(rect.x, rect.y, turns),
                        view_of(rect.x + rect.width - 1, rect.y + rect.height - 1, turns));
}

/* Ground more than a screen above or below the camera is left out. */
static struct rect visible_bounds(const struct iso *iso)
{
    double reach = 0.75 * iso->size.height / iso->shape.rise;
    double low = fmax(iso->altitude - reach, -1);
    double high = fmin(iso->altitude + reach,
                       iso->summit * (iso->scene->has_sound ? (double)SOUND_MOST_LIFT : 1));
    struct point size = {iso->size.width, iso->size.height};
    int west = (int)floor(iso_unproject(iso, (struct point){0, 0}, low).x) - SHADOW_MARGIN;
    int north = (int)floor(iso_unproject(iso, (struct point){size.x, 0}, low).y) - 2;
    int east = (int)ceil(iso_unproject(iso, size, high).x) + 2;
    int south = (int)ceil(iso_unproject(iso, (struct point){0, size.y}, high).y) + 2;

    const struct world *world = iso->scene->world;
    if (!world->recipe.wrap) {
        struct rect whole =
            rect_turned((struct rect){0, 0, (int)ceil(world->size.width / iso->voxel),
                                      (int)ceil(world->size.height / iso->voxel)},
                        iso->turns);
        west = max_int(west, whole.x);
        north = max_int(north, whole.y);
        east = min_int(east, whole.x + whole.width);
        south = min_int(south, whole.y + whole.height);
    }
    return (struct rect){west, north, max_int(east - west, 0), max_int(south - north, 0)};
}

static int samples_for(const struct iso *iso)
{
    const struct world *world = iso->scene->world;
    if (world->kind == KIND_WALK)
        return min_int((int)iso->voxel, 3);
    /* Up close there are no coasts or peaks to lose, and many more columns to make. */
    return iso->voxel * 96 > size_longer_side(world->size) ? 2 : 1;
}

bool voxels_create(struct voxels *voxels, const struct iso *iso, struct error *error)
{
    struct rect bounds = visible_bounds(iso);
    *voxels = (struct voxels){
        *iso, bounds, memory_array(bounds.width * bounds.height, sizeof(struct column), error)};
    if (!voxels->columns || bounds.width == 0 || bounds.height == 0)
        return voxels->columns != NULL;

    struct gathering job = {.voxels = voxels, .samples = samples_for(iso)};
    struct rect area = rect_turned(bounds, (4 - iso->turns) % 4);
    int samples = job.samples;
    job.window =
        (struct window){{0, iso->voxel / samples, area.x * samples, area.width * samples},
                        {0, iso->voxel / samples, area.y * samples, area.height * samples}};
    layer_key(iso->scene, &job.key);
    patch_visit(iso->scene->world, &job.window, layer_wants(iso->scene) | WANT_WATER | WANT_SLOPE,
                gather_columns, &job);
    return true;
}

bool voxels_spin(struct voxels *voxels, float degrees, struct error *error)
{
    struct voxels still = *voxels;
    const struct iso *iso = &voxels->iso;
    struct point pivot = iso_unproject(
        iso, (struct point){iso->size.width / 2.0, iso->size.height / 2.0}, iso->altitude);
    int margin = max_int(still.bounds.width, still.bounds.height) / 2;
    struct rect bounds = {still.bounds.x - margin, still.bounds.y - margin,
                          still.bounds.width + 2 * margin, still.bounds.height + 2 * margin};
    struct column *columns = memory_array(bounds.width * bounds.height, sizeof *columns, error);
    if (!columns)
        return false;
    double c = (double)cosine_of_turns(degrees / 360);
    double s = (double)sine_of_turns(degrees / 360);
    for (int i = 0; i < bounds.width * bounds.height; i++) {
        int row = i / bounds.width;
        double x = bounds.x + i % bounds.width + 0.5 - pivot.x;
        double y = bounds.y + row + 0.5 - pivot.y;
        int east = (int)floor(pivot.x + c * x - s * y);
        int south = (int)floor(pivot.y + s * x + c * y);
        columns[i] = rect_contains(still.bounds, east, south)
                         ? *voxels_column(&still, east, south)
                         : (struct column){.top = COLUMN_ABSENT};
    }
    free(still.columns);
    voxels->bounds = bounds;
    voxels->columns = columns;
    return true;
}

color voxels_tint(const struct voxels *voxels, const struct column *column, int layer)
{
    static const float SOIL = 0.6F;
    const struct scene *scene = voxels->iso.scene;
    if (layer == column->top)
        return column->tint;
    if (shows_levels(scene))
        return scene->level_colors[level_of_layer(&voxels->iso, layer)];
    if (shows_relief(scene) && scene->has_materials)
        return color_mix(column->tint,
                         layer % 2 ? scene->materials.strata : scene->materials.biomes[BIOME_ROCK],
                         column->is_water ? 1 : SOIL);
    return column->tint;
}

bool voxels_pick(const struct voxels *voxels, struct point screen, struct point *found)
{
    static const double STEP = 0.125;
    const struct iso *iso = &voxels->iso;
    double reach = (double)iso->size.height / iso->shape.rise;
    double highest = fmin(iso->altitude + reach, iso->summit);
    for (int i = 0; highest - i * STEP > fmax(iso->altitude - reach, -1); i++) {
        double layer = highest - i * STEP;
        struct point at = iso_unproject(iso, screen, layer);
        int top = voxels_top(voxels, (int)floor(at.x), (int)floor(at.y));
        if (top != COLUMN_ABSENT && top >= layer) {
            *found = iso_to_world(iso, (struct point){floor(at.x) + 0.5, floor(at.y) + 0.5});
            return true;
        }
    }
    return false;
}
