// A temporary folder for one test, as a cmocka fixture.
#pragma once

#include "common/platform/file.h"

// The fixture's state is the folder's Path.
int scratch_setup(void **state);
int scratch_teardown(void **state);

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_setup, scratch_teardown)

// Writes `text` to a file in the folder and returns the file's path.
Path scratch_write(const Path *folder, const char *name, const char *text);
