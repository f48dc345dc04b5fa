// The server under measurement: a real gloam-server process, read from outside.
#pragma once

#include "tests/bench/bench.h"
#include "tests/support/process.h"

typedef struct {
    Process *process;
    int port, metrics_port;
} BenchServer;

// With default settings, but for room for every player, and /metrics. `levels` may be NULL.
BenchServer subject_start(const Path *data, const Path *levels);
void subject_stop(BenchServer *subject);

// User plus system time, of all its threads.
Micros process_cpu_time(const Process *process);
// The number that follows `label` in its output.
double process_number_after(const Process *process, const char *label);

// The most that it has had resident since it started.
double subject_peak_mib(const BenchServer *subject);

// Running totals from /metrics.
typedef struct {
    double count;
    double seconds;
    double within_time; // Took no longer than a tick lasts.
    double on_time;     // Began no more than a tick late.
} TickCounts;

TickCounts subject_ticks(const BenchServer *subject);

// Trials, whose context is a Subject.
Micros subject_time_metrics(void *subject);
Micros subject_time_query(void *subject);

// From a client's first datagram to its first picture, in a new room on `level`.
typedef struct {
    const BenchServer *subject;
    const char *level;
    uint64_t bytes; // What the last trial downloaded.
} JoinTrial;

Micros subject_time_join(void *trial);
