#include "common/base/histogram.h"

#include <inttypes.h>

// 16,667 is one tick.
static const Micros BOUNDS[HISTOGRAM_BOUNDS] = {50,   100,   250,   500,   1000,   2000,   4000,
                                                8000, 12000, 16667, 33333, 100000, 250000, SECOND};

void histogram_add(Histogram *histogram, Micros duration)
{
    int bucket = 0;
    while (bucket < HISTOGRAM_BOUNDS && duration > BOUNDS[bucket]) {
        bucket++;
    }
    histogram->counts[bucket]++;
    histogram->sum += duration;
}

void histogram_write(const Histogram *histogram, const char *name, FILE *out)
{
    uint64_t count = 0;
    for (int i = 0; i < HISTOGRAM_BOUNDS; i++) {
        count += histogram->counts[i];
        fprintf(out, "%s_bucket{le=\"%g\"} %" PRIu64 "\n", name, (double)BOUNDS[i] / SECOND, count);
    }
    count += histogram->counts[HISTOGRAM_BOUNDS];
    fprintf(out, "%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, count);
    fprintf(out, "%s_sum %.6f\n", name, (double)histogram->sum / SECOND);
    fprintf(out, "%s_count %" PRIu64 "\n", name, count);
}
