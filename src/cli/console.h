/* Talking to the user outside the explorer. */
#ifndef FJELL_CLI_CONSOLE_H
#define FJELL_CLI_CONSOLE_H

#include "settings/settings.h"
#include "ui/job.h"

/* One line on standard error, escaped. A note is left out under --quiet. */
void console_error(const struct error *error);
void console_note(const struct settings *settings, const char *format, ...) PRINTF_LIKE(2, 3);

/* Says which seed was drawn, if the user gave none. */
void console_note_seed(const struct settings *settings);

/* Printable text on standard error, unless --quiet. Frees the buffer. */
void console_report(const struct settings *settings, struct buffer *text);

/* Writes to standard output, and frees the buffer. */
bool console_print(struct buffer *text, struct error *error);

/* Waits for a job, with a progress bar if it is slow and standard error is a terminal. A signal
 * ends the process here, and leaves no partial file. */
bool console_await(const struct settings *settings, struct job *job, struct error *error);

/* As source_open, in that way. */
bool console_open_source(struct settings *settings, const char *path, bool exports,
                         struct error *error);

/* Makes the settings' world in that way. NULL after a failure. */
const struct world *console_make_world(const struct settings *settings, struct error *error);

#endif
