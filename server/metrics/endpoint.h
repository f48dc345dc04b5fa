// Serves /metrics and /healthz over HTTP, from a thread of its own.
#pragma once

#include "server/host/host.h"
#include "server/log/outlet.h"

typedef struct Endpoint Endpoint;

// Listens at the host's `metrics_bind` and `metrics_port`.
Endpoint *endpoint_open(Host *host, const Outlet *outlet, Error *error);
// NULL is allowed.
void endpoint_close(Endpoint *endpoint);
