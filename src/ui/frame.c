#include "ui/frame.h"

#include "ui/legend.h"

struct frame frame_plan(struct size size, const struct scene *scene,
                        const struct settings *settings, const struct display *display,
                        struct flight *flight)
{
    struct frame frame = {layout_frame((enum view)settings->view, size), .scene = scene,
                          .display = display};
    for (int i = 0; i < frame.layout.pane_count; i++) {
        struct pane *pane = &frame.panes[i];
        enum view view = frame.layout.panes[i].view;
        *pane = (struct pane){view,
                              display_glyphs(display, (enum glyphs)settings->glyphs, view),
                              frame.layout.panes[i].rect,
                              .is_inset = i > 0,
                              .flight = flight,
                              .camera = i > 0 ? frame.panes[0].camera : settings->camera};
        pane_operations(pane)->plan(pane, scene);
    }
    return frame;
}

const struct pane *frame_pane_at(const struct frame *frame, struct offset cell)
{
    for (int i = frame->layout.pane_count - 1; i >= 0; i--)
        if (rect_contains(frame->panes[i].rect, cell.x, cell.y))
            return &frame->panes[i];
    return NULL;
}

static void draw_words(const struct frame *frame, const struct sighting *sighting,
                       const struct canvas *canvas)
{
    const struct pane *main = &frame->panes[0];
    const struct pane *last = &frame->panes[frame->layout.pane_count - 1];
    struct canvas legend = canvas_part(canvas, frame->layout.legend);
    struct canvas readout = canvas_part(canvas, frame->layout.readout);
    legend_draw(frame->scene, frame->display,
                last->view == VIEW_MAP && last->glyphs == GLYPHS_ASCII, &legend);
    legend_draw_readout(
        frame->scene, sighting->is_found ? sighting->at : scene_locate(frame->scene, &main->camera),
        main->grain, last->view == VIEW_MAP ? last->grain : 0, &readout);
}

bool frame_draw(const struct frame *frame, struct offset pointer, const struct canvas *canvas,
                struct error *error)
{
    struct sighting sighting = {.cell = pointer};
    canvas_fill(canvas, CELL_BLANK);
    for (const struct pane *pane = frame->panes; pane < frame->panes + frame->layout.pane_count;
         pane++) {
        struct canvas part = canvas_part(canvas, pane->rect);
        struct task task = {0};
        bool is_sighted = pane == frame_pane_at(frame, pointer);
        if (!pane_operations(pane)->draw(pane, frame->scene, frame->display, &part,
                                         is_sighted ? &sighting : NULL, &task)) {
            *error = task.error;
            return false;
        }
    }
    if (frame->layout.pane_count > 0 && frame->panes[0].view != VIEW_FLY)
        draw_words(frame, &sighting, canvas);
    return true;
}
