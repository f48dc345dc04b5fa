// Runs real programs in tests. Every wait has a deadline and fails the test, showing the output,
// when it passes. A child dies with the test program, so a failed test leaves nothing running.
#pragma once

#include <sys/types.h>

#include "common/platform/file.h"

#define GLOAM_SERVER (BUILD_DIR "/gloam-server")
#define GLOAM_BOTS (BUILD_DIR "/gloam-bots")

// A list of words that ends with NULL: process_start(WORDS(GLOAM_SERVER, "--help")).
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct Process Process;

// The first word is a path, or a program on PATH. Its stdout and stderr are read as one.
Process *process_start(const char *const *words);
// Kills it if it still runs.
void process_free(Process *process);

pid_t process_id(const Process *process);
void process_signal(const Process *process, int signal);
// Writes to its stdin.
void process_type(const Process *process, const char *text);

// Waits for a line that holds `part` and follows the line last awaited. Returns what comes after
// `part`, valid until the next call on this process.
const char *process_await(Process *process, const char *part);
// Waits for the end. Returns the exit status, or 128 plus the signal that killed it.
int process_wait(Process *process);
// Everything read so far.
const char *process_output(const Process *process);

// Runs a program to its end and checks its exit status. The result is for `process_output`.
Process *process_run(const char *const *words, int status);

// Starts `gloam-server` on a free loopback port with `folder` as its data folder, and waits until
// it listens. `flags` may be NULL.
Process *process_start_server(const Path *folder, const char *const *flags, int *port);
// Ends a server with SIGTERM, checks that it exits with 0, and frees it.
void process_stop_server(Process *server);

// A TCP port on loopback that was free a moment ago, as for --metrics-port.
int process_free_tcp_port(void);
