#include "protocol/link/address.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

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

static bool look_up(const char *name, uint32_t *host, Error *error)
{
    // The resolver would read "27415" or "10.1" as an address, which nobody means.
    if (name[strspn(name, "0123456789.")] == '\0' && !address_host_from_text(name, host)) {
        return error_set(error, "\"%s\" is neither a host name nor an address such as 192.0.2.1",
                         name);
    }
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

bool address_split(const char *text, HostAndPort *parts, Error *error)
{
    static const char SPACES[] = " \t\r\n";
    text += strspn(text, SPACES);
    size_t size = strcspn(text, SPACES);
    if (size == 0 || (text[0] == ':' && text[1] != ':') || size >= sizeof parts->host ||
        text[size + strspn(text + size, SPACES)]) {
        return error_set(error, "expected HOST or HOST:PORT, not \"%s\"", text);
    }
    *parts = (HostAndPort){0};
    memcpy(parts->host, text, size);

    int port = DEFAULT_PORT;
    char *colon = strchr(parts->host, ':');
    if (colon && strchr(colon + 1, ':')) {
        return error_set(error, "%s: expected HOST or HOST:PORT; IPv6 is not supported",
                         parts->host);
    }
    if (colon && !text_to_int(colon + 1, 1, UINT16_MAX, &port)) {
        return error_set(error, "%s: the port must be a number from 1 to 65535", parts->host);
    }
    if (colon) {
        *colon = '\0';
    }
    parts->port = (uint16_t)port;
    return true;
}

bool address_resolve(const char *text, Address *address, Error *error)
{
    HostAndPort parts = {0};
    if (!address_split(text, &parts, error)) {
        return false;
    }
    address->port = parts.port;
    return look_up(parts.host, &address->host, error);
}

AddressText address_host_text(Address address)
{
    AddressText host;
    inet_ntop(AF_INET, &(struct in_addr){htonl(address.host)}, host.text, sizeof host.text);
    return host;
}

AddressText address_text(Address address)
{
    AddressText whole;
    snprintf(whole.text, sizeof whole.text, "%s:%u", address_host_text(address).text, address.port);
    return whole;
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
