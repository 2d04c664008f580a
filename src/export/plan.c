#include "export/plan.h"

bool plan_shows_places(const struct plan_item *item, const struct look *look)
{
    return item->format->contents ? look->places != SWITCH_OFF
                                  : image_shows_places(&item->image, look);
}

struct size plan_largest_tile(const struct plan *plan)
{
    struct size whole = image_size(&plan->items->image);
    return (struct size){divide_up(whole.width - plan->overlap, plan->tiles.width) + plan->overlap,
                         divide_up(whole.height - plan->overlap, plan->tiles.height) +
                             plan->overlap};
}

static void cut_axis(struct axis *axis, int index, int count, int overlap)
{
    int64_t length = axis->count - overlap;
    axis->first = (int)(length * index / count);
    axis->count = (int)(length * (index + 1) / count) - axis->first + overlap;
}

struct image plan_tile(const struct plan *plan, int item, int part)
{
    int tile = plan->is_video ? 0 : part;
    struct image image = plan->items[item].image;
    cut_axis(&image.window.x, tile % plan->tiles.width, plan->tiles.width, plan->overlap);
    cut_axis(&image.window.y, tile / plan->tiles.width, plan->tiles.height, plan->overlap);
    image.is_tile = plan->is_tiled;
    return image;
}

int plan_path(const struct plan *plan, int item, int part, char path[PATH_MAX])
{
    const char *extension = plan->items[item].format->extensions[0];
    char ending[64];
    if (plan->is_tiled)
        snprintf(ending, sizeof ending, "_x%d_y%d%s", part % plan->tiles.width,
                 part / plan->tiles.width, extension);
    else if (plan->is_video)
        snprintf(ending, sizeof ending, "_%06d%s", part, extension);
    else
        snprintf(ending, sizeof ending, "%s", extension);
    return destination_path(&plan->destination, plan->items[item].name, ending, path);
}
