// A real player joins while others leave handshakes unfinished at each stage.
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "protocol/seal/handshake.h"
#include "protocol/transport/address.h"
#include "protocol/transport/big_endian.h"
#include "tests/support/test.h"
#include "tests/support/udp_rig.h"

enum { UNFINISHED = 10000, EACH_TICK = 100, ACCEPTANCE_SIZE = 48, RELIABLE_HEADER_SIZE = 10 };

typedef enum { STOP_WITHOUT_COOKIE, STOP_HALF_OPEN, STOP_BEFORE_HELLO, STOP_BEFORE_PROOF } Stop;

// Many connections from one socket, told apart by their connect ids.
typedef struct {
    UdpRig rig;
    Stop stop;
    int socket;
    uint32_t cookie;
    uint32_t begun, last_accepted;
    int accepted, welcomed;
    uint8_t hello[RELIABLE_HEADER_SIZE + HELLO_SIZE];
} Crowd;

static void take_reply(Crowd *crowd, const Datagram *reply)
{
    crowd->welcomed += reply->size == RELIABLE_HEADER_SIZE + WELCOME_SIZE;
    if (reply->size != ACCEPTANCE_SIZE) {
        return;
    }
    uint32_t connect_id = big_endian_get(reply->bytes + ACCEPTANCE_SIZE - 4, 4);
    if (connect_id <= crowd->last_accepted) {
        return;
    }
    crowd->last_accepted = connect_id;
    crowd->accepted++;
    if (crowd->stop >= STOP_BEFORE_HELLO) {
        uint16_t header = rig_acknowledge(&crowd->rig, crowd->socket, reply);
        if (crowd->stop == STOP_BEFORE_PROOF) {
            big_endian_put(crowd->hello, 2, header | 0x8000);
            udp_send(crowd->socket, crowd->rig.address, crowd->hello, sizeof crowd->hello);
        }
    }
}

static void crowd_tick(Crowd *crowd)
{
    Datagram reply;
    while (udp_receive(crowd->socket, &reply)) {
        take_reply(crowd, &reply);
    }
    for (int i = 0; i < EACH_TICK; i++) {
        uint8_t connect[CONNECT_SIZE];
        connect_write(++crowd->begun, crowd->cookie, connect);
        udp_send(crowd->socket, crowd->rig.address, connect, sizeof connect);
    }
    rig_run(&crowd->rig, 1);
}

static int left_unfinished(const Crowd *crowd)
{
    if (crowd->stop == STOP_WITHOUT_COOKIE) {
        return (int)transport_stats(crowd->rig.server.transport).bad_cookies;
    }
    return crowd->stop == STOP_BEFORE_PROOF ? crowd->welcomed : crowd->accepted;
}

static Crowd crowd_new(Stop stop)
{
    Crowd crowd = {
        .rig = rig_listen((ListenOptions){.peers_max = 16}),
        .stop = stop,
        .socket = rig_socket(LOOPBACK_IPV4),
        .hello = {0, 0, 0, 0, 0x86, CHANNEL_CONTROL, 0, 1, 0, HELLO_SIZE},
    };
    setsockopt(crowd.socket, SOL_SOCKET, SO_RCVBUF, &(int){1 << 20}, sizeof(int));
    crowd.cookie = stop == STOP_WITHOUT_COOKIE ? 0 : rig_fetch_cookie(&crowd.rig, crowd.socket);
    FreshKey fresh = fresh_key_new();
    hello_write(&fresh, crowd.hello + RELIABLE_HEADER_SIZE);
    return crowd;
}

static void a_player_joins_within_a_second(Stop stop)
{
    Crowd crowd = crowd_new(stop);
    UdpRig *rig = &crowd.rig;
    while (left_unfinished(&crowd) < UNFINISHED) {
        assert_true(crowd.begun < 2 * UNFINISHED);
        crowd_tick(&crowd);
    }
    assert_int_equal(rig->server.connects, 0);

    rig_connector(rig, rig->address);
    int ticks = 0;
    for (; rig->server.connects == 0; ticks++) {
        assert_true(ticks < 60);
        crowd_tick(&crowd);
    }
    print_message("joined in %d ticks\n", ticks);

    // Long enough for the crowd to go through every slot again.
    for (int tick = 0; tick < 15; tick++) {
        crowd_tick(&crowd);
    }
    assert_int_equal(rig->client.closes + rig->server.closes, 0);
    transport_close(rig->client.transport, 0, CLOSE_GOODBYE);
    rig_run(rig, 11 * 60);
    assert_true(transport_is_idle(rig->server.transport));
    close(crowd.socket);
    rig_free(rig);
}

TEST(connects_without_a_cookie_keep_nobody_out)
{
    a_player_joins_within_a_second(STOP_WITHOUT_COOKIE);
}

TEST(half_open_connections_keep_nobody_out)
{
    a_player_joins_within_a_second(STOP_HALF_OPEN);
}

TEST(connections_that_never_say_hello_keep_nobody_out)
{
    a_player_joins_within_a_second(STOP_BEFORE_HELLO);
}

TEST(connections_that_say_only_hello_keep_nobody_out)
{
    a_player_joins_within_a_second(STOP_BEFORE_PROOF);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(connects_without_a_cookie_keep_nobody_out),
        cmocka_unit_test(half_open_connections_keep_nobody_out),
        cmocka_unit_test(connections_that_never_say_hello_keep_nobody_out),
        cmocka_unit_test(connections_that_say_only_hello_keep_nobody_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
