#include "cli/usage.h"

#include "export/framing.h"
#include "io/engines.h"
#include "render/layers/layer.h"
#include "render/overlay.h"
#include "terrain/patch.h"

static use_set when(bool condition, use_set uses)
{
    return condition ? uses : 0;
}

static use_set of_world(const struct settings *settings)
{
    const struct recipe *recipe = &settings->document.recipe;
    enum world_kind kind = document_kind(&settings->document);
    texture_formula *formula = generator_at(recipe->generator)->formula;
    bool has_cells = kind == KIND_LAND && recipe->cells_weight > 0;
    struct settings usual = settings_of_preset(&settings->document, settings->document.preset);
    return when(kind == KIND_WALK || recipe->walk_weight > 0, USE(WALK)) |
           when(kind != KIND_TEXTURE || formula == texture_marble, USE(PERLIN)) |
           when(kind == KIND_TEXTURE || has_cells, USE(WORLEY)) |
           when(formula == texture_cells || has_cells, USE(WORLEY_ORDER)) |
           when(recipe->erosion > 0, USE(EROSION)) |
           when(recipe->sea > 0 || recipe->wrap, USE(SHORE)) |
           when(kind == KIND_LAND && recipe->dunes > 0, USE(DUNES)) |
           when(kind != KIND_DEM, USE(CHANCE) | USE(SEA)) |
           when(kind & KINDS_WITH_RIVERS, USE(METRES)) |
           /* Turning rivers on or off changes the heights (pits are filled), and so does a smaller
            * extent (the relief shrinks with it). */
           when((recipe->rivers > 0) != (usual.document.recipe.rivers > 0), USE(RIVERS)) |
           when(recipe->extent < usual.document.recipe.extent && kind == KIND_LAND,
                USE(DISTANCES)) |
           when(settings->document.source.heights != NULL, USE(FILE) | USE(CHOSEN_FORMAT)) |
           when(settings->document.source.findings && settings->document.source.findings->is_bare,
                USE(BARE_SAMPLES)) |
           when(settings->document.source.file_count == 0 && !settings->resumes, USE(PRESET));
}

static use_set of_places(const struct settings *settings)
{
    return when(settings->view.look.places != SWITCH_OFF &&
                    settings_places_request(&settings->document, &settings->view.look).invents,
                USE(PLACES));
}

static use_set of_layer(const struct settings *settings, int index)
{
    const struct layer *layer = layer_at(index);
    enum world_kind kind = document_kind(&settings->document);
    bool has_materials = kind != KIND_DEM && settings->view.look.palette.own.count == 0 &&
                         palette_at(settings->view.look.palette.index)->materials;
    bool has_cover = layer->is_shaded ? has_materials : (layer->wants & WANT_BIOMES) == WANT_BIOMES;
    bool has_levels = index == LAYER_TERRAIN || (layer->is_shaded && !has_materials);
    bool has_water = layer->is_shaded || layer->wants & WANT_LAKES;
    bool has_slopes =
        index == LAYER_RELIEF || has_cover || (!layer->is_shaded && layer->wants & WANT_SLOPE);
    bool is_in_metres = settings->document.source.heights &&
                        (settings->document.source.heights->is_in_metres ||
                         kind == KIND_ERODED_FILE || settings->document.overrides.relief);
    return when(has_cover, USE(COVER) | USE(CHANCE) | USE(PERLIN)) |
           when(has_levels || index == LAYER_LEVELS, USE(LEVELS)) |
           when(has_levels && is_in_metres, USE(SNOW_LINE)) |
           when(has_levels || layer->is_shaded || index == LAYER_BIOME, USE(COLORS)) |
           when(has_water && index != LAYER_SPLAT, USE(RIVERS)) |
           when(has_water || has_cover || index == LAYER_LEVELS || (has_slopes && !is_in_metres),
                USE(SEA)) |
           when(has_water && document_has_rivers(&settings->document), USE(CHANCE)) |
           when(kind == KIND_WALK && index != LAYER_HEIGHT, USE(LEVELS)) |
           when(has_slopes, USE(DISTANCES) | USE(METRES)) | when(index == LAYER_RELIEF, USE(SUN));
}

static use_set of_view(const struct settings *settings, int view, int layer)
{
    enum world_kind kind = document_kind(&settings->document);
    if (view_flies(view))
        return of_layer(settings, LAYER_RELIEF) | USE(FLIGHT) | USE(PLACE) | USE(DETAIL) |
               USE(CHANCE) | when(kind != KIND_DEM, USE(LANDMARKS)) |
               when(settings->view.look.voxels, USE(LEVELS));
    use_set uses = of_layer(settings, layer) | when(!settings->export.engine, USE(CHOSEN_LAYER));
    if (view == VIEW_MAP)
        return uses;
    return uses | of_layer(settings, LAYER_TERRAIN) | USE(VOXELS) | USE(PLACE) | USE(ZOOM) |
           USE(SUN) | USE(DETAIL) | USE(CHANCE) | USE(GRID_ROOM) |
           when(settings->view.audio != NULL, USE(MUSIC)) |
           when(kind & (KIND_LAND | KIND_ERODED_FILE), USE(COVER) | USE(DISTANCES));
}

static use_set of_screen(const struct settings *settings)
{
    int view = settings->view.kind;
    bool is_image = settings->terminal.glyphs == GLYPHS_PIXELS;
    use_set uses = of_view(settings, view, settings->view.look.layer) | USE(CHOSEN_VIEW);
    bool has_map = is_image ? view == VIEW_MAP : view_has_map(view);
    return uses |
           when(has_map, of_view(settings, VIEW_MAP, settings->view.look.layer) | USE(OVERLAYS) |
                             USE(PLACE) | USE(DETAIL) |
                             when(!view_flies(view), USE(ZOOM) | USE(GRID_ROOM))) |
           when(has_map && !is_image, USE(SCALE_BAR) | USE(DISTANCES)) |
           when(!view_flies(view) && !is_image, USE(LEVELS) | USE(SEA));
}

static use_set of_exported_map(const struct settings *settings, const struct plan *plan,
                               const struct plan_item *item)
{
    const struct image *image = &item->image;
    const struct format *format = item->format;
    bool is_height = image->layer == LAYER_HEIGHT && !format->contents,
         is_free = !settings->export.engine;
    bool is_in_color = image_is_in_color(image);
    bool has_range =
        is_height || (image->has_numbers && is_free && !layer_at(image->layer)->has_classes);
    bool has_region = !isnan(settings->export.region.x);
    bool is_cropped = engine_at(settings->export.engine)->shape == SHAPE_CROPPED &&
                      settings->document.source.heights;
    bool has_scale = document_kind(&settings->document) & KINDS_WITH_RIVERS && !format->is_bare &&
                     format != &CSV_FORMAT;
    double step = fmax(image->window.x.step, image->window.y.step);
    return USE(REGION) | when(!has_region, USE(ZOOM)) |
           when(!has_region && (settings->view.camera.zoom > 1 || settings->document.recipe.wrap ||
                                is_cropped),
                USE(PLACE)) |
           when(fmin(image->window.x.step, image->window.y.step) < 1, USE(DETAIL)) |
           when(has_range && !format->has_floats, USE(INTEGERS)) |
           when(has_range && is_free && format->has_8_bits, USE(DEPTHS)) |
           when(image->has_numbers && is_free && !format->has_floats, USE(NUMBERS)) |
           when(format->has_scenery || format->contents, of_layer(settings, LAYER_COLOR)) |
           when(is_free && format->is_bare, USE(BARE_SAMPLES)) | when(format->is_mesh, USE(MESH)) |
           when(has_scale, USE(DISTANCES)) |
           when(format->is_mesh || !is_free, USE(DISTANCES) | USE(METRES) | USE(SEA)) |
           when((format->is_mesh || !is_free) && document_kind(&settings->document) == KIND_WALK,
                USE(LEVELS)) |
           when(is_in_color, USE(OVERLAYS)) |
           when(is_in_color && is_free && !plan->is_tiled, USE(SCALE_BAR) | USE(LETTERING)) |
           when(is_in_color && overlay_grid_fits(settings->document.recipe.size.width,
                                                 framing_grid_cells(&plan->spec), step),
                USE(GRID_ROOM)) |
           when(image->style, USE(STYLE) | USE(TITLE) | USE(UNITS)) |
           when(image->style == STYLE_INK, USE(INK)) |
           when(format == &GRID_KEY_FORMAT, USE(TITLE) | USE(GRID_ROOM));
}

/* Adds what follows from `uses`, and what any command does. */
static use_set completed(const struct settings *settings, use_set uses)
{
    uses |= of_world(settings);
    uses &= ~when(!(document_kind(&settings->document) & KINDS_WITH_RIVERS), USE(PLACE_MARKS));
    bool has_grid = settings->view.look.grid != GRID_NONE && uses & USE(GRID_ROOM);
    return uses | when(*settings->view.place_name, USE(PLACES) | USE(PLACE)) |
           when(has_grid && settings->view.look.grid == GRID_HEX, USE(HEXES)) |
           when(uses & USE(SCALE_BAR) && (settings->view.look.scale_bar || uses & USE(EXPLORER)),
                USE(UNITS)) |
           when(has_grid && (settings->view.look.legend || !(uses & USE(EXPORT))), USE(UNITS)) |
           when(has_grid, USE(GRID)) | when(has_grid && uses & USE(LETTERING), USE(GRID_LABELS));
}

use_set usage_of_export(const struct settings *settings, const struct plan *plan)
{
    use_set uses = USE(EXPORT) | USE(SEEDS) | when(plan->is_video, USE(FRAMES)) |
                   when(!settings->export.engine, USE(CHOSEN_VIEW) | USE(CHOSEN_FORMAT));
    for (const struct plan_item *item = plan->items; item < plan->items + plan->count; item++)
        uses |=
            of_view(settings, item->image.view, item->image.layer) |
            when(plan_shows_places(item, &(struct look){.places = SWITCH_ON}), USE(PLACE_MARKS)) |
            when(plan_shows_places(item, &settings->view.look), of_places(settings)) |
            (item->image.view == VIEW_MAP ? of_exported_map(settings, plan, item) : 0);
    return completed(settings, uses);
}

/* Nearly every use counts, because the explorer's keys can reach any view and can export. */
use_set usage_of_explorer(const struct settings *settings)
{
    return completed(settings, ~(USE(PRINT) | USE(INFO) | USE(SEEDS) | USE(FRAMES) | USE(FILE) |
                                 USE(PRESET) | USE(SHORE)));
}

use_set usage_of_print(const struct settings *settings)
{
    return completed(settings, USE(PRINT) | USE(SEEDS) | of_screen(settings) | USE(PLACE_MARKS) |
                                   of_places(settings));
}

use_set usage_of_info(const struct settings *settings)
{
    bool has_scale = document_kind(&settings->document) & KINDS_WITH_RIVERS;

    return completed(settings, USE(INFO) | USE(SEEDS) | USE(LEVELS) | USE(SEA) | USE(PLACE_MARKS) |
                                   of_places(settings) |
                                   when(has_scale, USE(DISTANCES) | USE(COVER) | USE(RIVERS)));
}
