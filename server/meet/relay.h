// A meeting point's relay: it carries sealed datagrams between guests and the hosts that they asked
// for, and to nobody else.
#pragma once

#include "common/base/bucket.h"
#include "server/meet/registry.h"

enum { RELAY_BUNDLES = 32 };

typedef struct {
    const HostRecord *host; // NULL in a free channel.
    PeerRoute guest;
    uint32_t guest_token;
    Micros heard_at; // From the guest.
    Bucket bytes[2]; // To the host, and to the guest.
} RelayChannel;

typedef struct {
    Outlet outlet;
    RelayChannel *channels; // A channel's number is its index plus one.
    int capacity, count, last_opened;
    int bytes_per_second;
    Bucket bytes;
    Datagram to_hosts[RELAY_BUNDLES]; // Being filled.
    uint64_t relayed_bytes, dropped_bytes;
} MeetRelay;

void meet_relay_init(MeetRelay *relay, Outlet outlet, int capacity, int bytes_per_second);
void meet_relay_free(MeetRelay *relay);

// Returns the guest's end of its channel, or NULL past a cap. A guest that asks again keeps its
// channel, even from a new address. `key` is random.
const PeerRoute *meet_relay_open(MeetRelay *relay, const HostRecord *host, UdpRoute guest,
                                 uint32_t token, uint32_t key, Micros now);
void meet_relay_close_host(MeetRelay *relay, const HostRecord *host);
void meet_relay_close_silent(MeetRelay *relay, Micros now);

// Returns false if none of the bundle was for a channel of its sender's.
bool meet_relay_forward(MeetRelay *relay, BundleReader reader, Micros now);
void meet_relay_flush(MeetRelay *relay);
