#include "client/bots/swarm.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/platform/clock.h"
#include "common/platform/entropy.h"
#include "common/platform/process.h"
#include "protocol/transport/address.h"
#include "protocol/websocket/native/websocket_transport.h"

// Each handshake costs the server about 0.1 ms, so a crowd arrives over several ticks.
enum { ARRIVALS_A_TICK = 16 };
// Entities are most of a scripted client's cost, so only so many read them, and speak for the rest.
enum { WATCHERS_MAX = 2 * ROOM_PLAYERS_MAX };
#define WARM_UP_MAX (60 * SECOND)

typedef struct {
    const BotOptions *options;
    Destination server;
    WebSocketUrl url; // Empty for UDP.
    uint32_t tag;     // Keeps this run's rooms apart from any other's.
    Driver *drivers;
    int count;
    Micros started_at;
    int64_t ticks;
} Swarm;

static int room_of(const Swarm *swarm, int index)
{
    return swarm->options->per_room ? index / swarm->options->per_room : 0;
}

static int watchers(const BotOptions *options)
{
    return options->is_scripted ? min_int(options->players, WATCHERS_MAX) : options->players;
}

static Transport *open_websocket(void *url, const Destination *server, Error *error)
{
    return websocket_transport_connect(url, server->addresses[0], error);
}

static void add_client(Swarm *swarm)
{
    const BotOptions *options = swarm->options;
    int index = swarm->count++;
    ClientOptions client_options = {.server = swarm->server,
                                    .is_skimming = index >= watchers(options),
                                    .connector = swarm->url.authority[0] ? open_websocket : NULL,
                                    .connector_context = &swarm->url};
    snprintf(client_options.name, NAME_SIZE, "Visitor %d", index + 1);
    TEXT_COPY(client_options.server_name, options->server);
    TEXT_COPY(client_options.password, options->password);
    Client *client = client_new(&client_options, clock_now());

    JoinRequest join = {.kind = options->per_room ? JOIN_NAMED : JOIN_PUBLIC,
                        .mode = options->mode,
                        .size = max_int(options->per_room, options->fill_to),
                        .fill_to = options->fill_to,
                        .starts_at_once = true};
    snprintf(join.room, NAME_SIZE, "load-%08x-%d", swarm->tag, room_of(swarm, index) + 1);
    TEXT_COPY(join.level, options->level);
    if (options->resumes_runs) {
        join.plan.kind = RUN_SAVED;
        join.run_key = room_of(swarm, index) + 1;
    }
    client_join(client, &join);
    driver_init(&swarm->drivers[index], client, options->is_scripted, swarm->tag + (uint64_t)index);
}

static bool check_client(const Swarm *swarm, int index, Error *error)
{
    const Client *client = swarm->drivers[index].client;
    ClientState state = client_state(client);
    const char *problem = client_problem(client)->error.text;
    if (state == CLIENT_CLOSED || state == CLIENT_RECONNECTING || problem[0]) {
        return error_set(error, "player %d of %d: %s", index + 1, swarm->options->players,
                         problem[0] ? problem : "The server stopped answering.");
    }
    return true;
}

// A scripted client needs only one frame for each pair of commands, so rooms take turns.
// An idle server starts ticking at our first datagram. From then on we keep half a tick apart from
// it, or every acknowledgement would race the snapshot that it is meant for.
static bool run_tick(Swarm *swarm, Error *error)
{
    Micros offset = swarm->ticks > 0 ? ticks_to_micros(1) / 2 : 0;
    clock_sleep_until(swarm->started_at + ticks_to_micros(swarm->ticks++) + offset);
    for (int i = 0; i < swarm->count; i++) {
        if (!swarm->options->is_scripted || (room_of(swarm, i) + swarm->ticks) % 2 == 0) {
            driver_update(&swarm->drivers[i], clock_now());
            if (!check_client(swarm, i, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool has_snapshot(const Driver *driver)
{
    return client_stats(driver->client).snapshots > 0;
}

static bool has_played(const Driver *driver)
{
    return client_stats(driver->client).commands_applied > 0;
}

static bool wait_for_all(Swarm *swarm, bool (*is_ready)(const Driver *driver), Error *error)
{
    for (int ready = 0; ready < swarm->options->players;) {
        for (int i = 0; i < ARRIVALS_A_TICK && swarm->count < swarm->options->players; i++) {
            add_client(swarm);
        }
        if (!run_tick(swarm, error)) {
            return false;
        }
        while (ready < swarm->count && is_ready(&swarm->drivers[ready])) {
            ready++;
        }
        if (clock_now() - swarm->started_at > WARM_UP_MAX) {
            return error_set(error, "player %d was still not playing after a minute", ready + 1);
        }
    }
    return true;
}

// Adds every client's running totals to the result, or with a `sign` of -1 takes them off.
static void add_totals(const Swarm *swarm, int sign, SwarmResult *result)
{
    for (int i = 0; i < swarm->count; i++) {
        ClientStats stats = client_stats(swarm->drivers[i].client);
        const BotCounts *counts = &swarm->drivers[i].counts;
        result->stats.is_relayed |= stats.is_relayed;
        result->stats.bytes_in += sign * stats.bytes_in;
        result->stats.bytes_out += sign * stats.bytes_out;
        result->stats.snapshots += sign * stats.snapshots;
        result->stats.corrections += sign * stats.corrections;
        result->stats.commands_sent += sign * stats.commands_sent;
        result->stats.commands_applied += sign * stats.commands_applied;
        result->counts.samples += sign * counts->samples;
        result->counts.running += sign * counts->running;
        result->counts.alive += sign * counts->alive;
        result->counts.players_visible += sign * counts->players_visible;
        result->counts.hits += sign * counts->hits;
    }
    result->seconds += sign * (double)(clock_now() - swarm->started_at) / SECOND;
}

static bool measure(Swarm *swarm, SwarmResult *result, Error *error)
{
    if (!wait_for_all(swarm, has_snapshot, error)) {
        return false;
    }
    result->join_seconds = (double)(clock_now() - swarm->started_at) / SECOND;
    if (!wait_for_all(swarm, has_played, error)) {
        return false;
    }
    fprintf(stderr, "gloam-bots: all %d are playing\n", swarm->count);
    add_totals(swarm, -1, result);
    for (Micros end = clock_now() + swarm->options->seconds * SECOND; clock_now() < end;) {
        if (!run_tick(swarm, error)) {
            return false;
        }
    }
    add_totals(swarm, 1, result);
    return true;
}

static bool find_server(Swarm *swarm, Error *error)
{
    const char *text = swarm->options->server;
    if (strncmp(text, "ws://", strlen("ws://")) != 0 &&
        strncmp(text, "wss://", strlen("wss://")) != 0) {
        return destination_resolve(text, &swarm->server, error);
    }
    return websocket_url_parse(text, &swarm->url, error) &&
           destination_resolve(swarm->url.authority, &swarm->server, error);
}

bool swarm_run(const BotOptions *options, SwarmResult *result, Error *error)
{
    Swarm swarm = {.options = options};
    entropy_fill(&swarm.tag, sizeof swarm.tag);
    if (!find_server(&swarm, error)) {
        return false;
    }
    process_allow_many_sockets(); // Each client has one.
    swarm.drivers = NEW_ARRAY(Driver, options->players);
    swarm.started_at = clock_now();
    *result = (SwarmResult){.players = options->players, .watchers = watchers(options)};
    bool has_finished = measure(&swarm, result, error);
    for (int i = 0; i < swarm.count; i++) {
        driver_free(&swarm.drivers[i]);
    }
    free(swarm.drivers);
    return has_finished;
}
