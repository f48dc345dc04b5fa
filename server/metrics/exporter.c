#include "server/metrics/exporter.h"

#include <stdlib.h>
#include <string.h>

#include "common/platform/memory_stream.h"
#include "server/http/http_server.h"
#include "server/metrics/metrics.h"

enum { HEALTHY_WAIT_MS = 1000 };

struct Exporter {
    Host *host;
    const AsyncLog *async_log;
    HttpServer *http;
    Metrics metrics;
};

static void sample(void *context)
{
    Exporter *exporter = context;
    metrics_sample(exporter->host, &exporter->metrics);
    exporter->metrics.dropped_log_lines = async_log_dropped_lines(exporter->async_log);
}

static HttpResponse write_metrics(const Metrics *metrics)
{
    HttpResponse response = {HTTP_STATUS_OK, .type = "text/plain; version=0.0.4; charset=utf-8"};
    MemoryStream page;
    metrics_write(metrics, memory_stream_open(&page));
    response.body = response.owned = memory_stream_close(&page);
    response.size = page.size;
    return response;
}

// Healthy means that the tick thread answers, which it does whether ticking or asleep.
static HttpResponse answer(void *context, const HttpRequest *request)
{
    Exporter *exporter = context;
    bool is_metrics = strcmp(request->path, "/metrics") == 0;
    if (!is_metrics && strcmp(request->path, "/healthz") != 0) {
        return http_text(HTTP_STATUS_NOT_FOUND, "there are only /metrics and /healthz\n");
    }
    if (!http_only_reads(request)) {
        return http_refuse_method();
    }
    TaskQueue *tasks = exporter->host->tasks;
    if (is_metrics ? !task_queue_call(tasks, sample, exporter, HEALTHY_WAIT_MS)
                   : !task_queue_flush(tasks, HEALTHY_WAIT_MS)) {
        return http_text(HTTP_STATUS_SERVICE_UNAVAILABLE, "stalled\n");
    }
    return is_metrics ? write_metrics(&exporter->metrics) : http_text(HTTP_STATUS_OK, "ok\n");
}

Exporter *exporter_open(Host *host, const AsyncLog *async_log, Error *error)
{
    Exporter *exporter = NEW(Exporter);
    exporter->host = host;
    exporter->async_log = async_log;
    HttpOptions options = {
        .address = address_at_port(host->config.metrics_bind, (uint16_t)host->config.metrics_port),
        .handler = answer,
        .context = exporter};
    exporter->http = http_server_open(&options, error);
    if (!exporter->http) {
        error_set(error, "cannot serve metrics: %s (see --metrics-port)", error->text);
        free(exporter);
        return NULL;
    }
    return exporter;
}

void exporter_close(Exporter *exporter)
{
    if (exporter) {
        http_server_close(exporter->http);
        free(exporter);
    }
}
