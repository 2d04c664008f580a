/* Names without their accents. Text here is UTF-8, and the accents are those of Latin-1. */
#ifndef FJELL_PLACES_SPELLING_H
#define FJELL_PLACES_SPELLING_H

#include <stdbool.h>
#include <stddef.h>

/* Takes one letter of a name off `text`, and returns its code point. */
int spelling_next(const char **text);

/* For a terminal that has only ASCII. */
void spelling_plain(const char *text, char *plain, size_t room);

/* To compare by: also in lower case, and with no blanks around it. */
void spelling_key(const char *text, char *key, size_t room);

/* `text` itself, or where Unicode cannot be shown its plain spelling, which is written to `plain`.
 */
static inline const char *spelling_for(bool has_unicode, const char *text, char *plain, size_t room)
{
    spelling_plain(text, plain, room);
    return has_unicode ? text : plain;
}

#endif
