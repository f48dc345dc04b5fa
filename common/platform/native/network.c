#include "common/platform/network.h"

#include <errno.h>

#include "common/platform/native/socket_address.h"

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

int socket_for(Address *address, int type)
{
    if (!address_is_ipv4(*address)) {
        int descriptor = socket_open(AF_INET6, type);
        if (descriptor >= 0) {
            socket_set(descriptor, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        }
        if (descriptor >= 0 || socket_errno() != EAFNOSUPPORT || !address_is_any(*address)) {
            return descriptor;
        }
        *address = address_ipv4(0, address->port);
    }
    return socket_open(AF_INET, type);
}

Network network_around(Address own, int prefix_bits, uint32_t link, bool can_broadcast)
{
    Network network = {.own = own,
                       .prefix_bits = prefix_bits,
                       .can_broadcast = can_broadcast,
                       .broadcast = {.ip = {0xFF, 2, [15] = 1}, .zone = link},
                       .link = link};
    if (address_is_ipv4(own)) {
        network.prefix_bits += (IP_SIZE - 4) * 8;
        network.broadcast = own;
        for (int bit = network.prefix_bits; bit < IP_SIZE * 8; bit++) {
            network.broadcast.ip[bit / 8] |= (uint8_t)(0x80 >> bit % 8);
        }
    }
    return network;
}

int address_own_networks(Network *networks, int max)
{
    int count = networks_of_family(AF_INET, networks, max);
    return count + networks_of_family(AF_INET6, networks + count, max - count);
}
