#include "export/framing.h"

#include "render/overlay.h"
#include "render/print/marginalia.h"
#include "render/print/paper.h"

static const struct region PICTURE = {0, 0, 1920, 1080}, VIDEO = {0, 0, 1280, 720};

/* In pixels: the least longer side of a map with lettering, and the least width of a grid's hexagon
 * or square with a label and without one. */
enum { LEAST_LETTERED_SIDE = 1024, LEAST_LABELLED_CELL = 64, LEAST_GRID_CELL = 4 };

/* Where `length` cells around `middle` start, kept inside a world that has edges. */
static double start_around(double middle, double length, int side, bool wraps)
{
    middle = isnan(middle) ? side / 2.0 : middle;
    return (wraps ? middle : clamp_interval(middle, length, side)) - length / 2;
}

bool framing_region(const struct export_spec *spec, struct region *region, struct error *error)
{
    struct size world = spec->document.recipe.size;
    bool wraps = spec->document.recipe.wrap;
    *region = spec->request.region;
    if (isnan(region->x)) {
        double zoom = fmax(camera_zoom(&spec->view.camera), wraps ? 0 : 1);
        region->width = world.width / zoom;
        region->height = world.height / zoom;
        region->x = start_around(spec->view.camera.at.x, region->width, world.width, wraps);
        region->y = start_around(spec->view.camera.at.y, region->height, world.height, wraps);
    }
    bool overlaps = region->x < world.width && region->y < world.height &&
                    region->x + region->width > 0 && region->y + region->height > 0;
    return wraps || overlaps ||
           error_usage(error, "--region lies outside the world, which is %dx%d", world.width,
                       world.height);
}

struct size framing_size(struct size asked, struct region region)
{
    if (asked.height)
        return asked;
    double scale = asked.width ? asked.width / fmax(region.width, region.height) : 1;
    return (struct size){max_int(round_to_int(region.width * scale), 1),
                         max_int(round_to_int(region.height * scale), 1)};
}

struct window framing_grid(const struct export_spec *spec, struct region region)
{
    /* Zooming in keeps the size of the image; naming a region keeps the size of a pixel. */
    struct size size = !spec->request.resolution.width && isnan(spec->request.region.x)
                           ? spec->document.recipe.size
                           : framing_size(spec->request.resolution, region);
    return window_over(region, size.width, size.height);
}

double framing_grid_cells(const struct export_spec *spec)
{
    const struct document *document = &spec->document;
    return overlay_grid_cells(&spec->view.look, document->recipe.size.width *
                                                    document_cell_metres(document) *
                                                    document_stretch(document));
}

/* The fewest pixels along a map's longer side for its lettering and grid to be legible. Tiled
 * exports have no minimum. */
static int least_side(const struct export_spec *spec, struct region region)
{
    const struct look *look = &spec->view.look;
    bool has_labels = look->grid_labels && look->grid != GRID_NONE;
    double cells = framing_grid_cells(spec) * fmax(region.width, region.height) /
                   spec->document.recipe.size.width;
    if (spec->request.tiles.width)
        return 1;
    if (!(look->legend || look->scale_bar || has_labels))
        return (int)clamp_double(look->grid != GRID_NONE ? cells * LEAST_GRID_CELL : 0, 1,
                                 EXPORT_MAX_SIDE);
    return (int)clamp_double(has_labels ? cells * LEAST_LABELLED_CELL : 0, LEAST_LETTERED_SIDE,
                             EXPORT_MAX_SIDE);
}

bool framing_is_measured(const struct export_spec *spec)
{
    const struct look *look = &spec->view.look;
    return spec->request.paper || look->grid != GRID_NONE || look->legend || look->scale_bar;
}

static struct size sheet_size(const struct export_spec *spec, struct region region, double stretch)
{
    struct region ground = {0, 0, region.width * stretch, region.height};
    if (spec->request.paper)
        return paper_size(spec->request.paper, ground.width > ground.height);
    if (spec->request.resolution.width)
        return framing_size(spec->request.resolution, ground);
    struct window grid = framing_grid(spec, region);
    int side = max_int(round_to_int(grid.x.count * stretch), grid.y.count);
    side = max_int(side, least_side(spec, region));
    return framing_size((struct size){side, 0}, ground);
}

struct window framing_sheet(const struct export_spec *spec, struct region region)
{
    double stretch = document_stretch(&spec->document);
    struct size size = sheet_size(spec, region, stretch);
    if (!spec->request.paper && !spec->request.resolution.height)
        return window_over(region, size.width, size.height);

    int margin = spec->request.paper ? PAPER_MARGIN : 0;
    int foot = spec->request.paper ? marginalia_foot(&spec->view.look, size) : 0;
    double down = fmax(region.width * stretch / (size.width - 2 * margin),
                       region.height / (size.height - 2 * margin - foot));
    double across = down / stretch;
    region.x -= (size.width * across - region.width) / 2;
    region.y -= ((size.height - foot) * down - region.height) / 2;
    return (struct window){{region.x, across, 0, size.width}, {region.y, down, 0, size.height}};
}

struct size framing_page(const struct export_spec *spec, struct region region)
{
    const double usual_side = 2000, most_oblong = 2.5;
    struct size asked = spec->request.resolution;
    double shape = clamp_double(region.width * document_stretch(&spec->document) / region.height,
                                1 / most_oblong, most_oblong);
    if (spec->request.paper)
        return paper_size(spec->request.paper, shape > 1);
    return framing_size(
        asked.width ? asked : (struct size){(int)(usual_side * sqrt(fmax(shape, 1 / shape))), 0},
        (struct region){0, 0, shape, 1});
}

struct window framing_picture(const struct export_spec *spec)
{
    struct region usual = spec->request.frames ? VIDEO : PICTURE;
    struct size size = framing_size(spec->request.resolution, usual);
    /* Video codecs want even sides. */
    size.height += spec->request.frames && !spec->request.resolution.height && size.height % 2;
    return window_over(usual, size.width, size.height);
}
