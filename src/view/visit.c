#include "view/visit.h"

#include "render/voxel/projection.h"

/* The ground across the picture, as a multiple of the place's extent, or as a share of the span. */
static const double NATURAL_FRAMING = 2.2, LEAST_NATURAL_SHARE = 0.12;
/* In metres: the ground that a map shows round a built place, and a flight. */
static const double BUILT_ON_MAP = 1100, BUILT_FROM_AIR = 2500;

/* Among voxels, the metres that a column of characters takes, between which houses fit their
 * sprites, and the columns' worth that a row takes. A picture shows as much as a screen of this
 * size. */
static const double NARROWEST_COLUMN = 0.98, WIDEST_COLUMN = 1.14, ROW_COLUMNS = 8;
static const struct size PICTURE_SCREEN = {170, 53};

/* The rows that a first building on its terrace needs, and a boat on the water. */
static const double ROWS_ABOVE = 11, ROWS_BELOW = 4.2;

/* The aim is so many metres toward the sea, unless the first building would then stand more than
 * this share of the picture's width to the right of the middle. */
static const double SEAWARD_AIM = 16, SIDE_SHARE = 0.22;

/* A flight stands back by this share of that ground, and over the place by this share of that. */
static const double STAND_BACK = 0.6, RISE = 0.3;

static double ground_to_show(const struct view *view, const struct traits *traits,
                             const struct place *place)
{
    if (place_is_built(place))
        return fmin(view_flies(view->kind) ? BUILT_FROM_AIR : BUILT_ON_MAP, traits->span);
    return clamp_double(NATURAL_FRAMING * place->extent, LEAST_NATURAL_SHARE * traits->span,
                        traits->span);
}

static const struct town *town_of(const struct places *places, const struct place *place)
{
    const struct town *town = places->towns;
    while (&places->list[town->place] != place)
        town++;
    return town;
}

/* Where a town's buildings fall in its picture. */
struct outline {
    double top, bottom, right; /* in metres from the square, along `down` and `across` */
    struct vec2 down, across;
};

/* From the first building, which is at the back, to the first boat or else the square. */
static struct outline outline_of(const struct town *town)
{
    struct vec2 front = side_direction(town->front),
                left = side_direction(side_turned(town->front));
    struct outline outline = {.down = {front.x - left.x, front.y - left.y},
                              .across = {-front.x - left.x, -front.y - left.y}};
    for (int i = town->building_count - 1; i >= 0; i--) {
        struct vec2 from_square = {town->buildings[i].at.x - town->square.x,
                                   town->buildings[i].at.y - town->square.y};
        if (building_floats(&town->buildings[i]))
            outline.bottom = vec2_dot(from_square, outline.down);
        outline.top = vec2_dot(from_square, outline.down);
        outline.right = vec2_dot(from_square, outline.across);
    }
    return outline;
}

/* Aims so that both ends of the outline show, or else the first building, and returns the metres
 * that a column then takes. */
static double frame_town(const struct town *town, struct size cells, struct position *aim)
{
    struct outline outline = outline_of(town);
    double room = fmax(cells.height - ROWS_ABOVE - ROWS_BELOW, 1);
    double column = clamp_double((outline.bottom - outline.top) / (room * ROW_COLUMNS),
                                 NARROWEST_COLUMN, WIDEST_COLUMN);
    double row = ROW_COLUMNS * column;
    double down = fmin((outline.top + outline.bottom + row * (ROWS_BELOW - ROWS_ABOVE)) / 2,
                       outline.top + row * (cells.height / 2.0 - ROWS_ABOVE));
    double across = fmax(outline.right - 2 * column * SIDE_SHARE * cells.width,
                         town_has_harbour(town) ? -SEAWARD_AIM : 0);
    *aim = position_along(position_along(town->square, outline.down, down / 2), outline.across,
                          across / 2);
    return column;
}

static void fly_to(struct camera *camera, const struct world *world, const struct place *place,
                   double ground)
{
    const struct traits *traits = world_traits(world);
    struct vec3 heading = vec3_heading(camera->turn);
    float altitude = camera->altitude;
    double back = STAND_BACK * ground;
    camera_aim(
        camera, world,
        position_along(place->at, (struct vec2){(double)heading.x, (double)heading.y}, -back));
    float height = max_float(place->height - traits_floor(traits), 0) * traits->unit_metres;
    camera->altitude = altitude > 0 ? altitude : roundf(height + (float)(RISE * back));
}

void visit_place(struct view *view, const struct world *world, const struct places *places,
                 const struct place *place, struct size cells, bool may_turn)
{
    const struct traits *traits = world_traits(world);
    struct camera *camera = &view->camera;
    double ground = ground_to_show(view, traits, place), zoom = traits->span / ground;
    struct position at = place->at;
    if (view_flies(view->kind)) {
        fly_to(camera, world, place, ground);
        return;
    }
    if (view_main(view->kind) == VIEW_ISO && place_is_built(place) && camera->zoom == 0) {
        cells = cells.width > 0 ? cells : PICTURE_SCREEN;
        const struct town *town = town_of(places, place);
        zoom = 1 / (2 * frame_town(town, cells, &at) *
                    projection_columns_per_metre(traits, MEDIUM_CHARACTERS, cells));
        camera->turn = may_turn ? 90 * (float)side_opposite(town->front) : camera->turn;
    }
    if (camera->zoom == 0)
        camera->zoom = (float)clamp_double(round(10 * zoom) / 10, 1, CAMERA_MAX_ZOOM);
    camera_aim(camera, world, at);
}
