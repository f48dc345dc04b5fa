#include "tests/support/testbed.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/net/state.h"
#include "common/base/text.h"
#include "common/platform/clock.h"
#include "common/platform/entropy.h"
#include "common/platform/file.h"
#include "protocol/enet/enet_transport.h"
#include "protocol/transport/address.h"
#include "server/handlers/community.h"
#include "server/handlers/restart.h"

// Only the seeded network sees these: they are from the range set aside for benchmarks.
#define SIMULATED_HOSTS 0xC6120000U
#define PATIENCE (60 * SECOND)

static void require(bool is_done, const Error *error)
{
    if (!is_done) {
        fprintf(stderr, "testbed: %s\n", error->text);
        abort();
    }
}

static void print_warning(void *context, const char *message)
{
    (void)context;
    fprintf(stderr, "testbed: %s\n", message);
}

ServerSettings testbed_settings(void)
{
    return (ServerSettings){.name = "Testbed",
                            .max_players = 256,
                            .max_per_address = 16,
                            .snapshot_rate = 30,
                            .allows_private_rooms = true};
}

static Transport *open_transport(Testbed *testbed)
{
    if (testbed->net) {
        testbed->address = address_ipv4(SIMULATED_HOSTS, DEFAULT_PORT);
        return sim_net_listen(testbed->net, 4 * TESTBED_CLIENTS_MAX);
    }
    Error error;
    ListenOptions options = {.address = address_loopback(0), .peers_max = 2 * TESTBED_CLIENTS_MAX};
    Transport *transport = enet_transport_listen(&options, &error);
    require(transport, &error);
    testbed->address = address_loopback(enet_transport_port(transport));
    return transport;
}

static void start_server(Testbed *testbed, const ServerSettings *settings, Services services)
{
    testbed->transport =
        spy_transport_new(seal_server(open_transport(testbed), &testbed->identity), &testbed->spy);
    testbed->server =
        server_new(&(ServerSetup){settings, testbed->transport, testbed->catalogue, &testbed->log,
                                  services, rng_next(&testbed->rng), entropy_fill});
}

Testbed *testbed_new(const TestbedOptions *options)
{
    Testbed *testbed = NEW(Testbed);
    Error error;
    ServerSettings usual = testbed_settings();
    testbed->rng = (Rng){options->seed};
    testbed->catalogue =
        catalogue_open(SOURCE_DIR "/data/levels", NULL, (Warnings){print_warning, NULL}, &error);
    require(testbed->catalogue, &error);
    testbed->net = options->is_real ? NULL : sim_net_new(rng_next(&testbed->rng));
    testbed->now = testbed->started_at = options->is_real ? clock_now() : SECOND;
    testbed->identity = identity_new();
    start_server(testbed, options->settings ? options->settings : &usual, options->services);
    return testbed;
}

static void start_again(Testbed *testbed)
{
    ServerSettings settings = testbed->server->settings;
    Services services = testbed->server->services;
    server_free(testbed->server);
    transport_free(testbed->transport);
    start_server(testbed, &settings, services);
}

void testbed_replace_server(Testbed *testbed)
{
    testbed->identity = identity_new();
    start_again(testbed);
}

// With what the database would have kept.
static void start_again_with_community(Testbed *testbed)
{
    Sanctions sanctions[SANCTION_KIND_COUNT];
    for (int kind = 0; kind < SANCTION_KIND_COUNT; kind++) {
        sanctions[kind] = server_sanctions(testbed->server, kind);
    }
    PersonList persons = {0};
    for (int i = 0; i < testbed->server->persons.count; i++) {
        *person_list_add(&persons) = *testbed->server->persons.by_key[i];
    }
    start_again(testbed);
    server_restore_community(testbed->server, sanctions, &persons);
    free(persons.items);
}

void testbed_restart_server(Testbed *testbed, Micros downtime)
{
    Checkpoint checkpoint = server_suspend(testbed->server, "Back soon.");
    testbed_run(testbed, downtime);
    start_again_with_community(testbed);
    server_restore(testbed->server, &checkpoint, testbed->now);
    checkpoint_free(&checkpoint);
}

void testbed_free(Testbed *testbed)
{
    for (int i = 0; i < testbed->test_client_count; i++) {
        test_client_leave(&testbed->test_clients[i]);
    }
    server_free(testbed->server);
    transport_free(testbed->transport);
    if (testbed->net) {
        sim_net_free(testbed->net);
    }
    catalogue_close(testbed->catalogue);
    free(testbed);
}

static Transport *connector(void *context, const Destination *server, Error *error)
{
    TestClient *test_client = context;
    (void)server;
    Destination relay =
        destination_at(test_client->relay ? relay_address(test_client->relay) : (Address){0});
    return test_client->relay ? enet_transport_connect(&relay, error)
                              : sim_net_connect(test_client->testbed->net, test_client->host,
                                                &test_client->conditions);
}

static TestClient *free_test_client(Testbed *testbed)
{
    for (int i = 0; i < testbed->test_client_count; i++) {
        if (!testbed->test_clients[i].client) {
            return &testbed->test_clients[i];
        }
    }
    require(testbed->test_client_count < TESTBED_CLIENTS_MAX, &(Error){"too many clients"});
    return &testbed->test_clients[testbed->test_client_count++];
}

TestClient *testbed_connect(Testbed *testbed, ClientOptions options, LinkConditions conditions)
{
    TestClient *test_client = free_test_client(testbed);
    *test_client =
        (TestClient){.testbed = testbed,
                     .conditions = conditions,
                     .host = SIMULATED_HOSTS + 1 + (uint32_t)(test_client - testbed->test_clients),
                     .frame_time = ticks_to_micros(1),
                     .next_frame_at = testbed->now + rng_below(&testbed->rng, 16000)};
    test_client->host = testbed->next_host ? testbed->next_host : test_client->host;
    testbed->next_host = 0;
    if (!testbed->net) {
        Error error;
        test_client->relay =
            relay_new(testbed->address, &test_client->conditions, rng_next(&testbed->rng), &error);
        require(test_client->relay, &error);
    }
    options.server = destination_at(testbed->address);
    options.connector = connector;
    options.connector_context = test_client;
    test_client->client = client_new(&options, testbed->now);
    return test_client;
}

TestClient *testbed_join(Testbed *testbed, const char *name, LinkConditions conditions,
                         const JoinRequest *join)
{
    ClientOptions options = {0};
    TEXT_COPY(options.name, name);
    TestClient *test_client = testbed_connect(testbed, options, conditions);
    client_join(test_client->client, join);
    return test_client;
}

void test_client_leave(TestClient *test_client)
{
    client_free(test_client->client);
    if (test_client->relay) {
        relay_pump(test_client->relay, test_client->testbed->now);
        relay_free(test_client->relay);
    }
    test_client->client = NULL;
    test_client->relay = NULL;
    test_client->view = NULL;
}

// In the order that the real client keeps: network, input, picture.
static void run_frame(TestClient *test_client)
{
    Client *client = test_client->client;
    test_client->next_frame_at += test_client->frame_time;
    client_update(client, test_client->testbed->now);
    test_client->view = NULL;
    while (client_commands_due(client) > 0) {
        test_client->command =
            test_client->steer ? test_client->steer(test_client) : test_client->command;
        client_command(client, test_client->command);
    }
    client_intend(client, test_client->command);
    test_client->view = client_view(client);
    if (test_client->view && test_client->watch) {
        test_client->watch(test_client, test_client->view);
    }
}

static Micros next_tick_at(const Testbed *testbed)
{
    return testbed->started_at + ticks_to_micros(testbed->ticks) +
           server_tick_leeway(testbed->server);
}

static void pass_time(Testbed *testbed, Micros end)
{
    if (!testbed->net) {
        clock_sleep_until(testbed->now + MILLISECOND);
        testbed->now = clock_now();
        return;
    }
    Micros next = next_tick_at(testbed) < end ? next_tick_at(testbed) : end;
    for (int i = 0; i < testbed->test_client_count; i++) {
        const TestClient *test_client = &testbed->test_clients[i];
        next = test_client->client && test_client->next_frame_at < next ? test_client->next_frame_at
                                                                        : next;
    }
    testbed->now = next > testbed->now ? next : testbed->now;
}

void testbed_run(Testbed *testbed, Micros duration)
{
    for (Micros end = testbed->now + duration; testbed->now < end;) {
        pass_time(testbed, end);
        while (testbed->now >= next_tick_at(testbed)) {
            testbed->ticks++;
            server_tick(testbed->server, testbed->now);
            if (testbed->after_tick) {
                testbed->after_tick(testbed);
            }
        }
        for (int i = 0; i < testbed->test_client_count; i++) {
            TestClient *test_client = &testbed->test_clients[i];
            if (test_client->client && testbed->now >= test_client->next_frame_at) {
                run_frame(test_client);
            }
            if (test_client->relay) {
                relay_pump(test_client->relay, testbed->now);
            }
        }
    }
}

static bool await(TestClient *test_client, bool (*is_so)(const Client *client, int state),
                  int state)
{
    Testbed *testbed = test_client->testbed;
    for (Micros end = testbed->now + PATIENCE;
         !is_so(test_client->client, state) && testbed->now < end;) {
        testbed_run(testbed, 4 * MILLISECOND);
    }
    return is_so(test_client->client, state);
}

static bool is_client_in(const Client *client, int state)
{
    return (int)client_state(client) == state;
}

static bool is_room_in(const Client *client, int state)
{
    return client_room(client) && client_room(client)->summary.state == state;
}

bool testbed_await_client(TestClient *test_client, ClientState state)
{
    return await(test_client, is_client_in, (int)state);
}

bool testbed_await_room(TestClient *test_client, RoomState state)
{
    return await(test_client, is_room_in, (int)state);
}

Session *test_client_session(const TestClient *test_client)
{
    FOR_EACH_SESSION (session, test_client->testbed->server) {
        if (session->is_welcomed &&
            memcmp(&session->token, &test_client->client->token, sizeof(Token)) == 0) {
            return session;
        }
    }
    return NULL;
}

Room *test_client_room(const TestClient *test_client)
{
    const Session *session = test_client_session(test_client);
    return session ? session->room : NULL;
}

World *test_client_world(const TestClient *test_client)
{
    const Room *room = test_client_room(test_client);
    return room && room->round ? room->round->world : NULL;
}

int test_client_number(const TestClient *test_client)
{
    return client_room(test_client->client)->you;
}

bool testbed_play_level(TestClient *owner, Level *level)
{
    if (!testbed_await_room(owner, ROOM_LOBBY)) {
        level_release(level);
        return false;
    }
    test_client_room(owner)->next_level = level;
    client_request(owner->client, REQUEST_START, 0);
    return testbed_await_room(owner, ROOM_RUNNING);
}
