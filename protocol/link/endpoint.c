#include "protocol/link/endpoint.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#include "protocol/link/address.h"
#include "protocol/link/enet_link.h"

static bool explain_failure(const Address *address, Error *error)
{
    if (!address) {
        return error_set(error, "cannot open a UDP socket: %s", strerror(errno));
    }
    if (errno == EADDRINUSE) {
        return error_set(error, "UDP port %u is already in use; is another server running?",
                         address->port);
    }
    const char *cause =
        errno == EADDRNOTAVAIL ? "this machine does not have that address" : strerror(errno);
    return error_set(error, "cannot listen on %s: %s", address_text(*address).text, cause);
}

bool endpoint_open(Endpoint *endpoint, const EndpointKind *kind, const Address *address,
                   int slot_count, Error *error)
{
    ENetAddress bound = address_to_enet(address ? *address : (Address){0});
    ENetHost *host = enet_initialize() == 0
                         ? enet_host_create(&bound, (size_t)slot_count, CHANNEL_COUNT, 0, 0)
                         : NULL;
    if (!host) {
        return explain_failure(address, error);
    }
    fcntl(host->socket, F_SETFD, FD_CLOEXEC);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_BROADCAST, 0);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, kind->buffer_size);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, kind->buffer_size);
    host->mtu = DATAGRAM_MAX;
    host->maximumPacketSize = PACKET_MAX;
    // More than the sieve lets wait, because once this is full the missing message is refused too.
    host->maximumWaitingData = (size_t)kind->reorder_max * CHANNEL_COUNT * PACKET_MAX;
    host->intercept = endpoint_intercept;
    host->peers[0].data = endpoint; // The intercept has no pointer of its own.
    host->peerCount = 0;

    *endpoint = (Endpoint){
        .link = {kind->ops, slot_count},
        .kind = kind,
        .host = host,
        .slots = NEW_ARRAY(Slot, slot_count),
        .inbox = inbox_new(slot_count),
        .outbox = NEW_ARRAY(Datagram, kind->outbox_max),
    };
    return true;
}

void endpoint_shut(Endpoint *endpoint)
{
    ENetHost *host = endpoint->host;
    endpoint_flush(&endpoint->link);
    endpoint_take_events(endpoint);
    // From the top, so that the flush inside each disconnect has ever fewer slots to walk.
    for (; host->peerCount > 0; host->peerCount--) {
        const Slot *slot = &endpoint->slots[host->peerCount - 1];
        enet_peer_disconnect_now(&host->peers[host->peerCount - 1],
                                 slot->is_closing ? slot->reason : CLOSE_TIMEOUT);
    }
    enet_host_destroy(host);
    inbox_free(&endpoint->inbox);
    free(endpoint->outbox);
    free(endpoint->slots);
}

// ENet's timers follow the wall clock, which can jump. Its setting is the whole program's, so a
// client and the server inside it each put back their own time before they use it.
enet_uint32 endpoint_set_clock(const Endpoint *endpoint)
{
    enet_uint32 now_ms = (enet_uint32)(endpoint->now / MILLISECOND);
    enet_time_set(now_ms);
    return now_ms;
}

// ENet's own counters would wrap.
void endpoint_take_counts(Endpoint *endpoint)
{
    ENetHost *host = endpoint->host;
    endpoint->stats.bytes_in += host->totalReceivedData;
    endpoint->stats.bytes_out += host->totalSentData;
    endpoint->stats.datagrams_in += host->totalReceivedPackets;
    endpoint->stats.datagrams_out += host->totalSentPackets;
    host->totalReceivedData = host->totalSentData = 0;
    host->totalReceivedPackets = host->totalSentPackets = 0;
}

PeerInfo endpoint_peer_info(const Link *link, int peer)
{
    const ENetPeer *known = &((const Endpoint *)link)->host->peers[peer];
    return (PeerInfo){.address = address_from_enet(known->address),
                      .round_trip_ms = (int)known->roundTripTime};
}

LinkStats endpoint_stats(const Link *link)
{
    return ((const Endpoint *)link)->stats;
}

bool endpoint_is_idle(const Link *link)
{
    const Endpoint *endpoint = (const Endpoint *)link;
    return endpoint->host->peerCount == 0 && inbox_is_empty(&endpoint->inbox);
}

uint16_t enet_link_port(const Link *link)
{
    return ((const Endpoint *)link)->host->address.port;
}

int enet_link_socket(const Link *link)
{
    return ((const Endpoint *)link)->host->socket;
}
