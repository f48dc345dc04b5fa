// What every fuzz target needs.
#pragma once

#include "common/maps/catalogue.h"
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

// For a reader that takes a folder: a new one in which `name` is a link to the file.
typedef struct {
    Path path, link;
} FuzzFolder;

FuzzFolder fuzz_folder_open(const FuzzFile *file, const char *name);
void fuzz_folder_close(const FuzzFolder *folder);

const Catalogue *fuzz_stock_levels(void);
