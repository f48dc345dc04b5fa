#include "common/base/error.h"

#include "common/base/text.h"

bool error_set(Error *error, const char *format, ...)
{
    // Formatted aside, because an argument may be the error's own text.
    Error next;
    TEXT_FORMAT_ARGUMENTS(next.text, format);
    text_copy(error->text, sizeof error->text, next.text);
    return false;
}

bool error_wrap(Error *error, const char *format, ...)
{
    Error place;
    TEXT_FORMAT_ARGUMENTS(place.text, format);
    return error_set(error, "%s: %s", place.text, error->text);
}
