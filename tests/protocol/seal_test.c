// The seal as a transport, with a meddler on the path.
#include "protocol/seal/handshake.h"
#include "tests/protocol/transport_pair.h"
#include "tests/support/test.h"

// Flips a bit in one message.
typedef struct {
    bool is_to_server;
    int messages_to_spare;
    size_t byte;
} Meddler;

static void meddle(void *context, bool is_to_server, Channel channel, uint8_t *bytes, size_t size)
{
    (void)channel;
    Meddler *meddler = context;
    if (is_to_server == meddler->is_to_server && meddler->messages_to_spare-- == 0) {
        assert_true(meddler->byte < size);
        bytes[meddler->byte] ^= 1;
    }
}

static ServerKey begin_sealed(Pair *pair, uint64_t seed, LinkConditions conditions)
{
    pair_begin(pair, seed, conditions);
    Identity identity = identity_new();
    pair->server.transport = seal_server(pair->server.transport, &identity);
    pair->client.transport = seal_client(pair->client.transport);
    return identity.key;
}

static void begin_connected(Pair *pair, LinkConditions conditions)
{
    begin_sealed(pair, 1, conditions);
    pair_run(pair, 2 * SECOND);
    assert_int_equal(pair->server.connects, 1);
}

TEST(the_client_learns_the_servers_key_and_neither_owner_sees_the_handshake)
{
    Pair pair;
    ServerKey key = begin_sealed(&pair, 1, (LinkConditions){0});

    pair_run(&pair, SECOND);

    assert_int_equal(pair.client.connects + pair.server.connects, 2);
    assert_int_equal(pair.client.messages[0] + pair.server.messages[0], 0);
    assert_memory_equal(transport_peer_info(pair.client.transport, 0).key.bytes, key.bytes,
                        sizeof key);
    pair_finish(&pair);
}

TEST(a_handshake_altered_at_any_byte_connects_nobody)
{
    for (size_t byte = 0; byte < HELLO_SIZE + WELCOME_SIZE; byte++) {
        Pair pair;
        begin_sealed(&pair, 1, (LinkConditions){0});
        bool is_hello = byte < HELLO_SIZE;
        Meddler meddler = {is_hello, 0, is_hello ? byte : byte - HELLO_SIZE};
        sim_net_tap(pair.net, meddle, &meddler);

        pair_run(&pair, 10 * PAIR_STEP);

        assert_int_equal(pair.client.connects + pair.server.connects + pair.server.closes, 0);
        assert_int_equal(pair.client.reason, byte < 2 ? CLOSE_VERSION : CLOSE_HANDSHAKE);
        pair_finish(&pair);
    }
}

TEST(a_side_that_never_finishes_the_handshake_is_given_up)
{
    Identity identity = identity_new();
    for (int is_server_sealed = 0; is_server_sealed < 2; is_server_sealed++) {
        Pair pair;
        pair_begin(&pair, 1, (LinkConditions){0});
        Party *sealed = is_server_sealed ? &pair.server : &pair.client;
        sealed->transport = is_server_sealed ? seal_server(sealed->transport, &identity)
                                             : seal_client(sealed->transport);

        pair_run(&pair, 6 * SECOND);

        assert_int_equal(sealed->connects, 0);
        assert_int_equal(pair.client.closes, 1);
        assert_int_equal(pair.client.reason, CLOSE_TIMEOUT);
        assert_true(transport_is_idle(pair.server.transport));
        pair_finish(&pair);
    }
}

TEST(a_first_message_that_overtakes_the_proof_is_not_lost)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        Pair pair;
        begin_sealed(&pair, seed, (LinkConditions){.round_trip_ms = 20, .jitter_ms = 100});
        while (pair.client.connects == 0) {
            assert_true(pair.now < 2 * SECOND);
            pair_run(&pair, PAIR_STEP);
        }

        party_send(&pair.client, 0, CHANNEL_EVENTS, 4);
        pair_run(&pair, SECOND);

        assert_int_equal(pair.server.connects, 1);
        assert_int_equal(pair.server.messages[CHANNEL_EVENTS], 1);
        assert_int_equal(pair.server.messages[CHANNEL_CONTROL] + pair.server.out_of_order, 0);
        pair_finish(&pair);
    }
}

TEST(an_altered_state_message_is_counted_and_play_goes_on)
{
    Pair pair;
    begin_connected(&pair, (LinkConditions){0});
    sim_net_tap(pair.net, meddle, &(Meddler){.is_to_server = true, .byte = 3});

    party_send(&pair.client, 0, CHANNEL_STATE, 8);
    party_send(&pair.client, 0, CHANNEL_STATE, 8);
    pair_run(&pair, SECOND);

    assert_int_equal(pair.server.messages[CHANNEL_STATE], 1);
    assert_int_equal(transport_stats(pair.server.transport).bad_seals, 1);
    assert_int_equal(pair.server.closes + pair.client.closes, 0);
    pair_finish(&pair);
}

TEST(an_altered_reliable_message_ends_as_a_timeout_on_both_sides)
{
    Pair pair;
    begin_connected(&pair, (LinkConditions){0});
    sim_net_tap(pair.net, meddle, &(Meddler){.is_to_server = true});

    party_send(&pair.client, 0, CHANNEL_CONTROL, 8);
    party_send(&pair.client, 0, CHANNEL_CONTROL, 8);
    pair_run(&pair, SECOND);

    assert_int_equal(pair.server.messages[CHANNEL_CONTROL], 0);
    assert_int_equal(pair.server.closes + pair.client.closes, 2);
    assert_int_equal(pair.server.reason, CLOSE_TIMEOUT);
    assert_int_equal(pair.client.reason, CLOSE_TIMEOUT);
    pair_finish(&pair);
}

TEST(duplicated_and_reordered_state_is_delivered_once)
{
    Pair pair;
    begin_connected(&pair, (LinkConditions){.jitter_ms = 200, .duplicate_percent = 100});

    for (int i = 0; i < 500; i++) {
        party_send(&pair.client, 0, CHANNEL_STATE, 8);
        pair_run(&pair, PAIR_STEP);
    }
    pair_run(&pair, SECOND);

    assert_int_equal(pair.server.messages[CHANNEL_STATE], 500);
    assert_int_equal(transport_stats(pair.server.transport).bad_seals, 0);
    pair_finish(&pair);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_client_learns_the_servers_key_and_neither_owner_sees_the_handshake),
        cmocka_unit_test(a_handshake_altered_at_any_byte_connects_nobody),
        cmocka_unit_test(a_side_that_never_finishes_the_handshake_is_given_up),
        cmocka_unit_test(a_first_message_that_overtakes_the_proof_is_not_lost),
        cmocka_unit_test(an_altered_state_message_is_counted_and_play_goes_on),
        cmocka_unit_test(an_altered_reliable_message_ends_as_a_timeout_on_both_sides),
        cmocka_unit_test(duplicated_and_reordered_state_is_delivered_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
