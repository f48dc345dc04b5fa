#include "common/platform/native/socket_address.h"

#include "common/base/text.h"

SocketAddress socket_address_as_ipv6(Address address)
{
    SocketAddress system = {.ipv6 = {.sin6_family = AF_INET6, .sin6_port = htons(address.port)}};
    system.ipv6.sin6_scope_id = address.zone;
    memcpy(&system.ipv6.sin6_addr, address.ip, IP_SIZE);
    return system;
}

SocketAddress socket_address_of(Address address)
{
    if (!address_is_ipv4(address)) {
        return socket_address_as_ipv6(address);
    }
    SocketAddress system = {.ipv4 = {.sin_family = AF_INET, .sin_port = htons(address.port)}};
    memcpy(&system.ipv4.sin_addr, address.ip + IP_SIZE - 4, 4);
    return system;
}

Address address_from_system(const struct sockaddr *system)
{
    SocketAddress copy;
    if (system->sa_family == AF_INET) {
        memcpy(&copy.ipv4, system, sizeof copy.ipv4);
        return address_ipv4(ntohl(copy.ipv4.sin_addr.s_addr), ntohs(copy.ipv4.sin_port));
    }
    memcpy(&copy.ipv6, system, sizeof copy.ipv6);
    Address address = {.zone = copy.ipv6.sin6_scope_id, .port = ntohs(copy.ipv6.sin6_port)};
    memcpy(address.ip, &copy.ipv6.sin6_addr, IP_SIZE);
    return address;
}

bool address_host_from_text(const char *text, Address *address)
{
    struct in_addr ipv4;
    if (inet_pton(AF_INET, text, &ipv4) == 1) {
        *address = address_ipv4(ntohl(ipv4.s_addr), 0);
        return true;
    }
    AddressText host;
    TEXT_COPY(host.text, text);
    char *mark = strchr(host.text, '%');
    int zone = 0;
    if (mark) {
        *mark = '\0';
    }
    Address read = {0};
    if ((mark && !text_to_int(mark + 1, 1, INT32_MAX, &zone)) ||
        inet_pton(AF_INET6, host.text, read.ip) != 1) {
        return false;
    }
    read.zone = (uint32_t)zone;
    *address = read;
    return true;
}

AddressText address_host_text(Address address)
{
    AddressText host;
    if (address_is_ipv4(address)) {
        inet_ntop(AF_INET, address.ip + IP_SIZE - 4, host.text, sizeof host.text);
    } else {
        inet_ntop(AF_INET6, address.ip, host.text, sizeof host.text);
    }
    if (address.zone) {
        text_append(host.text, sizeof host.text, "%", short_text("%u", address.zone).text);
    }
    return host;
}
