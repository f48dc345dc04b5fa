#include "server/router/port_mapping.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/platform/thread.h"
#include "common/platform/wakeup.h"
#include "protocol/transport/address.h"
#include "server/router/gateway.h"

enum { RETRY_MS = 300 * 1000, RENEW_SECONDS_LEAST = 5, UNMAP_WAIT_MS = 3000 };

// The thread may be stuck in a library when its owner stops it, so whichever ends last frees this.
struct PortMapping {
    uint16_t port;
    bool has_tcp;
    Wakeup stop, stopped;
    Mutex *mutex;
    MappingStatus status;
    atomic_int users;
    atomic_bool has_router; // Otherwise there is nothing to remove.
};

static void release(PortMapping *mapping)
{
    if (--mapping->users == 0) {
        wakeup_free(mapping->stop);
        wakeup_free(mapping->stopped);
        mutex_free(mapping->mutex);
        free(mapping);
    }
}

static void report(PortMapping *mapping, MappingState state, Address outside)
{
    mutex_lock(mapping->mutex);
    mapping->status = (MappingStatus){state, outside};
    mutex_unlock(mapping->mutex);
}

static bool is_stopped_within(const PortMapping *mapping, int ms)
{
    return wakeup_wait(mapping->stop, ms);
}

// Renews the lease half-way through, until it is stopped or refused. Returns whether it had one.
static bool hold_lease(PortMapping *mapping, const GatewayProtocol *protocol, void *router)
{
    Lease lease = {
        .port = mapping->port, .outside.port = mapping->port, .has_tcp = mapping->has_tcp};
    bool has_held = false;
    while (!is_stopped_within(mapping,
                              has_held * max_int(lease.seconds / 2, RENEW_SECONDS_LEAST) * 1000) &&
           protocol->map(router, &lease)) {
        bool is_public = !address_is_any(lease.outside) && !address_is_private(lease.outside);
        report(mapping, is_public ? MAPPING_MADE : MAPPING_BEHIND_ANOTHER_NAT, lease.outside);
        has_held = true;
    }
    if (has_held) {
        protocol->unmap(router, &lease);
    }
    return has_held;
}

// Returns what to report until the next try.
static MappingState try_each_protocol(PortMapping *mapping)
{
    static const GatewayProtocol *const PROTOCOLS[] = {&NAT_PMP, &UPNP};
    MappingState state = MAPPING_NO_ROUTER;
    for (int i = 0; i < COUNT_OF(PROTOCOLS) && state != MAPPING_ASKING; i++) {
        void *router = is_stopped_within(mapping, 0) ? NULL : PROTOCOLS[i]->find();
        mapping->has_router = router;
        if (router) {
            state = hold_lease(mapping, PROTOCOLS[i], router) ? MAPPING_ASKING : MAPPING_REFUSED;
            PROTOCOLS[i]->free(router);
        }
    }
    return state;
}

// A router that refuses a renewal may have restarted, so it is looked for again at once.
static void run(void *context)
{
    PortMapping *mapping = context;
    MappingState state = MAPPING_ASKING;
    while (!is_stopped_within(mapping, state == MAPPING_ASKING ? 0 : RETRY_MS)) {
        state = try_each_protocol(mapping);
        report(mapping, state, (Address){0});
    }
    wakeup_signal(mapping->stopped);
    release(mapping);
}

PortMapping *port_mapping_start(uint16_t port, bool has_tcp)
{
    PortMapping *mapping = NEW(PortMapping);
    mapping->port = port;
    mapping->has_tcp = has_tcp;
    mapping->stop = wakeup_new();
    mapping->stopped = wakeup_new();
    mapping->mutex = mutex_new();
    mapping->status.state = MAPPING_ASKING;
    mapping->users = 2;
    thread_detach(thread_start("gloam-router", run, mapping));
    return mapping;
}

void port_mapping_stop(PortMapping *mapping)
{
    if (mapping) {
        wakeup_signal(mapping->stop);
        wakeup_wait(mapping->stopped, mapping->has_router ? UNMAP_WAIT_MS : 0);
        release(mapping);
    }
}

MappingStatus port_mapping_status(PortMapping *mapping)
{
    mutex_lock(mapping->mutex);
    MappingStatus status = mapping->status;
    mutex_unlock(mapping->mutex);
    return status;
}
