#include "server/web/web.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/bucket.h"
#include "common/platform/clock.h"
#include "common/platform/process.h"
#include "protocol/transport/address.h"
#include "protocol/websocket/framing.h"
#include "server/web/site.h"

// This bounds what WebSockets that are opening can add to one tick. The rest wait for the next.
enum { HANDOVERS_MAX = 32, TICK_WAIT_MS = 1000 };

static const Rate LOG_RATE = {.burst = 8, .interval = 15 * SECOND};

struct Web {
    WebOptions options;
    Site *site;
    HttpServer *http;
    Transport *transport;
    atomic_int handovers;
    Bucket log_allowance; // The HTTP thread's.
};

// A WebSocket on its way from the HTTP thread to the transport's.
typedef struct {
    Web *web;
    WebSocketArrival arrival;
    bool is_bridged; // To this host:
    KeyHash host;
} Handover;

static void adopt(void *context)
{
    Handover *handover = context;
    if (handover->is_bridged) {
        bridge_adopt(handover->web->options.bridge, &handover->arrival, handover->host,
                     clock_now());
    } else {
        websocket_transport_adopt(handover->web->transport, &handover->arrival, clock_now());
    }
    handover->web->handovers--;
    free(handover);
}

static void hand_over(void *owned, int socket)
{
    Handover *handover = owned;
    handover->arrival.socket = socket;
    handover->web->handovers++;
    task_queue_post(handover->web->options.tasks, adopt, handover);
}

static HttpResponse answer_upgrade(Web *web, const HttpRequest *request)
{
    WebSocketArrival arrival;
    const char *why;
    enum http_status status = upgrade_judge(request, web->options.policy, &arrival, &why);
    if (status != HTTP_STATUS_SWITCHING_PROTOCOLS) {
        // The page makes a plain request, to learn whether a game server is there.
        if (request->headers[HEADER_WEBSOCKET_KEY] &&
            bucket_take(&web->log_allowance, LOG_RATE, clock_now())) {
            log_write(web->options.log, LOG_WARNING, "refused a browser at %s: %s",
                      address_host_text(arrival.from).text, why);
        }
        return http_text(status, why);
    }
    if (web->handovers >= HANDOVERS_MAX && !task_queue_flush(web->options.tasks, TICK_WAIT_MS)) {
        return http_text(HTTP_STATUS_SERVICE_UNAVAILABLE, "busy; try again\n");
    }
    Handover *handover = NEW(Handover);
    *handover = (Handover){web, .arrival = arrival};
    KeyHashText host;
    handover->is_bridged =
        web->options.bridge &&
        http_query_value(request, WEBSOCKET_HOST_KEY, host.text, sizeof host.text) &&
        key_hash_from_text(host.text, &handover->host);
    return (HttpResponse){.owned = handover, .hand_over = hand_over};
}

static HttpResponse answer(void *context, const HttpRequest *request)
{
    Web *web = context;
    if (strcmp(request->path, "/status") == 0) {
        return web->options.status(web->options.status_context, request);
    }
    return strcmp(request->path, "/" WEBSOCKET_NAME) == 0 ? answer_upgrade(web, request)
                                                          : site_answer(web->site, request);
}

Web *web_open(const WebOptions *options, Error *error)
{
    Path usual = path_join(path_resolve(path_of_built("").text).text, "web");
    bool is_chosen = options->folder[0];
    Site *site = site_load(is_chosen ? options->folder : usual.text, error);
    if (!site) {
        error_set(error, "%s (%s)", error->text,
                  is_chosen ? "see --web-dir" : "./run build web makes the page");
        return NULL;
    }
    process_allow_many_sockets();
    Web *web = NEW(Web);
    web->options = *options;
    web->site = site;
    web->transport = websocket_transport_serve(options->sibling);
    web->http = http_server_open(
        &(HttpOptions){options->address, options->policy.proxy, answer, web}, error);
    if (!web->http) {
        error_set(error, "%s (free that port, or choose another with --port)", error->text);
        transport_free(web->transport);
        web_free(web);
        return NULL;
    }
    return web;
}

Transport *web_transport(const Web *web)
{
    return web->transport;
}

void web_stop(Web *web)
{
    if (web) {
        http_server_close(web->http);
    }
}

void web_free(Web *web)
{
    if (web) {
        site_free(web->site);
        free(web);
    }
}
