// A connection that moves to a new address, and those who may not move it.
#include <string.h>
#include <unistd.h>

#include "tests/support/test.h"
#include "tests/support/udp_rig.h"

static bool is_moved(UdpRig *rig, int socket, uint32_t first_cookie, uint32_t cookie, uint16_t peer)
{
    uint8_t bytes[COOKIE_REQUEST_SIZE];
    size_t size =
        oob_write((OutOfBandPacket){OOB_MOVE, PROTOCOL_VERSION, first_cookie, cookie, peer}, bytes);
    Datagram reply;
    OutOfBandPacket answer;
    return rig_ask(rig, socket, bytes, size, &reply) &&
           oob_read(reply.bytes, reply.size, &answer) && answer.kind == OOB_MOVED;
}

TEST(a_move_needs_the_connections_cookie_and_one_for_the_new_address)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 2});
    int before = rig_socket(LOOPBACK_IPV4);
    int after = rig_socket(LOOPBACK_IPV4 + 1);
    uint32_t first = rig_fetch_cookie(&rig, before);
    rig_connect_by_hand(&rig, before);
    uint32_t fresh = rig_fetch_cookie(&rig, after);

    assert_false(is_moved(&rig, after, first + 1, fresh, 0));
    assert_false(is_moved(&rig, after, first, first, 0));
    assert_false(is_moved(&rig, after, first, fresh, 1));
    assert_false(is_moved(&rig, after, first, fresh, UINT16_MAX));
    assert_true(is_moved(&rig, after, first, fresh, 0));
    close(before);
    close(after);
    rig_free(&rig);
}

static bool believe_any_relay(void *context, Address from, uint32_t key)
{
    (void)context;
    (void)from;
    (void)key;
    return true;
}

// As `rig_ask`, in the bundle of a relay that says that the guest is at 192.0.2.1.
static Datagram ask_by_relay(UdpRig *rig, int socket, const uint8_t *bytes, size_t size)
{
    Datagram bundle = {0};
    PeerRoute guest = {.channel = 1, .key = 1, .origin = 0xC0000201};
    memcpy(bundle_add(&bundle, BUNDLE_TO_HOST, &guest, size), bytes, size);
    Datagram reply = {0};
    BundleReader reader;
    Arrival arrival;
    if (rig_ask(rig, socket, bundle.bytes, bundle.size, &bundle) &&
        bundle_open(&bundle, BUNDLE_PLAIN, &reader) && bundle_next(&reader, &arrival)) {
        memcpy(reply.bytes, arrival.bytes, arrival.size);
        reply.size = arrival.size;
    }
    return reply;
}

// Returns the connection's cookie.
static uint32_t connect_by_relay(UdpRig *rig, int socket)
{
    uint8_t bytes[CONNECT_SIZE];
    size_t size = oob_write((OutOfBandPacket){OOB_REQUEST, PROTOCOL_VERSION, .token = 7}, bytes);
    Datagram reply = ask_by_relay(rig, socket, bytes, size);
    OutOfBandPacket cookie = {0};
    assert_true(oob_read(reply.bytes, reply.size, &cookie));
    connect_write(1, cookie.value, bytes);
    reply = ask_by_relay(rig, socket, bytes, CONNECT_SIZE);

    int relay = rig_socket(LOOPBACK_IPV4);
    rig_acknowledge(&(UdpRig){.address = address_loopback(udp_port(relay))}, socket, &reply);
    assert_true(udp_receive(relay, &reply));
    ask_by_relay(rig, socket, reply.bytes, reply.size);
    close(relay);
    return cookie.value;
}

TEST(an_address_that_a_relay_claimed_is_still_only_a_claim_after_a_move)
{
    Transport *listener = enet_transport_listen(
        &(ListenOptions){.address = address_loopback(0), .peers_max = 2}, &(Error){0});
    enet_transport_share(listener, &(SocketSharer){.is_relay = believe_any_relay});
    UdpRig rig = {.server.transport = listener,
                  .address = address_loopback(enet_transport_port(listener)),
                  .now = 100000 * SECOND};
    int before = rig_socket(LOOPBACK_IPV4);
    int after = rig_socket(LOOPBACK_IPV4 + 1);
    uint32_t first = connect_by_relay(&rig, before);

    assert_true(is_moved(&rig, after, first, rig_fetch_cookie(&rig, after), 0));
    PeerInfo peer = transport_peer_info(listener, 0);
    assert_string_equal(address_host_text(peer.address).text, "192.0.2.1");
    assert_true(peer.is_indirect);
    close(before);
    close(after);
    rig_free(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_needs_the_connections_cookie_and_one_for_the_new_address),
        cmocka_unit_test(an_address_that_a_relay_claimed_is_still_only_a_claim_after_a_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
