#include "tests/support/sim_wire.h"

#include <stdlib.h>

#include "protocol/transport/address.h"

#define PING_INTERVAL (500 * MILLISECOND)
#define COOKIE_INTERVAL (250 * MILLISECOND)

static Shaper conditions_from(SimNet *net, const End *sender)
{
    return (Shaper){
        .conditions = sender->wire->conditions,
        .rng = &net->rng,
        .now = net->now,
        .is_from_server = sender == &sender->wire->server,
        .sender = sender->transport ? &sender->transport->stats : &net->uncounted,
        .receiver = sender->other->transport ? &sender->other->transport->stats : &net->uncounted,
    };
}

void wire_post(SimNet *net, End *end, Parcel *parcel, Micros wait)
{
    Shaper shaper = conditions_from(net, end);
    pipe_put(&end->out, &shaper, parcel, wait);
}

// What the end has sent is still resent for `linger`.
static void finish(SimNet *net, End *end, Micros linger)
{
    if (end->transport) {
        end->transport->ends[end->peer] = NULL;
    }
    if (end == &end->wire->client) {
        end->wire->last_conditions = *end->wire->conditions;
        end->wire->conditions = &end->wire->last_conditions;
    }
    end->transport = NULL;
    end->is_open = false;
    end->is_over = true;
    end->out.resends_until = net->now + linger + 1;
}

void wire_hang_up(SimNet *net, End *end, CloseReason reason, Micros linger)
{
    Parcel *parcel = parcel_new(PARCEL_CLOSE, CHANNEL_CONTROL, NULL, 0);
    parcel->reason = reason;
    wire_post(net, end, parcel, 0);
    finish(net, end, linger);
}

static void lose(SimNet *net, End *end, CloseReason reason)
{
    inbox_put(&end->transport->inbox,
              (TransportEvent){.type = TRANSPORT_CLOSED, .peer = end->peer, .reason = reason});
    finish(net, end, 0);
}

static void announce(End *end)
{
    end->is_open = true;
    bool is_server = end == &end->wire->server;
    bool is_relayed = end->wire->conditions->route == ROUTE_RELAYED;
    end->transport->infos[end->peer] =
        (PeerInfo){.address = is_server ? end->wire->address : address_loopback(DEFAULT_PORT),
                   .is_relayed = is_relayed,
                   .is_indirect = is_server && is_relayed};
    inbox_put(&end->transport->inbox,
              (TransportEvent){.type = TRANSPORT_CONNECTED, .peer = end->peer});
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
        inbox_put(&end->transport->inbox, (TransportEvent){.type = TRANSPORT_MESSAGE,
                                                           .peer = end->peer,
                                                           .channel = parcel->channel,
                                                           .bytes = parcel->bytes,
                                                           .size = parcel->size});
    }
}

static void serve(SimNet *net, End *end)
{
    Shaper incoming = conditions_from(net, end->other);
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        Parcel *parcel;
        while (end->transport && (end->is_open || channel == CHANNEL_CONTROL) &&
               (parcel = pipe_take(&end->other->out, &incoming, channel))) {
            deliver(net, end, parcel);
            free(parcel);
        }
    }
    if (end->transport && net->now >= end->deadline) {
        lose(net, end, end->is_open ? CLOSE_TIMEOUT : CLOSE_SILENT);
    }
    end->out.datagram_size = 0;
    if (end->is_open && net->now >= end->ping_at) {
        end->ping_at = net->now + PING_INTERVAL;
        wire_post(net, end, parcel_new(PARCEL_PING, CHANNEL_STATE, NULL, 0), 0);
    }
}

static void answer_call(SimTransport *listener, End *end)
{
    SimNet *net = listener->net;
    Shaper incoming = conditions_from(net, end->other);
    Parcel *call = pipe_take(&end->other->out, &incoming, CHANNEL_CONTROL);
    // A client that never got its cookie may still hang up.
    bool is_call = call && call->kind == PARCEL_OPEN;
    free(call);
    if (!is_call) {
        return;
    }
    while (end->peer < listener->transport.peer_limit && listener->ends[end->peer]) {
        end->peer++;
    }
    if (end->peer == listener->transport.peer_limit) {
        listener->stats.refusals[CLOSE_FULL]++;
        wire_hang_up(net, end, CLOSE_FULL, CLOSE_PATIENCE);
        return;
    }
    end->transport = listener;
    end->deadline = net->now + SILENCE_PATIENCE;
    listener->ends[end->peer] = end;
    announce(end);
    wire_post(net, end, parcel_new(PARCEL_OPEN, CHANNEL_CONTROL, NULL, 0), 0);
}

void wire_free(Wire **at)
{
    Wire *wire = *at;
    *at = wire->next;
    pipe_clear(&wire->client.out);
    pipe_clear(&wire->server.out);
    free(wire);
}

void wires_receive_as_server(SimTransport *listener)
{
    for (Wire **at = &listener->net->wires; *at;) {
        End *end = &(*at)->server;
        if (!end->transport && end->other->is_over) {
            wire_free(at);
            continue;
        }
        if (!end->transport && !end->is_over) {
            answer_call(listener, end);
        }
        if (end->transport) {
            serve(listener->net, end);
        }
        at = &(*at)->next;
    }
}

// As on the real transport, a cookie is asked for until a request and its answer both get through.
static void ask_for_cookie(SimNet *net, End *end)
{
    const LinkConditions *conditions = end->wire->conditions;
    end->ask_at = net->now + COOKIE_INTERVAL;
    bool is_heard = conditions_copies(conditions, &net->rng) > 0;
    if (is_heard && conditions_copies(conditions, &net->rng) > 0) {
        Micros trip = conditions->round_trip_ms * MILLISECOND;
        end->ask_at = INT64_MAX;
        end->deadline = net->now + trip + CONNECT_PATIENCE;
        wire_post(net, end, parcel_new(PARCEL_OPEN, CHANNEL_CONTROL, NULL, 0), trip);
    }
}

void wire_receive_as_client(SimNet *net, End *end)
{
    if (end->deadline == 0) {
        end->deadline = net->now + CONNECT_PATIENCE;
    }
    if (net->now >= end->ask_at) {
        ask_for_cookie(net, end);
    }
    serve(net, end);
}
