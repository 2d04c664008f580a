/* What lies under a chart's lines: the paper, its washes of colour, and the shading of the land. */
#include "render/chart/parts.h"

#include "base/memory.h"
#include "base/parallel.h"

static const struct {
    float share;
    color tint;
} TINTS[] = {{0, 0xcfddb4},     {0.05F, 0xe0e7be}, {0.13F, 0xf1ebc6}, {0.3F, 0xe9d2a8},
             {0.52F, 0xd3b496}, {0.74F, 0xd0c2ba}, {0.94F, 0xfcfaf8}, {INFINITY, 0xfcfaf8}};

static const color ATLAS_SHALLOWS = 0xdeeff0, ATLAS_DEEP = 0xb2d2e0, ATLAS_SHORE = 0xe2f2fa,
                   ATLAS_SAND = 0xf0dca8, ATLAS_SNOW = 0xfafafc, ATLAS_WOOD = 0xdaeed6,
                   SHADOW = 0x7c86ac, SUNLIGHT = 0xfffcea;

/* Washes on white, by which the parchment is multiplied. */
static const color SEA_WASH = 0xdcecf2, SHORE_WASH = 0xacd2de, MEADOW_WASH = 0xf2f8e6,
                   SAND_WASH = 0xffeecc, WOOD_WASH = 0xd4e0bc, SHADE_WASH = 0xdcd0c4,
                   FRESH = 0xfcf4de, STAINED = 0xeedcb2, SCORCHED = 0xc49858;

/* In units: the three scales of the shading, and how far colour spreads from a shore and from the
 * page's edge. */
static const double BLURS[] = {0, 4, 11};
static const float BLUR_WEIGHTS[] = {0.55F, 0.3F, 0.15F};
static const float SHORE_REACH = 30, ATLAS_SHORE_REACH = 7, EDGE_REACH = 34;

/* The least brightness on which a name reads well. */
enum { LEGIBLE = 212 };

enum { SCALES = COUNT_OF(BLURS), DEPTH_BANDS = 5, ROWS_AT_A_TIME = 16, SLOPE_STRIDE = 7 };

struct painting {
    const struct sheet *sheet;
    struct grid heights[SCALES];
    float gains[SCALES];
    struct grid clearings; /* where shade is lifted from under the names */
    float deepest;
};

color ground_tint(const struct sheet *sheet, double share)
{
    /* Land that rises less than this many metres stops short of the tints of rock and snow. */
    const float alpine = 1500, least_reach = 0.5F;
    const struct traits *traits = sheet->scene->traits;
    share *=
        traits->is_in_metres ? (double)clamp(traits_range(traits) / alpine, least_reach, 1) : 1;
    int i = 0;
    while ((float)share > TINTS[i + 1].share)
        i++;
    return color_mix(
        TINTS[i].tint, TINTS[i + 1].tint,
        saturate(((float)share - TINTS[i].share) / (TINTS[i + 1].share - TINTS[i].share)));
}

/* Like exp(-x), and cheaper. */
static float decay(float x)
{
    return 1 / square(square(1 + x / 4));
}

static color tinted(color under, color wash, float share)
{
    return color_multiply(under, color_mix(0xffffff, wash, saturate(share)));
}

static struct vec2 slope_at(const struct grid *heights, int i)
{
    const float *at =
        heights->cells + clamp_int(i, heights->width, grid_count(heights) - heights->width - 1);
    return (struct vec2){(double)(at[1] - at[-1]),
                         (double)(at[heights->width] - at[-heights->width])};
}

/* Makes steep land steep whatever the scale, but leaves a plain looking flat. */
static float gain_for(const struct sheet *sheet, const struct grid *heights)
{
    const double steep = 0.62, gentlest = 0.0012;
    double sum = 0, count = 1;
    for (int i = 0; i < grid_count(heights); i += SLOPE_STRIDE) {
        struct vec2 slope = slope_at(heights, i);
        sum += sheet->flags[i] & ON_LAND ? vec2_dot(slope, slope) : 0;
        count += sheet->flags[i] & ON_LAND;
    }
    return (float)(steep / fmax(sqrt(sum / count), gentlest)) * sheet->scene->look.exaggeration;
}

/* The light from the north-west, less that on level ground. */
static float light_at(const struct painting *job, int scale, int i)
{
    struct vec2 slope = slope_at(&job->heights[scale], i);
    float x = (float)slope.x * job->gains[scale], y = (float)slope.y * job->gains[scale];
    return (0.54F * x + 0.46F * y + 0.707F) / sqrtf(1 + x * x + y * y) - 0.707F;
}

static color atlas_land(const struct painting *job, int i)
{
    const struct grid *fields = job->sheet->fields;
    color tint = ground_tint(job->sheet, (double)fields[FIELD_HEIGHT].cells[i]);
    tint = color_mix(tint, ATLAS_SAND, 0.45F * fields[FIELD_SAND].cells[i]);
    tint = color_mix(tint, ATLAS_SNOW, 0.7F * fields[FIELD_SNOW].cells[i]);
    tint = tinted(tint, ATLAS_WOOD, smoothstep(0.47F, 0.53F, fields[FIELD_WOOD].cells[i]));
    float light = 0;
    for (int scale = 0; scale < SCALES; scale++)
        light += BLUR_WEIGHTS[scale] * light_at(job, scale, i);
    tint = light < 0 ? tinted(tint, SHADOW, 1 - decay(-1.65F * light))
                     : color_mix(tint, SUNLIGHT, min_float(2.3F * light, 0.7F));
    float gloom = saturate((float)(LEGIBLE - color_brightness(tint)) /
                           (float)(UINT8_MAX - color_brightness(tint) + 1));
    return color_mix(tint, SUNLIGHT, gloom * job->clearings.cells[i]);
}

static color atlas_water(const struct painting *job, int i)
{
    float offshore = job->sheet->fields[FIELD_OFFSHORE].cells[i];
    float band = sqrtf(max_float(-job->heights[SCALES - 1].cells[i], 0) / job->deepest) *
                 (DEPTH_BANDS - 0.5F) * smoothstep(0, SHORE_REACH, offshore);
    band = floorf(band) + smoothstep(0.96F, 1, fraction_of(band));
    return tinted(color_mix(ATLAS_SHALLOWS, ATLAS_DEEP, saturate(band / DEPTH_BANDS)), ATLAS_SHORE,
                  decay(offshore / ATLAS_SHORE_REACH));
}

static color ink_land(const struct painting *job, int i)
{
    const struct grid *fields = job->sheet->fields;
    float sand = fields[FIELD_SAND].cells[i];
    color wash = color_mix(0xffffff, MEADOW_WASH,
                           (1 - smoothstep(0.02F, 0.16F, fields[FIELD_HEIGHT].cells[i])) * 0.7F);
    wash = color_mix(wash, SAND_WASH, sand);
    wash = color_mix(wash, WOOD_WASH, 0.75F * smoothstep(0.25F, 0.7F, fields[FIELD_WOOD].cells[i]));
    return tinted(wash, SHADE_WASH, -1.1F * light_at(job, 1, i));
}

static color ink_water(const struct painting *job, int i)
{
    return color_mix(SEA_WASH, SHORE_WASH,
                     0.9F * decay(job->sheet->fields[FIELD_OFFSHORE].cells[i] / SHORE_REACH));
}

static color parchment(const struct sheet *sheet, struct vec2 at, int i)
{
    struct vec2 page = sheet->drawing->size;
    float blot = sheet_noise(at, 170, 1), mottle = sheet_noise(at, 23, 2);
    float edge = (float)fmin(fmin(at.x, page.x - at.x), fmin(at.y, page.y - at.y));
    color tint = color_mix(
        FRESH, STAINED, saturate(0.14F + 0.14F * blot + 0.07F * mottle + 0.6F * decay(edge / 130)));
    tint = color_mix(tint, SCORCHED,
                     saturate((0.62F + 0.25F * blot + 0.06F * mottle) * decay(edge / EDGE_REACH)));
    return color_scale(tint, 0.992F + 0.008F * random_first(random_point(random_column(i), 3)));
}

static void paint_rows(void *context, int first, int end)
{
    const struct painting *job = context;
    const struct sheet *sheet = job->sheet;
    const struct picture *ground = &sheet->drawing->ground;
    struct offset cell;
    RECT_EACH (cell, ((struct rect){0, first, ground->width, end - first})) {
        int i = cell.y * ground->width + cell.x;
        struct vec2 at = {(cell.x + 0.5) * sheet->cell, (cell.y + 0.5) * sheet->cell};
        float land = smoothstep(0.25F, 0.75F, sheet->fields[FIELD_LAND].cells[i]);
        color tint = sheet->is_atlas ? sheet->inks->paper : 0xffffff;
        if (sheet->inks->has_washes && region_contains(sheet->map, at.x, at.y) &&
            !(sheet->flags[i] & ON_VOID))
            tint =
                color_mix(land < 1 ? (sheet->is_atlas ? atlas_water : ink_water)(job, i) : 0,
                          land > 0 ? (sheet->is_atlas ? atlas_land : ink_land)(job, i) : 0, land);
        ground->pixels[i] = sheet->inks->has_washes && !sheet->is_atlas
                                ? color_multiply(tint, parchment(sheet, at, i))
                                : tint;
    }
}

static bool find_clearings(struct painting *job)
{
    const struct sheet *sheet = job->sheet;
    if (!grid_create_like(&job->clearings, sheet->fields, sheet->error))
        return false;
    for (int i = 0; i < grid_count(&job->clearings); i++)
        job->clearings.cells[i] = sheet->flags[i] & ON_CLEARING ? 1 : 0;
    return grid_blur(&job->clearings, 2, sheet->error);
}

bool ground_paint(struct sheet *sheet)
{
    const struct traits *traits = sheet->scene->traits;
    const struct grid *heights = &sheet->fields[FIELD_HEIGHT];
    struct painting job = {
        sheet, .heights = {*heights},
        .deepest =
            max_float((traits_floor(traits) - (float)traits->low) / traits_range(traits), 1e-6F)};
    bool ok = picture_create(&sheet->drawing->ground, grid_size(heights), sheet->error) &&
              (!sheet->is_atlas || find_clearings(&job));
    int scales = sheet->is_atlas ? SCALES : sheet->inks->has_washes ? 2 : 0;
    for (int i = 0; ok && i < scales; i++) {
        ok = i == 0 || sheet_blur(sheet, heights, BLURS[i], &job.heights[i]);
        job.gains[i] = ok ? gain_for(sheet, &job.heights[i]) : 0;
    }
    if (ok)
        parallel_for(heights->height, ROWS_AT_A_TIME, paint_rows, &job);
    grid_free(&job.clearings);
    for (int i = 1; i < SCALES; i++)
        grid_free(&job.heights[i]);
    return ok;
}
