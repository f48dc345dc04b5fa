#include "common/base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"

bool error_set(Error *error, const char *format, ...)
{
    // Formatted aside, because an argument may be the error's own text.
    Error next;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(next.text, sizeof next.text, format, arguments);
    va_end(arguments);
    text_copy(error->text, sizeof error->text, next.text);
    return false;
}

bool error_wrap(Error *error, const char *format, ...)
{
    Error place;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place.text, sizeof place.text, format, arguments);
    va_end(arguments);
    return error_set(error, "%s: %s", place.text, error->text);
}
