#include "tests/process/expect.h"

#include "common/base/text.h"
#include "tests/support/test.h"

void expect_run(const char *const *words, int status, const char *part)
{
    Process *process = process_run(words, status);
    assert_contains(process_output(process), part);
    process_free(process);
}
