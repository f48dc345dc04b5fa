// A game server joined to the real world: a socket, a clock, the disk, and a thread that ticks it.
// `gloam-server` and the client's embedded server are both one of these.
#pragma once

#include "common/base/bucket.h"
#include "common/base/histogram.h"
#include "common/platform/thread.h"
#include "protocol/seal/seal.h"
#include "server/config/config.h"
#include "server/handlers/server.h"
#include "server/host/status_page.h"
#include "server/meet/internet.h"
#include "server/record/recorder.h"
#include "server/store/chat_log.h"
#include "server/store/database_worker.h"
#include "server/store/file/run_store.h"
#include "server/web/links.h"
#include "server/web/web.h"

typedef struct {
    Histogram tick_time, lateness;
    uint64_t stalls;
    uint64_t score_failures;
} HostCounters;

struct Host {
    // These never change.
    const Log *log;
    DatabaseWorker *db_worker;
    RunStore *runs;
    ChatLog *chat_log;
    StatusPage *status_page;
    TaskQueue *tasks;
    Wakeup attention; // For the owner: a moderator's command waits, or `host_is_drained`.
    int socket;
    uint16_t port;
    Web *web; // NULL if the page is not served.
    WebLinks web_links;
    Micros opened_at;

    // The owner may read these at any time, but changes them only through `host_call`.
    Config config;
    Thread *thread;
    bool is_started;

    // These belong to the tick thread.
    Catalogue *catalogue;
    Recorder *recorder; // NULL without replays.
    Transport *transport;
    Internet *internet;
    Server *server;
    HostCounters counters;
    bool is_draining; // Or a restart is planned.
    bool is_closing;
    Bucket visit_saves;
    bool is_saving_persons, has_failed_to_save_persons;
    Micros stop_by; // 0 until it is asked to stop.
};

// Takes the port and, if that works, the catalogue. Nothing is served until `host_start`.
Host *host_open(const Config *config, Catalogue *catalogue, const Identity *identity,
                const Log *log, Error *error);
void host_start(Host *host);
// Tells the players why, saves, and frees the host, all within two seconds and a router's answer.
void host_close(Host *host, const char *reason);

// Runs a task on the tick thread, between ticks, and waits for it.
void host_call(Host *host, Task *task, void *context);

// `internet_invite`, `internet_reach` and the like, from the owner's thread.
typedef struct {
    Link invite;
    Reach reach;
} HostReach;

HostReach host_reach(Host *host, const char *place);
void host_reach_out(Host *host, const char *meet, bool maps_port);
void host_revoke_invite(Host *host);

// Takes the catalogue.
void host_reconfigure(Host *host, const Config *config, Catalogue *catalogue);
// Whether a draining server's last player has left.
bool host_is_drained(Host *host);
