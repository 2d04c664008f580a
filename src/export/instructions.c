#include "export/instructions.h"

#include "base/memory.h"
#include "export/engine.h"
#include "io/engines.h"
#include "settings/record.h"

/* All in metres. UNREAL_RANGE: the heights spanned at a Z scale of 100. HTERRAIN_REACH: the largest
 * height, up or down, that its dialog takes. TERRAIN3D_*: the limits of vertex spacing.
 * OPENTTD_LEVEL: the height of one level. */
static const double UNREAL_RANGE = 512, HTERRAIN_REACH = 2000, TERRAIN3D_CLOSEST = 0.25,
                    TERRAIN3D_FURTHEST = 100, OPENTTD_LEVEL = 50;
enum { OPENTTD_MOST_LEVELS = 255 };

/* Of one tile, in metres. Heights are above the sea. */
struct measures {
    struct size size;
    struct vec2 cell;
    double low, high, sea;
};

/* The factor on the cell size that makes an engine's vertices span the full extent: N vertices span
 * only N - 1 cells. It is 1 for a file's own extent, and where a wrap repeats a vertex. */
static double widening(const struct plan *plan, const struct axis *axis, int side)
{
    const struct export_spec *spec = &plan->spec;
    bool has_own_size = document_has_own_extent(&spec->document);
    bool repeats = spec->document.recipe.wrap && axis->count * axis->step > side + axis->step / 2;
    return plan->overlap && !has_own_size && !repeats ? axis->count / (axis->count - 1.0) : 1;
}

static struct measures measure(const struct plan *plan, const struct world *world)
{
    const struct traits *traits = world_traits(world);
    struct size size = world_user_grid(world)->size;
    struct image image = plan_tile(plan, 0, 0);
    const struct window *whole = &plan->items->image.window;
    double metres[3];
    image_metres(&image, world, metres);
    double zero = traits->is_in_metres ? 0 : fmax(traits->sea_level, traits->low);
    return (struct measures){
        image_size(&image),
        {metres[0] * widening(plan, &whole->x, size.width),
         metres[1] * widening(plan, &whole->y, size.height)},
        (image.low - zero) * metres[2],
        (image.high - zero) * metres[2],
        (engine_sea(engine_at(plan->spec.request.engine), traits, traits->low) - zero) * metres[2],
    };
}

static void fill_in(const char *text, struct measures tile, struct buffer *out)
{
    double range = tile.high - tile.low;
    struct vec2 span = {(tile.size.width - 1) * tile.cell.x, (tile.size.height - 1) * tile.cell.y};
    double squeeze = fmax(ceil(fmax(tile.high, -tile.low) / HTERRAIN_REACH), 1);
    double spacing = clamp_double(tile.cell.x, TERRAIN3D_CLOSEST, TERRAIN3D_FURTHEST);
    const struct {
        const char *name;
        double value;
    } values[] = {
        {"{columns}", tile.size.width},
        {"{rows}", tile.size.height},
        {"{steps}", tile.size.width - 1},
        {"{width}", span.x},
        {"{length}", span.y},
        {"{width_cm}", 100 * span.x},
        {"{length_cm}", 100 * span.y},
        {"{shown_width}", round(tile.size.width * tile.cell.x)},
        {"{cell_width}", tile.cell.x},
        {"{cell_length}", tile.cell.y},
        {"{cell_width_cm}", 100 * tile.cell.x},
        {"{cell_length_cm}", 100 * tile.cell.y},
        {"{low}", tile.low},
        {"{high}", tile.high},
        {"{range}", range},
        {"{sea}", fmax(-tile.low, 0)},
        {"{middle_cm}", (double)llround(100 * (tile.low + range * ENGINE_UNREAL_MIDDLE))},
        {"{z_scale}", range * 100 / UNREAL_RANGE},
        {"{sea_block}", round(ENGINE_LOWEST_BLOCK + (ENGINE_HIGHEST_BLOCK - ENGINE_LOWEST_BLOCK) *
                                                        (tile.sea - tile.low) / range)},
        {"{hterrain_low}", round(100 * tile.low / squeeze) / 100},
        {"{hterrain_high}", round(100 * tile.high / squeeze) / 100},
        {"{hterrain_scale}", squeeze},
        {"{terrain3d_spacing}", spacing},
        {"{terrain3d_scale}", spacing / tile.cell.x},
        {"{peak_levels}", clamp_double(round(range / OPENTTD_LEVEL), 1, OPENTTD_MOST_LEVELS)},
    };
    for (const char *at = text; *at;) {
        int i = 0;
        while (i < COUNT_OF(values) && strncmp(at, values[i].name, strlen(values[i].name)) != 0)
            i++;
        if (i < COUNT_OF(values))
            buffer_format(out, fabs(values[i].value) < 1e7 ? "%.7g" : "%.0f", values[i].value);
        else
            buffer_add(out, at, 1);
        at += i < COUNT_OF(values) ? strlen(values[i].name) : 1;
    }
}

static void describe_extras(const struct plan *plan, struct buffer *out)
{
    static const struct {
        const char *name, *text;
    } EXTRAS[] = {
        {"color", "The color image is the ground with no light or shadow, as a base texture.\n"},
        {"water", "The water image is a mask of the sea, lakes and rivers.\n"},
        {"trees", "The trees image is their density; white is one to every 8 x 8 m.\n"},
        {"features",
         "The features file has coasts, lakes, rivers, roads and places, as GeoJSON.\n"},
        {"towns",
         "For its towns, in OpenTTD 15 or later: load the heightmap in the Scenario Editor,\n"
         "turned clockwise, and choose Town Generation > Load from file.\n"},
    };
    for (const struct plan_item *item = plan->items; item < plan->items + plan->count; item++)
        for (int i = 0; i < COUNT_OF(EXTRAS); i++)
            if (strcmp(item->name, EXTRAS[i].name) == 0)
                buffer_add_text(out, EXTRAS[i].text);
}

void instructions_write(const struct plan *plan, const struct world *world, struct buffer *out)
{
    const struct engine *engine = engine_at(plan->spec.request.engine);
    struct measures tile = measure(plan, world);
    fill_in(engine->instructions, tile, out);
    if (engine->needs_square_cells && fabs(tile.cell.y / tile.cell.x - 1) > 0.01)
        fill_in("  It needs square cells, and these are {cell_width} m by {cell_length} m: export "
                "a square --region.\n",
                tile, out);
    describe_extras(plan, out);
    struct size whole = image_size(&plan->items->image);
    if (plan->is_tiled)
        buffer_format(out,
                      "These are for each tile; x0 y0 is the north-west one. They share %s, and "
                      "make %d x %d.\n",
                      plan->overlap ? "their edges" : "no edge", whole.width, whole.height);
    if (plan->is_tiled && engine->tile_instructions)
        fill_in(engine->tile_instructions, tile, out);
    if (world_traits(world)->has_voids)
        buffer_add_text(out, "Voids are filled level with the lowest ground.\n");
    buffer_add_text(out, "Made with: ");
    record_export_command(&plan->asked.document, &plan->asked.view, &plan->asked.request, out);
    buffer_add_text(out, "\n");
}
