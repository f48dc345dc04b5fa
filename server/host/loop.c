#include "server/host/loop.h"

#include <poll.h>

#include "protocol/system/clock.h"
#include "server/core/control.h"
#include "server/host/host.h"
#include "server/host/pace.h"

static void attend_to_host(Host *host)
{
    mailbox_run(host->mailbox);
    if (host->is_draining && server_status(host->server).people == 0) {
        bell_ring(host->drained);
    }
}

static void sleep_while_idle(Host *host)
{
    enum { SOCKET, MAIL };
    struct pollfd waits[] = {
        [SOCKET] = {.fd = host->socket, .events = POLLIN},
        [MAIL] = {.fd = mailbox_bell(host->mailbox).descriptor, .events = POLLIN},
    };
    while (!waits[SOCKET].revents && !host->stop_by && server_is_idle(host->server)) {
        poll(waits, COUNT_OF(waits), WAIT_FOR_EVER);
        attend_to_host(host);
    }
}

// The sleep is the loop's only system call; datagrams wait in the socket for their tick.
static void tick(Host *host, Pace *pace)
{
    Micros leeway = server_tick_leeway(host->server);
    Micros start = clock_now();
    for (; start < pace_due(pace) + leeway; start = clock_now()) {
        clock_sleep_until(pace_due(pace) + leeway);
    }
    Micros lateness = pace_take(pace, start - leeway);
    server_tick(host->server, start);

    histogram_add(&host->counters.tick_time, clock_now() - start);
    histogram_add(&host->counters.lateness, lateness);
    if (lateness > STALL) {
        host->counters.stalls++;
        log_write(host->log, LOG_WARNING, "stalled for %d ms; skipping ahead",
                  (int)(lateness / MILLISECOND));
    }
}

static bool has_finished(const Host *host)
{
    return host->stop_by && (server_is_idle(host->server) || clock_now() > host->stop_by);
}

void *loop_run(void *context)
{
    Host *host = context;
    Pace pace = {.origin = clock_now()};
    while (!has_finished(host)) {
        if (server_is_idle(host->server)) {
            sleep_while_idle(host);
            pace_resume(&pace, clock_now());
        }
        tick(host, &pace);
        attend_to_host(host);
    }
    return NULL;
}
