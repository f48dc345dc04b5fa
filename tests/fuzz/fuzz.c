#include "tests/fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

FuzzFile fuzz_file_open(const uint8_t *data, size_t size)
{
    FuzzFile file = {.descriptor = memfd_create("fuzz", MFD_CLOEXEC)};
    if (write(file.descriptor, data, size) != (ssize_t)size) {
        abort();
    }
    snprintf(file.path.text, sizeof file.path.text, "/proc/self/fd/%d", file.descriptor);
    return file;
}

void fuzz_file_close(const FuzzFile *file)
{
    close(file->descriptor);
}

FuzzFolder fuzz_folder_open(const FuzzFile *file, const char *name)
{
    FuzzFolder folder = {.path = path_of("/tmp/gloam-fuzz-XXXXXX")};
    if (!mkdtemp(folder.path.text)) {
        abort();
    }
    folder.link = path_join(folder.path.text, name);
    if (!folder_make(path_parent(folder.link.text).text, &(Error){0}) ||
        symlink(file->path.text, folder.link.text) != 0) {
        abort();
    }
    return folder;
}

void fuzz_folder_close(const FuzzFolder *folder)
{
    unlink(folder->link.text);
    rmdir(path_parent(folder->link.text).text);
    rmdir(folder->path.text);
}

// Reading the levels for every input would take nearly all of the fuzzer's time.
const Catalogue *fuzz_stock_levels(void)
{
    static const Catalogue *catalogue;
    Error error;
    if (!catalogue) {
        catalogue = catalogue_open(SOURCE_DIR "/data/levels", NULL, (Warnings){0}, &error);
    }
    return catalogue;
}

#ifdef GIVES_ONLY_SEEDS
static const bool IS_SEED = true;
#else
static const bool IS_SEED = false;
#endif

void fuzz_expect_of_seed(bool is_so, const char *what)
{
    if (IS_SEED && !is_so) {
        fprintf(stderr, "a stale seed: expected %s. Record it again, through a Testbed's spy.\n",
                what);
        abort();
    }
}
