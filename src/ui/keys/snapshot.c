#include "ui/keys/snapshot.h"

#include "io/engines.h"
#include "render/layers/layer.h"
#include "render/print/paper.h"

enum { VIEW_EXPORT_SIDE = 1920 };

/* A view opens with an island filling it, which can take nearly this. */
static const float LEAST_DISTRICT_ZOOM = 2;

/* The part of the world that a map shows. */
static struct region region_of(const struct viewport *map)
{
    const struct traits *traits = map->scene->traits;
    struct region bounds = traits->bounds;
    struct rect rect = map->rect;
    struct position from = viewport_pick(map, (struct screen_point){rect.x, rect.y});
    struct position to =
        viewport_pick(map, (struct screen_point){rect.x + rect.width, rect.y + rect.height});
    if (!traits->wraps) {
        from = (struct position){fmax(from.x, bounds.x), fmax(from.y, bounds.y)};
        to = (struct position){fmin(to.x, bounds.x + bounds.width),
                               fmin(to.y, bounds.y + bounds.height)};
    }
    return (struct region){from.x, from.y, to.x - from.x, to.y - from.y};
}

/* Makes `spec` ask for what a viewport shows, with finer pixels. */
static void match_viewport(const struct viewport *viewport, struct export_spec *spec)
{
    struct export_request *request = &spec->request;
    struct size shape = {viewport->rect.width, CELL_ASPECT * viewport->rect.height};
    bool is_map = viewport->kind == VIEW_MAP;
    request->engine = ENGINE_NONE;
    request->tiles = (struct size){0};
    request->tile[0] = NAN;
    request->format = FORMAT_AUTO;
    request->paper =
        is_map && layer_at(spec->view.look.layer)->data == DATA_COLOR ? request->paper : PAPER_NONE;
    request->names_region = false; /* so that the file stores the camera */
    spec->view.kind = viewport->kind;
    spec->view.camera = viewport->camera;
    if (scene_places(viewport->scene))
        spec->view.look.places = SWITCH_ON;
    if (is_map) {
        struct region region = region_of(viewport);
        struct vec2 pitch = world_user_grid(viewport->scene->world)->pitch;
        request->region =
            (struct region){snap(region.x / pitch.x), snap(region.y / pitch.y),
                            snap(region.width / pitch.x), snap(region.height / pitch.y)};
        shape = (struct size){(int)ceil(region.width / viewport->step * VIEW_EXPORT_SIDE),
                              (int)ceil(region.height / viewport->step * VIEW_EXPORT_SIDE)};
    }
    if (request->resolution.height == 0 && !request->paper)
        request->resolution = size_scaled(
            shape, request->resolution.width ? request->resolution.width : VIEW_EXPORT_SIDE);
}

/* A styled map is of what the view is looking at: the whole world, or a district. */
static void match_page(const struct viewport *viewport, enum chart_style style,
                       struct export_spec *spec)
{
    struct export_request *request = &spec->request;
    request->style = (int)style;
    request->engine = ENGINE_NONE;
    request->tiles = (struct size){0};
    request->tile[0] = NAN;
    request->format = format_at(request->format)->is_page ? request->format : FORMAT_AUTO;
    spec->view.kind = VIEW_MAP;
    spec->view.look.layer = LAYER_RELIEF;
    bool is_zoomed = !view_flies(viewport->kind) && spec->view.camera.zoom >= LEAST_DISTRICT_ZOOM;
    spec->view.camera = is_zoomed ? viewport->camera : CAMERA_UNSET;
}

void snapshot_export(struct explorer *explorer, enum snapshot what)
{
    explorer_plan(explorer);
    if (explorer->frame.layout.viewport_count == 0) {
        explorer_notify(explorer, "not ready to export; try again in a moment");
        return;
    }
    const struct settings *settings = &explorer->settings;
    struct export_spec spec = {settings->document, settings->view, settings->export};
    spec.request.frames = 0;
    if (spec.view.audio && strcmp(spec.view.audio, "-") == 0)
        spec.view.audio = NULL; /* the explorer is reading it */
    spec.request.style = STYLE_PLAIN;
    if (what == SNAPSHOT_INK || what == SNAPSHOT_ATLAS) {
        match_page(&explorer->frame.viewports[0], what == SNAPSHOT_INK ? STYLE_INK : STYLE_ATLAS,
                   &spec);
    } else if (what == SNAPSHOT_VIEW) {
        match_viewport(&explorer->frame.viewports[0], &spec);
    } else {
        spec.request.paper = PAPER_NONE;
        spec.view.kind = VIEW_SPLIT;
        spec.view.camera = CAMERA_UNSET;
        spec.view.names_layer = false;
    }
    explorer_export(explorer, &spec);
}
