#include "export/engine.h"

#include "base/memory.h"
#include "export/plan.h"
#include "io/engines.h"
#include "render/layer.h"
#include "render/splat.h"

/* Unreal's Z scale of 100 spans this many metres. */
static const double UNREAL_RANGE = 512;

static int nearest_size(const struct engine *engine, double wanted)
{
    int best = engine->sizes[0] ? engine->sizes[0] : max_int(round_to_int(wanted), 1);
    for (const int *size = engine->sizes; *size; size++)
        best = fabs(log(*size / wanted)) < fabs(log(best / wanted)) ? *size : best;
    return best;
}

static bool refuse_size(const struct engine *engine, struct error *error)
{
    struct buffer sizes = {0};
    for (const int *size = engine->sizes; *size; size++)
        buffer_format(&sizes, "%s%d", size > engine->sizes ? ", " : "", *size);
    error_usage(error, "%s takes %s of %s a side%s; change --resolution or leave it out",
                engine->name, engine->shape == SHAPE_FREE ? "images" : "squares",
                buffer_text(&sizes),
                engine->tiles_share_edges ? ", and its tiles share their edges" : "");
    buffer_free(&sizes);
    return false;
}

static bool choose_size(const struct engine *engine, const struct settings *settings,
                        const struct plan *plan, const double region[4], struct size *size,
                        struct error *error)
{
    struct size whole = plan_image_size(settings->resolution, region);
    double across = (double)(whole.width - plan->overlap) / plan->tiles.width + plan->overlap;
    double down = (double)(whole.height - plan->overlap) / plan->tiles.height + plan->overlap;
    bool has_both = settings->resolution.height > 0;
    double longer = fmax(across, down);
    if (settings->resolution.width > 0 &&
        (nearest_size(engine, longer) != longer ||
         (has_both && (nearest_size(engine, fmin(across, down)) != fmin(across, down) ||
                       (engine->shape != SHAPE_FREE && across != down)))) &&
        engine->sizes[0])
        return refuse_size(engine, error);
    struct size tile = {nearest_size(engine, engine->shape == SHAPE_FREE ? across : longer),
                        nearest_size(engine, engine->shape == SHAPE_FREE ? down : longer)};
    *size = engine->sizes[0]
                ? (struct size){(tile.width - plan->overlap) * plan->tiles.width + plan->overlap,
                                (tile.height - plan->overlap) * plan->tiles.height + plan->overlap}
                : whole;
    return true;
}

bool engine_plan(struct plan *plan, const struct settings *settings, double region[4],
                 struct error *error)
{
    const struct engine *engine = engine_at(settings->engine);
    for (int axis = 0; engine->shape == SHAPE_CROPPED && axis < 2; axis++) {
        double excess = fmax(region[2 + axis] - region[3 - axis], 0);
        region[axis] += excess / 2;
        region[2 + axis] -= excess;
    }
    struct size size;
    plan->overlap = engine->tiles_share_edges;
    if (!choose_size(engine, settings, plan, region, &size, error))
        return false;

    struct subject subject = {VIEW_MAP,
                              LAYER_HEIGHT,
                              plan_window(region, size),
                              engine->is_8_bit ? SAMPLE_8 : SAMPLE_16,
                              .is_south_first = engine->is_south_first,
                              .keeps_land_dry = engine->sea_share == 0,
                              .fills_voids = true};
    plan_add(plan, subject, "height", engine->extension);
    subject = (struct subject){VIEW_MAP, LAYER_SPLAT, .window = subject.window};
    if (engine->cover == COVER_RGBA)
        plan_add(plan, subject, "splat", ".png");
    for (subject.channel = 1; engine->cover == COVER_APART && subject.channel <= SPLAT_CHANNELS;
         subject.channel++)
        plan_add(plan, subject, SPLAT_NAMES[subject.channel - 1], ".png");
    return true;
}

void engine_fit_range(const struct settings *settings, const struct world *world,
                      struct subject *subject)
{
    const struct engine *engine = engine_at(settings->engine);
    double sea = world->is_in_metres && engine->sea_share > 0
                     ? (double)world->sea_level
                     : fmax(world->sea_level, subject->low);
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
}
