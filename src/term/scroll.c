#include "term/scroll.h"

#include <stdlib.h>

/* What shifting a row costs, in cells that could be sent for the same bytes. */
enum { ROW_SHIFT_COST = 3 };

/* The cells in from..to-1 that would be wrong if `shown` were moved right by `shift` within that
 * span. Changes of colour are what cost bytes, so a run of equal cells counts once. */
static int count_wrong(const struct cell *shown, const struct cell *wanted, int from, int to,
                       int shift)
{
    int wrong = 0;
    bool in_run = false;
    for (int x = from; x < to; x++) {
        bool is_kept = shown && x - shift >= from && x - shift < to;
        bool is_wrong = !cell_equal(is_kept ? &shown[x - shift] : &CELL_BLANK, &wanted[x]);
        wrong += is_wrong && !(in_run && cell_equal(&wanted[x], &wanted[x - 1]));
        in_run = is_wrong;
    }
    return wrong;
}

/* Images and wide characters do not survive being cut. */
static bool can_move(const struct encoder *encoder, struct rect pane)
{
    for (int y = pane.y; y < pane.y + pane.height; y++)
        for (const struct cell *cell = canvas_row(&encoder->shown, y),
                               *end = cell + encoder->shown.width;
             cell < end; cell++)
            if (cell->glyph == GLYPH_IMAGE || cell->glyph == GLYPH_CONTINUED)
                return false;
    return true;
}

/* A scrolling region takes whole rows, so what lies beside the pane counts too. */
static int cost_after_scroll(const struct encoder *encoder, const struct canvas *frame,
                             struct rect pane, struct offset moved)
{
    int cost = 0;
    int right = pane.x + pane.width;
    for (int y = pane.y; y < pane.y + pane.height; y++) {
        const struct cell *shown = rect_contains(pane, pane.x, y - moved.y)
                                       ? canvas_row(&encoder->shown, y - moved.y)
                                       : NULL;
        const struct cell *wanted = canvas_row(frame, y);
        cost += count_wrong(shown, wanted, 0, pane.x, 0) +
                count_wrong(shown, wanted, pane.x, right, moved.x) +
                count_wrong(shown, wanted, right, frame->width, 0);
    }
    return cost;
}

/* Moves `count` cells by `shift` within their span, and blanks what they leave. */
static void shift_cells(struct cell *cells, int count, int shift)
{
    int kept = count - abs(shift);
    memmove(cells + max_int(shift, 0), cells + max_int(-shift, 0), (size_t)kept * sizeof *cells);
    for (int i = 0; i < abs(shift); i++)
        cells[shift > 0 ? i : kept + i] = CELL_BLANK;
}

static void scroll_rows(struct encoder *encoder, struct rect pane, int down)
{
    int bottom = pane.y + pane.height - 1;
    encoder_control(encoder, CONTROL_REGION, pane.y, bottom);
    encoder->cursor.x = -1;
    encoder_move(encoder, 0, down > 0 ? pane.y : bottom);
    for (int i = 0; i < abs(down); i++)
        encoder_control(encoder, down > 0 ? CONTROL_BACK : CONTROL_FORWARD, 0, 0);
    encoder_control(encoder, CONTROL_REGION, 0, encoder->shown.height - 1);
    encoder->cursor.x = -1;
    int width = encoder->shown.width;
    shift_cells(canvas_row(&encoder->shown, pane.y), pane.height * width, down * width);
}

/* Deleting on one side of the pane and inserting on the other leaves the rest of the row in place.
 */
static void shift_row(struct encoder *encoder, struct rect pane, int y, int right)
{
    int count = abs(right);
    int far = pane.x + pane.width - count;
    bool reaches_edge = pane.x + pane.width == encoder->shown.width;
    if (right < 0 || !reaches_edge) {
        encoder_move(encoder, right < 0 ? pane.x : far, y);
        encoder_control(encoder, CONTROL_DELETE, count, 0);
    }
    if (right > 0 || !reaches_edge) {
        encoder_move(encoder, right > 0 ? pane.x : far, y);
        encoder_control(encoder, CONTROL_INSERT, count, 0);
    }
    shift_cells(canvas_row(&encoder->shown, y) + pane.x, pane.width, right);
}

void scroll_pane(struct encoder *encoder, const struct canvas *frame, struct rect pane,
                 struct offset moved)
{
    const struct dialect *dialect = encoder->dialect;
    if ((moved.x == 0 && moved.y == 0) || abs(moved.x) >= pane.width ||
        abs(moved.y) >= pane.height || !can_move(encoder, pane))
        return;
    bool can_scroll = dialect_has(dialect, CONTROL_REGION) && dialect_has(dialect, CONTROL_BACK) &&
                      dialect_has(dialect, CONTROL_FORWARD);
    if (moved.y != 0 && can_scroll &&
        cost_after_scroll(encoder, frame, pane, moved) <
            cost_after_scroll(encoder, frame, pane, (struct offset){0, 0}))
        scroll_rows(encoder, pane, moved.y);

    if (moved.x == 0 || !dialect_has(dialect, CONTROL_DELETE) ||
        !dialect_has(dialect, CONTROL_INSERT))
        return;
    for (int y = pane.y, end = pane.x + pane.width; y < pane.y + pane.height; y++) {
        const struct cell *shown = canvas_row(&encoder->shown, y);
        const struct cell *wanted = canvas_row(frame, y);
        if (count_wrong(shown, wanted, pane.x, end, moved.x) + ROW_SHIFT_COST <
            count_wrong(shown, wanted, pane.x, end, 0))
            shift_row(encoder, pane, y, moved.x);
    }
}
