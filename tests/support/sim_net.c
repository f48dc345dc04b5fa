#include "tests/support/sim_net.h"

#include <assert.h>
#include <stdlib.h>

#include "tests/support/sim_wire.h"

enum { FIRST_PORT = 1024 };

// --- The transport

static void sim_receive(Transport *transport, Micros now)
{
    SimTransport *sim = (SimTransport *)transport;
    sim->net->now = now;
    if (sim == sim->net->listener) {
        wires_receive_as_server(sim);
    } else if (sim->ends[0]) {
        wire_receive_as_client(sim->net, sim->ends[0]);
    }
}

static bool sim_next(Transport *transport, TransportEvent *event)
{
    return inbox_next(&((SimTransport *)transport)->inbox, event);
}

static void sim_send(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                     size_t size)
{
    assert(size > 0 && size < DATAGRAM_MAX);
    SimTransport *sim = (SimTransport *)transport;
    SimNet *net = sim->net;
    End *end = sim->ends[peer];
    if (!end || !end->is_open || !inbox_is_current(&sim->inbox, peer)) {
        return;
    }
    Parcel *parcel = parcel_new(PARCEL_MESSAGE, channel, bytes, size);
    if (net->tap) {
        net->tap(net->tap_context, sim != net->listener, channel, parcel->bytes, size);
    }
    wire_post(net, end, parcel, 0);
}

// Messages set off as they are sent, and each `receive` begins a new datagram.
static void sim_flush(Transport *transport)
{
    (void)transport;
}

static bool sim_admit(Transport *transport, int peer)
{
    (void)transport;
    (void)peer;
    return true;
}

static void sim_close(Transport *transport, int peer, CloseReason reason)
{
    SimTransport *sim = (SimTransport *)transport;
    if (sim != sim->net->listener) {
        inbox_skip_all(&sim->inbox);
    }
    if (sim->ends[peer] && inbox_is_current(&sim->inbox, peer)) {
        wire_hang_up(sim->net, sim->ends[peer], reason, CLOSE_PATIENCE);
    }
    inbox_forget(&sim->inbox, peer);
}

static PeerInfo sim_peer_info(const Transport *transport, int peer)
{
    const SimTransport *sim = (const SimTransport *)transport;
    PeerInfo info = sim->infos[peer];
    if (sim->ends[peer]) {
        const LinkConditions *conditions = sim->ends[peer]->wire->conditions;
        info.round_trip_ms = conditions->round_trip_ms + conditions->jitter_ms;
    }
    return info;
}

static TransportStats sim_stats(const Transport *transport)
{
    return ((const SimTransport *)transport)->stats;
}

// There is no socket to sleep on, so a call that is on its way counts as a connection opening.
static bool sim_is_idle(const Transport *transport)
{
    const SimTransport *sim = (const SimTransport *)transport;
    if (sim != sim->net->listener) {
        return !sim->ends[0] && inbox_is_empty(&sim->inbox);
    }
    for (const Wire *wire = sim->net->wires; wire; wire = wire->next) {
        if (wire->server.transport || (!wire->server.is_over && !wire->client.is_over)) {
            return false;
        }
    }
    return inbox_is_empty(&sim->inbox);
}

static void sim_free(Transport *transport)
{
    SimTransport *sim = (SimTransport *)transport;
    for (int peer = 0; peer < transport->peer_limit; peer++) {
        if (sim->ends[peer]) {
            wire_hang_up(sim->net, sim->ends[peer], CLOSE_TIMEOUT, 0);
        }
    }
    if (sim == sim->net->listener) {
        sim->net->listener = NULL;
    }
    inbox_free(&sim->inbox);
    free(sim->ends);
    free(sim->infos);
    free(sim);
}

static const TransportOps SIM_OPS = {
    .receive = sim_receive,
    .next = sim_next,
    .send = sim_send,
    .flush = sim_flush,
    .admit = sim_admit,
    .close = sim_close,
    .peer_info = sim_peer_info,
    .stats = sim_stats,
    .is_idle = sim_is_idle,
    .free = sim_free,
};

static SimTransport *sim_transport_new(SimNet *net, int peer_limit)
{
    SimTransport *sim = NEW(SimTransport);
    *sim = (SimTransport){
        .transport = {&SIM_OPS, peer_limit},
        .net = net,
        .ends = NEW_ARRAY(End *, peer_limit),
        .infos = NEW_ARRAY(PeerInfo, peer_limit),
        .inbox = inbox_new(peer_limit),
    };
    return sim;
}

// --- The network

SimNet *sim_net_new(uint64_t seed)
{
    SimNet *net = NEW(SimNet);
    net->rng = (Rng){seed};
    return net;
}

void sim_net_free(SimNet *net)
{
    while (net->wires) {
        wire_free(&net->wires);
    }
    free(net);
}

void sim_net_tap(SimNet *net, NetTap *tap, void *context)
{
    net->tap = tap;
    net->tap_context = context;
}

Transport *sim_net_listen(SimNet *net, int peers_max)
{
    assert(!net->listener);
    net->listener = sim_transport_new(net, peers_max);
    return &net->listener->transport;
}

Transport *sim_net_connect(SimNet *net, uint32_t host, const LinkConditions *conditions)
{
    SimTransport *sim = sim_transport_new(net, 1);
    Wire *wire = NEW(Wire);
    int port = FIRST_PORT + net->connect_count++ % (UINT16_MAX - FIRST_PORT);
    *wire = (Wire){
        .client = {.wire = wire, .other = &wire->server, .transport = sim},
        .server = {.wire = wire, .other = &wire->client},
        .address = address_ipv4(host, (uint16_t)port),
        .conditions = conditions,
    };
    sim->ends[0] = &wire->client;
    Wire **last = &net->wires;
    while (*last) {
        last = &(*last)->next;
    }
    *last = wire;
    return &sim->transport;
}
