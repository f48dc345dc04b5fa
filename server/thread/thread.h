// Starts the server's threads, which leave every signal to the program's main thread.
#pragma once

#include <pthread.h>

// The name, of at most 15 bytes, shows in `top -H`. Like running out of memory, failure ends the
// program.
pthread_t thread_start(const char *name, void *(*run)(void *context), void *context);
