#include "render/chart/sheet.h"

#include "base/distance.h"
#include "base/memory.h"
#include "terrain/contour.h"
#include "terrain/patch.h"

/* In units: the farthest from land that is measured, how smooth a wood's edge is, and the band
 * inside the frame that names keep out of. */
static const double FARTHEST_OFFSHORE = 400, WOOD_BLUR = 8, FRAME_BAND = 12;
static const float DENSE_WOOD = 0.5F;

/* Woods hide all else, so only the densest are shown, on at most this share of the land. */
static const double MOST_WOODED = 0.28, GLADE_SIZE = 130;

/* In square units: an islet or a pond that is smaller would be a blot. */
static const double LEAST_ISLET = 170;

enum { BINS = 256, SAMPLE_STRIDE = 5 };

/* Where the shore crosses a cell, the share of it that is dry. */
static float dry_share(const struct patch *patch, int i, const struct traits *traits)
{
    float over = patch->height[i] - max_float(patch->water[i], traits->sea_level);
    float rise = length_of(patch->slope_x[i], patch->slope_y[i]) * (float)patch->window.x.step /
                 traits->unit_metres;
    float share = saturate(0.5F + over / (2 * rise + 1e-6F));
    return patch_is_submerged(patch, i, traits->sea_level) ? min_float(share, 0.49F)
                                                           : max_float(share, 0.51F);
}

static float density_at(const struct sheet *sheet, int cell)
{
    div_t at = div(cell, sheet->window.x.count);
    return 0.82F + 0.18F * sheet_noise((struct vec2){at.rem, at.quot}, GLADE_SIZE / sheet->cell, 5);
}

static void store_patch(void *context, const struct patch *patch)
{
    const struct sheet *sheet = context;
    const struct traits *traits = sheet->scene->traits;
    const struct grid *fields = sheet->fields;
    bool has_cover = trees_grow_on(traits);
    int first = window_offset(&sheet->window, &patch->window);
    float floor = traits_floor(traits), range = traits_range(traits);
    struct offset at;
    RECT_EACH (at, ((struct rect){0, 0, patch->window.x.count, patch->window.y.count})) {
        int i = patch_index(patch, at.x, at.y), cell = first + at.y * fields->width + at.x;
        bool is_void = patch->absent[i];
        float land = is_void ? 0 : dry_share(patch, i, traits);
        if (traits_has_rivers(traits) &&
            (double)patch->rivers.width[i] >= BROAD_RIVER * sheet->metres)
            land = min_float(
                land, saturate(0.5F + patch->rivers.gap[i] / (float)(2 * patch->window.x.step)));
        bool grows = has_cover && land > 0.5F;
        fields[FIELD_LAND].cells[cell] = land;
        fields[FIELD_WOOD].cells[cell] =
            grows ? patch->cover[BIOME_FOREST][i] * density_at(sheet, cell) : 0;
        fields[FIELD_SAND].cells[cell] = grows ? patch->cover[BIOME_DESERT][i] : 0;
        fields[FIELD_SNOW].cells[cell] = grows ? patch->cover[BIOME_SNOW][i] : 0;
        fields[FIELD_MARSH].cells[cell] = grows ? patch->cover[BIOME_MARSH][i] : 0;
        fields[FIELD_WARMTH].cells[cell] = has_cover ? patch->warmth[i] : 0;
        fields[FIELD_HEIGHT].cells[cell] = is_void ? NAN : (patch->height[i] - floor) / range;
        fields[FIELD_OFFSHORE].cells[cell] = land > 0.5F ? 0 : (float)FARTHEST_OFFSHORE;
        sheet->flags[cell] = is_void                               ? ON_VOID
                             : land > 0.5F                         ? ON_LAND
                             : patch->water[i] > traits->sea_level ? ON_LAKE
                                                                   : 0;
    }
}

static void carry(float *cells, int count, int stride)
{
    for (int i = 1; i < count; i++, cells += stride)
        cells[stride] = isnan(cells[stride]) ? *cells : cells[stride];
}

/* Gives a void the heights beside it, or its edge would be shaded as a cliff. */
static void bridge_voids(struct grid *heights)
{
    int width = heights->width, height = heights->height;
    for (int y = 0; y < height; y++) {
        carry(grid_row(heights, y), width, 1);
        carry(grid_row(heights, y) + width - 1, width, -1);
    }
    for (int way = 1; way >= -1; way -= 2)
        for (int i = 1, y = way > 0 ? 1 : height - 2; i < height; i++, y += way)
            if (isnan(*grid_row(heights, y)))
                memcpy(grid_row(heights, y), grid_row(heights, y - way),
                       (size_t)width * sizeof(float));
    if (isnan(*heights->cells))
        grid_fill_voids(heights, 0);
}

static void drop_speck(void *context, const struct contour_point *ring, int count)
{
    const struct sheet *sheet = context;
    double area = contour_area(ring, count) * sheet->cell * sheet->cell;
    if (fabs(area) >= LEAST_ISLET)
        return;
    struct rect all = {0, 0, sheet->window.x.count, sheet->window.y.count};
    struct offset at, start = offset_at((double)ring->x, (double)ring->y);
    RECT_EACH (at,
               rect_overlap(rect_grown((struct rect){start.x, start.y, 1, 1}, count / 2), all)) {
        int cell = rect_index(all, at);
        if (sheet->flags[cell] & ON_VOID ||
            !contour_encloses(ring, count, (float)at.x + 0.5F, (float)at.y + 0.5F))
            continue;
        sheet->fields[FIELD_LAND].cells[cell] = area < 0 ? 1 : 0;
        sheet->fields[FIELD_OFFSHORE].cells[cell] = area < 0 ? 0 : (float)FARTHEST_OFFSHORE;
        sheet->flags[cell] = area < 0                                          ? ON_LAND
                             : sheet->fields[FIELD_HEIGHT].cells[cell] > 0.02F ? ON_LAKE
                                                                               : 0;
    }
}

static void reserve_margins(const struct sheet *sheet)
{
    struct vec2 page = sheet->drawing->size;
    double width = sheet->map.x + FRAME_BAND;
    const struct region sides[] = {{0, 0, page.x, width},
                                   {0, 0, width, page.y},
                                   {0, page.y - width, page.x, width},
                                   {page.x - width, 0, width, page.y}};
    for (int i = 0; i < COUNT_OF(sides); i++)
        sheet_mark_box(sheet, sides[i], ON_RESERVED);
}

static int cells_in(const struct sheet *sheet, double units)
{
    return max_int(round_to_int(units / sheet->cell), 1);
}

double sheet_level_over(const struct sheet *sheet, const struct grid *grid, double share)
{
    int counts[BINS] = {0}, total = 0, bin = BINS - 1;
    for (int i = 0; i < grid_count(grid); i += SAMPLE_STRIDE) {
        counts[(int)(saturate(grid->cells[i]) * (BINS - 1))] += sheet->flags[i] & ON_LAND;
        total += sheet->flags[i] & ON_LAND;
    }
    for (int sum = counts[bin]; bin > 0 && sum <= share * total;)
        sum += counts[--bin];
    return (double)bin / (BINS - 1);
}

bool sheet_survey(struct sheet *sheet)
{
    const struct scene *scene = sheet->scene;
    struct size size = {sheet->window.x.count, sheet->window.y.count};
    for (int i = 0; i < FIELD_COUNT; i++)
        if (!grid_create(&sheet->fields[i], size, false, sheet->error))
            return false;
    sheet->flags = memory_array(grid_count(sheet->fields), sizeof *sheet->flags, sheet->error);
    if (!sheet->flags)
        return false;
    patch_visit(scene->world, &sheet->window,
                (trees_grow_on(scene->traits) ? WANT_BIOMES : WANT_SLOPE) |
                    (scene->overview.is_seabound ? WANT_SURROUNDINGS : WANT_WATER),
                store_patch, sheet);
    bridge_voids(&sheet->fields[FIELD_HEIGHT]);
    if (!contour_trace(&sheet->fields[FIELD_LAND], 0.5F, drop_speck, sheet, sheet->error))
        return false;
    distance_spread(&sheet->fields[FIELD_OFFSHORE], (float)sheet->cell);
    struct grid *wood = &sheet->fields[FIELD_WOOD];
    if (!grid_blur(wood, cells_in(sheet, WOOD_BLUR), sheet->error))
        return false;
    float surplus = max_float((float)sheet_level_over(sheet, wood, MOST_WOODED) - DENSE_WOOD, 0);
    for (int i = 0; i < grid_count(wood); i++) {
        wood->cells[i] =
            saturate(DENSE_WOOD + (wood->cells[i] - surplus - DENSE_WOOD) * (1 + 4 * surplus));
        sheet->flags[i] |= wood->cells[i] > DENSE_WOOD && sheet->flags[i] == ON_LAND ? ON_WOOD : 0;
    }
    reserve_margins(sheet);
    return true;
}

void sheet_free(struct sheet *sheet)
{
    struct buffer *buffers[] = {&sheet->strands, &sheet->points,    &sheet->widths,
                                &sheet->sites,   &sheet->mountains, &sheet->labels};
    for (int i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
    for (int i = 0; i < FIELD_COUNT; i++)
        grid_free(&sheet->fields[i]);
    free(sheet->flags);
}

bool sheet_blur(const struct sheet *sheet, const struct grid *field, double radius,
                struct grid *out)
{
    if (!grid_create_like(out, field, sheet->error))
        return false;
    memcpy(out->cells, field->cells, (size_t)grid_count(field) * sizeof *field->cells);
    return grid_blur(out, cells_in(sheet, radius), sheet->error);
}

static struct rect cells_under(const struct sheet *sheet, struct region box)
{
    return rect_overlap(rect_covering(box, sheet->cell),
                        (struct rect){0, 0, sheet->window.x.count, sheet->window.y.count});
}

void sheet_mark_box(const struct sheet *sheet, struct region box, unsigned flags)
{
    struct offset at;
    RECT_EACH (at, cells_under(sheet, box))
        sheet->flags[at.y * sheet->window.x.count + at.x] |= (uint16_t)flags;
}

void sheet_mark_disc(const struct sheet *sheet, struct vec2 at, double radius, unsigned flags)
{
    struct offset cell;
    RECT_EACH (cell, cells_under(sheet, region_around((struct position){at.x, at.y}, 2 * radius))) {
        struct vec2 away = {(cell.x + 0.5) * sheet->cell - at.x,
                            (cell.y + 0.5) * sheet->cell - at.y};
        if (vec2_dot(away, away) <= radius * radius)
            sheet->flags[cell.y * sheet->window.x.count + cell.x] |= (uint16_t)flags;
    }
}

unsigned sheet_flags_in(const struct sheet *sheet, struct region box)
{
    unsigned flags = 0;
    struct offset at;
    RECT_EACH (at, cells_under(sheet, box))
        flags |= sheet->flags[at.y * sheet->window.x.count + at.x];
    return flags;
}

float sheet_noise(struct vec2 at, double size, uint32_t key)
{
    struct offset cell = offset_at(at.x / size, at.y / size);
    float across = ease((float)(at.x / size - cell.x)), rows[2];
    for (int i = 0; i < 2; i++) {
        uint32_t row = random_row(cell.y + i, key);
        rows[i] = mix(random_first(random_point(random_column(cell.x), row)),
                      random_first(random_point(random_column(cell.x + 1), row)), across);
    }
    return mix(rows[0], rows[1], ease((float)(at.y / size - cell.y)));
}

color sheet_ground(const struct sheet *sheet, struct vec2 at)
{
    return sheet->drawing->ground.pixels[sheet_cell(sheet, at)];
}

void sheet_write(const struct sheet *sheet, const char *text, struct font font, color ink,
                 struct vec2 at)
{
    drawing_text(sheet->drawing, text, font, (struct wash){ink, 1}, (struct stroke){.width = 0},
                 POINTS(at, {1, 0}));
}

double sheet_measure(const struct sheet *sheet, const char *text, struct font font)
{
    return sheet->press->measure(text, (int)strlen(text), &font);
}

void sheet_outline(const struct sheet *sheet, color fill, double width)
{
    drawing_paint(sheet->drawing, (struct wash){fill, 1},
                  (struct stroke){{sheet->inks->line, 1}, .width = width});
}
