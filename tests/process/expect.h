// Short ways to run a program and check what it says.
#pragma once

#include "common/base/text.h"
#include "tests/support/process.h"

// Runs a program to its end, and checks its exit status and that its output holds `part`.
void expect_run(const char *const *words, int status, const char *part);

// The same for `gloam-server ctl`, on the server whose data is in `folder`.
#define EXPECT_CTL(folder, status, part, ...) \
    expect_run(WORDS(GLOAM_SERVER, "ctl", "--data-dir", (folder)->text, __VA_ARGS__), status, part)
