#include "ui/keys/travel.h"

#include "places/spelling.h"
#include "ui/keys/pilot.h"
#include "view/visit.h"

#include <stdio.h>

/* In flight, one stop in so many is a landmark; every one, while places are hidden. */
enum { STOPS_PER_LANDMARK = 4 };

void travel_to(struct explorer *explorer, const struct place *place)
{
    struct view *view = &explorer->settings.view;
    char text[PLACE_NAME_BYTES + PLACE_ABOUT_BYTES + 2], plain[sizeof text];
    explorer_plan(explorer);
    explorer->is_touring = false;
    view->camera.zoom = view->camera.altitude = view->camera.pitch = 0;
    struct rect main = explorer->frame.viewports[0].rect;
    visit_place(view, explorer->scene.world, explorer->scene.places, place,
                (struct size){main.width, main.height}, true);
    snprintf(text, sizeof text, "%s, %s", place->name, place->about);
    explorer_notify(explorer,
                    spelling_for(explorer->appearance.has_unicode, text, plain, sizeof plain));
}

void travel_on(struct explorer *explorer)
{
    const struct view *view = &explorer->settings.view;
    if (view_flies(view->kind) && explorer->flight.landmarks.count > 0 &&
        (view->look.places == SWITCH_OFF || ++explorer->stops % STOPS_PER_LANDMARK == 0)) {
        pilot_visit_next(explorer);
        return;
    }
    const struct places *places = explorer_await_places(explorer);
    if (places && places->count > 0)
        travel_to(explorer,
                  &places->list[places->by_rank[explorer->places_visited++ % places->count]]);
    else
        explorer_notify(explorer, places ? "this world has no places" : "still looking for places");
}
