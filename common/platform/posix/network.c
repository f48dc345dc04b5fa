#include "common/platform/network.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include "common/platform/posix/socket_address.h"

int address_look_up(const char *name, Address *addresses, int max, Error *error)
{
    struct addrinfo *found;
    int status = getaddrinfo(name, NULL, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &found);
    if (status != 0) {
        error_set(error, "unknown host \"%s\": %s", name, gai_strerror(status));
        return 0;
    }
    int count = 0;
    for (const struct addrinfo *at = found; at && count < max; at = at->ai_next) {
        addresses[count++] = address_from_system(at->ai_addr);
    }
    freeaddrinfo(found);
    return count;
}

static Network network_of(const struct ifaddrs *entry)
{
    Network network = {.own = address_from_system(entry->ifa_addr),
                       .prefix_bits = IP_SIZE * 8,
                       .link = if_nametoindex(entry->ifa_name)};
    bool is_ipv4 = address_is_ipv4(network.own);
    Address mask = address_from_system(entry->ifa_netmask);
    network.broadcast = network.own;
    for (int i = is_ipv4 ? IP_SIZE - 4 : 0; i < IP_SIZE; i++) {
        network.prefix_bits -= 8 - __builtin_popcount(mask.ip[i]);
        network.broadcast.ip[i] |= (uint8_t)~mask.ip[i];
    }
    if (!is_ipv4) {
        network.broadcast = (Address){.ip = {0xFF, 2, [15] = 1}, .zone = network.link};
    }
    network.can_broadcast = entry->ifa_flags & (is_ipv4 ? IFF_BROADCAST : IFF_MULTICAST);
    return network;
}

int address_own_networks(Network *networks, int max)
{
    static const int FAMILIES[] = {AF_INET, AF_INET6};
    struct ifaddrs *list;
    if (getifaddrs(&list) != 0) {
        return 0;
    }
    int count = 0;
    for (int i = 0; i < COUNT_OF(FAMILIES); i++) {
        for (const struct ifaddrs *at = list; at && count < max; at = at->ifa_next) {
            bool is_live = (at->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
            if (is_live && at->ifa_addr && at->ifa_addr->sa_family == FAMILIES[i]) {
                networks[count++] = network_of(at);
            }
        }
    }
    freeifaddrs(list);
    return count;
}
