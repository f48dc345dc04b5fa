// One run of the benchmark: where its cases keep files, and where they report.
#pragma once

#include <cjson/cJSON.h>

#include "common/base/micros.h"
#include "common/base/text.h"
#include "common/platform/file.h"

typedef struct {
    const Path *scratch;
    int seconds; // How long a load is measured.
    bool is_json;
    bool has_lost_players; // Under some load, not all played to the end.
    cJSON *report, *section;
} Bench;

// Starts a group of figures. Its title is its key in the JSON.
void bench_section(Bench *bench, const char *format, ...) PRINTF_LIKE(2);
// A figure's name ends in its unit.
void bench_report(Bench *bench, const char *name, double value);
// One that the present section has reported, or NAN.
double bench_figure(const Bench *bench, const char *name);
// Reports the figures of the JSON object in another program's output.
void bench_adopt(Bench *bench, const char *output);
void bench_time(Bench *bench, const char *name_ms, Micros time);

// Reports the median and the worst of `count` calls of `trial`, which returns how long it took.
typedef Micros Trial(void *context);
void bench_trials(Bench *bench, const char *name, int count, Trial *trial, void *context);

// A new, empty folder.
Path bench_folder(const Bench *bench);
// These end the program, saying why; the second unless `is_done`.
_Noreturn void bench_fail(const char *format, ...) PRINTF_LIKE(1);
void bench_require(bool is_done, const Error *error);
