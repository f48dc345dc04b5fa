// A meeting point: it introduces guests to the hosts that have registered, lists those that ask,
// and relays where no direct route works. It has no socket and no clock.
#pragma once

#include "protocol/meet/message.h"

typedef struct MeetingPoint MeetingPoint;

typedef struct {
    int hosts_max, relayed_max, relay_kib;
} MeetingLimits;

typedef struct {
    MeetingLimits limits;
    Outlet outlet;
    Outlet probes; // From another port, for which no host's router has been opened.
    void (*entropy)(void *bytes, size_t size);
} MeetingSetup;

typedef enum {
    MEET_REFUSAL_HOSTS, // Of all, or of one origin.
    MEET_REFUSAL_RELAYED,
    MEET_REFUSAL_RATE,
    MEET_REFUSAL_SIGNATURE,
    MEET_REFUSAL_HOST_GONE,
    MEET_REFUSAL_COUNT,
} MeetRefusal;

typedef struct {
    int hosts, listed, relayed;
    uint64_t introductions, relayed_bytes, dropped_bytes;
    uint64_t refusals[MEET_REFUSAL_COUNT];
} MeetingStats;

MeetingPoint *meeting_point_new(const MeetingSetup *setup);
// NULL is allowed.
void meeting_point_free(MeetingPoint *point);

// The route of a guest that the meeting point's own process plays for a browser. It can only be
// relayed. No datagram arrives at this local address, which is a reserved multicast one.
static inline UdpRoute bridged_route(Address browser)
{
    return (UdpRoute){browser, .local_ip = {0xFF, 0xFF}};
}

static inline bool is_bridged(const UdpRoute *route)
{
    return route->local_ip[0] == 0xFF && route->local_ip[1] == 0xFF;
}

// Returns whether the datagram was for a meeting point.
bool meeting_point_take(MeetingPoint *point, Datagram *datagram, Micros now);
// Call after each batch of datagrams, and about once a second without any.
void meeting_point_update(MeetingPoint *point, Micros now);
MeetingStats meeting_point_stats(const MeetingPoint *point);
