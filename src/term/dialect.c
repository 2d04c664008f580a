#include "term/dialect.h"

#include <curses.h>
#include <string.h>
#include <term.h>

static const char *const CAPABILITIES[CONTROL_COUNT] = {
    [CONTROL_CLEAR] = "clear",       [CONTROL_MOVE] = "cup",        [CONTROL_RIGHT] = "cuf",
    [CONTROL_REGION] = "csr",        [CONTROL_FORWARD] = "ind",     [CONTROL_BACK] = "ri",
    [CONTROL_DELETE] = "dch",        [CONTROL_INSERT] = "ich",      [CONTROL_ERASE] = "ech",
    [CONTROL_RESET] = "sgr0",        [CONTROL_BOLD] = "bold",       [CONTROL_REVERSE] = "rev",
    [CONTROL_SHOW_CURSOR] = "cnorm", [CONTROL_PLAIN_KEYS] = "rmkx", [CONTROL_MAIN_SCREEN] = "rmcup",
};

/* Leaves out delays, written $<5>: flow control has replaced them. */
static void copy_without_delays(char *to, const char *from)
{
    while (*from) {
        const char *end = strncmp(from, "$<", 2) == 0 ? strchr(from, '>') : NULL;
        if (end)
            from = end + 1;
        else
            *to++ = *from++;
    }
}

void dialect_load(struct dialect *dialect)
{
    *dialect = (struct dialect){
        .erases_in_color = tigetflag("bce") > 0,
        .last_cell_scrolls = tigetflag("am") > 0 && tigetflag("xenl") <= 0,
        .has_bright_paper = strncmp(termname(), "linux", strlen("linux")) != 0,
        .colors = tigetnum("colors"),
    };
    for (int i = 0; i < CONTROL_COUNT; i++) {
        const char *sequence = tigetstr(CAPABILITIES[i]);
        if (sequence && strlen(sequence) < sizeof dialect->controls[i])
            copy_without_delays(dialect->controls[i], sequence);
    }
}

void dialect_write(const struct dialect *dialect, enum control control, int first, int second,
                   struct buffer *out)
{
    const char *sequence = dialect->controls[control];
    if (strchr(sequence, '%'))
        sequence = tiparm(sequence, first, second);
    if (sequence)
        buffer_add_text(out, sequence);
}
