// The real transport through the relay.
#include <enet/enet.h>
#include <string.h>

#include "tests/support/test.h"
#include "tests/support/udp_rig.h"

enum { MINUTE = 60 * 60 };

static UdpRig relayed_rig(const LinkConditions *conditions, uint64_t seed)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 4});
    Error error;
    rig.relay = relay_new(rig.address, conditions, seed, &error);
    assert_non_null(rig.relay);
    rig_connector(&rig, relay_address(rig.relay));
    rig_settle(&rig);
    rig_run(&rig, 30);
    assert_int_equal(rig.server.connects, 1);
    return rig;
}

// Thirty state messages a second each way, and two reliable ones.
static void play(UdpRig *rig, int ticks)
{
    for (int tick = 0; tick < ticks; tick += 2) {
        party_send(&rig->client, 0, CHANNEL_STATE, 20);
        party_send(&rig->server, 0, CHANNEL_STATE, 50);
        if (tick % 30 == 0) {
            party_send(&rig->client, 0, CHANNEL_CONTROL, 20);
            party_send(&rig->server, 0, CHANNEL_EVENTS, 20);
        }
        rig_run(rig, 2);
    }
}

static void assert_nothing_reliable_lost(UdpRig *rig)
{
    rig_run(rig, 5 * 60);
    assert_int_equal(rig->client.closes + rig->server.closes, 0);
    assert_int_equal(rig->server.messages[CHANNEL_CONTROL], rig->client.sent[CHANNEL_CONTROL]);
    assert_int_equal(rig->client.messages[CHANNEL_EVENTS], rig->server.sent[CHANNEL_EVENTS]);
    assert_int_equal(rig->client.out_of_order + rig->server.out_of_order, 0);
}

TEST(nearly_every_first_try_connects_through_300_ms_and_20_percent_loss)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 256});
    Error error;
    rig.relay =
        relay_new(rig.address, &(LinkConditions){300, 40, 20, .duplicate_percent = 5}, 1, &error);
    int connects = 0;

    for (int i = 0; i < 200; i++) {
        rig_connector(&rig, relay_address(rig.relay));
        rig_settle(&rig);
        connects += rig.client.connects;
    }

    assert_in_range(connects, 190, 200);
    rig_free(&rig);
}

TEST(ten_minutes_of_play_survive_300_ms_and_20_percent_loss)
{
    LinkConditions conditions = {0};
    UdpRig rig = relayed_rig(&conditions, 1);
    conditions = (LinkConditions){300, 40, 20, .duplicate_percent = 5};

    play(&rig, 10 * MINUTE);

    assert_nothing_reliable_lost(&rig);
    int sent = rig.server.sent[CHANNEL_STATE];
    assert_in_range(rig.client.messages[CHANNEL_STATE], sent * 78 / 100, sent * 82 / 100);
    PeerInfo info = transport_peer_info(rig.server.transport, 0);
    assert_in_range(info.round_trip_ms, 300, 450);
    assert_in_range(info.loss_per_mille, 100, 300);
    assert_int_equal(transport_stats(rig.server.transport).bad_seals, 0);
    rig_free(&rig);
}

TEST(half_an_hour_of_saying_nothing_survives_the_same)
{
    LinkConditions conditions = {0};
    UdpRig rig = relayed_rig(&conditions, 2);
    conditions = (LinkConditions){300, 40, 20, .duplicate_percent = 0};

    rig_run(&rig, 30 * MINUTE);

    assert_int_equal(rig.client.closes + rig.server.closes, 0);
    rig_free(&rig);
}

TEST(a_large_download_crosses_a_bad_link_in_order)
{
    LinkConditions conditions = {0};
    UdpRig rig = relayed_rig(&conditions, 3);
    conditions = (LinkConditions){300, 40, 20, .duplicate_percent = 5};

    for (int i = 0; i < 200; i++) {
        party_send(&rig.server, 0, CHANNEL_EVENTS, MESSAGE_MAX);
        party_send(&rig.client, 0, CHANNEL_CONTROL, 100);
    }
    rig_run(&rig, 10 * 60);

    assert_nothing_reliable_lost(&rig);
    rig_free(&rig);
}

TEST(a_rise_in_delay_is_not_taken_for_congestion)
{
    LinkConditions conditions = {0};
    UdpRig rig = relayed_rig(&conditions, 4);

    for (int step = 0; step < 4; step++) {
        conditions.round_trip_ms += 160;
        play(&rig, 7 * 60);
    }

    assert_nothing_reliable_lost(&rig);
    assert_int_equal(rig.client.messages[CHANNEL_STATE], rig.server.sent[CHANNEL_STATE]);
    assert_int_equal(rig.server.messages[CHANNEL_STATE], rig.client.sent[CHANNEL_STATE]);
    rig_free(&rig);
}

TEST(reliable_messages_flow_again_soon_after_an_outage)
{
    LinkConditions conditions = {.round_trip_ms = 50};
    UdpRig rig = relayed_rig(&conditions, 5);

    conditions.loss_percent = 100;
    play(&rig, 8 * 60);
    conditions.loss_percent = 0;
    rig_run(&rig, 45);

    assert_int_equal(rig.client.messages[CHANNEL_EVENTS], rig.server.sent[CHANNEL_EVENTS]);
    rig_free(&rig);
}

TEST(a_jump_of_the_wall_clock_disturbs_nothing)
{
    LinkConditions conditions = {0};
    UdpRig rig = relayed_rig(&conditions, 6);
    conditions = (LinkConditions){100, 10, 20, .duplicate_percent = 0};

    for (int hours = 1; hours >= -1; hours -= 2) {
        play(&rig, 5 * 60 + 2);
        enet_time_set(enet_time_get() + hours * 3600 * 1000);
        play(&rig, 30);
        assert_in_range(transport_peer_info(rig.server.transport, 0).round_trip_ms, 1, 200);
    }
    play(&rig, 5 * 60);

    assert_nothing_reliable_lost(&rig);
    rig_free(&rig);
}

typedef struct {
    const char *secret;
    int leaks;
    size_t largest;
} Capture;

static void capture(void *context, bool is_to_server, uint8_t *bytes, size_t size)
{
    (void)is_to_server;
    Capture *seen = context;
    seen->leaks += memmem(bytes, size, seen->secret, strlen(seen->secret)) != NULL;
    seen->largest = size > seen->largest ? size : seen->largest;
}

// A client and the server inside it share ENet's one clock, and the client's frame may be stale.
TEST(another_transport_with_a_stale_time_disturbs_nothing)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 1});
    UdpRig neighbour = rig_listen((ListenOptions){.peers_max = 1});
    rig_connector(&rig, rig.address);
    rig_run(&rig, 10 * 60);

    for (int i = 0; i < 30; i++) {
        party_send(&rig.server, rig.server.peer, CHANNEL_CONTROL, 8);
        transport_receive(neighbour.server.transport, rig.now - SECOND / 2);
        transport_flush(rig.server.transport);
        rig_run(&rig, 1);
    }

    assert_int_equal(rig.client.messages[CHANNEL_CONTROL], 30);
    assert_in_range(transport_peer_info(rig.server.transport, rig.server.peer).round_trip_ms, 0,
                    100);
    rig_free(&neighbour);
    rig_free(&rig);
}

TEST(a_capture_holds_no_plain_text_and_no_datagram_over_the_limit)
{
    LinkConditions conditions = {0};
    UdpRig rig = relayed_rig(&conditions, 7);
    Capture seen = {.secret = "open sesame"};
    relay_tap(rig.relay, capture, &seen);

    for (int i = 0; i < 300; i++) {
        const uint8_t *secret = (const uint8_t *)seen.secret;
        transport_send(rig.client.transport, 0, i % CHANNEL_COUNT, secret, strlen(seen.secret));
        party_send(&rig.server, 0, i % CHANNEL_COUNT, 100);
    }
    rig_run(&rig, 10);

    assert_int_equal(rig.server.messages[CHANNEL_EVENTS], 100);
    assert_memory_equal(rig.server.last, seen.secret, strlen(seen.secret));
    assert_int_equal(seen.leaks, 0);
    assert_in_range(seen.largest, DATAGRAM_MAX - 130, DATAGRAM_MAX);
    rig_free(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nearly_every_first_try_connects_through_300_ms_and_20_percent_loss),
        cmocka_unit_test(ten_minutes_of_play_survive_300_ms_and_20_percent_loss),
        cmocka_unit_test(half_an_hour_of_saying_nothing_survives_the_same),
        cmocka_unit_test(a_large_download_crosses_a_bad_link_in_order),
        cmocka_unit_test(a_rise_in_delay_is_not_taken_for_congestion),
        cmocka_unit_test(reliable_messages_flow_again_soon_after_an_outage),
        cmocka_unit_test(a_jump_of_the_wall_clock_disturbs_nothing),
        cmocka_unit_test(another_transport_with_a_stale_time_disturbs_nothing),
        cmocka_unit_test(a_capture_holds_no_plain_text_and_no_datagram_over_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
