/* Escapes the user's text, so that a terminal, a shell or a file format does not interpret it. */
#ifndef FJELL_BASE_QUOTE_H
#define FJELL_BASE_QUOTE_H

#include "base/buffer.h"

/* For a terminal: bytes that this locale cannot print become \xNN. */
void quote_for_display(struct buffer *out, const char *text);

/* As one word of a shell command, quoted only where it has to be. */
void quote_for_shell(struct buffer *out, const char *text);

/* As the text of an XML element or attribute. Control characters, which XML cannot hold, become
 * spaces. */
void quote_for_xml(struct buffer *out, const char *text);

/* As a field of CSV. Text that a spreadsheet would take for a formula gets a ' before it. */
void quote_for_csv(struct buffer *out, const char *text);

/* As printable ASCII in any locale: other bytes, and '%', become %NN. */
void quote_for_storage(struct buffer *out, const char *text);
void quote_undo_storage(struct buffer *out, const char *text, size_t length);

#endif
