// Asks the home router to forward a port, and keeps it so. A thread of its own
// does the asking, which can take seconds.
#pragma once

#include "server/router/gateway.h"

typedef struct PortMapping PortMapping;

typedef enum {
    MAPPING_OFF,
    MAPPING_ASKING,
    MAPPING_MADE,
    MAPPING_BEHIND_ANOTHER_NAT, // Made, but the router's own address is not on the internet.
    MAPPING_REFUSED,
    MAPPING_NO_ROUTER,
} MappingState;

typedef struct {
    MappingState state;
    Address outside; // Once made. Only someone outside can confirm that it works.
} MappingStatus;

typedef struct {
    uint16_t port;
    bool has_tcp;                        // The caller is the one that listens there too.
    const GatewayProtocol *protocols[2]; // Tried in turn.
} MappingRequest;

PortMapping *port_mapping_start(const MappingRequest *request);
// Has the mapping removed, or made again, without waiting for either.
void port_mapping_want(PortMapping *mapping, bool is_wanted);
// Removes the mapping, waiting 3 s at most; the lease ends one that is left. NULL is allowed.
void port_mapping_stop(PortMapping *mapping);

// Never waits for the router.
MappingStatus port_mapping_status(PortMapping *mapping);
