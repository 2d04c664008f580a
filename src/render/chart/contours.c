/* Lines of equal height, at round heights, with numbers on the heavier ones. */
#include "render/chart/parts.h"

#include "render/chart/strands.h"
#include "render/overlay.h"

static const color BROWN = 0x804c21, FIGURES = 0x6b401f;
static const struct font FONT = {15, false, 0};

/* In units. */
static const double LEAST_RING = 120, NUMBERS_APART = 210, SMOOTHING = 2;

/* In intervals: a line runs this far under its height, or level ground there would be a scribble.
 */
static const double PLATEAU_ROOM = 0.004;

/* The last two are in points of a contour. */
enum { MOST_CONTOURS = 22, PER_INDEX = 5, MOST_NUMBERS = 64, STRETCH = 24, PIECE = 200 };

struct contouring {
    double height;
    bool is_index, is_numbered;
    struct vec2 numbers[MOST_NUMBERS];
    int number_count;
};

/* Writes the height on a stretch that is straight, fairly level and clear. */
static void try_number(struct sheet *sheet, struct contouring *job, const struct vec2 *stretch)
{
    struct vec2 run = vec2_along(stretch[STRETCH], stretch[0], -1), at = stretch[STRETCH / 2];
    struct vec2 sag = vec2_along(vec2_along(stretch[0], run, 0.5), at, -1);
    struct region box = {at.x - 20, at.y - 14, 40, 28};
    double length = sqrt(vec2_dot(run, run));
    if (job->number_count == MOST_NUMBERS || length < 0.7 * STRETCH * sheet->cell ||
        vec2_dot(sag, sag) > 4 || fabs(run.y) > fabs(run.x) ||
        sheet_flags_in(sheet, box) & (ON_RESERVED | ON_LINES | ON_VOID))
        return;
    for (int i = 0; i < job->number_count; i++)
        if (hypot(job->numbers[i].x - at.x, job->numbers[i].y - at.y) < NUMBERS_APART)
            return;
    job->numbers[job->number_count++] = at;
    char text[32];
    snprintf(text, sizeof text, "%g", job->height);
    struct vec2 along = vec2_along((struct vec2){0, 0}, run, copysign(1 / length, run.x));
    drawing_text(sheet->drawing, text, FONT, (struct wash){FIGURES, 1}, (struct stroke){.width = 0},
                 POINTS(vec2_along(at, (struct vec2){-along.y, along.x}, 4.5), along));
    sheet_mark_box(sheet, box, ON_RESERVED);
    for (int i = -1; i <= 1; i++)
        sheet_mark_disc(sheet, vec2_along(at, along, 2.4 * i * (double)strlen(text)), 7.5,
                        ON_CLEARING);
}

static void draw_contour(struct sheet *sheet, struct curve ring, void *context)
{
    struct contouring *job = context;
    for (int i = 0; job->is_numbered && i + STRETCH < ring.count; i += STRETCH / 4)
        try_number(sheet, job, ring.points + i);
    struct curve run;
    while (strands_next_run(sheet, &ring, ON_LAND, ON_CLEARING, &run)) {
        for (int first = 0; first + 1 < run.count; first += PIECE) {
            drawing_ribbon(sheet->drawing, run.points + first,
                           min_int(PIECE + 1, run.count - first),
                           WIDTHS(job->is_index ? 1.4 : 0.8));
            drawing_fill(sheet->drawing, sheet->inks->has_washes ? BROWN : sheet->inks->line,
                         job->is_index ? 0.65 : 0.45);
        }
    }
}

bool contours_draw(struct sheet *sheet)
{
    const struct traits *traits = sheet->scene->traits;
    if (!sheet->is_atlas && !sheet->scene->look.contours)
        return true;
    struct grid heights = {0};
    bool ok = sheet_blur(sheet, &sheet->fields[FIELD_HEIGHT], SMOOTHING, &heights);
    struct grid_summary summary = ok ? grid_summarize(&heights) : (struct grid_summary){0};
    double floor = (double)traits_floor(traits), range = (double)traits_range(traits);
    double low = floor + range * fmax(summary.min, 0), high = floor + range * summary.max;
    /* The next round number up is at most 2.5 times the one before. */
    double interval = high > low ? overlay_round_number(2.5 * (high - low) / MOST_CONTOURS) : 0;
    struct contouring job = {.number_count = 0};
    drawing_layer(sheet->drawing, "contours", true);
    double first = interval > 0 ? ceil(low / interval + 1e-6) : 0;
    for (int i = 0; ok && interval > 0 && i <= MOST_CONTOURS && (first + i) * interval < high;
         i++) {
        job.height = (first + i) * interval;
        job.is_index = fmod(first + i, PER_INDEX) == 0;
        job.is_numbered = job.is_index || i < 2;
        ok = strands_visit_contours(sheet, &heights,
                                    (job.height - PLATEAU_ROOM * interval - floor) / range,
                                    LEAST_RING, draw_contour, &job);
    }
    sheet->contour_interval = interval;
    grid_free(&heights);
    return ok;
}
