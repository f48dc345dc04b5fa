// Counts durations in fixed buckets, cheaply enough to do so on every tick.
#pragma once

#include <stdio.h>

#include "common/base/micros.h"

enum { HISTOGRAM_BOUNDS = 14 };

// Zeroed, it is empty.
typedef struct {
    uint64_t counts[HISTOGRAM_BOUNDS + 1];
    Micros sum;
} Histogram;

void histogram_add(Histogram *histogram, Micros duration);
// Its samples, in seconds, in Prometheus's text format.
void histogram_write(const Histogram *histogram, const char *name, FILE *out);
