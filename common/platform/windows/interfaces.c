// The networks that this machine is on.
#include "common/platform/native/socket_address.h"

#include <iphlpapi.h>
#include <stdlib.h>

// To be freed; NULL if there are none.
static IP_ADAPTER_ADDRESSES *list_adapters(int family)
{
    const ULONG flags = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST |
                        GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    IP_ADAPTER_ADDRESSES *list = NULL;
    ULONG size = 16 * 1024;
    ULONG status = ERROR_BUFFER_OVERFLOW;
    while (status == ERROR_BUFFER_OVERFLOW) {
        list = memory_resize(list, size, 1);
        status = GetAdaptersAddresses(family, flags, NULL, list, &size);
    }
    if (status != NO_ERROR) {
        free(list);
        return NULL;
    }
    return list;
}

static int add_networks(const IP_ADAPTER_ADDRESSES *adapter, Network *networks, int max)
{
    bool can_broadcast = adapter->IfType != IF_TYPE_PPP && adapter->IfType != IF_TYPE_TUNNEL;
    int count = 0;
    for (const IP_ADAPTER_UNICAST_ADDRESS *at = adapter->FirstUnicastAddress; at && count < max;
         at = at->Next) {
        Address own = address_from_system(at->Address.lpSockaddr);
        uint32_t link = address_is_ipv4(own) ? adapter->IfIndex : adapter->Ipv6IfIndex;
        networks[count++] = network_around(own, at->OnLinkPrefixLength, link, can_broadcast);
    }
    return count;
}

int networks_of_family(int family, Network *networks, int max)
{
    IP_ADAPTER_ADDRESSES *list = list_adapters(family);
    int count = 0;
    // Those with a router come first: the others mostly lead to virtual machines.
    for (int has_router = 1; has_router >= 0; has_router--) {
        for (const IP_ADAPTER_ADDRESSES *at = list; at; at = at->Next) {
            if (at->OperStatus == IfOperStatusUp && at->IfType != IF_TYPE_SOFTWARE_LOOPBACK &&
                (at->FirstGatewayAddress != NULL) == has_router) {
                count += add_networks(at, networks + count, max - count);
            }
        }
    }
    free(list);
    return count;
}
