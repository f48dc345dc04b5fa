#include "tests/support/troupe.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/net/state.h"
#include "common/base/file.h"
#include "common/base/text.h"
#include "protocol/enet/enet_transport.h"
#include "protocol/link/address.h"
#include "protocol/seal/seal.h"
#include "protocol/system/clock.h"

// Only the seeded network sees these: they are from the range set aside for benchmarks.
#define SIMULATED_HOSTS 0xC6120000U
#define PATIENCE (60 * SECOND)

static void require(bool is_done, const Error *error)
{
    if (!is_done) {
        fprintf(stderr, "troupe: %s\n", error->text);
        abort();
    }
}

static void print_warning(void *context, const char *message)
{
    (void)context;
    fprintf(stderr, "troupe: %s\n", message);
}

ServerSettings troupe_settings(void)
{
    return (ServerSettings){.name = "Troupe",
                            .max_players = 256,
                            .max_per_address = 16,
                            .snapshot_rate = 30,
                            .allows_private_rooms = true};
}

static Link *open_link(Troupe *troupe)
{
    if (troupe->net) {
        troupe->address = (Address){SIMULATED_HOSTS, DEFAULT_PORT};
        return sim_net_listen(troupe->net, 4 * TROUPE_VISITORS_MAX);
    }
    Error error;
    ListenOptions options = {.address.host = LOOPBACK_HOST, .peers_max = 2 * TROUPE_VISITORS_MAX};
    Link *link = enet_link_listen(&options, &error);
    require(link, &error);
    troupe->address = (Address){LOOPBACK_HOST, enet_link_port(link)};
    return link;
}

static void start_server(Troupe *troupe, const ServerSettings *settings, Services services)
{
    Identity identity = identity_new();
    troupe->link = spy_link_new(seal_server(open_link(troupe), &identity), &troupe->spy);
    troupe->server = server_new(&(ServerSetup){settings, troupe->link, troupe->catalogue,
                                               &troupe->log, services, rng_next(&troupe->rng)});
}

Troupe *troupe_new(const TroupeOptions *options)
{
    Troupe *troupe = NEW(Troupe);
    Error error;
    ServerSettings usual = troupe_settings();
    troupe->rng = (Rng){options->seed};
    troupe->catalogue =
        catalogue_open(SOURCE_DIR "/data/levels", NULL, (Warnings){print_warning, NULL}, &error);
    require(troupe->catalogue, &error);
    troupe->net = options->is_real ? NULL : sim_net_new(rng_next(&troupe->rng));
    troupe->now = troupe->started_at = options->is_real ? clock_now() : SECOND;
    start_server(troupe, options->settings ? options->settings : &usual, options->services);
    return troupe;
}

void troupe_replace_server(Troupe *troupe)
{
    ServerSettings settings = troupe->server->settings;
    Services services = troupe->server->services;
    server_free(troupe->server);
    link_free(troupe->link);
    start_server(troupe, &settings, services);
}

void troupe_free(Troupe *troupe)
{
    for (int i = 0; i < troupe->visitor_count; i++) {
        visitor_leave(&troupe->visitors[i]);
    }
    server_free(troupe->server);
    link_free(troupe->link);
    if (troupe->net) {
        sim_net_free(troupe->net);
    }
    catalogue_close(troupe->catalogue);
    free(troupe);
}

static Link *dial(void *context, Address server, Error *error)
{
    Visitor *visitor = context;
    (void)server;
    return visitor->relay ? enet_link_connect(relay_address(visitor->relay), error)
                          : sim_net_connect(visitor->troupe->net, visitor->host, &visitor->weather);
}

static Visitor *free_visitor(Troupe *troupe)
{
    for (int i = 0; i < troupe->visitor_count; i++) {
        if (!troupe->visitors[i].client) {
            return &troupe->visitors[i];
        }
    }
    require(troupe->visitor_count < TROUPE_VISITORS_MAX, &(Error){"too many visitors"});
    return &troupe->visitors[troupe->visitor_count++];
}

Visitor *troupe_connect(Troupe *troupe, ClientOptions options, NetWeather weather)
{
    Visitor *visitor = free_visitor(troupe);
    *visitor = (Visitor){.troupe = troupe,
                         .weather = weather,
                         .host = SIMULATED_HOSTS + 1 + (uint32_t)(visitor - troupe->visitors),
                         .frame_time = ticks_to_micros(1),
                         .next_frame_at = troupe->now + rng_below(&troupe->rng, 16000)};
    visitor->host = troupe->next_host ? troupe->next_host : visitor->host;
    troupe->next_host = 0;
    if (!troupe->net) {
        Error error;
        visitor->relay =
            relay_new(troupe->address, &visitor->weather, rng_next(&troupe->rng), &error);
        require(visitor->relay, &error);
    }
    options.server = troupe->address;
    options.dial = dial;
    options.dial_context = visitor;
    visitor->client = client_new(&options, troupe->now);
    return visitor;
}

Visitor *troupe_join(Troupe *troupe, const char *name, NetWeather weather, const JoinRequest *join)
{
    ClientOptions options = {0};
    TEXT_COPY(options.name, name);
    Visitor *visitor = troupe_connect(troupe, options, weather);
    client_join(visitor->client, join);
    return visitor;
}

void visitor_leave(Visitor *visitor)
{
    client_free(visitor->client);
    if (visitor->relay) {
        relay_pump(visitor->relay, visitor->troupe->now);
        relay_free(visitor->relay);
    }
    visitor->client = NULL;
    visitor->relay = NULL;
    visitor->view = NULL;
}

// In the order that the real client keeps: network, input, picture.
static void run_frame(Visitor *visitor)
{
    Client *client = visitor->client;
    visitor->next_frame_at += visitor->frame_time;
    client_update(client, visitor->troupe->now);
    visitor->view = NULL;
    while (client_commands_due(client) > 0) {
        visitor->command = visitor->steer ? visitor->steer(visitor) : visitor->command;
        client_command(client, visitor->command);
    }
    client_intend(client, visitor->command);
    visitor->view = client_view(client);
    if (visitor->view && visitor->watch) {
        visitor->watch(visitor, visitor->view);
    }
}

static Micros next_tick_at(const Troupe *troupe)
{
    return troupe->started_at + ticks_to_micros(troupe->ticks) + server_tick_leeway(troupe->server);
}

static void pass_time(Troupe *troupe, Micros end)
{
    if (!troupe->net) {
        clock_sleep_until(troupe->now + MILLISECOND);
        troupe->now = clock_now();
        return;
    }
    Micros next = next_tick_at(troupe) < end ? next_tick_at(troupe) : end;
    for (int i = 0; i < troupe->visitor_count; i++) {
        const Visitor *visitor = &troupe->visitors[i];
        next = visitor->client && visitor->next_frame_at < next ? visitor->next_frame_at : next;
    }
    troupe->now = next > troupe->now ? next : troupe->now;
}

void troupe_run(Troupe *troupe, Micros duration)
{
    for (Micros end = troupe->now + duration; troupe->now < end;) {
        pass_time(troupe, end);
        while (troupe->now >= next_tick_at(troupe)) {
            troupe->ticks++;
            server_tick(troupe->server, troupe->now);
            if (troupe->after_tick) {
                troupe->after_tick(troupe);
            }
        }
        for (int i = 0; i < troupe->visitor_count; i++) {
            Visitor *visitor = &troupe->visitors[i];
            if (visitor->client && troupe->now >= visitor->next_frame_at) {
                run_frame(visitor);
            }
            if (visitor->relay) {
                relay_pump(visitor->relay, troupe->now);
            }
        }
    }
}

static bool await(Visitor *visitor, bool (*is_so)(const Client *client, int state), int state)
{
    Troupe *troupe = visitor->troupe;
    for (Micros end = troupe->now + PATIENCE;
         !is_so(visitor->client, state) && troupe->now < end;) {
        troupe_run(troupe, 4 * MILLISECOND);
    }
    return is_so(visitor->client, state);
}

static bool is_client_in(const Client *client, int state)
{
    return (int)client_state(client) == state;
}

static bool is_room_in(const Client *client, int state)
{
    return client_room(client) && client_room(client)->summary.state == state;
}

bool troupe_await_client(Visitor *visitor, ClientState state)
{
    return await(visitor, is_client_in, (int)state);
}

bool troupe_await_room(Visitor *visitor, RoomState state)
{
    return await(visitor, is_room_in, (int)state);
}

Session *visitor_session(const Visitor *visitor)
{
    FOR_EACH_SESSION (session, visitor->troupe->server) {
        if (session->is_welcomed &&
            memcmp(&session->token, &visitor->client->token, sizeof(Token)) == 0) {
            return session;
        }
    }
    return NULL;
}

Room *visitor_room(const Visitor *visitor)
{
    const Session *session = visitor_session(visitor);
    return session ? session->room : NULL;
}

World *visitor_world(const Visitor *visitor)
{
    const Room *room = visitor_room(visitor);
    return room && room->round ? room->round->world : NULL;
}

int visitor_number(const Visitor *visitor)
{
    return client_room(visitor->client)->you;
}

bool troupe_play_level(Visitor *owner, Level *level)
{
    if (!troupe_await_room(owner, ROOM_LOBBY)) {
        level_release(level);
        return false;
    }
    visitor_room(owner)->next_level = level;
    client_request(owner->client, REQUEST_START, 0);
    return troupe_await_room(owner, ROOM_RUNNING);
}
