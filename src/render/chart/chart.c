#include "render/chart/chart.h"

#include "render/chart/labels.h"
#include "render/chart/layout.h"
#include "render/chart/parts.h"
#include "render/chart/strands.h"

/* In units: a cell of the sheet's grids. Shading needs finer ones than washes do. */
static const double CELL = 2, ATLAS_CELL = 1.6;

/* A map that spans less than this share of the world is named for a place on it. */
static const double DISTRICT = 0.55;

static const struct inks PARCHMENT = {0x2a1d14, 0x14303f, 0x8a2618, 0x8a2618, 0xf6ecd0,
                                      0xa4bcb4, 0xc4cc8c, 0xa4b48c, 0xb44830, true},
                         BLACK = {0, 0, 0, 0, 0xffffff, 0xffffff, 0xffffff, 0xffffff, 0, false},
                         ATLAS = {0x2b1f17, 0x14507f, 0x96281a, 0xb33324, 0xfbf7ed,
                                  0xcce6f0, 0x386b38, 0x386b38, 0xb33324, true};

const char *chart_style_name(int index)
{
    static const char *const NAMES[] = {"plain", "ink", "atlas", NULL};
    return NAMES[min_int(index, STYLE_ATLAS + 1)];
}

static bool is_archipelago(const struct sheet *sheet)
{
    const double large = 0.2; /* of the world's span */
    int count = 0;
    for (const struct place *place = sheet->places->list;
         place < sheet->places->list + sheet->places->count; place++)
        count += place->kind == PLACE_ISLAND && place->extent > large * sheet->scene->traits->span;
    return count > 1;
}

/* Writes the title, and returns the words that stand over it. */
static const char *choose_title(const struct sheet *sheet, char title[CHART_TITLE_BYTES])
{
    const struct scene *scene = sheet->scene;
    const char *name = sheet->places ? sheet->places->name : sheet->request->file_title;
    const char *preface = !sheet->places ? "A Map of"
                          : scene->overview.is_seabound
                              ? (is_archipelago(sheet) ? "The Isles of" : "The Island of")
                              : "The Land of";
    struct region land = scene->overview.land;
    bool is_district = fmax(sheet->map.width, sheet->map.height) * sheet->metres <
                       DISTRICT * fmax(land.width, land.height);
    int count;
    const struct site *sites = sheet_sites(sheet, &count);
    for (int i = count - 1; is_district && i >= 0; i--) {
        if (place_is_settlement(sites[i].place) && !sites[i].is_dot) {
            name = sites[i].place->name;
            preface = "The Country about";
        }
    }
    bool is_given = *sheet->request->title;
    sheet->press->spell(is_given ? sheet->request->title : name, !is_given, title,
                        CHART_TITLE_BYTES);
    return is_given ? "" : preface;
}

static bool lay_out(struct sheet *sheet)
{
    struct ridges ridges = {0};
    sites_find(sheet);
    furniture_site(sheet);
    bool ok = sheet->is_atlas || ridges_find(&ridges, sheet);
    ridges_site(&ridges, sheet);
    names_site(sheet);
    ridges_site(&ridges, sheet);
    buffer_free(&ridges.candidates);
    return ok && buffer_check(&sheet->sites, sheet->error) &&
           buffer_check(&sheet->mountains, sheet->error) &&
           buffer_check(&sheet->labels, sheet->error);
}

static bool draw(struct sheet *sheet, char title[CHART_TITLE_BYTES])
{
    if (!ground_paint(sheet) || !contours_draw(sheet) || !waters_draw(sheet))
        return false;
    ornaments_draw_sea(sheet);
    roads_draw(sheet);
    cells_draw(sheet);
    mountains_draw(sheet);
    cover_draw(sheet);
    sites_draw(sheet);
    labels_write_all(sheet);
    ornaments_draw_rose(sheet);
    furniture_draw(sheet, choose_title(sheet, title), title);
    return drawing_check(sheet->drawing, sheet->error);
}

bool chart_draw(struct drawing *drawing, char title[CHART_TITLE_BYTES], const struct scene *scene,
                const struct chart_request *request, struct task *task)
{
    double scale = layout_scale(request), cell = request->style == STYLE_ATLAS ? ATLAS_CELL : CELL;
    struct window pixels = chart_frame(scene, request);
    *drawing = (struct drawing){{request->pixels.width / scale, request->pixels.height / scale},
                                scale,
                                .clip = layout_map(request)};
    struct sheet sheet = {
        scene,
        scene_places(scene),
        request,
        press_load(&task->error),
        request->style == STYLE_ATLAS ? &ATLAS
        : request->has_parchment      ? &PARCHMENT
                                      : &BLACK,
        request->style == STYLE_ATLAS,
        drawing,
        &task->error,
        {random_fork_named(scene->traits->seed, "chart")},
        drawing->clip,
        window_over(window_region(&pixels), round_to_int(drawing->size.x / cell),
                    round_to_int(drawing->size.y / cell)),
        cell,
        .metres = pixels.x.step * scale,
    };
    bool ok = sheet.press && sheet_survey(&sheet) && strands_trace(&sheet) &&
              task_advance(task, 0.2F) && lay_out(&sheet) && task_advance(task, 0.4F) &&
              draw(&sheet, title) && task_advance(task, 0.6F);
    sheet_free(&sheet);
    return ok;
}
