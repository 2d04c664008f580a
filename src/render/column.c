#include "render/column.h"

#include "render/layer.h"
#include "render/surface.h"

/* A large voxel is land if this share of it is. So islets, or else inlets, outlast zooming out. */
static const float ISLAND_SHARE = 0.33F, MAINLAND_SHARE = 0.6F;

/* It stands this far from its mean height toward its highest point, which keeps the peaks. */
static const float PEAK_BIAS = 0.7F;

static const float RIVER_SHARE = 0.45F;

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

static struct column column_of(const struct iso *iso, const struct patch *patch,
                               const struct column_tints *tints, struct tally tally, int samples)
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

/* The spectrum lifts the land, west to east, and the waveform runs north to south over the sea. */
static void dance(struct column *column, const struct sound *sound, float east, float south)
{
    static const float CREST = 0.3F, CREST_WHITENING = 0.6F;
    float swell = sound_swell(sound, south);
    if (column->top > 0) {
        column->top = (int)roundf((float)column->top * sound_lift(sound, east));
    } else if (column->is_water) {
        column->top = swell > CREST;
        column->tint = color_mix(column->tint, ANSI_WHITE, CREST_WHITENING * greater(swell, 0));
    }
}

struct column column_make(const struct iso *iso, const struct patch *patch,
                          const struct column_tints *tints, int x, int y, int samples)
{
    const struct scene *scene = iso->scene;
    struct tally tally =
        tally_voxel(patch, patch_index(patch, x, y), samples, scene->world->sea_level);
    struct column column = column_of(iso, patch, tints, tally, samples);
    if (scene->has_sound)
        dance(&column, &scene->sound, (float)axis_position(&patch->unit.x, x + 1),
              (float)axis_position(&patch->unit.y, y + 1));
    return column;
}

/* The cubes have their own light, so relief comes unlit, and the sea shows its depth if it can. */
void column_find_tints(const struct scene *scene, const struct key *key, const struct patch *patch,
                       struct column_tints *tints)
{
    if (shows_relief(scene))
        surface_ground(scene, patch, tints->ground);
    else
        layer_paint(scene, key, patch, tints->ground, NULL);
    memcpy(tints->water, tints->ground, (size_t)patch->count * sizeof(color));
    bool has_depth = scene->world->kind != KIND_WALK && scene->tones == TONES_FULL &&
                     scene->look.palette.own.count == 0;
    float wet[TILE_CELLS];
    if (shows_relief(scene) || (shows_levels(scene) && has_depth))
        surface_flood(scene, patch, tints->water, wet);
}

color column_tint(const struct iso *iso, const struct column *column, int layer)
{
    static const float SOIL = 0.6F;
    const struct scene *scene = iso->scene;
    if (layer == column->top)
        return column->tint;
    if (shows_levels(scene))
        return scene->level_colors[level_of_layer(iso, layer)];
    if (shows_relief(scene) && scene->has_materials)
        return color_mix(column->tint,
                         layer % 2 ? scene->materials.strata : scene->materials.biomes[BIOME_ROCK],
                         column->is_water ? 1 : SOIL);
    return column->tint;
}
