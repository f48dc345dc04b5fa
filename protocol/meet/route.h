// The way to a peer, which is direct or through a relay, and the datagrams that a relay carries.
#pragma once

#include "common/platform/udp.h"
#include "protocol/transport/address.h"

enum {
    RELAY_OVERHEAD = 16,
    RELAYED_MAX = DATAGRAM_MAX - RELAY_OVERHEAD, // Any peer may move to a relay, so this binds all.
    RELAY_CHANNEL_MAX = 8191,
};

typedef struct {
    UdpRoute udp;
    uint16_t channel; // The relay's number for the guest; 0 on a direct route.
    uint32_t key;     // Known only to the relay and to this end.
    Origin origin;    // At a host: where the relay says that the guest is.
} PeerRoute;

// A relay that has restarted gives out the same channels with new keys.
static inline bool peer_route_equal(const PeerRoute *a, const PeerRoute *b)
{
    return address_equal(a->udp.remote, b->udp.remote) && a->channel == b->channel &&
           a->key == b->key && a->origin == b->origin;
}

// What limits and bans apply to. A relay's word can never make it loopback or private.
Address peer_route_sender(const PeerRoute *route);

// What came by a route, with any relay's wrapping taken off.
typedef struct {
    PeerRoute route;
    uint8_t *bytes;
    size_t size;
} Arrival;

// Where code that has no socket puts its datagrams.
typedef struct {
    void (*send)(void *context, const PeerRoute *to, const uint8_t *bytes, size_t size);
    void *context;
} Outlet;

// A bundle holds the datagrams of one or more guests, so a full room costs a relay few datagrams.
// Its first byte is one that ENet never sends.
typedef enum { BUNDLE_PLAIN = 0xFE, BUNDLE_TO_HOST = 0xFD } BundleKind;

// Adds to a bundle, or begins one if its size is 0. Returns where to write `size` bytes, or NULL if
// there is no room or the bundle is going elsewhere.
uint8_t *bundle_add(Datagram *bundle, BundleKind kind, const PeerRoute *to, size_t size);

typedef struct {
    Datagram *bundle; // NULL if there is none to read.
    size_t at;
    uint32_t key;
} BundleReader;

// Returns false if the datagram is no bundle of that kind.
bool bundle_open(Datagram *datagram, BundleKind kind, BundleReader *reader);
// Stops at the end, or at the first entry that is malformed.
bool bundle_next(BundleReader *reader, Arrival *arrival);
