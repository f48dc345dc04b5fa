// Finds a route to a server by asking for a cookie along every one that might work: each of its
// addresses or, through a meeting point, its LAN, public and punched ones, and last the relay.
// It has no socket and no clock.
#pragma once

#include "protocol/enet/cookie.h"
#include "protocol/meet/route.h"
#include "protocol/transport/destination.h"

enum { CANDIDATES_MAX = 16 };

typedef struct {
    PeerRoute route;
    Micros due;
    uint32_t cookie; // A meeting point's.
    Micros asked_at;
} Candidate;

typedef struct {
    Destination destination;
    Outlet outlet;
    uint32_t token;
    bool is_relay_only; // It need not wait for a better route.
    bool is_started;
    Candidate meeting_points[DESTINATION_ADDRESSES_MAX], routes[CANDIDATES_MAX];
    int meeting_point_count, route_count;
    Micros relay_at;     // When to ask for the relay; 0 until the host has been introduced.
    CloseReason failure; // What to say if nothing is found.
} RouteFinder;

// `token` is random.
RouteFinder route_finder_new(const Destination *destination, Outlet outlet, uint32_t token);
// Forgets what it has learnt. The next update begins a new search.
void route_finder_reset(RouteFinder *finder);
// Sends what is due.
void route_finder_update(RouteFinder *finder, Micros now);
// Returns true for the server's cookie or refusal, which then came by a route that works.
bool route_finder_take(RouteFinder *finder, const Arrival *arrival, Micros now,
                       OutOfBandPacket *answer);
bool route_finder_is_relay(const RouteFinder *finder, Address from, uint32_t key);
