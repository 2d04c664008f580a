#include "export/engine.h"

#include "export/framing.h"
#include "export/plan.h"
#include "io/engines.h"
#include "render/layers/layer.h"
#include "render/layers/splat.h"
#include "settings/settings.h"

static int nearest_size(const struct engine *engine, double wanted)
{
    int best = engine->sizes[0];
    for (const int *size = engine->sizes; *size; size++)
        best = fabs(log(*size / wanted)) < fabs(log(best / wanted)) ? *size : best;
    return best;
}

/* The size of the whole image once each tile has the nearest size that the engine accepts. */
static struct size accepted_size(const struct engine *engine, const struct plan *plan,
                                 struct size whole)
{
    int overlap = plan->overlap;
    double across = (double)(whole.width - overlap) / plan->tiles.width + overlap;
    double down = (double)(whole.height - overlap) / plan->tiles.height + overlap;
    if (engine->shape != SHAPE_FREE)
        across = down = fmax(across, down);
    return (struct size){(nearest_size(engine, across) - overlap) * plan->tiles.width + overlap,
                         (nearest_size(engine, down) - overlap) * plan->tiles.height + overlap};
}

static bool is_as_asked(struct size size, struct size asked)
{
    if (asked.height)
        return size.width == asked.width && size.height == asked.height;
    return !asked.width || size_longer_side(size) == asked.width;
}

static bool refuse_size(const struct engine *engine, const struct plan *plan, struct size nearest,
                        struct error *error)
{
    struct buffer sizes = {0};
    for (const int *size = engine->sizes; *size; size++)
        buffer_format(&sizes, "%s%d", size > engine->sizes ? ", " : "", *size);
    error_usage(error, "%s takes %s of %s a side%s; the nearest is --resolution %dx%d",
                engine->name, engine->shape == SHAPE_FREE ? "images" : "squares",
                buffer_text(&sizes), plan->is_tiled ? " for each tile" : "", nearest.width,
                nearest.height);
    buffer_free(&sizes);
    return false;
}

/* Whether the user has left open which part of the world to export. */
static bool is_unframed(const struct export_spec *spec)
{
    return isnan(spec->request.region.x) && spec->view.camera.zoom == 0;
}

/* The largest square of ground in the middle of `region`. For a file with its own extent and no
 * --region or --zoom, the square is at most the engine's map, and is centred on --at if given. */
static struct region crop(const struct export_spec *spec, struct region region)
{

    double stretch = document_stretch(&spec->document);
    struct size size = spec->document.recipe.size;
    double side = fmin(region.width * stretch, region.height);
    struct grid_point middle = {region.x + region.width / 2, region.y + region.height / 2};
    if (document_has_own_extent(&spec->document) && is_unframed(spec)) {
        double cell = document_cell_metres(&spec->document);
        side = fmin(side, engine_at(spec->request.engine)->side / cell);
        if (!isnan(spec->view.camera.at.x))
            middle = (struct grid_point){
                clamp_interval(spec->view.camera.at.x, side / stretch, size.width),
                clamp_interval(spec->view.camera.at.y, side, size.height)};
    }
    return (struct region){middle.x - side / stretch / 2, middle.y - side / 2, side / stretch,
                           side};
}

static bool is_whole_world(const struct export_spec *spec, struct region region)
{
    return region.width == spec->document.recipe.size.width &&
           region.height == spec->document.recipe.size.height;
}

/* 1 if the last row and column of vertices repeat the first, as in a whole wrapped world; else
 * 0. */
static int repeated_samples(const struct export_spec *spec, struct region region)
{
    return engine_at(spec->request.engine)->has_vertices && spec->document.recipe.wrap &&
           is_whole_world(spec, region);
}

/* Makes a generated world as large as the engine's map, where that has a fixed size. */
static void adapt_extent(struct export_spec *spec, const struct engine *engine)
{
    struct document *document = &spec->document;
    struct size size = document->recipe.size;
    if (engine->side <= 0 || document->source.heights || document->overrides.extent ||
        !is_unframed(spec))
        return;
    document->recipe.extent =
        (float)(engine->side / 1000 * size_longer_side(size) / min_int(size.width, size.height));
    settings_follow_extent(document);
}

/* Resizes the world to one cell for each sample, because resampling would leave pits along the
 * rivers. Returns `region` in the new cells. A walk keeps its size, which decides its shape. */
static struct region adapt_size(struct export_spec *spec, struct region region, struct size samples)
{
    struct size old = spec->document.recipe.size;
    int repeated = repeated_samples(spec, region);
    struct size size = {samples.width - repeated, samples.height - repeated};
    if (spec->document.source.heights || document_kind(&spec->document) == KIND_WALK ||
        !is_whole_world(spec, region) || size_longer_side(size) > RECIPE_MAX_SIDE ||
        (int64_t)size.width * old.height != (int64_t)size.height * old.width)
        return region;
    double scale = (double)size.width / old.width;
    region =
        (struct region){round(region.x * scale), round(region.y * scale), size.width, size.height};
    spec->document.recipe.size = size;
    spec->request.region = region;
    spec->view.camera.at = CAMERA_UNSET.at;
    return region;
}

/* A walk or a texture has none, and a file no trees or towns unless they are invented. */
static void add_masks_and_features(struct plan *plan, const struct engine *engine,
                                   struct window window)
{
    const struct export_spec *spec = &plan->spec;
    enum world_kind kind = document_kind(&spec->document);
    struct image image = {.view = VIEW_MAP,
                          .layer = LAYER_WATER,
                          .window = window,
                          .has_numbers = true,
                          .is_mask = true};
    if (!(kind & KINDS_WITH_RIVERS))
        return;
    if (engine->takes_masks)
        plan->items[plan->count++] = (struct plan_item){image, &PNG_FORMAT, "water"};
    image = (struct image){.view = VIEW_MAP, .layer = LAYER_TREES, .window = window};
    if (engine->takes_masks && kind != KIND_DEM)
        plan->items[plan->count++] = (struct plan_item){image, &PNG_FORMAT, "trees"};
    image.layer = LAYER_HEIGHT;
    bool has_places = spec->view.look.places != SWITCH_OFF &&
                      settings_places_request(&spec->document, &spec->view.look).invents;
    if (engine->features && engine->features->write_features && has_places)
        plan->items[plan->count++] =
            (struct plan_item){image, engine->features, engine->features->contents};
}

bool engine_plan(struct plan *plan, struct error *error)
{
    struct export_spec *spec = &plan->spec;
    const struct engine *engine = engine_at(spec->request.engine);
    struct region region;
    if (!framing_region(spec, &region, error))
        return false;
    region = engine->shape == SHAPE_CROPPED ? crop(spec, region) : region;
    plan->overlap = engine->has_vertices;
    struct size size = framing_size(spec->request.resolution, region);
    size = engine->sizes[0] ? accepted_size(engine, plan, size) : size;
    if (!is_as_asked(size, spec->request.resolution))
        return refuse_size(engine, plan, size, error);
    adapt_extent(spec, engine);
    region = adapt_size(spec, region, size);

    int repeated = repeated_samples(spec, region);
    struct window window = window_over(region, size.width - repeated, size.height - repeated);
    window.x.count = size.width;
    window.y.count = size.height;
    struct image image = {.view = VIEW_MAP,
                          .layer = LAYER_HEIGHT,
                          .window = window,
                          .sample = engine->is_8_bit ? SAMPLE_8 : SAMPLE_16,
                          .is_south_first = engine->is_south_first,
                          .keeps_land_dry = engine->sea_share == 0,
                          .fills_voids = true,
                          .voids_at_floor = true};
    plan->items[plan->count++] = (struct plan_item){image, engine->format, "height"};
    image = (struct image){.view = VIEW_MAP, .layer = LAYER_SPLAT, .window = image.window};
    if (engine->cover == COVER_RGBA)
        plan->items[plan->count++] = (struct plan_item){image, &PNG_FORMAT, "splat"};
    for (int i = 0; engine->cover == COVER_APART && i < SPLAT_CHANNELS; i++) {
        image.channel = i + 1;
        plan->items[plan->count++] = (struct plan_item){image, &PNG_FORMAT, SPLAT_NAMES[i]};
    }
    image = (struct image){.view = VIEW_MAP, .layer = LAYER_COLOR, .window = window};
    if (engine->takes_colors)
        plan->items[plan->count++] = (struct plan_item){image, &PNG_FORMAT, "color"};
    add_masks_and_features(plan, engine, window);
    return true;
}

double engine_sea(const struct engine *engine, const struct traits *traits, double low)
{
    return traits->is_in_metres && engine->sea_share > 0 ? (double)traits->sea_level
                                                         : fmax(traits->sea_level, low);
}

void engine_fit_range(const struct engine *engine, const struct traits *traits, struct image *image)
{
    double sea = engine_sea(engine, traits, image->low);
    double share = engine->sea_share;
    double range =
        fmax(image->high - image->low, fmax(engine->least_range, 1) / (double)traits->unit_metres);
    if (!isnan(share)) {
        range = fmax(
            fmax((image->high - sea) / (1 - share), share > 0 ? (sea - image->low) / share : 0),
            1 / (double)traits->unit_metres);
        image->low = sea - share * range;
    }
    image->high = image->low + range;
}
