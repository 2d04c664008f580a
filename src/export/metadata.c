#include "export/metadata.h"

#include "io/reading.h"
#include "render/layers/layer.h"
#include "settings/record.h"

#include <stdio.h>

static void add_note(struct raster *raster, const char *key, const char *text)
{
    raster->notes[raster->note_count++] = (struct note){key, text};
}

static void describe_map(struct metadata *metadata, struct raster *raster,
                         const struct image *image, const struct world *world)
{
    const struct traits *traits = world_traits(world);
    struct region region = window_region(&image->window);
    raster->placement = placement_over(&world_user_grid(world)->placement, region, raster->size);
    raster->is_in_metres = traits->is_in_metres && !image->has_numbers;
    image_metres(image, world, raster->metres);
    raster->first = (struct offset){image->window.x.first, image->window.y.first};
    raster->low = image->low;

    snprintf(metadata->region, sizeof metadata->region, "%.12g,%.12g,%.12g,%.12g", region.x,
             region.y, region.width, region.height);
    snprintf(metadata->cell, sizeof metadata->cell, "%.12g,%.12g", raster->metres[0],
             raster->metres[1]);
    snprintf(metadata->range, sizeof metadata->range, "%.17g:%.17g%s", image->low, image->high,
             raster->is_in_metres ? " m" : "");
    add_note(raster, NOTE_LAYER, layer_name(image->layer));
    add_note(raster, NOTE_REGION, metadata->region);
    if (traits->has_scale)
        add_note(raster, NOTE_CELL, metadata->cell);
    if (image_has_values(image))
        add_note(raster, NOTE_RANGE, metadata->range);
}

static double on_side(double position, int side, bool wraps)
{
    return wraps ? wrap_double(position, side) : clamp_double(position, 0, side);
}

/* The view that reopens on what the image shows. */
static struct view view_of(const struct image *image, const struct export_spec *spec)
{
    struct view view = spec->view;
    if (export_request_names_image(&spec->request, &view))
        view.kind = image->view;
    if (image->view != VIEW_MAP || !spec->request.names_region)
        return view;
    struct region region = spec->request.region;
    const struct recipe *recipe = &spec->document.recipe;
    struct size size = recipe->size;
    view.kind = VIEW_MAP;
    view.look.layer = image->layer;
    view.camera.at =
        (struct grid_point){on_side(region.x + region.width / 2, size.width, recipe->wrap),
                            on_side(region.y + region.height / 2, size.height, recipe->wrap)};
    view.camera.zoom = clamp((float)fmin(size.width / region.width, size.height / region.height), 1,
                             CAMERA_MAX_ZOOM);
    return view;
}

bool metadata_attach(struct metadata *metadata, struct raster *raster, const struct image *image,
                     const struct export_spec *spec, const struct world *world, struct error *error)
{
    snprintf(metadata->version, sizeof metadata->version, "%d", RECORD_VERSION);
    add_note(raster, "Software", PACKAGE_STRING);
    add_note(raster, NOTE_VERSION, metadata->version);
    /* Settings cannot bring back a world that came from a file. */
    if (!spec->document.source.heights) {
        struct view view = view_of(image, spec);
        record_store(&spec->document, &view, &metadata->settings);
        add_note(raster, NOTE_SETTINGS, buffer_text(&metadata->settings));
    }
    if (image->view == VIEW_MAP)
        describe_map(metadata, raster, image, world);
    raster->metres[2] *= (double)spec->view.look.exaggeration;
    raster->byte_order = spec->request.engine ? BYTES_LITTLE : spec->request.byte_order;
    return buffer_check(&metadata->settings, error);
}
