// UPnP's Internet Gateway Device, through libminiupnpc.
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "server/router/gateway.h"

enum {
    SEARCH_MS = 2000,
    SEARCH_HOPS = 2,
    PORTS_TRIED = 8,
    ADDRESS_SIZE = 64,
    PORT_IS_TAKEN = 718,
    ONLY_PERMANENT_LEASES = 725,
};

typedef struct {
    struct UPNPUrls urls;
    struct IGDdatas data;
    char own_address[ADDRESS_SIZE];
} Gateway;

static void free_gateway(void *router)
{
    FreeUPNPUrls(&((Gateway *)router)->urls);
    free(router);
}

static void *find(const GatewayProtocol *protocol)
{
    (void)protocol;
    static const char *const TYPES[] = {"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                        "urn:schemas-upnp-org:device:InternetGatewayDevice:2",
                                        NULL};
    struct UPNPDev *devices = upnpDiscoverDevices(TYPES, SEARCH_MS, NULL, "", UPNP_LOCAL_PORT_ANY,
                                                  false, SEARCH_HOPS, &(int){0}, true);
    for (const struct UPNPDev *device = devices; device; device = device->pNext) {
        Gateway *gateway = NEW(Gateway);
        if (UPNP_GetIGDFromUrl(device->descURL, &gateway->urls, &gateway->data,
                               gateway->own_address, ADDRESS_SIZE) &&
            gateway->data.first.servicetype[0]) {
            freeUPNPDevlist(devices);
            return gateway;
        }
        free_gateway(gateway);
    }
    freeUPNPDevlist(devices);
    return NULL;
}

static int add(const Gateway *gateway, const char *protocol, const Lease *lease, int seconds)
{
    return UPNP_AddPortMapping(gateway->urls.controlURL, gateway->data.first.servicetype,
                               short_text("%d", lease->outside.port).text,
                               short_text("%d", lease->port).text, gateway->own_address, "Gloam",
                               protocol, NULL, short_text("%d", seconds).text);
}

static int add_for_a_while(const Gateway *gateway, const char *protocol, const Lease *lease)
{
    int result = add(gateway, protocol, lease, LEASE_SECONDS);
    return result == ONLY_PERMANENT_LEASES ? add(gateway, protocol, lease, 0) : result;
}

// The game needs only UDP. TCP, for the page, is asked for on whichever port UDP was given.
static bool map(void *router, Lease *lease)
{
    const Gateway *gateway = router;
    int result = add_for_a_while(gateway, "UDP", lease);
    for (int tries = 1; result == PORT_IS_TAKEN && tries < PORTS_TRIED; tries++) {
        lease->outside.port++;
        result = add_for_a_while(gateway, "UDP", lease);
    }
    if (result != UPNPCOMMAND_SUCCESS) {
        return false;
    }
    if (lease->has_tcp) {
        add_for_a_while(gateway, "TCP", lease);
    }

    char text[ADDRESS_SIZE] = "";
    Address outside = {0};
    UPNP_GetExternalIPAddress(gateway->urls.controlURL, gateway->data.first.servicetype, text);
    address_host_from_text(text, &outside);
    lease->outside = address_at_port(outside, lease->outside.port);
    lease->seconds = LEASE_SECONDS;
    return true;
}

// Someone else may hold that port for TCP, and some routers would let us remove theirs.
static void remove_if_ours(const Gateway *gateway, const char *protocol, const Lease *lease)
{
    const char *url = gateway->urls.controlURL;
    const char *service = gateway->data.first.servicetype;
    ShortText port = short_text("%d", lease->outside.port);
    char holder[ADDRESS_SIZE] = "";
    char inside_port[8];
    UPNP_GetSpecificPortMappingEntry(url, service, port.text, protocol, NULL, holder, inside_port,
                                     NULL, NULL, NULL);
    if (!holder[0] || strcmp(holder, gateway->own_address) == 0) {
        UPNP_DeletePortMapping(url, service, port.text, protocol, NULL);
    }
}

static void unmap(void *router, const Lease *lease)
{
    remove_if_ours(router, "UDP", lease);
    if (lease->has_tcp) {
        remove_if_ours(router, "TCP", lease);
    }
}

const GatewayProtocol UPNP = {find, map, unmap, free_gateway};
