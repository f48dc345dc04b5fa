// A connection that moves to a new address, and those who may not move it.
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_needs_the_connections_cookie_and_one_for_the_new_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
