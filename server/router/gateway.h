// The two ways to ask a router for a port. Every call blocks.
#pragma once

#include "common/platform/network.h"

enum { LEASE_SECONDS = 1200 };

typedef struct {
    uint16_t port;   // Ours.
    Address outside; // Its port is the one to ask for, and becomes the one granted.
    bool has_tcp;    // Otherwise that port may be another program's.
    int seconds;     // For which it was granted.
} Lease;

typedef struct GatewayProtocol GatewayProtocol;

struct GatewayProtocol {
    // NULL if no router answers in this way.
    void *(*find)(const GatewayProtocol *protocol);
    // Makes or renews the lease.
    bool (*map)(void *router, Lease *lease);
    void (*unmap)(void *router, const Lease *lease);
    void (*free)(void *router);
};

extern const GatewayProtocol NAT_PMP, UPNP;
