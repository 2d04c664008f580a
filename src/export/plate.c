#include "export/plate.h"

#include "render/print/paper.h"
#include "render/print/press.h"

static bool paint_pixels(const struct plate *plate, struct raster *raster, struct error *error)
{
    const struct press *press = press_load(error);
    struct picture picture;
    if (!press || !picture_create(&picture, raster->size, error))
        return false;
    raster->samples = picture.pixels;
    if (!press_paint(press, &plate->drawing, &picture, error))
        return false;
    picture_pack_rgb(&picture, raster->samples);
    return true;
}

/* An SVG takes its fonts from where it is opened. */
static bool check_title(const struct plate *plate, const struct export_spec *spec,
                        const struct format *format, struct error *error)
{
    return !*spec->request.title || format == &SVG_FORMAT ||
           press_load(error)->can_set(plate->title) ||
           error_fail(
               error,
               "no installed font has all the letters of the title; install one, or write .svg");
}

bool plate_draw(struct plate *plate, struct image *image, const struct export_spec *spec,
                const struct format *format, const struct scene *scene, struct raster *raster,
                struct task *task)
{
    const struct user_grid *grid = world_user_grid(scene->world);
    struct window asked = user_grid_window(grid, window_over(image->region, 1, 1));
    struct title name = document_title(&spec->document);
    name.text[strlen(name.text) - strlen(format_extension(name.text))] = '\0';
    struct chart_request request = {
        image->style,      spec->request.has_parchment,           spec->request.title,  name.text,
        image_size(image), image->is_on_paper ? PAPER_MARGIN : 0, window_region(&asked)};
    struct window shown = chart_frame(scene, &request);
    image->window = (struct window){axis_scaled(shown.x, 1 / grid->pitch.x),
                                    axis_scaled(shown.y, 1 / grid->pitch.y)};
    *raster = (struct raster){request.pixels,
                              3,
                              SAMPLE_8,
                              .is_flat = image->style == STYLE_INK && !request.has_parchment,
                              .dots_per_inch = image->is_on_paper ? PAPER_DOTS_PER_INCH : 0,
                              .drawing = &plate->drawing,
                              .title = plate->title};
    return chart_draw(&plate->drawing, plate->title, scene, &request, task) &&
           check_title(plate, spec, format, &task->error) &&
           (format->is_page || paint_pixels(plate, raster, &task->error));
}
