// A temporary folder for one test, as a cmocka fixture.
#pragma once

#include "common/platform/file.h"

// The fixture's state is the folder's Path.
int scratch_setup(void **state);
int scratch_teardown(void **state);

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_setup, scratch_teardown)

// Writes `text` to a file in the folder and returns the file's path.
Path scratch_write(const Path *folder, const char *name, const char *text);
// Makes what is no ordinary file: a pipe, where the system has them in folders.
Path scratch_special_file(const Path *folder, const char *name);

// Fails unless the file is closed to other users.
void assert_private(const char *path);
