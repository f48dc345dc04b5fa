#include "server/metrics/exporter.h"

#include <errno.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>

#include "common/platform/posix/socket_address.h"
#include "protocol/transport/address.h"
#include "server/metrics/metrics.h"

enum { CONNECTIONS_MAX = 64, IDLE_SECONDS = 5, HEALTHY_WAIT_MS = 1000 };

struct Exporter {
    Host *host;
    const AsyncLog *async_log;
    struct MHD_Daemon *daemon;
    Metrics metrics;
};

static void do_nothing(void *context)
{
    (void)context;
}

static void sample(void *context)
{
    Exporter *exporter = context;
    metrics_sample(exporter->host, &exporter->metrics);
    exporter->metrics.dropped_log_lines = async_log_dropped_lines(exporter->async_log);
}

// Healthy means that the tick thread answers, which it does whether ticking or asleep.
static unsigned write_page(Exporter *exporter, const char *method, const char *url, FILE *out)
{
    bool is_metrics = strcmp(url, "/metrics") == 0;
    if (!is_metrics && strcmp(url, "/healthz") != 0) {
        fputs("there are only /metrics and /healthz\n", out);
        return MHD_HTTP_NOT_FOUND;
    }
    if (strcmp(method, MHD_HTTP_METHOD_GET) != 0 && strcmp(method, MHD_HTTP_METHOD_HEAD) != 0) {
        fputs("use GET\n", out);
        return MHD_HTTP_METHOD_NOT_ALLOWED;
    }
    if (!task_queue_call(exporter->host->tasks, is_metrics ? sample : do_nothing, exporter,
                         HEALTHY_WAIT_MS)) {
        fputs("stalled\n", out);
        return MHD_HTTP_SERVICE_UNAVAILABLE;
    }
    if (is_metrics) {
        metrics_write(&exporter->metrics, out);
    } else {
        fputs("ok\n", out);
    }
    return MHD_HTTP_OK;
}

static enum MHD_Result answer(void *context, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **request)
{
    (void)version;
    (void)upload;
    (void)upload_size;
    (void)request;
    char *page = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&page, &size);
    unsigned status = write_page(context, method, url, out);
    fclose(out);

    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, page, MHD_RESPMEM_MUST_FREE);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE,
                            "text/plain; version=0.0.4; charset=utf-8");
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

Exporter *exporter_open(Host *host, const AsyncLog *async_log, Error *error)
{
    Address address =
        address_at_port(host->config.metrics_bind, (uint16_t)host->config.metrics_port);
    SocketAddress place = socket_address_of(address);
    unsigned family = address_is_ipv4(address) ? 0 : MHD_USE_DUAL_STACK;
    Exporter *exporter = NEW(Exporter);
    exporter->host = host;
    exporter->async_log = async_log;
    exporter->daemon =
        MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC | family, address.port, NULL,
                         NULL, answer, exporter, MHD_OPTION_SOCK_ADDR, &place,
                         MHD_OPTION_CONNECTION_LIMIT, (unsigned)CONNECTIONS_MAX,
                         MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    if (!exporter->daemon) {
        error_set(error, "cannot serve metrics on TCP %s: %s (see --metrics-port)",
                  address_text(address).text, strerror(errno));
        free(exporter);
        return NULL;
    }
    return exporter;
}

void exporter_close(Exporter *exporter)
{
    if (exporter) {
        MHD_stop_daemon(exporter->daemon);
        free(exporter);
    }
}
