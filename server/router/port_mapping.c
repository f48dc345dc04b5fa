#include "server/router/port_mapping.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/platform/thread.h"
#include "common/platform/wakeup.h"
#include "protocol/transport/address.h"

enum { RETRY_MS = 300 * 1000, RENEW_SECONDS_LEAST = 5, UNMAP_WAIT_MS = 3000 };

// The thread may be stuck in a library when its owner stops it, so whichever ends last frees this.
struct PortMapping {
    MappingRequest request;
    Semaphore *changed, *stopped;
    Mutex *mutex;
    MappingStatus status;
    atomic_int users;
    atomic_int changes; // Of what is wanted.
    atomic_bool is_wanted, is_stopping;
    atomic_bool has_router; // Otherwise there is nothing to remove.
    int changes_seen;       // The thread's own.
};

static void release(PortMapping *mapping)
{
    if (--mapping->users == 0) {
        semaphore_free(mapping->changed);
        semaphore_free(mapping->stopped);
        mutex_free(mapping->mutex);
        free(mapping);
    }
}

// News of what is no longer wanted is dropped.
static void report(PortMapping *mapping, MappingState state, Address outside)
{
    mutex_lock(mapping->mutex);
    if (mapping->changes == mapping->changes_seen) {
        mapping->status = (MappingStatus){state, outside};
    }
    mutex_unlock(mapping->mutex);
}

// Whether the owner has asked for something else since this attempt began.
static bool is_overtaken_within(const PortMapping *mapping, int ms)
{
    while (mapping->changes == mapping->changes_seen && semaphore_take(mapping->changed, ms)) {
    }
    return mapping->changes != mapping->changes_seen;
}

// Renews the lease half-way through, until it is unwanted or refused. Returns whether it had one.
static bool hold_lease(PortMapping *mapping, const GatewayProtocol *protocol, void *router)
{
    uint16_t port = mapping->request.port;
    Lease lease = {.port = port, .outside.port = port, .has_tcp = mapping->request.has_tcp};
    bool has_held = false;
    while (!is_overtaken_within(
               mapping, has_held * max_int(lease.seconds / 2, RENEW_SECONDS_LEAST) * 1000) &&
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
    const GatewayProtocol *const *protocols = mapping->request.protocols;
    MappingState state = MAPPING_NO_ROUTER;
    for (int i = 0; i < COUNT_OF(mapping->request.protocols) && state != MAPPING_ASKING; i++) {
        void *router = is_overtaken_within(mapping, 0) ? NULL : protocols[i]->find(protocols[i]);
        mapping->has_router = router;
        if (router) {
            state = hold_lease(mapping, protocols[i], router) ? MAPPING_ASKING : MAPPING_REFUSED;
            protocols[i]->free(router);
        }
    }
    return state;
}

// A router that refuses a renewal may have restarted, so it is looked for again at once.
static void run(void *context)
{
    PortMapping *mapping = context;
    for (;;) {
        mapping->changes_seen = mapping->changes;
        if (mapping->is_stopping) {
            break;
        }
        MappingState state = mapping->is_wanted ? try_each_protocol(mapping) : MAPPING_OFF;
        report(mapping, state, (Address){0});
        if (state != MAPPING_ASKING) {
            is_overtaken_within(mapping, state == MAPPING_OFF ? WAIT_FOR_EVER : RETRY_MS);
        }
    }
    semaphore_post(mapping->stopped);
    release(mapping);
}

PortMapping *port_mapping_start(const MappingRequest *request)
{
    PortMapping *mapping = NEW(PortMapping);
    mapping->request = *request;
    mapping->changed = semaphore_new();
    mapping->stopped = semaphore_new();
    mapping->mutex = mutex_new();
    mapping->status.state = MAPPING_ASKING;
    mapping->is_wanted = true;
    mapping->users = 2;
    thread_detach(thread_start("gloam-router", run, mapping));
    return mapping;
}

static void change(PortMapping *mapping, bool is_wanted)
{
    mutex_lock(mapping->mutex);
    mapping->is_wanted = is_wanted;
    mapping->status = (MappingStatus){.state = is_wanted ? MAPPING_ASKING : MAPPING_OFF};
    mapping->changes++;
    mutex_unlock(mapping->mutex);
    semaphore_post(mapping->changed);
}

void port_mapping_want(PortMapping *mapping, bool is_wanted)
{
    if (is_wanted != mapping->is_wanted) {
        change(mapping, is_wanted);
    }
}

void port_mapping_stop(PortMapping *mapping)
{
    if (mapping) {
        mapping->is_stopping = true;
        change(mapping, false);
        semaphore_take(mapping->stopped, mapping->has_router ? UNMAP_WAIT_MS : 0);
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
