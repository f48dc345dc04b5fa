// `gloam-server check [--json] LEVEL...`: tells a level's author whether a server would play it.
#pragma once

#include <stdio.h>

// `argv[0]` is "check". Returns the exit status: 1 if a level has a fault, 2 for bad usage.
int check_main(int argc, char **argv);
// The same, with results written to `out`, and faults and warnings to `err`.
int check_run(int argc, const char *const *argv, FILE *out, FILE *err);
