#include "render/voxel/watercourses.h"

#include "base/memory.h"
#include "render/voxel/town/decals.h"
#include "terrain/reaches.h"

/* A river that turned at every voxel would be a blur, so it is traced on squares RUN voxels
 * wide. */
enum { RUN = 2 };

static const struct stream_rule RULE = {.stem_squares = 14,
                                        .stem_share = 0.015F,
                                        .source_squares = 1.5F,
                                        .source_share = 0.002F,
                                        .spur = 1};

/* Half a river's width in voxels, at the least. Pixels can show a thinner one. */
static const float THINNEST[] = {
    [MEDIUM_CHARACTERS] = 0.3F, [MEDIUM_BLOCKS] = 0.3F, [MEDIUM_PIXELS] = 0.24F};

/* In voxels. LONGEST_ESTUARY: how far a mouth may be extended to reach the sea.
 * LONGEST_CUT: how far downstream higher ground is cut through.
 * FURTHEST_HILL: how far in front of a river to look for a hill that hides it. */
enum { LONGEST_ESTUARY = 3, LONGEST_CUT = 5, FURTHEST_HILL = 3 };

/* From afar, a river needs SHORTEST_RIVER voxels, and is not shown above HIGHEST_SOURCE of the
 * range of heights. */
enum { SHORTEST_RIVER = 3 };
static const float HIGHEST_SOURCE = 0.6F;

/* A river stays a ribbon up to this multiple of the widest, so that the ribbon
 * overlaps the wide water. */
static const float OVERLAP = 1.2F;

/* From afar only the longest rivers show: one, plus one per VOXELS_PER_RIVER along the world. */
enum { VOXELS_PER_RIVER = 9, MOST_RIVERS = 5 };

struct mouth {
    bool is_set;
    struct offset at;
    int length;
};

struct laying {
    const struct voxels *voxels;
    struct streams streams; /* with a square for each voxel */
    struct frustum inner;   /* where a voxel has neighbours enough */
    struct mouth longest[MOST_RIVERS];
};

typedef void river_step(struct laying *job, struct offset at);

static void along_rivers(struct laying *job, river_step *step)
{
    struct offset at;
    FRUSTUM_EACH (at, job->inner)
        if (streams_at(&job->streams, at))
            step(job, at);
}

static void put_stream(struct laying *job, struct offset at, struct stream stream)
{
    if (frustum_contains(job->inner, at))
        job->streams.squares[rect_index(job->streams.bounds, at)] = stream;
}

static bool trace(struct laying *job, struct error *error)
{
    const struct projection *projection = &job->voxels->projection;
    struct projection coarse = projection_coarsened(projection, RUN);
    struct rect bounds = job->voxels->bounds;
    struct streams runs = {
        coarse.east, coarse.south,
        rect_covering((struct region){bounds.x, bounds.y, bounds.width, bounds.height}, RUN), NULL};
    job->streams = (struct streams){
        .bounds = bounds,
        .squares = memory_zeroed(rect_count(bounds), sizeof(struct stream), error)};
    bool ok = job->streams.squares && streams_trace(&runs, projection->scene->world, RULE, error);
    struct offset at;
    RECT_EACH (at, runs.bounds) {
        const struct stream *stream = ok ? streams_at(&runs, at) : NULL;
        struct offset voxel = {RUN * at.x + RUN / 2, RUN * at.y + RUN / 2};
        for (int i = 0; stream && i < RUN; i++, voxel = side_neighbour(voxel, stream->outflow))
            put_stream(job, voxel, *stream);
    }
    free(runs.squares);
    return ok;
}

/* A river runs off the edge of the world as it does into the sea. */
static bool is_outlet(const void *context, struct offset at)
{
    const struct laying *job = context;
    return frustum_contains(job->inner, at) && voxels_at(job->voxels, at)->top <= 0;
}

static void find_outlet(struct laying *job, struct offset at)
{
    const struct stream *stream = streams_at(&job->streams, at);
    /* A mouth at sea level with no sea near is in an inlet narrower than a voxel: make it sea. */
    if (stream->outflow == SIDE_NONE &&
        !streams_lead_mouth(&job->streams, at, LONGEST_ESTUARY, is_outlet, job) &&
        stream->level <= job->voxels->projection.scene->traits->sea_level)
        *voxels_at(job->voxels, at) = (struct column){.kind = TOP_SEA};
}

static void end_ribbon(struct laying *job, struct offset at)
{
    struct stream *stream = streams_at(&job->streams, at);
    float widest = OVERLAP * watercourses_widest_ribbon(&job->voxels->projection);
    if (is_outlet(job, at) || stream->width > widest)
        stream->area = 0;
}

/* Lowers the voxels downstream so that the river never climbs. Averaging leaves such bumps. */
static void cut_downstream(struct laying *job, struct offset at)
{
    int top = voxels_at(job->voxels, at)->top;
    for (int i = 0; i < LONGEST_CUT; i++) {
        at = side_neighbour(at, streams_at(&job->streams, at)->outflow);
        if (!streams_at(&job->streams, at))
            return;
        top = voxels_at(job->voxels, at)->top = min_int(voxels_at(job->voxels, at)->top, top);
    }
}

static const struct offset IN_FRONT[] = {{1, 0}, {0, 1}, {1, 1}};

/* A bank only one layer higher is lowered, rather than hide the water behind it. */
static bool can_give_way(const struct laying *job, struct offset bank, int top)
{
    const struct column *column = voxels_at(job->voxels, bank);
    return column_is_dry(column) && !column->is_peak && !streams_at(&job->streams, bank) &&
           column->top == top + 1;
}

static void open_view(struct laying *job, struct offset at)
{
    int top = voxels_at(job->voxels, at)->top;
    for (int i = 0; i < COUNT_OF(IN_FRONT); i++) {
        struct offset bank = offset_by(at, IN_FRONT[i].x, IN_FRONT[i].y);
        struct column *column = voxels_at(job->voxels, bank);
        if (can_give_way(job, bank, top))
            column->top = top;
        column->figure = NULL;
    }
}

static bool is_hidden(const struct laying *job, struct offset at, int top)
{
    bool hides = false;
    for (int away = 0; away < FURTHEST_HILL; away++) {
        for (int i = 0; i < COUNT_OF(IN_FRONT); i++) {
            struct offset hill = offset_by(at, away + IN_FRONT[i].x, away + IN_FRONT[i].y);
            hides |= voxels_at(job->voxels, hill)->top > top + away &&
                     !streams_at(&job->streams, hill) &&
                     !(away == 0 && can_give_way(job, hill, top));
        }
    }
    return hides;
}

/* Removes the stream at `at` and all that flow into it. */
static void remove_upstream(struct laying *job, struct offset at)
{
    streams_at(&job->streams, at)->area = 0;
    for (enum side side = 0; side < SIDE_COUNT; side++)
        if (streams_inflow(&job->streams, at, side))
            remove_upstream(job, side_neighbour(at, side));
}

/* Keeps only a river's longest visible branch upstream of `at`, and returns its length in
 * voxels. */
static int keep_in_sight(struct laying *job, struct offset at)
{
    const struct traits *traits = job->voxels->projection.scene->traits;
    if (!frustum_contains(job->inner, at) || voxels_at(job->voxels, at)->is_peak ||
        is_hidden(job, at, voxels_at(job->voxels, at)->top) ||
        streams_at(&job->streams, at)->level >
            traits_floor(traits) + HIGHEST_SOURCE * traits_range(traits)) {
        remove_upstream(job, at);
        return 0;
    }
    int lengths[SIDE_COUNT] = {0};
    enum side longest = 0;
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        if (streams_inflow(&job->streams, at, side))
            lengths[side] = keep_in_sight(job, side_neighbour(at, side));
        longest = lengths[side] > lengths[longest] ? side : longest;
    }
    for (enum side side = 0; side < SIDE_COUNT; side++)
        if (side != longest && lengths[side] > 0)
            remove_upstream(job, side_neighbour(at, side));
    return lengths[longest] + 1;
}

/* Trims the river whose mouth is at `at`. From afar a partly hidden river would look like
 * puddles. */
static void trim_from_mouth(struct laying *job, struct offset at)
{
    enum side outflow = streams_at(&job->streams, at)->outflow;
    if (streams_at(&job->streams, side_neighbour(at, outflow)))
        return;
    bool faces_away = outflow == SIDE_NORTH || outflow == SIDE_WEST;
    struct mouth mouth = {true, at,
                          keep_in_sight(job, at) -
                              faces_away * RUN *
                                  (1 + projection_is_tiny(&job->voxels->projection))};
    /* Insert this river among the longest, and remove whichever drops off the list. */
    int most =
        min_int(1 + (int)(projection_world_voxels(&job->voxels->projection) / VOXELS_PER_RIVER),
                MOST_RIVERS);
    for (int i = 0; i < most; i++) {
        if (mouth.length >= SHORTEST_RIVER && mouth.length > job->longest[i].length) {
            struct mouth shorter = job->longest[i];
            job->longest[i] = mouth;
            mouth = shorter;
        }
    }
    if (mouth.is_set && streams_at(&job->streams, mouth.at))
        remove_upstream(job, mouth.at);
}

static void lay_river(struct laying *job, struct offset at)
{
    const struct projection *projection = &job->voxels->projection;
    struct column *column = voxels_at(job->voxels, at);
    column->river = streams_links(&job->streams, at);
    column->river_half_width =
        clamp(streams_at(&job->streams, at)->width / 2 / (float)projection->voxel,
              THINNEST[projection->medium], 0.5F);
    column->figure = NULL;
}

/* The world's own streams are straight for a cell at least, so they are drawn swaying a little. */
static struct position swayed(struct position at)
{
    static const double SWAY = 3.2, WAVELENGTH = 53; /* metres */
    struct vec2 sway = {
        (double)sine_of_turns((float)wrap_double(at.y / WAVELENGTH, 1)),
        (double)sine_of_turns((float)wrap_double(at.x / (M_SQRT2 * WAVELENGTH), 1))};
    return position_along(at, sway, SWAY);
}

/* Up close a stream keeps its own course, and is not traced from square to square. */
static void lay_reach(void *context, const struct reach *reach)
{
    struct voxels *voxels = context;
    const struct projection *projection = &voxels->projection;
    float width = reach->width / (float)projection->voxel;
    /* The coast of voxels may lie a little beyond the true one. */
    struct vec2 run = {reach->to.x - reach->from.x, reach->to.y - reach->from.y};
    struct position to =
        position_along(reach->to, run,
                       reach->is_mouth ? LONGEST_ESTUARY * projection->voxel /
                                             (position_distance(reach->from, reach->to) + 1e-9)
                                       : 0);
    if (reach->width < watercourses_widest_ribbon(projection))
        decals_add_stream(voxels, swayed(reach->from), swayed(to),
                          max_float(width / 2, THINNEST[projection->medium]),
                          projection_layer_of(projection, reach->level));
}

bool watercourses_lay(struct voxels *voxels, struct error *error)
{
    if (projection_is_close(&voxels->projection)) {
        reaches_visit(voxels->projection.scene->world,
                      (struct reach_query){voxels_region(voxels), voxels->projection.voxel, 0, 0},
                      lay_reach, voxels);
        return true;
    }
    struct laying job = {voxels, .inner = frustum_grown(voxels->frustum, -FURTHEST_HILL)};
    bool ok = trace(&job, error);
    if (ok) {
        along_rivers(&job, find_outlet);
        along_rivers(&job, end_ribbon);
        if (projection_is_far(&voxels->projection))
            along_rivers(&job, trim_from_mouth);
        along_rivers(&job, cut_downstream);
        along_rivers(&job, open_view);
        along_rivers(&job, lay_river);
    }
    free(job.streams.squares);
    return ok;
}
