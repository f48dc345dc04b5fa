#include "tests/support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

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

Path scratch_special_file(const Path *folder, const char *name)
{
    Path path = path_join(folder->text, name);
    assert_int_equal(mkfifo(path.text, 0600), 0);
    return path;
}

void assert_private(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_int_equal(status.st_nlink, 1);
}
