/* What the types of value share. Each type_*.c reads, writes and nudges one family of them. */
#ifndef FJELL_SETTINGS_TYPES_H
#define FJELL_SETTINGS_TYPES_H

#include "settings/setting.h"

/* Says that the option needs `wanted`, and returns false. */
bool types_refuse(const struct setting *setting, const char *text, const char *wanted,
                  struct error *error);

/* Reads decimal numbers with one of `separators` between them, and returns how many. Returns 0 if
 * the text holds more than `most`, or anything else. */
int types_read_numbers(const char *text, const char *separators, double *numbers, int most);

bool types_check_limits(const struct setting *setting, const char *text, const double *numbers,
                        int count, struct error *error);

bool types_is_whole(double number);

#endif
