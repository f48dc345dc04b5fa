// A meeting point, hosts and guests on a seeded network of datagrams.
#pragma once

#include "common/base/rng.h"
#include "protocol/enet/route_finder.h"
#include "server/meet/meeting_point.h"
#include "server/meet/registration.h"

#define MEET_STEP (25 * MILLISECOND)

enum { NODES_MAX = 80, FLIGHTS_MAX = 1024, POINT_IPV4 = 0x0B000001 };

typedef struct MeetRig MeetRig;

// A host, a guest, or a stranger who does only what the test tells it to.
typedef struct {
    MeetRig *rig;
    Address address;
    bool is_walled; // Its router lets in only the meeting point's main port.
    size_t bytes_in, bytes_out;
    Datagram last; // That it received.

    HostClaims claims;
    Registration registration;
    Address last_caller; // As the host would limit and ban them.

    bool is_searching;
    RouteFinder finder;
    PeerRoute found;
} Node;

typedef struct {
    Address from;
    Datagram datagram;
} Flight;

struct MeetRig {
    MeetingLimits limits;
    MeetingPoint *point;
    Node point_node, probe_node;
    Node nodes[NODES_MAX];
    int node_count, flight_count;
    Flight flights[FLIGHTS_MAX];
    Rng rng;
    int loss_percent;
    Micros now;
};

MeetRig *meet_rig_new(MeetingLimits limits, uint64_t seed);
void meet_rig_free(MeetRig *rig);
void meet_rig_restart(MeetRig *rig);
void meet_rig_run(MeetRig *rig, Micros duration);

Node *meet_rig_stranger(MeetRig *rig, uint32_t ipv4);
Node *meet_rig_host(MeetRig *rig, uint32_t ipv4);
Node *meet_rig_guest(MeetRig *rig, uint32_t ipv4, const Node *host);
// An Outlet's `send`, whose context is a node.
void node_send(void *node, const PeerRoute *to, const uint8_t *bytes, size_t size);
