// Serves /metrics and /healthz over HTTP, from a thread of its own.
#pragma once

#include "server/host/host.h"
#include "server/log/async_log.h"

typedef struct Exporter Exporter;

// Listens at the host's `metrics_bind` and `metrics_port`.
Exporter *exporter_open(Host *host, const AsyncLog *async_log, Error *error);
// NULL is allowed.
void exporter_close(Exporter *exporter);
