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
