#include "export/scenery.h"

#include "base/memory.h"
#include "render/layers/layer.h"

#include "view/view.h"

bool scenery_draw(struct scenery *scenery, const struct image *image, const struct scene *scene,
                  struct task *task)
{
    struct image colors = {
        .view = VIEW_MAP, .layer = LAYER_COLOR, .window = image->window, .is_tile = true};
    struct window window = user_grid_window(world_user_grid(scene->world), image->window);
    *scenery = (struct scenery){.sea_level = scene->traits->sea_level};
    return shores_sample(&scenery->shores, scene->world, &window, &task->error) &&
           image_draw(&colors, scene, NULL, NULL, &scenery->colors, task);
}

void scenery_free(struct scenery *scenery)
{
    shores_free(&scenery->shores);
    free(scenery->colors.samples);
}
