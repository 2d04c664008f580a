#include "export/engine.h"

#include "base/memory.h"
#include "export/framing.h"
#include "export/plan.h"
#include "io/engines.h"
#include "render/layer.h"
#include "render/splat.h"

/* Unreal's Z scale of 100 spans this many metres. */
static const double UNREAL_RANGE = 512;

static int nearest_size(const struct engine *engine, double wanted)
{
    int best = engine->sizes[0];
    for (const int *size = engine->sizes; *size; size++)
        best = fabs(log(*size / wanted)) < fabs(log(best / wanted)) ? *size : best;
    return best;
}

/* The size of all the tiles together, with the one that the engine takes nearest to each. */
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

static struct region middle_square(struct region region)
{
    double side = fmin(region.width, region.height);
    return (struct region){region.x + (region.width - side) / 2,
                           region.y + (region.height - side) / 2, side, side};
}

bool engine_plan(struct plan *plan, const struct settings *settings, struct region region,
                 struct error *error)
{
    const struct engine *engine = engine_at(settings->engine);
    region = engine->shape == SHAPE_CROPPED ? middle_square(region) : region;
    plan->overlap = engine->tiles_share_edges;
    struct size size = framing_size(settings->resolution, region);
    size = engine->sizes[0] ? accepted_size(engine, plan, size) : size;
    if (!is_as_asked(size, settings->resolution))
        return refuse_size(engine, plan, size, error);

    struct subject subject = {.view = VIEW_MAP,
                              .layer = LAYER_HEIGHT,
                              .window = window_over(region, size.width, size.height),
                              .sample = engine->is_8_bit ? SAMPLE_8 : SAMPLE_16,
                              .is_south_first = engine->is_south_first,
                              .keeps_land_dry = engine->sea_share == 0,
                              .fills_voids = true,
                              .levels_voids = true};
    plan->items[plan->count++] = (struct plan_item){subject, engine->format, "height"};
    subject = (struct subject){.view = VIEW_MAP, .layer = LAYER_SPLAT, .window = subject.window};
    if (engine->cover == COVER_RGBA)
        plan->items[plan->count++] = (struct plan_item){subject, &PNG_FORMAT, "splat"};
    for (int i = 0; engine->cover == COVER_APART && i < SPLAT_CHANNELS; i++) {
        subject.channel = i + 1;
        plan->items[plan->count++] = (struct plan_item){subject, &PNG_FORMAT, SPLAT_NAMES[i]};
    }
    return true;
}

static double sea_for(const struct engine *engine, const struct world *world, double low)
{
    return world->is_in_metres && engine->sea_share > 0 ? (double)world->sea_level
                                                        : fmax(world->sea_level, low);
}

void engine_fit_range(const struct settings *settings, const struct world *world,
                      struct subject *subject)
{
    const struct engine *engine = engine_at(settings->engine);
    double sea = sea_for(engine, world, subject->low);
    double share = engine->sea_share;
    double range = fmax(subject->high - subject->low,
                        fmax(engine->least_range, 1) / (double)world->unit_metres);
    if (!isnan(share)) {
        range = fmax(
            fmax((subject->high - sea) / (1 - share), share > 0 ? (sea - subject->low) / share : 0),
            1 / (double)world->unit_metres);
        subject->low = sea - share * range;
    }
    subject->high = subject->low + range;
}

void engine_instruct(const struct plan *plan, const struct settings *settings,
                     const struct world *world, struct buffer *out)
{
    struct subject subject = plan_tile(plan, 0, 0);
    double metres[3];
    subject_metres(&subject, world, metres);
    double zero = world->is_in_metres ? 0 : fmax(world->sea_level, world->low);
    double range = (subject.high - subject.low) * metres[2];
    double sea = sea_for(engine_at(settings->engine), world, world->low);
    const struct {
        const char *name;
        double value;
    } values[] = {
        {"{columns}", subject.window.x.count},
        {"{rows}", subject.window.y.count},
        {"{width}", (subject.window.x.count - 1) * metres[0]},
        {"{length}", (subject.window.y.count - 1) * metres[1]},
        {"{cell_width_cm}", 100 * metres[0]},
        {"{cell_length_cm}", 100 * metres[1]},
        {"{low}", (subject.low - zero) * metres[2]},
        {"{high}", (subject.high - zero) * metres[2]},
        {"{range}", range},
        {"{sea}", fmax(zero - subject.low, 0) * metres[2]},
        {"{middle_cm}",
         (double)llround(100 * ((subject.low - zero) * metres[2] + range * ENGINE_UNREAL_MIDDLE))},
        {"{sea_block}",
         round(ENGINE_LOWEST_BLOCK + (ENGINE_HIGHEST_BLOCK - ENGINE_LOWEST_BLOCK) *
                                         (sea - subject.low) / (subject.high - subject.low))},
        {"{z_scale}", range * 100 / UNREAL_RANGE},
    };
    for (const char *at = engine_at(settings->engine)->instructions; *at;) {
        int i = 0;
        while (i < COUNT_OF(values) && strncmp(at, values[i].name, strlen(values[i].name)) != 0)
            i++;
        if (i < COUNT_OF(values))
            buffer_format(out, "%.7g", values[i].value);
        else
            buffer_add(out, at, 1);
        at += i < COUNT_OF(values) ? strlen(values[i].name) : 1;
    }
    if (plan->is_tiled)
        buffer_add_text(out, "These are for each tile. Tile x0 y0 is the north-west one.\n");
    if (plan->is_tiled && !plan->overlap)
        buffer_add_text(out, "The tiles share no edge, so import them together as one terrain.\n");
    if (world->heights->levels[0].has_voids)
        buffer_add_text(out, "Voids are filled level with the lowest ground.\n");
}
