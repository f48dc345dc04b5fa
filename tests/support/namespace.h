// Private networks, for tests that broadcast or that need addresses other than loopback's.
#pragma once

#include "tests/support/process.h"

// Moves this program into a new network namespace with only loopback, and returns a descriptor for
// `setns`. Where the system does not allow that, it says so and skips the test.
int namespace_enter_new(void);
// Runs `ip` with these words, in the present namespace.
#define RUN_IP(...) process_free(process_run(WORDS("ip", __VA_ARGS__), 0))
