/* The pane that shows the world as voxels. */
#include "ui/pane.h"

#include "render/cubes.h"

#include <stdlib.h>

/* Voxels open this close on an island, so that the land fills the pane and not the sea; closer on
 * land that wraps; and closest on a texture or on dunes, which would be a cube or two each. */
static const float ISLAND_ZOOM = 1.41F, WRAPPED_ZOOM = 2, TEXTURE_ZOOM = 2.83F;

static float opening_zoom(const struct world *world)
{
    const struct recipe *recipe = &world->recipe;
    if (world->kind == KIND_TEXTURE || recipe->dunes > 0)
        return TEXTURE_ZOOM;
    if (recipe->wrap)
        return WRAPPED_ZOOM;
    return world->kind == KIND_LAND && recipe->gather >= 0.5F && world_has_sea(world) ? ISLAND_ZOOM
                                                                                      : 1;
}

static int rows_in_cell(const struct pane *pane)
{
    return pane->glyphs == GLYPHS_ASCII ? 1 : 2;
}

static void plan(struct pane *pane, const struct scene *scene)
{
    int rows = rows_in_cell(pane);
    if (pane->camera.zoom == 0)
        pane->camera.zoom = opening_zoom(scene->world);
    pane->iso =
        iso_plan(scene, &pane->camera, (struct size){pane->rect.width, pane->rect.height * rows},
                 rows == 1 ? ISO_CHARACTERS : ISO_HALF_BLOCKS);
    pane->camera.turn = 90 * (float)pane->iso.turns;
    pane->origin = (struct offset){-pane->iso.origin.x, -pane->iso.origin.y / rows};
    pane->grain = pane->iso.voxel;
    pane->step = pane->iso.voxel / stamp_width(pane->iso.shape);
}

static struct point ground_at(const struct pane *pane, struct point point)
{
    return iso_ground_at(&pane->iso, (struct point){point.x, point.y * rows_in_cell(pane)});
}

static bool draw_blocks(const struct pane *pane, const struct voxels *voxels,
                        const struct display *display, const struct canvas *canvas,
                        struct error *error)
{
    struct picture picture;
    bool ok = picture_create(&picture, pane->iso.size, error) &&
              cubes_draw_pixels(voxels, &picture, error);
    if (ok)
        pane_fit_blocks(pane, &picture, true, display, canvas);
    picture_free(&picture);
    return ok;
}

static bool draw(const struct pane *pane, const struct scene *scene, const struct display *display,
                 const struct canvas *canvas, struct sighting *sighting, struct task *task)
{
    (void)scene;
    struct voxels voxels;
    bool ok =
        voxels_create(&voxels, &pane->iso, &task->error) &&
        (pane->glyphs == GLYPHS_ASCII ? cubes_draw_characters(&voxels, canvas, &task->error)
                                      : draw_blocks(pane, &voxels, display, canvas, &task->error));
    if (ok && sighting) {
        struct point point = {sighting->cell.x + 0.5 - pane->rect.x,
                              (sighting->cell.y + 0.5 - pane->rect.y) * rows_in_cell(pane)};
        sighting->is_found = voxels_pick(&voxels, point, &sighting->at);
    }
    free(voxels.columns);
    return ok;
}

static bool draw_image(const struct pane *pane, const struct scene *scene,
                       const struct picture *picture, struct task *task)
{
    return cubes_draw_view(scene, &pane->camera, picture, &task->error);
}

const struct view_operations ISO_VIEW = {plan, draw, draw_image, ground_at};
