// What the running program asks of the system for itself.
#pragma once

#include <stdio.h>

#include "common/base/error.h"

enum { STANDARD_OUTPUT = 1 };

// Its variables, as NAME=VALUE, ending with NULL.
const char *const *process_environment(void);
// Writes with no buffer, and waits for as long as the reader does. A failure loses the rest.
void process_write(int descriptor, const char *bytes, size_t size);
// Prints the last words of a program with a window, or without a terminal shows them in a dialog.
void process_show(FILE *stream, const char *text);

// Raises the limit on open files and sockets as far as it goes.
void process_allow_many_sockets(void);
// Whether a request to stop is waiting to be heard, for long work to give way to it.
bool process_is_asked_to_stop(void);
// Hands freed memory back to the system.
void process_trim_memory(void);
// Replaces it by whatever is now at the path that it was started from, with these arguments, which
// end with NULL. It returns only if that fails.
void process_relaunch(const char *const *words, Error *error);
