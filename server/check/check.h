// `gloam-server check LEVEL...`: tells a level's maker whether a server would play it, and how.
#pragma once

#include <stdio.h>

// `words` are those after "check", ending with NULL. Results go to `out`, and faults and warnings
// to `err`. Returns the exit status: 1 if a level has a fault, 2 for bad usage.
int check_run(const char **words, FILE *out, FILE *err);
