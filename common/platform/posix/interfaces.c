// The networks that this machine is on.
#include <ifaddrs.h>
#include <net/if.h>

#include "common/platform/native/socket_address.h"

static Network network_of(const struct ifaddrs *entry)
{
    Address own = address_from_system(entry->ifa_addr);
    Address mask = address_from_system(entry->ifa_netmask);
    bool is_ipv4 = address_is_ipv4(own);
    int prefix_bits = 0;
    for (int i = is_ipv4 ? IP_SIZE - 4 : 0; i < IP_SIZE; i++) {
        prefix_bits += __builtin_popcount(mask.ip[i]);
    }
    return network_around(own, prefix_bits, if_nametoindex(entry->ifa_name),
                          entry->ifa_flags & (is_ipv4 ? IFF_BROADCAST : IFF_MULTICAST));
}

int networks_of_family(int family, Network *networks, int max)
{
    struct ifaddrs *list;
    if (getifaddrs(&list) != 0) {
        return 0;
    }
    int count = 0;
    for (const struct ifaddrs *at = list; at && count < max; at = at->ifa_next) {
        bool is_live = (at->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (is_live && at->ifa_addr && at->ifa_addr->sa_family == family) {
            networks[count++] = network_of(at);
        }
    }
    freeifaddrs(list);
    return count;
}
