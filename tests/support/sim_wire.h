// The inside of the simulated network: its connections, and how they open, stay alive and end.
#pragma once

#include "protocol/transport/inbox.h"
#include "tests/support/sim_net.h"
#include "tests/support/sim_pipe.h"

typedef struct SimTransport SimTransport;
typedef struct Wire Wire;

// One side of a connection.
typedef struct End {
    Wire *wire;
    struct End *other;
    // NULL before the server has heard of the connection, and once this side is over.
    SimTransport *transport;
    int peer;
    bool is_open, is_over;
    Micros deadline; // 0 until a client is first told the time.
    Micros ask_at, ping_at;
    Pipe out;
} End;

struct Wire {
    Wire *next;
    End client, server;
    Address address;
    const LinkConditions *conditions;
    LinkConditions last_conditions; // The client's own may not outlive its transport.
};

struct SimTransport {
    Transport transport;
    SimNet *net;
    End **ends; // By peer.
    PeerInfo *infos;
    Inbox inbox;
    TransportStats stats;
};

struct SimNet {
    Rng rng;
    Micros now;
    Wire *wires;
    SimTransport *listener;
    int connect_count;
    NetTap *tap;
    void *tap_context;
    TransportStats uncounted; // For the traffic of ends without a transport.
};

// Takes the parcel, which sets off after `wait`.
void wire_post(SimNet *net, End *end, Parcel *parcel, Micros wait);
// Tells the other end why, resending for `linger`, and parts this end from its transport.
void wire_hang_up(SimNet *net, End *end, CloseReason reason, Micros linger);
// Takes the wire out of its list.
void wire_free(Wire **at);

void wires_receive_as_server(SimTransport *listener);
void wire_receive_as_client(SimNet *net, End *end);
