// A host's metrics, in Prometheus's text format.
#pragma once

#include "server/handlers/control.h"
#include "server/host/host.h"

// A copy, so that the tick thread spends no time on formatting.
typedef struct {
    HostCounters counters;
    ServerStatus status;
    TransportStats transport;
    InternetStatus internet;
    MeetingLimits meeting_limits;
    int max_players;
    int peers; // The connected people, over whom the next three are taken.
    int64_t round_trip_ms_sum, loss_per_mille_sum;
    int round_trip_ms_max;
    uint64_t dropped_log_lines;
} Metrics;

// On the tick thread only. It leaves `dropped_log_lines` to the caller.
void metrics_sample(const Host *host, Metrics *metrics);
void metrics_write(const Metrics *metrics, FILE *out);
