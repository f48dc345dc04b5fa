#include "protocol/transport/address.h"

#include "common/base/text.h"
#include "protocol/transport/big_endian.h"

enum { IPV4_AT = IP_SIZE - 4, IPV4_BITS_AT = 8 * IPV4_AT };

AddressText address_text(Address address)
{
    AddressText whole;
    snprintf(whole.text, sizeof whole.text, address_is_ipv4(address) ? "%.56s:%u" : "[%.56s]:%u",
             address_host_text(address).text, address.port);
    return whole;
}

static bool has_prefix(Address address, Address prefix, int bits)
{
    int whole = bits / 8;
    return memcmp(address.ip, prefix.ip, (size_t)whole) == 0 &&
           (bits % 8 == 0 || (address.ip[whole] ^ prefix.ip[whole]) >> (8 - bits % 8) == 0);
}

static bool has_ipv4_prefix(Address address, uint32_t prefix, int bits)
{
    return has_prefix(address, address_ipv4(prefix, 0), IPV4_BITS_AT + bits);
}

static bool is_ipv6_loopback(Address address)
{
    return has_prefix(address, (Address){.ip = {[15] = 1}}, 8 * IP_SIZE);
}

bool address_is_loopback(Address address)
{
    return has_ipv4_prefix(address, LOOPBACK_IPV4, 8) || is_ipv6_loopback(address);
}

bool address_is_private(Address address)
{
    return address_is_loopback(address) || has_ipv4_prefix(address, 0x0A000000, 8) ||
           has_ipv4_prefix(address, 0x64400000, 10) || has_ipv4_prefix(address, 0xA9FE0000, 16) ||
           has_ipv4_prefix(address, 0xAC100000, 12) || has_ipv4_prefix(address, 0xC0A80000, 16) ||
           has_prefix(address, (Address){.ip = {0xFC}}, 7) ||
           has_prefix(address, (Address){.ip = {0xFE, 0x80}}, 10);
}

bool address_is_unicast(Address address)
{
    uint8_t first = address.ip[address_is_ipv4(address) ? IPV4_AT : 0];
    bool is_group = first >= (address_is_ipv4(address) ? 0xE0 : 0xFF);
    return address.port != 0 && !is_group && (first != 0 || is_ipv6_loopback(address));
}

bool address_is_on_network(Address address, const Network *network)
{
    return has_prefix(address, network->own, network->prefix_bits);
}

// The two kinds cannot meet, for no IPv6 address in use starts with 32 zeros.
Origin address_origin(Address address)
{
    if (address_is_ipv4(address)) {
        return big_endian_get(address.ip + IPV4_AT, 4);
    }
    if (is_ipv6_loopback(address)) {
        return LOOPBACK_IPV4;
    }
    return (Origin)big_endian_get(address.ip, 4) << 32 | big_endian_get(address.ip + 4, 4);
}

Address origin_address(Origin origin)
{
    Address network = {0};
    big_endian_put(network.ip, sizeof origin, origin);
    return origin <= UINT32_MAX ? address_ipv4((uint32_t)origin, 0) : network;
}
