// What every fuzz target needs.
#pragma once

#include "common/platform/file.h"

// Each target defines this, and returns 0.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Seeds that are recordings go stale when the protocol changes, and the fuzzer then stays shallow.
// This fails their test if one did not get as far as it should. Under libFuzzer it does nothing.
void fuzz_expect_of_seed(bool is_so, const char *what);

// For a reader that takes a path: a file in memory that holds the bytes, until it is closed.
typedef struct {
    Path path;
    int descriptor;
} FuzzFile;

FuzzFile fuzz_file_open(const uint8_t *data, size_t size);
void fuzz_file_close(const FuzzFile *file);
