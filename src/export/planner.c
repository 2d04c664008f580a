#include "export/planner.h"

#include "base/memory.h"
#include "export/engine.h"
#include "export/framing.h"
#include "io/json.h"
#include "io/outfile.h"
#include "render/layers/layer.h"

static const int STANDARD_LAYERS[] = {LAYER_HEIGHT, LAYER_LEVELS, LAYER_TERRAIN};

enum { MOST_KEY_CELLS = 250000 };
enum { USUAL_MESH_SIDE = 512, USUAL_ADAPTIVE_SIDE = 2049, LARGEST_MESH_SIDE = 4097 };

/* A mesh with scenery is within this share of the range of heights, unless the user says. */
static const float USUAL_TOLERANCE = 0.004F;

static bool choose_tiles(struct plan *plan, struct error *error)
{
    const struct export_spec *spec = &plan->spec;
    const double *tile = spec->request.tile;
    plan->is_tiled = spec->request.tiles.width > 0;
    plan->tiles = plan->is_tiled ? spec->request.tiles : (struct size){1, 1};
    plan->end_part = plan->tiles.width * plan->tiles.height;
    plan->is_video = spec->request.frames > 0;
    if (plan->is_video && (plan->is_tiled || spec->request.engine || spec->view.kind == VIEW_MAP))
        return error_usage(error,
                           "--frames goes with --view fly or iso, and not with --tiles or --for");
    plan->end_part = plan->is_video ? spec->request.frames : plan->end_part;
    if (isnan(tile[0]))
        return true;
    if (!plan->is_tiled || tile[0] >= plan->tiles.width || tile[1] >= plan->tiles.height ||
        tile[0] != floor(tile[0]) || tile[1] != floor(tile[1]))
        return error_usage(error,
                           "--tile needs --tiles, and a column and row among them, counted from 0");
    if (!spec->document.source.heights && !spec->document.names_seed)
        return error_usage(error, "--tile needs --seed, or each tile would be of another world");
    plan->first_part = (int)tile[1] * plan->tiles.width + (int)tile[0];
    plan->end_part = plan->first_part + 1;
    return true;
}

static const struct format *choose_format(const struct plan *plan, struct error *error)
{
    const struct export_spec *spec = &plan->spec;
    const char *extension = plan->destination.file ? format_extension(plan->destination.file) : "";
    int index =
        plan->destination.file ? export_request_format(&spec->request) : spec->request.format;
    if (index == FORMAT_AUTO && !*extension)
        index = plan->is_video && plan->destination.file ? FORMAT_Y4M : FORMAT_PNG;
    if (format_at(index)->needs_json && !JSON_IS_BUILT_IN) {
        json_refuse(format_name(index), error);
        return NULL;
    }
    if (format_is_written(format_at(index)))
        return format_at(index);
    struct buffer known = {0};
    for (int i = 0; format_at(i); i++)
        if (format_is_written(format_at(i)) && format_for_path(format_at(i)->extensions[0]) == i)
            buffer_format(&known, "%s%s", known.length ? ", " : "", format_at(i)->extensions[0]);
    error_usage(error, "%.40s files cannot be written; use %s, or give --format",
                spec->request.format ? format_name(index) : extension, buffer_text(&known));
    buffer_free(&known);
    return NULL;
}

static int view_of(const struct export_spec *spec)
{
    if (spec->view.kind != VIEW_SPLIT)
        return view_main(spec->view.kind);
    return spec->request.frames ? VIEW_FLY : VIEW_MAP;
}

static enum sample sample_of(const struct export_spec *spec, const struct format *format)
{
    if (format->has_floats)
        return SAMPLE_FLOAT;
    return spec->request.depth == DEPTH_8 && format->has_8_bits ? SAMPLE_8 : SAMPLE_16;
}

static bool holds_numbers(const struct format *format)
{
    return format->has_floats && !format->is_mesh;
}

static bool has_numbers(const struct export_spec *spec, const struct format *format, int layer)
{
    bool is_wanted =
        holds_numbers(format) || (spec->request.wants_numbers && format == &PNG_FORMAT &&
                                  layer_at(layer)->data == DATA_COLOR);
    return is_wanted && view_of(spec) == VIEW_MAP && layer_has_numbers(layer);
}

static void add_item(struct plan *plan, const struct format *format, struct region region,
                     int layer)
{
    const struct export_spec *spec = &plan->spec;
    struct image image = {
        .view = view_of(spec),
        .layer = layer,
        .window = framing_grid(spec, region),
        .has_numbers = has_numbers(spec, format, layer),
        .sample = layer_at(layer)->has_classes && !format->has_floats ? SAMPLE_8
                                                                      : sample_of(spec, format),
        .fills_voids = !format->has_floats && !format->has_pictures,
    };
    if (image.view != VIEW_MAP) {
        image.window = framing_picture(spec);
    } else if (format->is_mesh && !spec->request.resolution.width) {
        struct size size =
            size_within(image_size(&image), format->has_scenery || spec->request.tolerance > 0
                                                ? USUAL_ADAPTIVE_SIDE
                                                : USUAL_MESH_SIDE);
        image.window = window_over(region, size.width, size.height);
    } else if (image_is_in_color(&image) && framing_is_measured(spec)) {
        image.window = framing_sheet(spec, region);
        image.region = region;
        image.is_sheet = true;
        image.is_on_paper = spec->request.paper;
    } else if (layer_is_picture(layer) && export_request_names_image(&spec->request, &spec->view) &&
               !plan->is_tiled && !spec->request.resolution.height) {
        image.window = framing_sheet(spec, region);
    }
    const char *name = image.view == VIEW_MAP ? layer_name(layer) : view_name(image.view);
    plan->items[plan->count++] = (struct plan_item){image, format, name};
}

static bool choose_features(struct plan *plan, const struct format *format, struct region region,
                            struct error *error)
{
    const struct export_spec *spec = &plan->spec;
    struct image image = {
        .view = VIEW_MAP, .layer = LAYER_HEIGHT, .window = framing_grid(spec, region)};
    if (format->usual_side && !spec->request.resolution.height) {
        struct region ground = {0, 0, region.width * document_stretch(&spec->document),
                                region.height};
        int side =
            spec->request.resolution.width ? spec->request.resolution.width : format->usual_side;
        struct size size = framing_size((struct size){side, 0}, ground);
        image.window = window_over(region, size.width, size.height);
    }
    plan->items[plan->count++] = (struct plan_item){image, format, format->contents};
    if (format == &GRID_KEY_FORMAT && spec->view.look.grid == GRID_NONE)
        return error_usage(error, "a key is of a grid; add --grid hex or --grid square");
    double across = framing_grid_cells(spec) / spec->document.recipe.size.width;
    double cells =
        across * region.width * across * region.height / document_stretch(&spec->document);
    if (format == &GRID_KEY_FORMAT && cells > MOST_KEY_CELLS)
        return error_usage(
            error, "the key would pass the limit of %d cells; make them larger, or give --region",
            MOST_KEY_CELLS);
    if (view_of(spec) != VIEW_MAP || (spec->view.names_layer && format != &TREE_LIST_FORMAT))
        return error_usage(error, "%s files hold no layer or view; leave out --map and --view",
                           format->name);
    return !format->write_companion || !plan->destination.file ||
           !outfile_is_descriptor(plan->destination.file) ||
           error_usage(error, "%s is two files, so -o needs a name or a directory", format->name);
}

static bool choose_page(struct plan *plan, const struct format *format, struct region region,
                        struct error *error)
{
    const struct export_spec *spec = &plan->spec;
    struct size size = framing_page(spec, region);
    struct image image = {
        .view = VIEW_MAP,
        .layer = LAYER_RELIEF,
        .style = spec->request.style ? (enum chart_style)spec->request.style : STYLE_ATLAS,
        .window = window_over(region, size.width, size.height),
        .region = region,
        .is_on_paper = spec->request.paper,
    };
    plan->items[plan->count++] =
        (struct plan_item){image, format, chart_style_name((int)image.style)};
    if (format != &PNG_FORMAT && !format->is_page)
        return error_usage(error, "a map with --style is a .png, .svg or .pdf, and not %s",
                           format->name);
    if (view_of(spec) != VIEW_MAP || plan->is_tiled || !layer_is_picture(spec->view.look.layer))
        return error_usage(
            error, "%s is one map of the land; leave out --view, --map, --tiles and --frames",
            format->is_page ? format->name : "--style");
    return size_longer_side(size) <= CHART_MOST_OBLONG * min_int(size.width, size.height) ||
           error_usage(error, "%dx%d is too narrow for a styled map; the limit is %d to 1",
                       size.width, size.height, CHART_MOST_OBLONG);
}

static bool choose_items(struct plan *plan, struct error *error)
{
    const struct export_spec *spec = &plan->spec;
    struct region region;
    const struct format *format =
        framing_region(spec, &region, error) ? choose_format(plan, error) : NULL;
    if (!format)
        return false;
    if (format->contents)
        return choose_features(plan, format, region, error);
    if (spec->request.style || format->is_page)
        return choose_page(plan, format, region, error);
    plan->overlap = format->is_mesh;
    bool is_one_file = plan->destination.file != NULL;
    bool is_named = export_request_names_image(&spec->request, &spec->view);
    int count = is_named || is_one_file || !format->has_pictures ? 1 : COUNT_OF(STANDARD_LAYERS);
    for (int i = 0; i < count; i++)
        add_item(plan, format, region, is_named ? spec->view.look.layer : STANDARD_LAYERS[i]);

    const struct image *image = &plan->items[0].image;
    if (!format->has_pictures && !image_has_values(image))
        return error_usage(
            error, "%s files hold only %s; write other layers and views as .png", format->name,
            holds_numbers(format) ? "height, levels, slope, flow, biome, water or trees"
                                  : "heights");
    if (format->is_video && !(plan->is_video && is_one_file))
        return error_usage(error, "%s is video, so it needs --frames, and a file or - for -o",
                           format->name);
    return !plan->is_tiled || image->view == VIEW_MAP ||
           error_usage(error, "only maps can be cut into --tiles");
}

static bool check_paper(const struct plan *plan, struct error *error)
{
    const struct export_spec *spec = &plan->spec;
    if (spec->request.paper && (spec->request.resolution.width || plan->is_tiled))
        return error_usage(
            error, "--paper sets the size of one image; leave out --resolution and --tiles");
    return !spec->request.paper || plan->items[0].image.is_on_paper ||
           error_usage(error, "--paper is for a map in colour, such as --map relief");
}

static bool check_size(const struct plan *plan, struct error *error)
{
    const struct plan_item *item = plan->items;
    struct size whole = image_size(&item->image);
    struct size tile = plan_largest_tile(plan);
    int most = item->format->is_mesh        ? LARGEST_MESH_SIDE
               : item->format->largest_side ? item->format->largest_side
                                            : EXPORT_MAX_SIDE;
    struct window part = plan_tile(plan, 0, plan->first_part).window;
    double cell_km = document_cell_metres(&plan->spec.document) / 1000;
    double square_km = window_region(&part).width * window_region(&part).height * cell_km *
                       cell_km * document_stretch(&plan->spec.document);
    if (item->format->most_square_km > 0 && square_km > item->format->most_square_km)
        return error_usage(error,
                           "%.0f km2 of %s in one file is past the limit of %.0f; give --region or "
                           "--zoom, or cut it into --tiles",
                           square_km, item->format->contents, item->format->most_square_km);
    if (size_longer_side(tile) > most)
        return error_usage(error,
                           "%dx%d in one file is past the limit of %d a side; lower --resolution, "
                           "or cut it into more --tiles",
                           tile.width, tile.height, most);
    if (whole.width - plan->overlap < plan->tiles.width ||
        whole.height - plan->overlap < plan->tiles.height)
        return error_usage(error, "%dx%d samples are too few for %s; raise --resolution",
                           whole.width, whole.height, plan->is_tiled ? "so many tiles" : "a mesh");
    return true;
}

bool planner_make(struct plan *plan, const struct export_spec *spec, struct error *error)
{
    const struct export_request *request = &spec->request;
    /* Runs that each make one tile would all want the same name for the instructions. */
    *plan =
        (struct plan){*spec, *spec, .has_instructions = request->engine && isnan(request->tile[0])};
    if (request->engine && request->style)
        return error_usage(error,
                           "--style makes a map to look at, and --for one to import; choose one");
    if (spec->view.look.grid_size > 0 && framing_grid_cells(spec) >= GRID_MOST_CELLS)
        return error_usage(error, "--grid-size %gm is past the limit of %d cells across the world",
                           spec->view.look.grid_size, GRID_MOST_CELLS);
    return choose_tiles(plan, error) &&
           destination_choose(&plan->destination, &spec->document, request, error) &&
           (request->engine ? engine_plan : choose_items)(plan, error) &&
           check_paper(plan, error) && check_size(plan, error);
}

/* A class is written as its own number. */
static void fit_numbers(struct image *image, const struct export_request *request,
                        const struct traits *traits)
{
    const struct layer *layer = layer_at(image->layer);
    bool is_given = !isnan(request->range[0]) && !layer->has_classes && !request->engine;
    image->fills_voids = true;
    image->low = is_given ? request->range[0] : 0;
    image->high = is_given         ? request->range[1]
                  : image->is_mask ? 1
                  : layer->largest ? layer->largest(traits)
                                   : image_white(image);
}

void planner_fit(struct plan *plan, const struct traits *traits)
{
    const struct export_spec *spec = &plan->spec;
    bool is_given = !isnan(spec->request.range[0]);
    for (int i = 0; i < plan->count; i++) {
        struct image *image = &plan->items[i].image;
        if (image->has_numbers) {
            fit_numbers(image, &spec->request, traits);
            continue;
        }
        image->tolerance =
            spec->request.tolerance > 0          ? spec->request.tolerance / traits->unit_metres
            : plan->items[i].format->has_scenery ? USUAL_TOLERANCE * traits_range(traits)
                                                 : 0;

        image->low = is_given ? spec->request.range[0] : traits->low;
        image->high = is_given ? spec->request.range[1] : traits->high;
        image->fills_voids |= !traits->has_voids;
        /* Black stands for a void, so the lowest ground has to be a step above it. */
        if (!image->fills_voids && !is_given && image->sample != SAMPLE_FLOAT)
            image->low -= fmax(image->high - image->low, 1) / (image_white(image) - 1);
        if (spec->request.engine && !is_given)
            engine_fit_range(engine_at(spec->request.engine), traits, image);
    }
}
