// The meeting point's rules: whom it introduces, lists and relays, and what it refuses to do.
#include "protocol/meet/public_list.h"
#include "protocol/transport/address_range.h"
#include "tests/server/meet_rig.h"
#include "tests/support/test.h"

enum { HOME = 0x0C000001, AWAY = 0x0D000001, ELSEWHERE = 0x0E000001 };

static const MeetingLimits ROOMY = {.hosts_max = 100, .relayed_max = 100, .relay_kib = 1024};

static MeetingStats stats_of(const MeetRig *rig)
{
    return meeting_point_stats(rig->point);
}

static Node *walled_host(MeetRig *rig, uint32_t ipv4)
{
    Node *host = meet_rig_host(rig, ipv4);
    host->is_walled = true;
    meet_rig_run(rig, SECOND);
    return host;
}

static Node *guest_of(Node *host, uint32_t ipv4)
{
    Node *guest = meet_rig_guest(host->rig, ipv4, host);
    meet_rig_run(host->rig, SECOND);
    return guest;
}

// Returns the answer, or a message of no known type.
static MeetMessage say(Node *node, MeetMessage message)
{
    MeetMessage answer = {.type = MEET_TYPE_COUNT};
    node->last.size = 0;
    meet_send(&(Outlet){node_send, node}, (UdpRoute){.remote = node->rig->point_node.address},
              &message);
    meet_rig_run(node->rig, 3 * MEET_STEP);
    meet_read(node->last.bytes, node->last.size, &answer);
    return answer;
}

static MeetMessage say_with_cookie(Node *node, MeetMessage message)
{
    message.cookie = say(node, message).cookie;
    return say(node, message);
}

TEST(a_guest_goes_direct_where_it_can_and_by_the_relay_where_not_even_over_a_bad_link)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        MeetRig *rig = meet_rig_new(ROOMY, seed);
        Node *host = walled_host(rig, HOME);
        host->is_walled = false;
        Node *direct = guest_of(host, AWAY);
        assert_true(address_equal(direct->found.udp.remote, host->address));
        assert_int_equal(stats_of(rig).relayed, 0);

        host->is_walled = true;
        rig->loss_percent = 10;
        Node *relayed = meet_rig_guest(rig, ELSEWHERE, host);
        meet_rig_run(rig, CONNECT_PATIENCE);
        assert_int_not_equal(relayed->found.channel, 0);
        assert_int_equal(address_origin(host->last_caller), ELSEWHERE);
        meet_rig_free(rig);
    }
}

TEST(a_relay_cannot_pass_anyone_off_as_local)
{
    static const Origin CLAIMS[] = {0,          LOOPBACK_IPV4,      0xC0A80102,
                                    0x0A000001, 0xFD00000000000000, 0xFE80000000000000,
                                    UINT64_MAX};
    for (int i = 0; i < COUNT_OF(CLAIMS); i++) {
        Address sender = peer_route_sender(&(PeerRoute){.channel = 1, .origin = CLAIMS[i]});
        assert_string_equal(address_range_text(address_range_of(sender)).text, "100::/64");
    }
    Address point = address_ipv4(POINT_IPV4, 1);
    assert_false(meet_may_name(point, address_loopback(22)));
    assert_false(meet_may_name(point, address_ipv4(0xC0A80101, 53)));
    assert_true(meet_may_name(point, address_ipv4(AWAY, 1)));
}

TEST(a_stranger_is_never_sent_more_than_it_sent)
{
    MeetRig *rig = meet_rig_new(ROOMY, 1);
    for (uint32_t i = 0; i < 70; i++) {
        Node *host = meet_rig_host(rig, HOME + i);
        host->claims.wants_listing = true;
        host->claims.port = 9;
        host->claims.local_count = MEET_LOCAL_MAX;
        for (int n = 0; n < MEET_LOCAL_MAX; n++) {
            host->claims.locals[n] = address_ipv4(0x0A000001 + (uint32_t)n, 9);
        }
    }
    meet_rig_run(rig, 4 * SECOND);
    Node *stranger = meet_rig_stranger(rig, HOME);
    for (MeetType type = 0; type < MEET_TYPE_COUNT; type++) {
        MeetMessage message = {type, .host = key_hash(&rig->nodes[0].claims.identity.key),
                               .wants_relay = true, .count = 1};
        for (int round = 0; round < 2; round++) {
            stranger->bytes_in = stranger->bytes_out = 0;
            message.cookie = say(stranger, message).cookie;
            assert_true(stranger->bytes_in <= stranger->bytes_out);
        }
    }
    assert_int_equal(say_with_cookie(stranger, (MeetMessage){.type = MEET_LIST}).count,
                     MEET_PAGE_MAX);
    meet_rig_free(rig);
}

TEST(a_hosts_own_addresses_are_told_only_to_those_behind_its_router)
{
    MeetRig *rig = meet_rig_new(ROOMY, 1);
    Node *host = meet_rig_host(rig, HOME);
    host->claims.locals[host->claims.local_count++] = address_ipv4(0xC0A80102, 9);
    meet_rig_run(rig, SECOND);
    MeetMessage ask = {MEET_ASK, .host = key_hash(&host->claims.identity.key)};

    assert_int_equal(say_with_cookie(meet_rig_stranger(rig, HOME), ask).count, 2);
    assert_int_equal(say_with_cookie(meet_rig_stranger(rig, AWAY), ask).count, 1);
    meet_rig_free(rig);
}

TEST(only_the_holder_of_a_key_can_register_or_unregister_it)
{
    MeetRig *rig = meet_rig_new(ROOMY, 1);
    Node *host = walled_host(rig, HOME);
    Node *thief = meet_rig_stranger(rig, AWAY);
    const ServerKey *key = &host->claims.identity.key;

    say_with_cookie(thief, (MeetMessage){MEET_REGISTER, host->registration.token, .key = *key});
    say(thief, (MeetMessage){MEET_UNREGISTER, host->registration.token, .host = key_hash(key)});

    assert_int_equal(stats_of(rig).refusals[MEET_REFUSAL_SIGNATURE], 1);
    assert_false(guest_of(host, ELSEWHERE)->is_searching);
    registration_end(&host->registration);
    assert_int_equal(guest_of(host, ELSEWHERE)->finder.failure, CLOSE_HOST_GONE);
    assert_int_equal(stats_of(rig).relayed, 0);
    meet_rig_free(rig);
}

TEST(the_relay_carries_nothing_for_the_wrong_address_or_key)
{
    MeetRig *rig = meet_rig_new(ROOMY, 1);
    Node *host = walled_host(rig, HOME);
    Node *guest = guest_of(host, AWAY);
    uint64_t before = stats_of(rig).relayed_bytes;
    PeerRoute wrong_key = guest->found;
    wrong_key.key++;
    PeerRoute as_host = guest->found;
    as_host.key = host->registration.token;

    node_send(guest, &wrong_key, (const uint8_t *)"a", 1);
    node_send(guest, &as_host, (const uint8_t *)"bb", 2);
    node_send(meet_rig_stranger(rig, AWAY), &guest->found, (const uint8_t *)"cccc", 4);
    node_send(guest, &guest->found, (const uint8_t *)"dddddddd", 8);
    meet_rig_run(rig, SECOND);

    assert_int_equal(stats_of(rig).relayed_bytes - before, 8);
    meet_rig_run(rig, SILENCE_PATIENCE + SECOND);
    assert_int_equal(stats_of(rig).relayed, 0);
    meet_rig_free(rig);
}

TEST(hosts_relayed_players_and_bytes_are_capped)
{
    MeetRig *rig =
        meet_rig_new((MeetingLimits){.hosts_max = 1, .relayed_max = 1, .relay_kib = 16}, 1);
    Node *host = walled_host(rig, HOME);
    assert_int_equal(walled_host(rig, ELSEWHERE)->registration.refusal, CLOSE_FULL);
    Node *guest = guest_of(host, AWAY);
    assert_int_equal(guest_of(host, ELSEWHERE)->finder.failure, CLOSE_RELAY_FULL);

    static const uint8_t LOAD[RELAYED_MAX] = {0};
    for (int i = 0; i < 200; i++) {
        node_send(guest, &guest->found, LOAD, sizeof LOAD);
        meet_rig_run(rig, MEET_STEP);
    }
    // Five seconds, and a burst of two.
    assert_in_range(stats_of(rig).relayed_bytes, 6 * 16 * 1024, 7 * 16 * 1024);
    assert_true(stats_of(rig).dropped_bytes > 0);
    meet_rig_free(rig);
}

static int relayed_guests(Node *host, uint32_t ipv4, int tries)
{
    int count = 0;
    for (int i = 0; i < tries; i++) {
        Node *guest = meet_rig_guest(host->rig, ipv4, host);
        guest->address.port += (uint16_t)i;
        meet_rig_run(host->rig, 200 * MILLISECOND);
    }
    meet_rig_run(host->rig, SECOND / 2);
    for (int i = 0; i < host->rig->node_count; i++) {
        const Node *node = &host->rig->nodes[i];
        count += address_same_host(node->address, address_ipv4(ipv4, 0)) && node->found.channel;
    }
    return count;
}

TEST(one_origin_leaves_half_of_a_hosts_relay_to_others)
{
    MeetRig *rig = meet_rig_new(ROOMY, 1);
    Node *host = walled_host(rig, HOME);
    assert_int_equal(relayed_guests(host, AWAY, 32), 16);
    assert_int_equal(relayed_guests(host, ELSEWHERE, 2), 2);
    meet_rig_free(rig);
}

TEST(one_origin_cannot_fill_the_registry)
{
    MeetRig *rig = meet_rig_new(ROOMY, 1);
    for (int i = 0; i < 50; i++) {
        meet_rig_host(rig, HOME);
    }
    meet_rig_run(rig, 30 * SECOND);
    assert_int_equal(stats_of(rig).hosts, 32);
    assert_true(walled_host(rig, AWAY)->registration.is_registered);
    meet_rig_free(rig);
}

TEST(hosts_register_again_after_a_restart_and_are_forgotten_when_silent)
{
    MeetRig *rig = meet_rig_new(ROOMY, 1);
    walled_host(rig, HOME);
    meet_rig_run(rig, 200 * SECOND);
    assert_int_equal(stats_of(rig).hosts, 1);
    meet_rig_restart(rig);
    meet_rig_run(rig, 15 * SECOND);
    assert_int_equal(stats_of(rig).hosts, 1);

    rig->loss_percent = 100;
    meet_rig_run(rig, 60 * SECOND);
    assert_int_equal(stats_of(rig).hosts, 0);
    assert_int_equal(rig->nodes[0].registration.refusal, CLOSE_SILENT);
    meet_rig_free(rig);
}

static int count_listed(MeetRig *rig)
{
    Node *asker = meet_rig_stranger(rig, AWAY);
    Destination point = destination_at(rig->point_node.address);
    PublicList list = public_list_new(&point, 7);
    int count = 0;
    while (public_list_is_busy(&list)) {
        Address servers[MEET_PAGE_MAX];
        public_list_update(&list, &(Outlet){node_send, asker}, rig->now);
        meet_rig_run(rig, 2 * MEET_STEP);
        count += public_list_take(&list, &asker->last, servers);
    }
    assert_true(list.is_complete);
    return count;
}

TEST(the_list_holds_those_that_ask_for_as_long_as_they_can_be_reached)
{
    MeetRig *rig = meet_rig_new(ROOMY, 1);
    for (uint32_t i = 0; i < 70; i++) {
        meet_rig_host(rig, HOME + i)->claims.wants_listing = i != 0;
    }
    rig->nodes[1].is_walled = true;
    meet_rig_run(rig, 4 * SECOND);
    assert_int_equal(count_listed(rig), 68);

    rig->nodes[2].is_walled = true;
    meet_rig_run(rig, 150 * SECOND);
    assert_int_equal(count_listed(rig), 67);
    meet_rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_guest_goes_direct_where_it_can_and_by_the_relay_where_not_even_over_a_bad_link),
        cmocka_unit_test(a_relay_cannot_pass_anyone_off_as_local),
        cmocka_unit_test(a_stranger_is_never_sent_more_than_it_sent),
        cmocka_unit_test(a_hosts_own_addresses_are_told_only_to_those_behind_its_router),
        cmocka_unit_test(only_the_holder_of_a_key_can_register_or_unregister_it),
        cmocka_unit_test(the_relay_carries_nothing_for_the_wrong_address_or_key),
        cmocka_unit_test(hosts_relayed_players_and_bytes_are_capped),
        cmocka_unit_test(one_origin_cannot_fill_the_registry),
        cmocka_unit_test(hosts_register_again_after_a_restart_and_are_forgotten_when_silent),
        cmocka_unit_test(the_list_holds_those_that_ask_for_as_long_as_they_can_be_reached),
        cmocka_unit_test(one_origin_leaves_half_of_a_hosts_relay_to_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
