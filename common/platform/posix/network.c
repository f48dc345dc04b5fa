#include "common/platform/network.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <string.h>

static uint32_t host_of(const struct sockaddr *address)
{
    struct sockaddr_in internet;
    memcpy(&internet, address, sizeof internet);
    return ntohl(internet.sin_addr.s_addr);
}

bool address_host_from_text(const char *text, uint32_t *host)
{
    struct in_addr number;
    if (inet_pton(AF_INET, text, &number) != 1) {
        return false;
    }
    *host = ntohl(number.s_addr);
    return true;
}

bool address_look_up(const char *name, uint32_t *host, Error *error)
{
    struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    struct addrinfo *found;
    int status = getaddrinfo(name, NULL, &hints, &found);
    if (status != 0) {
        return error_set(error, "unknown host \"%s\": %s", name, gai_strerror(status));
    }
    *host = host_of(found->ai_addr);
    freeaddrinfo(found);
    return true;
}

AddressText address_host_text(Address address)
{
    AddressText host;
    inet_ntop(AF_INET, &(struct in_addr){htonl(address.host)}, host.text, sizeof host.text);
    return host;
}

int address_own_networks(Network *networks, int max)
{
    struct ifaddrs *list;
    if (getifaddrs(&list) != 0) {
        return 0;
    }
    int count = 0;
    for (const struct ifaddrs *at = list; at && count < max; at = at->ifa_next) {
        bool is_live = (at->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (is_live && at->ifa_addr && at->ifa_addr->sa_family == AF_INET) {
            uint32_t host = host_of(at->ifa_addr);
            uint32_t everyone = host | ~host_of(at->ifa_netmask);
            networks[count++] = (Network){host, at->ifa_flags & IFF_BROADCAST ? everyone : 0};
        }
    }
    freeifaddrs(list);
    return count;
}
