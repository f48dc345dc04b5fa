#include "tests/process/expect.h"

#include <stdio.h>

#include "tests/support/test.h"

void expect_run(const char *const *words, int status, const char *part)
{
    Process *process = process_run(words, status);
    assert_contains(process_output(process), part);
    process_free(process);
}

Word word_of(const char *format, ...)
{
    Word word;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(word.text, sizeof word.text, format, arguments);
    va_end(arguments);
    return word;
}
