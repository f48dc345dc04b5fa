#include "server/host/loop.h"

#include "common/platform/clock.h"
#include "server/core/tick_clock.h"
#include "server/handlers/restart.h"
#include "server/host/host.h"

static void attend_to_host(Host *host)
{
    task_queue_run(host->tasks);
    if (host->is_draining && server_may_stop(host->server)) {
        wakeup_signal(host->attention);
    }
}

// While it relays, every tick has work, and waiting for a datagram would only add a wake-up.
static bool is_idle(const Host *host)
{
    return server_is_idle(host->server) && !internet_is_relaying(host->internet);
}

static void sleep_while_idle(Host *host)
{
    bool is_called = false;
    while (!is_called && !host->stop_by && is_idle(host)) {
        int wait_ms = internet_sleep_ms(host->internet, clock_now());
        is_called =
            wakeup_wait_for_sockets(task_queue_wakeup(host->tasks), &host->socket, 1, wait_ms) ||
            wait_ms != WAIT_FOR_EVER;
        attend_to_host(host);
    }
}

// The sleep is the loop's only system call; datagrams wait in the socket for their tick.
static void tick(Host *host, TickClock *tick_clock)
{
    Micros leeway = internet_is_relaying(host->internet) ? 0 : server_tick_leeway(host->server);
    Micros start = clock_now();
    for (; start < tick_clock_due(tick_clock) + leeway; start = clock_now()) {
        clock_sleep_until(tick_clock_due(tick_clock) + leeway);
    }
    Micros lateness = tick_clock_take(tick_clock, start - leeway);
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

void loop_run(void *context)
{
    Host *host = context;
    TickClock tick_clock = {.origin = clock_now()};
    while (!has_finished(host)) {
        if (is_idle(host)) {
            sleep_while_idle(host);
            tick_clock_resume(&tick_clock, clock_now());
        }
        tick(host, &tick_clock);
        attend_to_host(host);
    }
}
