#include "tests/support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/basics.h"
#include "tests/support/test.h"

int scratch_setup(void **state)
{
    Path *folder = NEW(Path);
    *folder = path_join(P_tmpdir, "gloam-test-XXXXXX");
    *state = folder;
    return mkdtemp(folder->text) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *walk)
{
    (void)info;
    (void)type;
    (void)walk;
    return remove(path);
}

int scratch_teardown(void **state)
{
    Path *folder = *state;
    int result = nftw(folder->text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    free(folder);
    return result;
}

Path scratch_write(const Path *folder, const char *name, const char *text)
{
    Path path = path_join(folder->text, name);
    Error error;
    assert_true(file_write(path.text, text, strlen(text), 0600, &error));
    return path;
}
