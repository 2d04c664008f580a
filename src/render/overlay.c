#include "render/overlay.h"

#include "render/cells/strokes.h"
#include "terrain/patch.h"

/* Contours are spaced between LEAST_ and MOST_POINTS_APART on a typical slope, within FEWEST_ and
 * MOST_CONTOURS over the range of heights. MOST_CONTOURS gives way to MOST_POINTS_APART. */
static const double FEWEST_CONTOURS = 3, MOST_CONTOURS = 20;
static const double LEAST_POINTS_APART = 18, MOST_POINTS_APART = 72, TYPICAL_SLOPE = 0.4;
static const float CONTOUR_INK = 0.38F, INDEX_CONTOUR_INK = 0.65F, GRID_INK = 0.75F;
static const float CONTOURS_PER_INDEX = 5;

/* In intervals. Without it, level ground at exactly a contour's height would be one blot. */
static const float CONTOUR_OFFSET = 0.0005F;
/* Half the width of a grid line, in grid cells, and its limits. */
static const float GRID_LINE = 0.011F, THINNEST_LINE = 0.5F,
                   THICKEST_LINE = 3; /* both limits are in points */

/* A wide line has pale edges, so that it shows in shadow too. */
static const float HALO = 0.38F, HALO_WIDTH = 2;
static const double LEAST_GRID_POINTS = 3.5; /* across a grid cell */

unsigned overlay_wants(const struct scene *scene)
{
    return scene->look.contours ? WANT_SLOPE | WANT_WATER : 0;
}

double overlay_round_number(double most)
{
    double power = pow(10, floor(log10(most)));
    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

double overlay_contour_interval(const struct scene *scene, double step)
{
    const struct traits *traits = scene->traits;
    double fall = step * TYPICAL_SLOPE / (double)(traits->slope_gain * traits->unit_metres);
    double range = (double)traits_range(traits);
    double closest = fmin(range / MOST_CONTOURS, MOST_POINTS_APART * fall);
    return overlay_round_number(
        clamp_double(LEAST_POINTS_APART * fall, closest, range / FEWEST_CONTOURS));
}

double overlay_grid_cells(const struct look *look, double world_metres)
{
    return look->grid_size > 0 ? fmin(world_metres / look->grid_size, GRID_MOST_CELLS)
                               : look->grid_cells;
}

static double cells_across(const struct scene *scene)
{
    return overlay_grid_cells(&scene->look, scene->traits->bounds.width);
}

bool overlay_grid_fits(double world_width, double cells, double step)
{
    return step == 0 || snap(world_width / (step * cells)) >= LEAST_GRID_POINTS;
}

bool overlay_shows_grid(const struct scene *scene, double step)
{
    return scene->look.grid != GRID_NONE &&
           overlay_grid_fits(scene->traits->bounds.width, cells_across(scene), step);
}

void overlay_coarsen_grid(struct scene *scene, double step)
{
    while (cells_across(scene) > 1 &&
           !overlay_grid_fits(scene->traits->bounds.width, cells_across(scene), step)) {
        scene->look.grid_cells = divide_up(scene->look.grid_cells, 2);
        scene->look.grid_size *= 2;
    }
}

VECTORIZED static void draw_contours(const struct scene *scene, const struct patch *restrict patch,
                                     float *restrict ink)
{
    const struct traits *traits = scene->traits;
    float per_interval = (float)(1 / overlay_contour_interval(scene, patch->window.y.step));
    float fall = per_interval / traits->unit_metres;
    float fall_x = fall * (float)patch->window.x.step;
    float fall_y = fall * (float)patch->window.y.step;
    for (int i = 0, count = patch->count; i < count; i++) {
        float contour = patch->height[i] * per_interval + CONTOUR_OFFSET;
        float per_point = length_of(patch->slope_x[i] * fall_x, patch->slope_y[i] * fall_y) + 1e-9F;
        bool is_index = distance_to_whole(contour / CONTOURS_PER_INDEX) * CONTOURS_PER_INDEX < 0.5F;
        float line = saturate(1 - distance_to_whole(contour) / per_point);
        ink[i] = patch->height[i] > patch->water[i]
                     ? line * (is_index ? INDEX_CONTOUR_INK : CONTOUR_INK)
                     : 0;
    }
}

/* Hexagons with a corner up form two rectangular lattices; a point belongs to the nearer centre. */
KERNEL_PART float distance_to_hex_edge(float x, float y)
{
    float across = distance_to_whole(x);
    float down = distance_to_whole(y / (2 * HEX_ROW)) * 2 * HEX_ROW;
    float first = max_float(across, across / 2 + down * HEX_ROW);
    float second = max_float(0.5F - across, (0.5F - across) / 2 + (HEX_ROW - down) * HEX_ROW);
    return 0.5F - min_float(first, second);
}

KERNEL_PART float distance_to_grid_line(bool hexagons, float x, float y)
{
    return hexagons ? distance_to_hex_edge(x, y)
                    : min_float(distance_to_whole(x), distance_to_whole(y));
}

/* The world's width and height, turned as the grid is. */
static struct vec2 world_size(const struct scene *scene, struct game_grid grid)
{
    return game_grid_turn(grid,
                          (struct vec2){scene->traits->bounds.width, scene->traits->bounds.height});
}

struct game_grid overlay_grid(const struct scene *scene, double step)
{
    const struct look *look = &scene->look;
    double scale = cells_across(scene) / scene->traits->bounds.width;
    struct game_grid grid = {overlay_shows_grid(scene, step) ? (enum grid_overlay)look->grid
                                                             : GRID_NONE,
                             {scale, scale},
                             look->grid == GRID_HEX && look->hexes == HEXES_FLAT};
    /* On a world that wraps, cells are stretched so that the pattern tiles. */
    struct vec2 size = world_size(scene, grid);
    double period = look->grid == GRID_HEX ? 2 * (double)HEX_ROW : 1;
    if (scene->traits->wraps)
        grid.scale = (struct vec2){fmax(1, round(scale * size.x)) / size.x,
                                   fmax(1, round(scale * size.y / period)) * period / size.y};
    return grid;
}

double overlay_grid_distance(struct game_grid grid, struct position at)
{
    /* Wrapped first, so that a float is exact enough at any zoom. */
    double period = grid.kind == GRID_HEX ? 2 * (double)HEX_ROW : 1;
    struct vec2 turned = game_grid_turn(grid, (struct vec2){at.x, at.y});
    return (double)distance_to_grid_line(grid.kind == GRID_HEX,
                                         (float)wrap_double(turned.x * grid.scale.x, 1),
                                         (float)wrap_double(turned.y * grid.scale.y, period)) /
           grid.scale.x;
}

int overlay_grid_glyph(struct game_grid grid, struct position at, struct vec2 right,
                       struct vec2 down, bool has_unicode)
{
    /* In character cells. NUDGE keeps a line exactly between two cells from showing in neither.
     * PROBE is the step for the gradient. */
    static const double NUDGE = 0.013, PROBE = 0.005;
    at = position_along(position_along(at, right, NUDGE), down, NUDGE);
    double distance = overlay_grid_distance(grid, at);
    struct vec2 gradient = {
        overlay_grid_distance(grid, position_along(at, right, PROBE)) - distance,
        overlay_grid_distance(grid, position_along(at, down, PROBE)) - distance};
    return strokes_glyph(distance * PROBE, gradient, has_unicode);
}

struct size overlay_grid_size(const struct scene *scene)
{
    static const double ROUNDING = 1e-6;
    struct game_grid grid = overlay_grid(scene, 0);
    struct vec2 size = world_size(scene, grid);
    double rows = grid.scale.y * size.y / (grid.kind == GRID_HEX ? (double)HEX_ROW : 1);
    return (struct size){max_int((int)ceil(grid.scale.x * size.x - ROUNDING), 1),
                         max_int((int)ceil(rows - ROUNDING), 1)};
}

struct position overlay_grid_centre(const struct scene *scene, int column, int row)
{
    struct game_grid grid = overlay_grid(scene, 0);
    struct vec2 at = grid.kind == GRID_HEX
                         ? (struct vec2){column + (row % 2 ? 0.5 : 0), row * (double)HEX_ROW}
                         : (struct vec2){column + 0.5, row + 0.5};
    at = game_grid_turn(grid, (struct vec2){at.x / grid.scale.x, at.y / grid.scale.y});
    return (struct position){at.x, at.y};
}

VECTORIZED static void draw_game_grid(const struct scene *scene, const struct patch *patch,
                                      float *restrict ink)
{
    const struct window *window = &patch->rimmed;
    struct game_grid grid = overlay_grid(scene, 0);
    bool hexagons = grid.kind == GRID_HEX;
    struct vec2 scale = game_grid_turn(grid, grid.scale);
    float per_point = (float)(1 / (scale.y * sqrt(window->x.step * window->y.step)));
    float half_width = clamp(GRID_LINE * per_point, THINNEST_LINE, THICKEST_LINE);
    float halo_strength = HALO * smoothstep(THINNEST_LINE, 1, half_width);
    for (int row = 0, i = 0; row < window->y.count; row++) {
        float y = (float)(axis_position(&window->y, row) * scale.y);
        for (int column = 0; column < window->x.count; column++, i++) {
            float x = (float)(axis_position(&window->x, column) * scale.x);
            float distance =
                distance_to_grid_line(hexagons, grid.is_turned ? y : x, grid.is_turned ? x : y);
            float line = saturate(half_width + 0.5F - distance * per_point);
            float halo =
                saturate(HALO_WIDTH * half_width + 0.5F - distance * per_point) * halo_strength;
            ink[i] = mix(mix(ink[i], -1, halo), GRID_INK, line);
        }
    }
}

bool overlay_draw(const struct scene *scene, const struct patch *patch, float *ink)
{
    bool has_grid = overlay_shows_grid(scene, patch->window.y.step);
    if (scene->look.contours)
        draw_contours(scene, patch, ink);
    else if (has_grid)
        memset(ink, 0, (size_t)patch->count * sizeof *ink);
    else
        return false;
    if (has_grid)
        draw_game_grid(scene, patch, ink);
    return true;
}
