// What a browser sends to a meeting point's bridge, in pieces, each after a byte that gives its
// size. Behind the bridge is a real host, on loopback, which echoes what reaches it.
#include <assert.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/platform/entropy.h"
#include "protocol/enet/enet_transport.h"
#include "server/meet/bridge.h"
#include "server/meet/registration.h"
#include "tests/fuzz/fuzz.h"

// What the parties are told of each other. Nothing is sent there.
enum { POINT_IPV4 = 0x0B000001, HOST_IPV4, BROWSER_IPV4 };
enum { STEPS_TO_CONNECT = 8, PIECES_MAX = 64 };

typedef struct {
    MeetingPoint *point;
    Bridge *bridge;
    Transport *host;
    int relay_socket;
    HostClaims claims;
    Registration registration;
    Datagram answer; // The point's last to the registration.
    Micros now;
    int messages_heard;
} Rig;

static void give_to_point(Rig *rig, Datagram *datagram)
{
    datagram->route = (UdpRoute){.remote = address_ipv4(HOST_IPV4, 1)};
    meeting_point_take(rig->point, datagram, rig->now);
}

static void send_from_registration(void *rig, const PeerRoute *to, const uint8_t *bytes,
                                   size_t size)
{
    Datagram datagram = {.size = size};
    memcpy(datagram.bytes, bytes, size);
    if (address_equal(to->udp.remote, address_ipv4(POINT_IPV4, 1))) {
        give_to_point(rig, &datagram);
    }
}

static void send_from_point(void *context, const PeerRoute *to, const uint8_t *bytes, size_t size)
{
    Rig *rig = context;
    if (is_bridged(&to->udp)) {
        bridge_deliver(rig->bridge, to, bytes, size);
    } else if (bytes[0] == BUNDLE_TO_HOST) {
        udp_send(rig->relay_socket, address_loopback(enet_transport_port(rig->host)), bytes, size);
    } else {
        rig->answer = (Datagram){{.remote = address_ipv4(POINT_IPV4, 1)}, .size = size};
        memcpy(rig->answer.bytes, bytes, size);
    }
}

static bool is_relay(void *context, Address from, uint32_t key)
{
    (void)from;
    return key == ((const Rig *)context)->registration.token;
}

static void echo(Rig *rig)
{
    transport_receive(rig->host, rig->now);
    for (TransportEvent event; transport_next(rig->host, &event);) {
        if (event.type == TRANSPORT_CONNECTED) {
            assert(transport_peer_info(rig->host, event.peer).is_relayed);
            transport_admit(rig->host, event.peer);
        } else if (event.type == TRANSPORT_MESSAGE) {
            rig->messages_heard++;
            transport_send(rig->host, event.peer, event.channel, event.bytes, event.size);
        }
    }
    transport_flush(rig->host);
}

static void run(Rig *rig, int steps)
{
    for (; steps > 0; steps--) {
        rig->now += 100 * MILLISECOND;
        registration_update(&rig->registration, rig->now);
        Datagram datagram = rig->answer;
        rig->answer.size = 0;
        registration_take(&rig->registration, &datagram, rig->now);
        bridge_update(rig->bridge, rig->point, rig->now);
        meeting_point_update(rig->point, rig->now);
        echo(rig);
        for (ssize_t size;
             (size = recv(rig->relay_socket, datagram.bytes, DATAGRAM_MAX, MSG_DONTWAIT)) > 0;) {
            datagram.size = (size_t)size;
            give_to_point(rig, &datagram);
        }
    }
}

static void open_rig(Rig *rig)
{
    Error error;
    Outlet outlet = {send_from_point, rig};
    *rig = (Rig){.claims = {identity_new(), .port = 1}, .now = SECOND};
    rig->point = meeting_point_new(&(MeetingSetup){{1, 1, 1024}, outlet, outlet, entropy_fill});
    rig->bridge = bridge_new(1);
    rig->host =
        enet_transport_listen(&(ListenOptions){address_loopback(0), .peers_max = 1}, &error);
    enet_transport_share(
        rig->host, &(SocketSharer){rig, key_hash(&rig->claims.identity.key), .is_relay = is_relay});
    rig->relay_socket = udp_open(address_loopback(0), &error);
    rig->registration = (Registration){&rig->claims, {send_from_registration, rig}, .token = 7};
    Destination point = destination_at(address_ipv4(POINT_IPV4, 1));
    registration_aim(&rig->registration, &point, true);
    run(rig, STEPS_TO_CONNECT);
    assert(meeting_point_stats(rig->point).hosts == 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Rig rig;
    open_rig(&rig);
    int ends[2];
    int failed = socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends);
    assert(!failed);
    WebSocketArrival arrival = {ends[0], address_ipv4(BROWSER_IPV4, 1),
                                .version = PROTOCOL_VERSION};
    bridge_adopt(rig.bridge, &arrival, key_hash(&rig.claims.identity.key), rig.now);

    // An empty piece is a wait.
    for (size_t at = 0, pieces = 0; at < size && pieces < PIECES_MAX; pieces++) {
        size_t length = data[at] < size - at ? data[at] : size - at - 1;
        send(ends[1], data + at + 1, length, MSG_NOSIGNAL);
        run(&rig, length > 0 ? 1 : STEPS_TO_CONNECT);
        at += 1 + length;
    }
    fuzz_expect_of_seed(size == 0 || rig.messages_heard == 3, "three messages at the host");

    close(ends[1]);
    run(&rig, 2);
    bridge_free(rig.bridge);
    meeting_point_free(rig.point);
    transport_free(rig.host);
    udp_close(rig.relay_socket);
    return 0;
}
