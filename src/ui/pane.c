#include "ui/pane.h"

#include "render/cubes.h"
#include "render/map.h"
#include "term/blocks.h"

#include <stdlib.h>

/* An inset shows this many times as much as the camera does. */
static const float INSET_CONTEXT = 2.5F;

/* Voxels open this close on an island, so that the land fills the pane and not the sea. */
static const float ISLAND_ZOOM = 1.41F;
/* And closer on a texture or on dunes, which would otherwise be a cube or two each. */
static const float TEXTURE_ZOOM = 2.83F;

/* A cell is twice as tall as it is wide. */
enum { CELL_ASPECT = 2 };

/* Keeps a span of `length` around `middle` inside the world, or in the middle of a smaller one. */
static double kept_inside(double middle, double length, int side)
{
    return length >= side ? side / 2.0 : clamp_double(middle, length / 2, side - length / 2);
}

static void plan_map(struct pane *pane, bool is_inset, const struct scene *scene)
{
    const struct world *world = scene->world;
    struct rect rect = pane->rect;
    double zoom =
        (double)(is_inset ? greater(pane->camera.zoom / INSET_CONTEXT, 1) : pane->camera.zoom);
    double step = fmax((double)world->size.width / rect.width,
                       (double)world->size.height / (CELL_ASPECT * rect.height)) /
                  zoom;
    /* A walk's cells look square only if they are all the same number of columns. */
    pane->step = step = world->kind == KIND_WALK && step < 0.5 ? 1 / floor(1 / step) : step;

    struct point at = scene_locate(scene, &pane->camera);
    if (is_inset && !world->recipe.wrap)
        at =
            (struct point){kept_inside(at.x, rect.width * step, world->size.width),
                           kept_inside(at.y, CELL_ASPECT * rect.height * step, world->size.height)};
    pane->origin = (struct offset){round_to_int(at.x / step - rect.width / 2.0),
                                   round_to_int(at.y / (CELL_ASPECT * step) - rect.height / 2.0)};
}

static int points_in_a_row(const struct pane *pane)
{
    return pane->glyphs == GLYPHS_ASCII ? 1 : 2;
}

static float opening_zoom(const struct world *world)
{
    bool is_ringed_by_sea =
        world->kind == KIND_LAND && world->recipe.gather > 0.5F && world->recipe.sea >= 50;
    return world->kind == KIND_TEXTURE || world->recipe.dunes > 0 ? TEXTURE_ZOOM
           : is_ringed_by_sea || world->recipe.wrap               ? ISLAND_ZOOM
                                                                  : 1;
}

struct pane pane_plan(enum view view, struct rect rect, bool is_inset, const struct scene *scene,
                      const struct settings *settings, const struct display *display,
                      struct flight *flight)
{
    struct pane pane = {view, display_glyphs(display, (enum glyphs)settings->glyphs, view), rect,
                        .camera = settings->camera};
    if (settings->view == VIEW_FLY && flight_prepare(flight, scene, &(struct error){0})) {
        pane.camera = flight_camera(flight, scene, &settings->camera);
        pane.camera.zoom = 1;
    }
    pane.flight = flight;
    if (pane.camera.zoom == 0)
        pane.camera.zoom = view == VIEW_ISO ? opening_zoom(scene->world) : 1;
    if (view == VIEW_MAP) {
        plan_map(&pane, is_inset, scene);
    } else if (view == VIEW_ISO) {
        int rows = points_in_a_row(&pane);
        pane.iso = iso_plan(scene, &pane.camera, (struct size){rect.width, rect.height * rows},
                            rows == 1 ? ISO_CHARACTERS : ISO_HALF_BLOCKS);
        pane.origin = (struct offset){-pane.iso.origin.x, -pane.iso.origin.y / rows};
    }
    return pane;
}

/* A map's points, with so many to each cell. */
static struct window map_window(const struct pane *pane, int across, int down)
{
    return (struct window){
        {0, pane->step / across, pane->origin.x * across, pane->rect.width * across},
        {0, CELL_ASPECT * pane->step / down, pane->origin.y * down, pane->rect.height * down}};
}

static void fit_picture(const struct pane *pane, const struct picture *picture, bool is_flat,
                        const struct display *display, const struct canvas *canvas)
{
    if (display->tones == TONES_NONE) {
        blocks_shade(picture, !display->is_light, canvas);
        return;
    }
    blocks_fit(picture, is_flat, canvas);
    /* 256 colours have an entry for each flat colour; 16 have to mix. */
    if (display->quantizer && (!is_flat || display->colors == COLORS_16))
        quantize_dithered(display->quantizer, canvas, pane->origin);
}

static bool draw_map(const struct pane *pane, const struct scene *scene,
                     const struct display *display, const struct canvas *canvas,
                     struct error *error)
{
    int points = points_in_a_row(pane);
    /* The Linux console has no quadrants, and with 16 colours they would only add noise. */
    struct window window = map_window(pane, display->tones == TONES_FULL ? points : 1, points);
    if (pane->glyphs == GLYPHS_ASCII) {
        map_draw_characters(scene, &window, canvas);
        return true;
    }
    struct picture picture;
    if (!picture_create(&picture, (struct size){window.x.count, window.y.count}, error))
        return false;
    map_draw_pixels(scene, &window, &picture);
    fit_picture(pane, &picture, layer_at(scene->look.layer)->is_flat, display, canvas);
    picture_free(&picture);
    return true;
}

static bool draw_cubes(const struct pane *pane, const struct voxels *voxels,
                       const struct display *display, const struct canvas *canvas,
                       struct error *error)
{
    if (pane->glyphs == GLYPHS_ASCII)
        return cubes_draw_characters(voxels, canvas, error);
    struct picture picture;
    bool ok = picture_create(&picture, pane->iso.size, error) &&
              cubes_draw_pixels(voxels, &picture, error);
    if (ok)
        fit_picture(pane, &picture, true, display, canvas);
    picture_free(&picture);
    return ok;
}

static bool draw_flight(const struct pane *pane, const struct scene *scene,
                        const struct display *display, const struct canvas *canvas,
                        struct error *error)
{
    int points = points_in_a_row(pane);
    int across = display->tones == TONES_FULL ? points : 1;
    struct picture picture;
    bool ok =
        picture_create(&picture, (struct size){canvas->width * across, canvas->height * points},
                       error) &&
        flight_draw(pane->flight, scene, &pane->camera,
                    (float)(CELL_ASPECT * across) / (float)points, &picture, error);
    if (ok && pane->glyphs == GLYPHS_BLOCKS)
        fit_picture(pane, &picture, false, display, canvas);
    for (int i = 0; ok && pane->glyphs == GLYPHS_ASCII && i < canvas->width * canvas->height; i++)
        canvas_row(canvas, i / canvas->width)[i % canvas->width] = map_character(
            display->tones,
            key_shade_mark(picture.pixels[i], display->tones == TONES_NONE && !display->is_light),
            picture.pixels[i]);
    picture_free(&picture);
    return ok;
}

static struct point iso_point(const struct pane *pane, double x, double y)
{
    return (struct point){x - pane->rect.x, (y - pane->rect.y) * points_in_a_row(pane)};
}

bool pane_draw(const struct pane *pane, const struct scene *scene, const struct display *display,
               const struct canvas *canvas, struct sighting *sighting, struct error *error)
{
    struct canvas part = canvas_part(canvas, pane->rect);
    bool is_sighted = rect_contains(pane->rect, sighting->cell.x, sighting->cell.y);
    double x = sighting->cell.x + 0.5;
    double y = sighting->cell.y + 0.5;
    if (pane->view == VIEW_FLY)
        return draw_flight(pane, scene, display, &part, error);
    if (pane->view == VIEW_MAP) {
        if (is_sighted)
            *sighting = (struct sighting){sighting->cell, true, pane_ground_at(pane, x, y)};
        return draw_map(pane, scene, display, &part, error);
    }
    struct voxels voxels;
    bool ok = voxels_create(&voxels, &pane->iso, error) &&
              draw_cubes(pane, &voxels, display, &part, error);
    if (ok && is_sighted)
        sighting->is_found = voxels_pick(&voxels, iso_point(pane, x, y), &sighting->at);
    free(voxels.columns);
    return ok;
}

bool pane_draw_image(const struct pane *pane, const struct scene *scene,
                     const struct picture *picture, struct error *error)
{
    struct camera camera = pane->camera;
    if (pane->view == VIEW_FLY) {
        /* The pane's own belongs to another thread, and to another resolution. */
        struct flight flight = {0};
        bool ok = flight_draw(&flight, scene, &camera, 1, picture, error);
        flight_free(&flight);
        return ok;
    }
    if (pane->view == VIEW_ISO) {
        camera.turn = 90 * (float)pane->iso.turns;
        return cubes_draw_view(scene, &camera, picture, error);
    }
    struct window window =
        map_window(pane, picture->width / pane->rect.width, picture->height / pane->rect.height);
    map_draw_pixels(scene, &window, picture);
    return true;
}

struct point pane_ground_at(const struct pane *pane, double x, double y)
{
    if (pane->view == VIEW_ISO)
        return iso_ground_at(&pane->iso, iso_point(pane, x, y));
    return (struct point){(pane->origin.x + x - pane->rect.x) * pane->step,
                          (pane->origin.y + y - pane->rect.y) * CELL_ASPECT * pane->step};
}

struct point pane_place_on_map(const struct pane *pane, struct point at)
{
    return (struct point){at.x / pane->step - pane->origin.x + pane->rect.x,
                          at.y / (CELL_ASPECT * pane->step) - pane->origin.y + pane->rect.y};
}
