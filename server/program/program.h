// The jobs of the `gloam-server` program. Each takes the words after its name, ending with NULL,
// and returns the exit status.
#pragma once

#include "common/base/error.h"
#include "server/config/config.h"

enum { EXIT_BAD_USAGE = 2, EXIT_RESTART = 75 };

int serve_main(const char **words);
int ctl_main(const char **words);

// The words as flags, and the process's environment.
ConfigSources program_sources(const char *const *words);
// Shows the error on stderr, and returns `status`.
int program_fail(const Error *error, int status);
void program_print_help(FILE *out);
