// The WebSocket transport on real sockets, behind the real HTTP server, with time that can be
// skipped.
#include <stdio.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/platform/clock.h"
#include "common/platform/tcp.h"
#include "protocol/enet/enet_transport.h"
#include "protocol/websocket/native/connection.h"
#include "protocol/websocket/native/websocket_transport.h"
#include "server/web/web.h"
#include "tests/support/party.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

typedef struct {
    Log log;
    TaskQueue *tasks;
    Web *web;
    Address address;
    Party udp, server, client;
    Micros skipped;
    bool is_client_stalled, is_server_stalled;
} Rig;

static void step(Rig *rig)
{
    clock_sleep_until(clock_now() + MILLISECOND);
    if (rig->is_server_stalled) {
        return;
    }
    task_queue_run(rig->tasks);
    party_pump(&rig->udp, clock_now() + rig->skipped);
    party_pump(&rig->server, clock_now() + rig->skipped);
    if (rig->client.transport && !rig->is_client_stalled) {
        party_pump(&rig->client, clock_now() + rig->skipped);
    }
}

#define STEP_UNTIL(rig, condition)               \
    for (int tries = 0; !(condition); tries++) { \
        assert_in_range(tries, 0, 5000);         \
        step(rig);                               \
    }

static void dial(Rig *rig)
{
    transport_free(rig->client.transport);
    WebSocketUrl url = {.authority = "localhost"};
    Error error;
    rig->client = (Party){.transport = websocket_transport_connect(&url, rig->address, &error)};
    STEP_UNTIL(rig, rig->client.connects + rig->client.closes > 0);
}

// It has room for one player.
static Rig *rig_new(void **state)
{
    const Path *folder = *state;
    scratch_write(folder, "index.html", "page");
    Rig *rig = NEW(Rig);
    Error error;
    rig->log = (Log){.file = stderr, .least = LOG_ERROR};
    rig->tasks = task_queue_new();
    rig->address = address_loopback((uint16_t)process_free_tcp_port());
    rig->udp.transport = enet_transport_listen(
        &(ListenOptions){.address = address_loopback(0), .peers_max = 1}, &error);
    rig->web = web_open(&(WebOptions){.address = rig->address,
                                      .policy.trusts_loopback = true,
                                      .folder = folder->text,
                                      .sibling = rig->udp.transport,
                                      .tasks = rig->tasks,
                                      .log = &rig->log},
                        &error);
    assert_non_null(rig->web);
    rig->server.transport = web_transport(rig->web);
    return rig;
}

static void rig_free(Rig *rig)
{
    web_stop(rig->web);
    task_queue_run(rig->tasks);
    web_free(rig->web);
    transport_free(rig->client.transport);
    transport_free(rig->server.transport);
    transport_free(rig->udp.transport);
    task_queue_free(rig->tasks);
    free(rig);
}

// A connection on which the test writes its own frames.
static int dial_raw(Rig *rig, const char *target)
{
    char request[256];
    int size = snprintf(request, sizeof request,
                        "GET %s HTTP/1.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %s\r\n\r\n",
                        target, websocket_key_new().text);
    int socket = tcp_connect(rig->address, &(Error){0});
    STEP_UNTIL(rig, tcp_send(socket, request, (size_t)size) == size);
    return socket;
}

static int open_raw(Rig *rig)
{
    int connects = rig->server.connects;
    int socket = dial_raw(rig, short_text("/play?protocol=%d", PROTOCOL_VERSION).text);
    STEP_UNTIL(rig, rig->server.connects > connects);
    return socket;
}

static void messages_cross_in_order_and_a_close_follows_the_last(void **state)
{
    Rig *rig = rig_new(state);
    dial(rig);
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        party_send(&rig->client, 0, channel, MESSAGE_MAX);
        party_send(&rig->server, 0, channel, 4);
    }
    STEP_UNTIL(rig, rig->server.messages[CHANNEL_STATE] && rig->client.messages[CHANNEL_STATE]);
    assert_int_equal(rig->server.last_size, MESSAGE_MAX);

    for (int i = 1; i < 300; i++) {
        party_send(&rig->server, 0, CHANNEL_CONTROL, MESSAGE_MAX);
    }
    transport_close(rig->server.transport, 0, CLOSE_FULL);
    STEP_UNTIL(rig, rig->client.closes && transport_is_idle(rig->server.transport));

    assert_int_equal(rig->client.messages[CHANNEL_CONTROL], 300);
    assert_int_equal(rig->client.out_of_order + rig->server.closes, 0);
    assert_int_equal(rig->client.reason, CLOSE_FULL);
    rig_free(rig);
}

static void a_goodbye_is_told_from_a_lost_connection(void **state)
{
    Rig *rig = rig_new(state);
    dial(rig);
    transport_close(rig->client.transport, 0, CLOSE_GOODBYE);
    dial(rig);
    STEP_UNTIL(rig, rig->server.closes == 1);
    assert_int_equal(rig->server.reason, CLOSE_GOODBYE);

    dial(rig);
    STEP_UNTIL(rig, rig->server.closes == 2);
    assert_int_equal(rig->server.reason, CLOSE_TIMEOUT);
    rig_free(rig);
}

static void pings_keep_a_quiet_client_and_time_out_a_dead_one(void **state)
{
    Rig *rig = rig_new(state);
    dial(rig);
    for (; rig->skipped < 3 * SILENCE_PATIENCE; rig->skipped += 100 * MILLISECOND) {
        step(rig);
    }
    assert_int_equal(rig->server.closes + rig->client.closes, 0);
    assert_in_range(transport_peer_info(rig->client.transport, 0).round_trip_ms, 100, 5000);

    rig->is_client_stalled = true;
    step(rig);
    rig->skipped += SILENCE_PATIENCE;
    STEP_UNTIL(rig, rig->server.closes == 1);
    assert_int_equal(rig->server.reason, CLOSE_TIMEOUT);
    rig_free(rig);
}

// Sends 32 messages of a kilobyte, and steps.
static void pour(Rig *rig, Channel channel)
{
    for (int i = 0; i < 32; i++) {
        party_send(&rig->server, 0, channel, 1024);
    }
    step(rig);
}

static void a_stalled_client_misses_snapshots_and_nothing_else(void **state)
{
    Rig *rig = rig_new(state);
    dial(rig);
    rig->is_client_stalled = true;
    uint64_t taken = 0;
    for (int i = 0; i < 400; i++) {
        taken = i == 300 ? transport_stats(rig->server.transport).datagrams_out : taken;
        pour(rig, CHANNEL_STATE);
    }
    assert_int_equal(transport_stats(rig->server.transport).datagrams_out, taken);
    for (int i = 0; i < 10; i++) {
        pour(rig, CHANNEL_EVENTS);
    }

    rig->is_client_stalled = false;
    STEP_UNTIL(rig, rig->client.messages[CHANNEL_EVENTS] == 320);
    assert_int_equal(rig->client.out_of_order + rig->server.closes, 0);
    party_send(&rig->server, 0, CHANNEL_STATE, 4);
    STEP_UNTIL(rig, rig->client.last_size == 4);
    rig_free(rig);
}

TEST(no_snapshot_waits_behind_one_that_the_system_still_holds)
{
    Error error;
    Address from;
    int listener = tcp_listen(address_loopback(0), &error);
    int reader = tcp_connect(address_loopback(tcp_port(listener)), &error);
    int writer = TCP_NOBODY;
    for (int tries = 0; writer < 0; tries++) {
        assert_in_range(tries, 0, 5000);
        clock_sleep_until(clock_now() + MILLISECOND);
        writer = tcp_accept(listener, &from);
    }
    PeerTable table = peer_table_new(NULL, 1);
    WebSocket *connection = websocket_new((WebSocketSetup){&table, 0, writer, false}, "greeting");

    // The system would take these until its buffer was full, and only then leave some queued.
    static const uint8_t SNAPSHOT[MESSAGE_MAX];
    for (int i = 0; i < 20000; i++) {
        websocket_send(connection, CHANNEL_STATE, SNAPSHOT, sizeof SNAPSHOT);
        assert_int_equal(websocket_flush(connection), 0);
    }
    assert_in_range(table.stats.datagrams_out, 1, 10000);

    websocket_free(connection);
    peer_table_free(&table);
    tcp_close(reader);
    tcp_close(listener);
}

static void a_client_that_never_reads_is_closed_for_its_backlog(void **state)
{
    Rig *rig = rig_new(state);
    dial(rig);
    rig->is_client_stalled = true;
    for (int i = 0; rig->server.closes == 0; i++) {
        assert_in_range(i, 0, 1000);
        pour(rig, CHANNEL_CONTROL);
    }
    assert_int_equal(rig->server.reason, CLOSE_BACKLOG);
    assert_in_range(transport_stats(rig->server.transport).datagrams_out, 512, 2048);
    rig_free(rig);
}

static void a_player_on_udp_fills_the_server_for_browsers_too(void **state)
{
    Rig *rig = rig_new(state);
    Destination udp = destination_at(address_loopback(enet_transport_port(rig->udp.transport)));
    rig->client.transport = enet_transport_connect(&udp, &(Error){0});
    STEP_UNTIL(rig, rig->udp.connects == 1);
    assert_true(transport_admit(rig->udp.transport, 0));
    Transport *player = rig->client.transport;
    rig->client.transport = NULL;

    dial(rig);
    STEP_UNTIL(rig, rig->client.closes == 1);

    assert_int_equal(rig->client.reason, CLOSE_FULL);
    assert_int_equal(transport_peer_info(rig->client.transport, 0).version, PROTOCOL_VERSION);
    assert_int_equal(transport_stats(rig->server.transport).refusals[CLOSE_FULL], 1);
    assert_int_equal(rig->server.connects, 0);
    transport_free(player);
    rig_free(rig);
}

static void expect_answer(Rig *rig, const char *target, const char *part)
{
    int socket = dial_raw(rig, target);
    char answer[512] = "";
    STEP_UNTIL(rig, tcp_receive(socket, answer, sizeof answer - 1) > 0);
    assert_contains(answer, part);
    tcp_close(socket);
}

static void another_version_or_destination_takes_no_slot(void **state)
{
    Rig *rig = rig_new(state);
    expect_answer(rig, "/play?protocol=1", "\r\n\r\n\x88\x03\x0F\xA3");
    expect_answer(rig, "/elsewhere/play", "404 Not Found");
    assert_int_equal(rig->server.connects, 0);
    rig_free(rig);
}

static void oversized_unmasked_and_flooding_frames_end_the_connection(void **state)
{
    Rig *rig = rig_new(state);
    uint8_t pings[1500][6] = {0};
    for (int i = 0; i < COUNT_OF(pings); i++) {
        memcpy(pings[i], (uint8_t[]){0x89, 0x80}, 2);
    }
    const struct {
        const void *bytes;
        int size;
        CloseReason reason;
    } cases[] = {{"\x82\xFE\x04\xB2mask!", 9, CLOSE_TIMEOUT},
                 {"\x82\x02\x01x", 4, CLOSE_TIMEOUT},
                 {pings, sizeof pings, CLOSE_RATE_LIMIT}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int socket = open_raw(rig);
        assert_int_equal(tcp_send(socket, cases[i].bytes, (size_t)cases[i].size), cases[i].size);
        STEP_UNTIL(rig, rig->server.closes > i);
        assert_int_equal(rig->server.reason, cases[i].reason);
        tcp_close(socket);
    }
    assert_int_equal(transport_stats(rig->server.transport).datagrams_in, 0);
    rig_free(rig);
}

static void a_crowd_is_let_in_over_several_ticks(void **state)
{
    Rig *rig = rig_new(state);
    int sockets[100];
    rig->is_server_stalled = true;
    for (int i = 0; i < COUNT_OF(sockets); i++) {
        sockets[i] = dial_raw(rig, short_text("/play?protocol=%d", PROTOCOL_VERSION).text);
    }
    rig->is_server_stalled = false;
    step(rig);
    assert_in_range(rig->server.connects, 0, 32);

    STEP_UNTIL(rig, rig->server.connects == COUNT_OF(sockets));
    for (int i = 0; i < COUNT_OF(sockets); i++) {
        tcp_close(sockets[i]);
    }
    rig_free(rig);
}

static void a_port_with_no_server_is_silent(void **state)
{
    Rig *rig = rig_new(state);
    rig->address.port = (uint16_t)process_free_tcp_port();
    dial(rig);
    assert_int_equal(rig->client.reason, CLOSE_SILENT);
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(messages_cross_in_order_and_a_close_follows_the_last),
        SCRATCH_TEST(a_goodbye_is_told_from_a_lost_connection),
        SCRATCH_TEST(pings_keep_a_quiet_client_and_time_out_a_dead_one),
        SCRATCH_TEST(a_stalled_client_misses_snapshots_and_nothing_else),
        cmocka_unit_test(no_snapshot_waits_behind_one_that_the_system_still_holds),
        SCRATCH_TEST(a_client_that_never_reads_is_closed_for_its_backlog),
        SCRATCH_TEST(a_player_on_udp_fills_the_server_for_browsers_too),
        SCRATCH_TEST(another_version_or_destination_takes_no_slot),
        SCRATCH_TEST(oversized_unmasked_and_flooding_frames_end_the_connection),
        SCRATCH_TEST(a_crowd_is_let_in_over_several_ticks),
        SCRATCH_TEST(a_port_with_no_server_is_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
