#include "ui/frame.h"

#include "ui/legend.h"

struct frame frame_plan(struct size size, const struct scene *scene,
                        const struct settings *settings, const struct display *display,
                        struct flight *flight)
{
    struct frame frame = {layout_frame((enum view)settings->view, size), .scene = scene,
                          .display = display};
    for (int i = 0; i < frame.layout.pane_count; i++)
        frame.panes[i] = pane_plan(frame.layout.panes[i].view, frame.layout.panes[i].rect, i > 0,
                                   scene, settings, display, flight);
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
        main->view == VIEW_MAP ? main->step : main->iso.voxel, &readout);
}

bool frame_draw(const struct frame *frame, struct offset pointer, const struct canvas *canvas,
                struct error *error)
{
    struct sighting sighting = {.cell = pointer};
    canvas_fill(canvas, CELL_BLANK);
    for (int i = 0; i < frame->layout.pane_count; i++)
        if (!pane_draw(&frame->panes[i], frame->scene, frame->display, canvas, &sighting, error))
            return false;
    if (frame->layout.pane_count > 0 && frame->panes[0].view != VIEW_FLY)
        draw_words(frame, &sighting, canvas);
    return true;
}
