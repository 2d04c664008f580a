#include "ui/views/frame.h"

#include "base/parallel.h"
#include "places/query.h"
#include "render/layers/layer.h"
#include "render/overlay.h"
#include "ui/views/legend.h"
#include "ui/views/readout.h"
#include "view/labels.h"

static bool has_footprint(const struct frame *frame)
{
    return frame->layout.viewport_count > 1 && !view_flies(frame->viewports[0].kind);
}

bool frame_plan(struct frame *frame, struct size size, const struct scene *scene,
                const struct view *view, enum glyphs glyphs, const struct appearance *appearance,
                struct flight *flight, struct error *error)
{
    struct layout layout =
        layout_frame(view->kind, size, world_user_grid(scene->world)->location, view->camera.zoom);
    *frame = (struct frame){.scene = scene, .appearance = appearance};
    for (int i = 0; i < layout.viewport_count; i++) {
        int kind = layout.viewports[i].view;
        frame->viewports[i] = (struct viewport){
            .kind = kind,
            .scene = scene,
            .rect = layout.viewports[i].rect,
            .glyphs = appearance_glyphs(appearance, glyphs, kind),
            .quantizer = appearance->quantizer,
            .paper = appearance->theme.styles[TEXT_PLAIN].paper,
            .has_unicode = appearance->has_unicode && glyphs != GLYPHS_ASCII &&
                           appearance->tones != TONES_NONE,
            .is_inset = i > 0,
            .is_opening = view->camera.zoom == 0,
            .covered = {layout.inset.width - 1, layout.inset.height - 1},
            .camera = i > 0 ? frame->viewports[0].camera : view->camera,
            .flight = flight,
        };
        if (!view_at(kind)->plan(&frame->viewports[i], error))
            return false;
    }
    frame->layout = layout;

    const struct viewport *main = frame->viewports;
    for (int i = 0; has_footprint(frame) && i < FOOTPRINT_CORNERS; i++) {
        struct screen_point corner = {(i == 1 || i == 2) * main->rect.width,
                                      (i >= 2) * main->rect.height};
        frame->footprint[i] = viewport_project(&frame->viewports[1], viewport_pick(main, corner));
    }
    return true;
}

const struct viewport *frame_viewport_at(const struct frame *frame, struct offset cell)
{
    for (int i = frame->layout.viewport_count - 1; i >= 0; i--)
        if (rect_contains(frame->viewports[i].rect, cell.x, cell.y))
            return &frame->viewports[i];
    return NULL;
}

struct scene frame_scene(const struct frame *frame)
{
    struct scene scene = *frame->scene;
    const struct viewport *main = &frame->viewports[0];
    overlay_coarsen_grid(&scene, main->overlay_step);
    return scene;
}

static bool is_in_footprint(const struct frame *frame, struct screen_point cell)
{
    bool is_inside = true;
    for (int i = 0; i < FOOTPRINT_CORNERS; i++) {
        struct screen_point from = frame->footprint[i],
                            to = frame->footprint[(i + 1) % FOOTPRINT_CORNERS];
        is_inside &= (to.x - from.x) * (cell.y - from.y) >= (to.y - from.y) * (cell.x - from.x);
    }
    return is_inside;
}

bool frame_shades_footprint(const struct frame *frame)
{
    return has_footprint(frame) && frame->viewports[0].is_opening &&
           frame->scene->overview.is_seabound && frame->scene->tones == TONES_FULL;
}

static void shade_outside_footprint(const struct frame *frame, const struct canvas *canvas)
{
    static const float SHADE = 0.68F;
    struct offset at;
    RECT_EACH (at, frame->viewports[1].rect) {
        struct cell *cell = canvas_at(canvas, at.x, at.y);
        if (is_in_footprint(frame, screen_middle(at)))
            continue;
        cell->paper = color_scale(cell->paper, SHADE);
        cell->ink = cell->ink == COLOR_CLEAR ? COLOR_CLEAR : color_scale(cell->ink, SHADE);
    }
}

/* A thin line down the inset's left side and under it, on the colours of the viewport behind. */
static void draw_border(const struct frame *frame, const struct canvas *canvas)
{
    struct rect inset = frame->layout.inset;
    const struct appearance *appearance = frame->appearance;
    color line = appearance->theme.styles[TEXT_PLAIN].paper;
    struct offset at;
    RECT_EACH (at, inset) {
        bool is_left = at.x == inset.x;
        bool is_under = at.y == inset.y + inset.height - 1;
        struct cell *cell = canvas_at(canvas, at.x, at.y);
        if (!is_left && !is_under)
            continue;
        if (!appearance->has_unicode || line == COLOR_CLEAR)
            *cell = (struct cell){!is_left   ? '-'
                                  : is_under ? '+'
                                             : '|',
                                  0, COLOR_CLEAR, COLOR_CLEAR};
        else if (is_left != is_under)
            *cell = (struct cell){is_left ? glyph_left_eighths(4) : glyph_lower_eighths(6), 0,
                                  cell->paper, line};
    }
}

/* Under the readout where there is a row for it, and otherwise over the picture while the pointer
 * is there. */
static void name_place(const struct frame *frame, const struct viewport *picked, struct position at,
                       bool is_pointed, const struct canvas *canvas)
{
    const struct theme *theme = &frame->appearance->theme;
    struct rect readout = frame->layout.readout, main = frame->viewports[0].rect;
    bool has_row = frame->layout.facts.height > 0;
    const struct place *place = scene_places(frame->scene) && (has_row || is_pointed)
                                    ? query_at(frame->scene->places, at, 4 * picked->step)
                                    : NULL;
    if (!place)
        return;
    char text[PLACE_ABOUT_BYTES + 4];
    struct canvas row = canvas_part(
        canvas, has_row ? (struct rect){readout.x, readout.y + 1, readout.width, 1}
                        : (struct rect){main.x, main.y + main.height - 1, main.width, 1});
    int x = labels_write(&row, (struct offset){0, 0}, place->name, picked->has_unicode,
                         theme->styles[TEXT_STRONG]);
    snprintf(text, sizeof text, ", %s ", place->about);
    labels_write(&row, (struct offset){x, 0}, text, picked->has_unicode, theme->styles[TEXT_PLAIN]);
}

static void draw_words(const struct frame *frame, const struct scene *scene,
                       const struct viewport *picked, struct position at,
                       const struct canvas *canvas)
{
    const struct theme *theme = &frame->appearance->theme;
    const struct viewport *last = &frame->viewports[frame->layout.viewport_count - 1];
    struct readout readout = readout_at(scene, at, picked->grain);
    struct canvas part = canvas_part(canvas, frame->layout.legend);
    legend_draw(scene, frame->appearance,
                last->kind == VIEW_MAP &&
                    (last->glyphs == GLYPHS_ASCII ||
                     (scene->tones == TONES_BASIC && scene->look.layer == LAYER_TERRAIN)),
                readout.level, &part);
    part = canvas_part(canvas, frame->layout.readout);
    readout_draw(&readout, theme, &part);
    part = canvas_part(canvas, frame->layout.facts);
    readout_draw_facts(scene, theme, &part);
}

/* The viewports are drawn in parallel, so each has its own copy of this. */
struct drawing {
    struct viewport viewport;
    struct canvas canvas;

    struct hit *hit;
    struct task task;
    bool succeeded;
};

static void draw_viewports(void *context, int first, int end)
{
    for (struct drawing *job = (struct drawing *)context + first; first < end; first++, job++)
        job->succeeded =
            view_at(job->viewport.kind)->draw(&job->viewport, &job->canvas, job->hit, &job->task);
}

static bool draw_pictures(const struct frame *frame, const struct scene *scene,
                          const struct viewport *picked, struct hit *hit,
                          const struct canvas *canvas, struct error *error)
{
    struct drawing jobs[LAYOUT_MAX_VIEWPORTS];
    int count = frame->layout.viewport_count;
    for (int i = 0; i < count; i++) {
        const struct viewport *viewport = &frame->viewports[i];
        jobs[i] = (struct drawing){*viewport, canvas_part(canvas, viewport->rect),
                                   .hit = viewport == picked ? hit : NULL};
        jobs[i].viewport.scene = scene;
    }
    /* An inset is drawn aside, and laid over the main viewport afterward. */
    struct canvas aside = {0}, place = jobs[count - 1].canvas;
    if (frame->layout.inset.width > 0 &&
        !canvas_create(&aside, (struct size){place.width, place.height}, error))
        return false;
    jobs[count - 1].canvas = aside.cells ? aside : place;
    parallel_for(count, 1, draw_viewports, jobs);
    if (aside.cells)
        canvas_copy(&place, &aside);
    canvas_free(&aside);
    for (int i = 0; i < count; i++) {
        if (!jobs[i].succeeded) {
            *error = jobs[i].task.error;
            return false;
        }
    }
    return true;
}

bool frame_draw(const struct frame *frame, struct offset pointer, const struct canvas *canvas,
                struct error *error)
{
    canvas_fill(canvas, cell_blank_like(frame->appearance->theme.styles[TEXT_PLAIN]));
    if (frame->layout.viewport_count == 0)
        return true;
    const struct viewport *main = frame->viewports;
    const struct viewport *picked = frame_viewport_at(frame, pointer);
    struct scene scene = frame_scene(frame);
    struct hit hit = {.cell =
                          picked ? offset_by(pointer, -picked->rect.x, -picked->rect.y) : pointer};
    if (!draw_pictures(frame, &scene, picked, &hit, canvas, error))
        return false;
    if (frame_shades_footprint(frame))
        shade_outside_footprint(frame, canvas);
    draw_border(frame, canvas);
    if (view_flies(main->kind))
        return true;
    const struct viewport *read = picked && hit.is_found ? picked : main;
    struct position at = hit.is_found ? hit.at : camera_locate(&main->camera, scene.world);
    draw_words(frame, &scene, read, at, canvas);
    name_place(frame, read, at, hit.is_found, canvas);
    return true;
}
