#include "tests/support/sim_net.h"

#include <assert.h>
#include <stdlib.h>

#include "protocol/link/address.h"
#include "protocol/link/inbox.h"
#include "tests/support/sim_pipe.h"

#define PING_INTERVAL (500 * MILLISECOND)

enum { FIRST_PORT = 1024 };

typedef struct SimLink SimLink;
typedef struct Wire Wire;

// One side of a connection.
typedef struct End {
    Wire *wire;
    struct End *other;
    SimLink
        *link; // NULL before the server has heard of the connection, and once this side is over.
    int peer;
    bool is_open, is_over;
    Micros deadline; // 0 until a client is first told the time.
    Micros ping_at;
    Pipe out;
} End;

struct Wire {
    Wire *next;
    End client, server;
    Address address;
    const NetWeather *weather;
    NetWeather last_weather; // The client's own may not outlive its link.
};

struct SimLink {
    Link link;
    SimNet *net;
    End **ends; // By peer.
    PeerInfo *infos;
    Inbox inbox;
    LinkStats stats;
};

struct SimNet {
    Rng rng;
    Micros now;
    Wire *wires;
    SimLink *listener;
    int connect_count;
    NetTap *tap;
    void *tap_context;
    LinkStats uncounted; // For the traffic of ends without a link.
};

static Conditions conditions_from(SimNet *net, const End *sender)
{
    return (Conditions){
        .weather = sender->wire->weather,
        .rng = &net->rng,
        .now = net->now,
        .sender = sender->link ? &sender->link->stats : &net->uncounted,
        .receiver = sender->other->link ? &sender->other->link->stats : &net->uncounted,
    };
}

static void post(SimNet *net, End *end, Parcel *parcel, Micros wait)
{
    Conditions conditions = conditions_from(net, end);
    pipe_put(&end->out, &conditions, parcel, wait);
}

// What the end has sent is still resent for `linger`.
static void finish(SimNet *net, End *end, Micros linger)
{
    if (end->link) {
        end->link->ends[end->peer] = NULL;
    }
    if (end == &end->wire->client) {
        end->wire->last_weather = *end->wire->weather;
        end->wire->weather = &end->wire->last_weather;
    }
    end->link = NULL;
    end->is_open = false;
    end->is_over = true;
    end->out.resends_until = net->now + linger + 1;
}

static void hang_up(SimNet *net, End *end, CloseReason reason, Micros linger)
{
    Parcel *parcel = parcel_new(PARCEL_CLOSE, CHANNEL_CONTROL, NULL, 0);
    parcel->reason = reason;
    post(net, end, parcel, 0);
    finish(net, end, linger);
}

static void lose(SimNet *net, End *end, CloseReason reason)
{
    inbox_put(&end->link->inbox,
              (LinkEvent){.type = LINK_CLOSED, .peer = end->peer, .reason = reason});
    finish(net, end, 0);
}

static void announce(End *end)
{
    end->is_open = true;
    end->link->infos[end->peer].address =
        end == &end->wire->server ? end->wire->address : (Address){LOOPBACK_HOST, DEFAULT_PORT};
    inbox_put(&end->link->inbox, (LinkEvent){.type = LINK_CONNECTED, .peer = end->peer});
}

// --- Receiving

static void deliver(SimNet *net, End *end, const Parcel *parcel)
{
    end->deadline = net->now + SILENCE_PATIENCE;
    if (parcel->kind == PARCEL_OPEN) {
        announce(end);
    } else if (parcel->kind == PARCEL_CLOSE) {
        lose(net, end, parcel->reason);
    } else if (parcel->kind == PARCEL_MESSAGE) {
        inbox_put(&end->link->inbox, (LinkEvent){.type = LINK_MESSAGE,
                                                 .peer = end->peer,
                                                 .channel = parcel->channel,
                                                 .bytes = parcel->bytes,
                                                 .size = parcel->size});
    }
}

static void serve(SimNet *net, End *end)
{
    Conditions incoming = conditions_from(net, end->other);
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        Parcel *parcel;
        while (end->link && (end->is_open || channel == CHANNEL_CONTROL) &&
               (parcel = pipe_take(&end->other->out, &incoming, channel))) {
            deliver(net, end, parcel);
            free(parcel);
        }
    }
    if (end->link && net->now >= end->deadline) {
        lose(net, end, end->is_open ? CLOSE_TIMEOUT : CLOSE_SILENT);
    }
    end->out.datagram_size = 0;
    if (end->is_open && net->now >= end->ping_at) {
        end->ping_at = net->now + PING_INTERVAL;
        post(net, end, parcel_new(PARCEL_PING, CHANNEL_STATE, NULL, 0), 0);
    }
}

static void answer_call(SimLink *listener, End *end)
{
    SimNet *net = listener->net;
    Conditions incoming = conditions_from(net, end->other);
    Parcel *call = pipe_take(&end->other->out, &incoming, CHANNEL_CONTROL);
    if (!call) {
        return;
    }
    free(call);
    while (end->peer < listener->link.peer_limit && listener->ends[end->peer]) {
        end->peer++;
    }
    if (end->peer == listener->link.peer_limit) {
        listener->stats.refusals[CLOSE_FULL]++;
        hang_up(net, end, CLOSE_FULL, CLOSE_PATIENCE);
        return;
    }
    end->link = listener;
    end->deadline = net->now + SILENCE_PATIENCE;
    listener->ends[end->peer] = end;
    announce(end);
    post(net, end, parcel_new(PARCEL_OPEN, CHANNEL_CONTROL, NULL, 0), 0);
}

static void free_wire(Wire **at)
{
    Wire *wire = *at;
    *at = wire->next;
    pipe_clear(&wire->client.out);
    pipe_clear(&wire->server.out);
    free(wire);
}

static void receive_as_server(SimLink *listener)
{
    for (Wire **at = &listener->net->wires; *at;) {
        End *end = &(*at)->server;
        if (!end->link && end->other->is_over) {
            free_wire(at);
            continue;
        }
        if (!end->link && !end->is_over) {
            answer_call(listener, end);
        }
        if (end->link) {
            serve(listener->net, end);
        }
        at = &(*at)->next;
    }
}

static void receive_as_client(SimNet *net, End *end)
{
    if (end->deadline == 0) {
        end->deadline = net->now + CONNECT_PATIENCE;
        Micros cookie_trip = end->wire->weather->round_trip_ms * MILLISECOND;
        post(net, end, parcel_new(PARCEL_OPEN, CHANNEL_CONTROL, NULL, 0), cookie_trip);
    }
    serve(net, end);
}

// --- The link

static void sim_receive(Link *link, Micros now)
{
    SimLink *sim = (SimLink *)link;
    sim->net->now = now;
    if (sim == sim->net->listener) {
        receive_as_server(sim);
    } else if (sim->ends[0]) {
        receive_as_client(sim->net, sim->ends[0]);
    }
}

static bool sim_next(Link *link, LinkEvent *event)
{
    return inbox_next(&((SimLink *)link)->inbox, event);
}

static void sim_send(Link *link, int peer, Channel channel, const uint8_t *bytes, size_t size)
{
    assert(size > 0 && size < DATAGRAM_MAX);
    SimLink *sim = (SimLink *)link;
    SimNet *net = sim->net;
    End *end = sim->ends[peer];
    if (!end || !end->is_open || !inbox_is_current(&sim->inbox, peer)) {
        return;
    }
    Parcel *parcel = parcel_new(PARCEL_MESSAGE, channel, bytes, size);
    if (net->tap) {
        net->tap(net->tap_context, sim != net->listener, channel, parcel->bytes, size);
    }
    post(net, end, parcel, 0);
}

// Messages set off as they are sent, and each `receive` begins a new datagram.
static void sim_flush(Link *link)
{
    (void)link;
}

static bool sim_admit(Link *link, int peer)
{
    (void)link;
    (void)peer;
    return true;
}

static void sim_close(Link *link, int peer, CloseReason reason)
{
    SimLink *sim = (SimLink *)link;
    if (sim != sim->net->listener) {
        inbox_skip_all(&sim->inbox);
    }
    if (sim->ends[peer] && inbox_is_current(&sim->inbox, peer)) {
        hang_up(sim->net, sim->ends[peer], reason, CLOSE_PATIENCE);
    }
    inbox_forget(&sim->inbox, peer);
}

static PeerInfo sim_peer_info(const Link *link, int peer)
{
    const SimLink *sim = (const SimLink *)link;
    PeerInfo info = sim->infos[peer];
    if (sim->ends[peer]) {
        const NetWeather *weather = sim->ends[peer]->wire->weather;
        info.round_trip_ms = weather->round_trip_ms + weather->jitter_ms;
    }
    return info;
}

static LinkStats sim_stats(const Link *link)
{
    return ((const SimLink *)link)->stats;
}

// There is no socket to sleep on, so a call that is on its way counts as a connection opening.
static bool sim_is_idle(const Link *link)
{
    const SimLink *sim = (const SimLink *)link;
    if (sim != sim->net->listener) {
        return !sim->ends[0] && inbox_is_empty(&sim->inbox);
    }
    for (const Wire *wire = sim->net->wires; wire; wire = wire->next) {
        if (wire->server.link || (!wire->server.is_over && !wire->client.is_over)) {
            return false;
        }
    }
    return inbox_is_empty(&sim->inbox);
}

static void sim_free(Link *link)
{
    SimLink *sim = (SimLink *)link;
    for (int peer = 0; peer < link->peer_limit; peer++) {
        if (sim->ends[peer]) {
            hang_up(sim->net, sim->ends[peer], CLOSE_TIMEOUT, 0);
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

static const LinkOps SIM_OPS = {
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

static SimLink *sim_link_new(SimNet *net, int peer_limit)
{
    SimLink *sim = NEW(SimLink);
    *sim = (SimLink){
        .link = {&SIM_OPS, peer_limit},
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
        free_wire(&net->wires);
    }
    free(net);
}

void sim_net_tap(SimNet *net, NetTap *tap, void *context)
{
    net->tap = tap;
    net->tap_context = context;
}

Link *sim_net_listen(SimNet *net, int peers_max)
{
    assert(!net->listener);
    net->listener = sim_link_new(net, peers_max);
    return &net->listener->link;
}

Link *sim_net_connect(SimNet *net, uint32_t host, const NetWeather *weather)
{
    SimLink *sim = sim_link_new(net, 1);
    Wire *wire = NEW(Wire);
    int port = FIRST_PORT + net->connect_count++ % (UINT16_MAX - FIRST_PORT);
    *wire = (Wire){
        .client = {.wire = wire, .other = &wire->server, .link = sim},
        .server = {.wire = wire, .other = &wire->client},
        .address = {host, (uint16_t)port},
        .weather = weather,
    };
    sim->ends[0] = &wire->client;
    Wire **last = &net->wires;
    while (*last) {
        last = &(*last)->next;
    }
    *last = wire;
    return &sim->link;
}
