#include "terrain/perlin.h"

#include "base/random.h"

/* The tables of a strip stay in the first-level cache. */
enum { STRIP_WIDTH = 256, STRIP_HEIGHT = 256 };

/* Noise along one lattice row, for each column: it is level + rise * (distance from the row). */
struct lattice_row {
    _Alignas(64) float level[STRIP_WIDTH];
    float rise[STRIP_WIDTH];
};

/* What one octave keeps while it moves down a strip. */
struct octave_state {
    _Alignas(64) uint32_t west[STRIP_WIDTH];
    uint32_t east[STRIP_WIDTH];
    float place[STRIP_WIDTH], eased[STRIP_WIDTH];
    struct lattice_row rows[2];
    int row_cells[STRIP_HEIGHT];
    float row_places[STRIP_HEIGHT];
    struct octave octave;
    int cell;  /* the lattice row to the north, or -1 */
    int north; /* which of `rows` holds it */
};

/* One octave's share of a row of output. */
struct row_terms {
    const struct lattice_row *north, *south;
    float north_level, north_rise, south_level, south_rise;
    float amplitude;
};

struct fractal perlin_for_world(const struct recipe *recipe, const char *name, double waves,
                                int octaves)
{
    double per_cell = waves / size_longer_side(recipe->size);
    struct fractal fractal = {
        .seed = random_fork_named(recipe->seed, name),
        .frequency_x = per_cell * recipe->size.width,
        .frequency_y = per_cell * recipe->size.height,
        .octaves = octaves,
        .persistence = recipe->persistence,
        .wraps = recipe->wrap,
    };
    if (fractal.wraps) {
        fractal.frequency_x = fmax(1, round(fractal.frequency_x));
        fractal.frequency_y = fmax(1, round(fractal.frequency_y));
    }
    return fractal;
}

/* The shift keeps the octaves' zeros, which lie on their lattices, from lining up. */
static struct lattice octave_lattice(double frequency, bool wraps, struct random *random)
{
    return (struct lattice){frequency, random_unit(random),
                            wraps ? (int)frequency : LATTICE_ENDLESS};
}

struct octave perlin_octave(const struct fractal *fractal, int index)
{
    struct random random = {random_fork(fractal->seed, (uint64_t)index)};
    struct octave octave = {.key = (uint32_t)random_next(&random), .amplitude = 1};
    octave.x = octave_lattice(fractal->frequency_x * (1 << index), fractal->wraps, &random);
    octave.y = octave_lattice(fractal->frequency_y * (1 << index), fractal->wraps, &random);
    for (int i = 0; i < index; i++)
        octave.amplitude *= fractal->persistence;
    return octave;
}

float perlin_amplitude(const struct fractal *fractal)
{
    float sum = 0;
    for (int i = 0; i < fractal->octaves; i++)
        sum += perlin_octave(fractal, i).amplitude;
    return sum;
}

KERNEL_PART float fade(float t)
{
    return t * t * t * (t * (t * 6 - 15) + 10);
}

KERNEL_PART float ridge(float noise)
{
    return square(1 - lesser(2 * fabsf(noise), 1));
}

/* Blends the gradients of the two lattice points beside a column. */
KERNEL_PART void blend_gradients(uint32_t west, uint32_t east, float place, float eased,
                                 float *level, float *rise)
{
    *level = mix(random_first(west) * place, random_first(east) * (place - 1), eased);
    *rise = mix(random_second(west), random_second(east), eased);
}

KERNEL_PART void start_octave(struct octave_state *state, const struct window *strip, int width)
{
    int cells[STRIP_WIDTH];
    lattice_locate(&state->octave.x, &strip->x, width, cells, state->place);
    for (int x = 0; x < width; x++) {
        state->west[x] = random_column(cells[x]);
        state->east[x] = random_column(lattice_next(cells[x], state->octave.x.period));
        state->eased[x] = fade(state->place[x]);
    }
    lattice_locate(&state->octave.y, &strip->y, vector_padded(strip->y.count), state->row_cells,
                   state->row_places);
    state->cell = -1;
    state->north = 0;
}

KERNEL_PART void load_row(const struct octave_state *restrict state, int cell, int width,
                          struct lattice_row *restrict out)
{
    uint32_t row = random_row(cell, state->octave.key);
    for (int x = 0; x < width; x++)
        blend_gradients(random_point(state->west[x], row), random_point(state->east[x], row),
                        state->place[x], state->eased[x], &out->level[x], &out->rise[x]);
}

KERNEL_PART struct row_terms advance_octave(struct octave_state *state, int y, int width)
{
    int cell = state->row_cells[y];
    int period = state->octave.y.period;
    if (cell != state->cell) {
        if (state->cell >= 0 && cell == lattice_next(state->cell, period))
            state->north ^= 1;
        else
            load_row(state, cell, width, &state->rows[state->north]);
        load_row(state, lattice_next(cell, period), width, &state->rows[state->north ^ 1]);
        state->cell = cell;
    }
    float place = state->row_places[y];
    float south = fade(place);
    return (struct row_terms){&state->rows[state->north],
                              &state->rows[state->north ^ 1],
                              1 - south,
                              (1 - south) * place,
                              south,
                              south * (place - 1),
                              state->octave.amplitude};
}

KERNEL_PART float octave_at(const struct row_terms *terms, int x, bool ridged)
{
    float noise =
        (terms->north->level[x] * terms->north_level + terms->north->rise[x] * terms->north_rise) +
        (terms->south->level[x] * terms->south_level + terms->south->rise[x] * terms->south_rise);
    return (ridged ? ridge(noise) : noise) * terms->amplitude;
}

KERNEL_PART void fill_rows(struct octave_state *states, int octaves, bool ridged,
                           const struct window *strip, float *out, int stride)
{
    int width = vector_padded(strip->x.count);
    for (int y = 0; y < strip->y.count; y++) {
        _Alignas(64) float sum[STRIP_WIDTH];
        for (int i = 0; i < octaves; i++) {
            struct row_terms terms = advance_octave(&states[i], y, width);
            if (i == 0)
                for (int x = 0; x < width; x++)
                    sum[x] = octave_at(&terms, x, ridged);
            else
                for (int x = 0; x < width; x++)
                    sum[x] += octave_at(&terms, x, ridged);
        }
        memcpy(&out[y * stride], sum, (size_t)strip->x.count * sizeof *sum);
    }
}

struct filling {
    const struct fractal *fractal;
    const struct window *window;
    float *out;
};

VECTORIZED static void fill_perlin_strip(const struct filling *job, const struct window *strip)
{
    const struct fractal *fractal = job->fractal;
    struct octave_state states[PERLIN_MAX_OCTAVES];
    for (int i = 0; i < fractal->octaves; i++) {
        states[i].octave = perlin_octave(fractal, i);
        start_octave(&states[i], strip, vector_padded(strip->x.count));
    }
    float *out = job->out + window_offset(job->window, strip);
    if (fractal->ridged)
        fill_rows(states, fractal->octaves, true, strip, out, job->window->x.count);
    else
        fill_rows(states, fractal->octaves, false, strip, out, job->window->x.count);
}

static void visit_strip(void *context, const struct window *strip)
{
    fill_perlin_strip(context, strip);
}

void perlin_fill(const struct fractal *fractal, const struct window *window, float *out)
{
    if (fractal->octaves < 1)
        memset(out, 0, (size_t)window_count(window) * sizeof *out);
    else
        window_visit_tiles(window, STRIP_WIDTH, STRIP_HEIGHT, visit_strip,
                           &(struct filling){fractal, window, out});
}

/* Moves a point by `push` lattice cells, keeping `cell` within the period. */
KERNEL_PART void push_along(float push, int period, bool wraps, int *cell, float *place)
{
    float whole = floorf(*place + push);
    *place = *place + push - whole;
    *cell += (int)whole;
    if (wraps)
        *cell -= period * (int)floorf(((float)*cell + 0.5F) *
                                      (period < LATTICE_ENDLESS ? 1 / (float)period : 0));
    *cell &= LATTICE_ENDLESS - 1;
}

/* A row of pushed points. It is worked on in three short loops, because one long chain of dependent
 * steps would leave most of the processor idle. */
struct pushed_row {
    _Alignas(64) int cell_x[TILE_WIDTH];
    int cell_y[TILE_WIDTH];
    float place_x[TILE_WIDTH], place_y[TILE_WIDTH];
    uint32_t north_west[TILE_WIDTH], north_east[TILE_WIDTH], south_west[TILE_WIDTH],
        south_east[TILE_WIDTH];
};

KERNEL_PART void hash_corners(struct pushed_row *restrict row, struct octave octave, int width)
{
    for (int x = 0; x < width; x++) {
        uint32_t west = random_column(row->cell_x[x]);
        uint32_t east = random_column(lattice_next(row->cell_x[x], octave.x.period));
        uint32_t north = random_row(row->cell_y[x], octave.key);
        uint32_t south = random_row(lattice_next(row->cell_y[x], octave.y.period), octave.key);
        row->north_west[x] = random_point(west, north);
        row->north_east[x] = random_point(east, north);
        row->south_west[x] = random_point(west, south);
        row->south_east[x] = random_point(east, south);
    }
}

KERNEL_PART void blend_corners(const struct pushed_row *restrict row, float amplitude, bool ridged,
                               int width, float *restrict out)
{
    for (int x = 0; x < width; x++) {
        float across = row->place_x[x];
        float down = row->place_y[x];
        float north_level, north_rise, south_level, south_rise;
        blend_gradients(row->north_west[x], row->north_east[x], across, fade(across), &north_level,
                        &north_rise);
        blend_gradients(row->south_west[x], row->south_east[x], across, fade(across), &south_level,
                        &south_rise);
        float noise =
            mix(north_level + north_rise * down, south_level + south_rise * (down - 1), fade(down));
        out[x] += (ridged ? ridge(noise) : noise) * amplitude;
    }
}

KERNEL_PART void add_warped_octave(struct octave octave, bool ridged, bool wraps,
                                   const struct window *tile, const float *restrict push_x,
                                   const float *restrict push_y, float distance,
                                   float *restrict out)
{
    int columns[TILE_WIDTH], rows[TILE_HEIGHT];
    float column_places[TILE_WIDTH], row_places[TILE_HEIGHT];
    struct pushed_row row;
    int width = tile->x.count;
    lattice_locate(&octave.x, &tile->x, width, columns, column_places);
    lattice_locate(&octave.y, &tile->y, tile->y.count, rows, row_places);
    /* One scale for both, so that a push is as long east as south on an oblong world. */
    float scale = (float)fmax(octave.x.frequency, octave.y.frequency) * distance;
    for (int y = 0; y < tile->y.count; y++, out += width, push_x += width, push_y += width) {
        for (int x = 0; x < width; x++) {
            row.cell_x[x] = columns[x];
            row.cell_y[x] = rows[y];
            row.place_x[x] = column_places[x];
            row.place_y[x] = row_places[y];
            push_along(push_x[x] * scale, octave.x.period, wraps, &row.cell_x[x], &row.place_x[x]);
            push_along(push_y[x] * scale, octave.y.period, wraps, &row.cell_y[x], &row.place_y[x]);
        }
        hash_corners(&row, octave, width);
        blend_corners(&row, octave.amplitude, ridged, width, out);
    }
}

VECTORIZED static void add_warped_octaves(const struct fractal *fractal, const struct window *tile,
                                          const float *push_x, const float *push_y, float distance,
                                          float *out)
{
    for (int i = 0; i < fractal->octaves; i++) {
        struct octave octave = perlin_octave(fractal, i);
        /* The usual case gets a loop without the others' work. */
        if (fractal->wraps || fractal->ridged)
            add_warped_octave(octave, fractal->ridged, true, tile, push_x, push_y, distance, out);
        else
            add_warped_octave(octave, false, false, tile, push_x, push_y, distance, out);
    }
}

void perlin_fill_warped(const struct fractal *fractal, const struct window *tile,
                        const float *push_x, const float *push_y, float distance, float *out)
{
    memset(out, 0, (size_t)window_count(tile) * sizeof *out);
    add_warped_octaves(fractal, tile, push_x, push_y, distance, out);
}
