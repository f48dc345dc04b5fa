#include "server/host/host.h"

#include <stdlib.h>

#include "common/platform/clock.h"
#include "common/platform/entropy.h"
#include "common/platform/tcp.h"
#include "common/platform/thread.h"
#include "protocol/enet/enet_transport.h"
#include "protocol/replay/replay.h"
#include "protocol/transport/multiplexer.h"
#include "server/handlers/control.h"
#include "server/handlers/restart.h"
#include "server/host/community.h"
#include "server/host/loop.h"
#include "server/host/queries.h"
#include "server/host/services.h"

// A full server must still hear from someone who comes back to a held place.
enum { SPARE_PEERS = 8 };
enum { FREE_PORT_TRIES = 8 };
#define GOODBYE_WAIT (700 * MILLISECOND)

static void log_refusal(void *host, const char *line)
{
    log_write(((const Host *)host)->log, LOG_INFO, "%s", line);
}

static bool is_free_for_tcp(Address address)
{
    int listener = tcp_listen(address, &(Error){0});
    if (listener >= 0) {
        tcp_close(listener);
    }
    return listener >= 0;
}

static Transport *listen_for(Host *host, Error *error)
{
    const Config *config = &host->config;
    ListenOptions options = {
        .address = address_at_port(config->bind, (uint16_t)config->port),
        .peers_max = config->settings.max_players + SPARE_PEERS,
        .peers_per_address = config->settings.max_per_address,
        .answer = queries_answer,
        .answer_context = host,
        .log_refusal = log_refusal,
        .log_context = host,
    };
    Transport *udp = enet_transport_listen(&options, error);
    // The system chose a port that is free for UDP, which says nothing of TCP.
    for (int tries = 0; udp && config->port == 0 && config->serves_web && tries < FREE_PORT_TRIES &&
                        !is_free_for_tcp(address_at_port(config->bind, enet_transport_port(udp)));
         tries++) {
        transport_free(udp);
        udp = enet_transport_listen(&options, error);
    }
    return udp;
}

// Returns the transport that serves everyone. A server that cannot serve the page runs without it.
static Transport *add_browsers(Host *host, Transport *udp)
{
    const Config *config = &host->config;
    if (config->metrics_port == host->port) {
        error_set(&host->web_links.why_not, "--metrics-port has the game's port; choose another");
        return udp;
    }
    WebOptions options = {.address = address_at_port(config->bind, host->port),
                          .policy = {config->web_proxy, config->web_trusts_loopback},
                          .folder = config->web_dir.text,
                          .sibling = udp,
                          .status = status_page_answer,
                          .status_context = host->status_page,
                          .bridge = internet_bridge(host->internet),
                          .tasks = host->tasks,
                          .log = host->log};
    host->web = config->serves_web ? web_open(&options, &host->web_links.why_not) : NULL;
    if (!host->web) {
        return udp;
    }
    host->web_links = links_to_page(options.address);
    return multiplexer_new(udp, web_transport(host->web));
}

Host *host_open(const Config *config, Catalogue *catalogue, const Identity *identity,
                const Log *log, Error *error)
{
    Host *host = NEW(Host);
    host->config = *config;
    host->log = log;
    host->catalogue = catalogue;
    Transport *open_transport = listen_for(host, error);
    if (open_transport) {
        host->internet =
            internet_open(open_transport, config->bind, &config->internet, identity, log, error);
    }
    if (!host->internet) {
        transport_free(open_transport);
        free(host);
        return NULL;
    }
    host->socket = enet_transport_socket(open_transport);
    host->port = enet_transport_port(open_transport);
    host->tasks = task_queue_new();
    host->status_page = status_page_new(host);
    host->transport = seal_server(add_browsers(host, open_transport), identity);
    internet_start(host->internet, host->web != NULL);
    host->opened_at = clock_now();
    host->db_worker = database_worker_start(config->data_dir.text);
    host->attention = wakeup_new();
    host->chat_log = chat_log_open(config->data_dir.text, (int64_t)config->chat_log_mib << 20, log);
    if (config->records_replays) {
        Path folder = path_join(config->data_dir.text, REPLAY_FOLDER);
        host->recorder = recorder_new(folder.text, (int64_t)config->replays_mib << 20, log);
    }

    ServerSetup setup = {.settings = &config->settings,
                         .transport = host->transport,
                         .catalogue = host->catalogue,
                         .log = log,
                         .services = services_of(host),
                         .entropy = entropy_fill};
    entropy_fill(&setup.seed, sizeof setup.seed);
    host->server = server_new(&setup);
    return host;
}

void host_start(Host *host)
{
    host->is_started = true;
    host->thread = thread_start("gloam-tick", loop_run, host);
}

void host_call(Host *host, Task *task, void *context)
{
    if (host->is_started) {
        task_queue_call(host->tasks, task, context, WAIT_FOR_EVER);
    } else {
        task(context);
    }
}

typedef struct {
    Host *host;
    const char *reason;
} ShutdownRequest;

static void say_goodbye(void *context)
{
    const ShutdownRequest *request = context;
    server_shut_down(request->host->server, request->reason);
    request->host->stop_by = clock_now() + GOODBYE_WAIT;
}

void host_close(Host *host, const char *reason)
{
    web_stop(host->web);
    if (host->is_started) {
        host_call(host, say_goodbye, &(ShutdownRequest){host, reason});
        thread_join(host->thread);
    }
    host->is_closing = true;
    host_save_persons(host);
    database_worker_stop(host->db_worker);
    run_store_close(host->runs);
    host->runs = NULL;
    task_queue_run(host->tasks); // The database worker's last answers, and the last browsers.
    web_free(host->web);
    status_page_free(host->status_page);
    server_free(host->server);
    chat_log_close(host->chat_log);
    recorder_free(host->recorder);
    internet_close(host->internet);
    transport_free(host->transport);
    catalogue_close(host->catalogue);
    task_queue_free(host->tasks);
    wakeup_free(host->attention);
    free(host);
}

typedef struct {
    const Internet *internet;
    const char *place;
    HostReach reach;
} ReachRequest;

static void find_reach(void *context)
{
    ReachRequest *request = context;
    request->reach = (HostReach){internet_invite(request->internet, request->place),
                                 internet_reach(request->internet)};
}

HostReach host_reach(Host *host, const char *place)
{
    ReachRequest request = {host->internet, .place = place};
    host_call(host, find_reach, &request);
    return request.reach;
}

typedef struct {
    Internet *internet;
    const char *meet;
    bool maps_port;
} ReachOutRequest;

static void reach_out(void *context)
{
    const ReachOutRequest *request = context;
    internet_reach_out(request->internet, request->meet, request->maps_port);
}

void host_reach_out(Host *host, const char *meet, bool maps_port)
{
    host_call(host, reach_out, &(ReachOutRequest){host->internet, meet, maps_port});
}

static void revoke_invite(void *internet)
{
    internet_revoke_invite(internet);
}

void host_revoke_invite(Host *host)
{
    host_call(host, revoke_invite, host->internet);
}

typedef struct {
    Host *host;
    const Config *config;
    Catalogue *catalogue;
} ReloadRequest;

static void renew(void *context)
{
    const ReloadRequest *request = context;
    Host *host = request->host;
    server_reconfigure(host->server, &request->config->settings, request->catalogue);
    catalogue_close(host->catalogue);
    host->catalogue = request->catalogue;
    host->config = *request->config;
}

void host_reconfigure(Host *host, const Config *config, Catalogue *catalogue)
{
    host_call(host, renew, &(ReloadRequest){host, config, catalogue});
}

typedef struct {
    const Host *host;
    bool is_drained;
} DrainCheck;

static void check_drain(void *context)
{
    DrainCheck *check = context;
    check->is_drained = check->host->is_draining && server_may_stop(check->host->server);
}

bool host_is_drained(Host *host)
{
    DrainCheck check = {.host = host};
    host_call(host, check_drain, &check);
    return check.is_drained;
}
