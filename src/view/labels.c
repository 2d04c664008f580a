#include "view/labels.h"

#include "base/scratch.h"
#include "places/query.h"
#include "places/spelling.h"
#include "render/map/map.h"
#include "render/print/lettering.h"

#include <stdio.h>

enum {
    MOST_LABELS = 160,
    LONGEST_LABEL = 28,
    GAP_COLUMNS = 2,
    GAP_ROWS = 1,
    GLYPH_DISC = 0x25cf,
    GLYPH_BULLET = 0x2022
};

/* One place is offered a label for so many cells of the whole world's picture. */
static const double CELLS_PER_LABEL[] = {[VIEW_MAP] = 400, [VIEW_ISO] = 870};
/* In flight, as shares of the span: how far the most notable place is named, and the least. */
static const double FARTHEST_SIGHT = 1.2, NEAREST_SIGHT = 0.12;

/* From this zoom on, an inset follows the camera, and has the place in its middle. */
static const float CLOSE_INSET_ZOOM = 8;

/* In rows, outside a map: how far a name stands over its place, and how tall a building is. */
enum { LIFT = 3, BUILDING_ROWS = 3 };

/* In an exported picture: letters along its longer side, and the narrowest in pixels. */
static const double LETTERS_ACROSS = 150, NARROWEST_LETTER = 7;
/* As shares of a letter's width: its height, the height of its pill, and a town's mark. */
static const float LETTER_HEIGHT = 1.08F, PILL_HEIGHT = 1.8F, MARK_WIDTH = 1.1F;

static const color PILL = 0x141830, TOWN_MARK = 0xe03c30;
static const float PILL_COVER = 0.8F, TINT_COVER = 0.68F;

static const struct {
    int mark; /* or 0 for an area */
    color ink;
} STYLES[PLACE_KIND_COUNT] = {
    [PLACE_TOWN] = {'O', 0xffffff}, [PLACE_VILLAGE] = {'o', 0xf0e8d8},
    [PLACE_RUIN] = {'%', 0xffd890}, [PLACE_TOWER] = {'I', 0xffd890},
    [PLACE_MINE] = {'x', 0xffd890}, [PLACE_LIGHTHOUSE] = {'!', 0xffd890},
    [PLACE_PEAK] = {'^', 0xf0e0ff}, [PLACE_CAPE] = {0, 0xf8f0c8},
    [PLACE_RIVER] = {0, 0xb0ecff},  [PLACE_RANGE] = {0, 0xf0e0ff},
    [PLACE_LAKE] = {0, 0xb0ecff},   [PLACE_BAY] = {0, 0xb0ecff},
    [PLACE_ISLAND] = {0, 0xf8f0c8}, [PLACE_WOOD] = {0, 0xd0ffb0},
};

struct label {
    const struct place *place;
    struct screen_point point; /* its anchor, in the picture's units */
    struct offset anchor;      /* this and the rest are in letters */
    struct rect text;          /* with a blank at each end */
    struct rect room;          /* that it needs to itself */
};

struct labelling {
    const struct label_view *view;
    int most_rank;
    struct label labels[MOST_LABELS];
    int count;
};

int labels_write(const struct canvas *canvas, struct offset at, const char *text, bool has_unicode,
                 struct cell like)
{
    char plain[PLACE_NAME_BYTES + PLACE_ABOUT_BYTES];
    text = spelling_for(has_unicode, text, plain, sizeof plain);
    for (; *text; at.x++) {
        struct cell *cell = canvas_at(canvas, at.x, at.y);
        like.glyph = (uint16_t)spelling_next(&text);
        if (cell)
            *cell = like;
    }
    return at.x;
}

static int width_of(const char *name)
{
    int width = 0;
    for (; *name; width++)
        spelling_next(&name);
    return width;
}

static bool is_in_range(const struct label_view *view, const struct place *place,
                        struct position at)
{
    return !view_flies(view->kind) ||
           position_distance(view->middle, at) <
               view->scene->traits->span *
                   fmax(FARTHEST_SIGHT * 4 / (4 + place->rank), NEAREST_SIGHT);
}

static void add_label(void *context, const struct place *place, struct vec2 shift)
{
    struct labelling *job = context;
    const struct label_view *view = job->view;
    struct position at = position_along(place->at, shift, 1);
    if (place->rank > job->most_rank || job->count == MOST_LABELS || !is_in_range(view, place, at))
        return;
    struct screen_point point = view->anchor(view->context, at);
    struct vec2 letters = {point.x / view->letter.x, point.y / view->letter.y};
    if (!(fabs(letters.x) < INT16_MAX && fabs(letters.y) < INT16_MAX))
        return;
    struct label label = {place, point, offset_at(letters.x, letters.y),
                          .text = {.width = width_of(place->name) + 2, .height = 1}};
    bool is_map = view->kind == VIEW_MAP, has_mark = STYLES[place->kind].mark;
    bool is_on_roof = view->kind == VIEW_ISO && place_is_built(place);
    bool is_beside = is_map && has_mark && !view->is_narrow;
    int lift = is_beside || !has_mark ? 0 : is_on_roof || is_map ? 1 : LIFT;
    /* On a map, a name stands on the side of its mark that is toward the middle of the world. */
    bool is_left = place->at.x > region_middle(view->scene->traits->bounds).x;
    label.text.x = label.anchor.x + (!is_beside ? -label.text.width / 2
                                     : is_left  ? -label.text.width
                                                : 1);
    label.text.y = label.anchor.y - lift;
    label.room =
        (struct rect){label.text.x - GAP_COLUMNS / 2, label.text.y, label.text.width + GAP_COLUMNS,
                      1 + (is_on_roof ? BUILDING_ROWS : lift + GAP_ROWS)};
    job->labels[job->count++] = label;
}

/* The ground under the picture and a margin, in which labels can touch those that show. */
static struct region region_near(const struct label_view *view)
{
    if (view_flies(view->kind))
        return region_around(view->middle, 2 * FARTHEST_SIGHT * view->scene->traits->span);
    double rows = view->size.height / view->letter.y + 8 * BUILDING_ROWS,
           columns = view->size.width / view->letter.x + 4 * LONGEST_LABEL;
    return region_around(view->middle,
                         view->step * view->letter.x *
                             (columns + CELL_ASPECT * view_at(view->kind)->row_depth * rows));
}

/* Leaves the labels that show. */
static void lay_out(struct labelling *job, const struct label_view *view)
{
    const struct places *places = scene_places(view->scene);
    job->view = view;
    job->count = 0;
    if (!places)
        return;
    job->most_rank = places->count;
    if (!view_flies(view->kind)) {
        struct region bounds = view->scene->traits->bounds;
        double step = view->step * view->letter.x;
        double cells = bounds.width * bounds.height /
                       (step * step * CELL_ASPECT * view_at(view->kind)->row_depth);
        job->most_rank = (int)fmin(cells / CELLS_PER_LABEL[view->kind], job->most_rank) - 1;
    }
    query_places(places, region_near(view), add_label, job);
    /* A label gives way to any more notable one, even to one that has itself given way. */
    for (int i = job->count - 1; i >= 0; i--) {
        bool is_clear = true;
        for (int other = 0; other < i; other++)
            is_clear &= rect_count(rect_overlap(job->labels[i].room, job->labels[other].room)) == 0;
        if (!is_clear)
            job->labels[i] = job->labels[--job->count];
    }
}

static struct screen_point project(const void *context, struct position at)
{
    const struct viewport *viewport = context;
    return view_at(viewport->kind)->project(viewport, at);
}

struct label_view labels_of_viewport(const struct viewport *viewport)
{
    return (struct label_view){viewport->scene,
                               viewport->kind,
                               {viewport->rect.width, viewport->rect.height},
                               {1, 1},
                               camera_locate(&viewport->camera, viewport->scene->world),
                               viewport->step,
                               project,
                               viewport,
                               viewport->is_inset && viewport->camera.zoom > CLOSE_INSET_ZOOM};
}

static struct screen_point pixel_of(const void *window, struct position at)
{
    return window_point_of(window, at);
}

struct label_view labels_of_map(const struct scene *scene, const struct window *window,
                                struct vec2 letter)
{
    return (struct label_view){scene,
                               VIEW_MAP,
                               {window->x.count, window->y.count},
                               letter,
                               region_middle(window_region(window)),
                               window->x.step,
                               pixel_of,
                               window,
                               false};
}

struct vec2 labels_letter_for(struct size picture)
{
    double width = fmax(round(size_longer_side(picture) / LETTERS_ACROSS), NARROWEST_LETTER);
    return (struct vec2){width, CELL_ASPECT * width};
}

static float pill_cover(const struct place *place)
{
    return place_is_settlement(place) ? PILL_COVER : TINT_COVER;
}

static struct cell cell_for(const struct scene *scene, const struct place *place, color under)
{

    color paper = scene->tones == TONES_FULL && under != COLOR_CLEAR
                      ? color_mix(under, PILL, pill_cover(place))
                  : scene->tones == TONES_BASIC ? ANSI_BLACK
                                                : PILL;
    struct cell cell = scene_cell(scene, 'a', STYLES[place->kind].ink, paper);
    cell.style = place->kind == PLACE_TOWN ? cell.style : 0;
    if (scene->tones == TONES_NONE)
        cell.style = CELL_REVERSE;
    return cell;
}

static void draw_label(const struct viewport *viewport, const struct label *label,
                       const struct canvas *canvas)
{
    const struct scene *scene = viewport->scene;
    const struct place *place = label->place;
    char text[PLACE_NAME_BYTES + 2], plain[sizeof text];
    snprintf(text, sizeof text, " %s ", place->name);
    const char *next = spelling_for(viewport->has_unicode, text, plain, sizeof plain);
    for (int x = label->text.x; *next; x++) {
        struct cell *cell = canvas_at(canvas, x, label->text.y);
        int letter = spelling_next(&next);
        if (cell) {
            *cell = cell_for(scene, place, cell->paper);
            cell->glyph = (uint16_t)letter;
        }
    }
    struct cell *mark = canvas_at(canvas, label->anchor.x, label->anchor.y);
    int glyph = STYLES[place->kind].mark;
    if (!mark || !glyph || viewport->kind != VIEW_MAP)
        return;
    if (place_is_settlement(place) && viewport->glyphs == GLYPHS_BLOCKS)
        glyph = place->kind == PLACE_TOWN ? GLYPH_DISC : GLYPH_BULLET;
    if (place_is_settlement(place))
        *mark = scene_cell(scene, glyph, ANSI_WHITE, TOWN_MARK);
    else
        map_overprint(scene, glyph, true, mark);
}

void labels_draw(const struct label_view *view, const struct viewport *viewport,
                 const struct canvas *canvas)
{
    SCRATCH(struct labelling, job, 1);
    lay_out(job, view);
    struct rect covered = {canvas->width - viewport->covered.width - 1, 0, viewport->covered.width,
                           viewport->covered.height + 1};
    for (int i = 0; i < job->count; i++) {
        struct rect text = job->labels[i].text;
        bool is_cut = viewport->is_inset
                          ? rect_count(rect_overlap(text, canvas_rect(canvas))) < text.width
                          : rect_count(rect_overlap(text, covered)) > 0;
        if (!is_cut)
            draw_label(viewport, &job->labels[i], canvas);
    }
}

static void paint_label(const struct press *press, const struct label_view *view,
                        const struct label *label, const struct picture *picture)
{
    const struct place *place = label->place;
    const char *name = place->name;
    float letter = (float)view->letter.x, height = LETTER_HEIGHT * letter,
          x = (float)label->point.x, y = (float)label->point.y;
    float middle_x = x + letter * ((float)(label->text.x - label->anchor.x) +
                                   (float)(label->text.width - 1) / 2);
    float middle_y = y + (float)view->letter.y * (float)(label->text.y - label->anchor.y);
    float width = lettering_width(press, height, name);
    lettering_fill(picture,
                   (struct area){middle_x - (width + letter) / 2,
                                 middle_y - PILL_HEIGHT * letter / 2, width + letter,
                                 PILL_HEIGHT * letter},
                   PILL, pill_cover(place));
    lettering_write(press, picture, STYLES[place->kind].ink, middle_x - width / 2,
                    middle_y - height / 2, height, name);
    if (view->kind != VIEW_MAP || !STYLES[place->kind].mark)
        return;
    float mark = MARK_WIDTH * letter * (place->kind == PLACE_TOWN ? 1 : 0.7F);
    lettering_line(picture, (struct pen){place_is_settlement(place) ? ANSI_WHITE : PILL, mark}, x,
                   y, x, y);
    lettering_line(picture,
                   (struct pen){place_is_settlement(place) ? TOWN_MARK : STYLES[place->kind].ink,
                                0.65F * mark},
                   x, y, x, y);
}

bool labels_paint(const struct label_view *view, const struct picture *picture, struct error *error)
{
    SCRATCH(struct labelling, job, 1);
    lay_out(job, view);
    const struct press *press = job->count ? press_load(error) : NULL;
    for (int i = 0; press && i < job->count; i++)
        paint_label(press, view, &job->labels[i], picture);
    return press || job->count == 0;
}
