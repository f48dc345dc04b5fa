#include "tests/support/scratch.h"

#include <string.h>

#include "tests/support/test.h"

Path scratch_write(const Path *folder, const char *name, const char *text)
{
    Path path = path_join(folder->text, name);
    Error error;
    assert_true(file_write(path.text, text, strlen(text), 0600, &error));
    return path;
}
