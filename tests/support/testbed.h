// The real server and any number of real clients in one process, with link conditions between them:
// on the seeded network in simulated time, or over real UDP through a relay in real time.
#pragma once

#include "client/net/client.h"
#include "protocol/seal/seal.h"
#include "server/handlers/control.h"
#include "server/room/round.h"
#include "tests/support/relay.h"
#include "tests/support/sim_net.h"
#include "tests/support/spy_transport.h"

enum { TESTBED_CLIENTS_MAX = 160 };

typedef struct Testbed Testbed;
typedef struct TestClient TestClient;

struct TestClient {
    Testbed *testbed;
    Client *client; // NULL once they have left.
    LinkConditions conditions;
    uint32_t host;
    Relay *relay;
    Micros frame_time, next_frame_at;

    // What they do: `steer` gives each command, or else `command` is held. `watch` sees each frame.
    Command command;
    Command (*steer)(TestClient *test_client);
    void (*watch)(TestClient *test_client, const View *view);
    void *context;
    const View *view; // Of the last frame; may be NULL.
};

typedef struct {
    uint64_t seed;
    bool is_real;
    const ServerSettings *settings; // NULL for `testbed_settings`.
    Services services;
} TestbedOptions;

struct Testbed {
    Server *server;
    Identity identity;
    Catalogue *catalogue;
    Log log;
    SimNet *net; // NULL on real UDP.
    Address address;
    Transport *transport;
    Spy spy; // On the server's side of the seal.
    Rng rng;

    Micros started_at, now;
    int64_t ticks;
    void (*after_tick)(Testbed *testbed);
    void *context;

    TestClient test_clients[TESTBED_CLIENTS_MAX];
    int test_client_count;
    uint32_t next_host; // If not 0, the next client's address, in place of one of their own.
};

ServerSettings testbed_settings(void);
Testbed *testbed_new(const TestbedOptions *options);
void testbed_free(Testbed *testbed);
// A new server with a new key, in place of the old. Only on the seeded network.
void testbed_replace_server(Testbed *testbed);
// The same, but with the old one's key, places, members and sanctions. The old one answers during
// the downtime.
void testbed_restart_server(Testbed *testbed, Micros downtime);

// `options` need hold only what differs from the usual: a name, a password, a file of keys.
TestClient *testbed_connect(Testbed *testbed, ClientOptions options, LinkConditions conditions);
TestClient *testbed_join(Testbed *testbed, const char *name, LinkConditions conditions,
                         const JoinRequest *join);
void test_client_leave(TestClient *test_client);

void testbed_run(Testbed *testbed, Micros duration);
// These run until the thing is so, and return false if it is not within a minute.
bool testbed_await_client(TestClient *test_client, ClientState state);
bool testbed_await_room(TestClient *test_client, RoomState state);

// The server's own state, for arranging and checking. NULL if the client has no such thing.
Session *test_client_session(const TestClient *test_client);
Room *test_client_room(const TestClient *test_client);
World *test_client_world(const TestClient *test_client);
int test_client_number(const TestClient *test_client);

// Starts the owner's room, which is in its lobby, on a level of the test's own, and waits until it
// is running. Takes over the reference.
bool testbed_play_level(TestClient *owner, Level *level);
