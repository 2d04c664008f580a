#include "cli/locate.h"

#include "base/shared.h"
#include "cli/await.h"
#include "cli/console.h"
#include "places/query.h"
#include "settings/setting.h"
#include "ui/views/layout.h"
#include "view/visit.h"

static struct size main_viewport(const struct settings *settings)
{
    struct rect rect =
        layout_frame(settings->view.kind, console_geometry(settings->terminal.geometry), false, 0)
            .viewports[0]
            .rect;
    return (struct size){rect.width, rect.height};
}

bool locate_name(struct settings *settings, bool is_export, struct error *error)
{
    const char *name = settings->view.place_name;
    if (!*name)
        return true;
    const struct world *world = await_world(settings, error);
    const struct places *places = world ? await_places(settings, world, error) : NULL;
    const struct place *place = NULL;
    bool ok = places &&
              (query_name(places, name, &place, 1) > 0 ||
               error_usage(
                   error,
                   "this world has no place '%.200s'; 'fjell info' lists them, given the same seed",
                   name));
    if (ok)
        visit_place(&settings->view, world, places, place,
                    is_export ? (struct size){0} : main_viewport(settings),
                    !settings_is_given(settings, setting_find("turn")));
    shared_release(places);
    shared_release(world);
    return ok;
}
