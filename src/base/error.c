#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(3, 0)
static void fill(struct error *error, enum error_kind kind, const char *format, va_list arguments)
{
    error->kind = kind;
    vsnprintf(error->message, sizeof error->message, format, arguments);
}

bool error_fail(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fill(error, ERROR_FAILURE, format, arguments);
    va_end(arguments);
    return false;
}

bool error_usage(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fill(error, ERROR_USAGE, format, arguments);
    va_end(arguments);
    return false;
}
