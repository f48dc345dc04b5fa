#include "protocol/transport/address_range.h"

#include "common/base/text.h"

// The widest are what a large provider holds, so that a slip cannot shut out the world.
enum {
    ALL_BITS = 8 * IP_SIZE,
    IPV4_BITS = 32,
    ORIGIN_BITS = 64,
    WIDEST_IPV4 = 8,
    WIDEST_IPV6 = 16
};

// IPv6's loopback is the same machine as IPv4's.
static Address unaliased(Address address)
{
    return address_is_loopback(address) ? origin_address(address_origin(address)) : address;
}

static AddressRange masked(Address address, int bits)
{
    AddressRange range = {.bits = bits};
    for (int i = 0; i < IP_SIZE; i++) {
        range.first.ip[i] = address.ip[i] & (uint8_t)(0xFF00 >> clamp_int(bits - 8 * i, 0, 8));
    }
    return range;
}

AddressRange address_range_of(Address address)
{
    address = unaliased(address);
    return masked(address, address_is_ipv4(address) ? ALL_BITS : ORIGIN_BITS);
}

bool address_range_has(AddressRange range, Address address)
{
    address = unaliased(address);
    return range.bits > 0 && address_is_ipv4(address) == address_is_ipv4(range.first) &&
           address_is_on_network(address,
                                 &(Network){.own = range.first, .prefix_bits = range.bits});
}

AddressText address_range_text(AddressRange range)
{
    AddressText text = address_host_text(range.first);
    bool is_ipv4 = address_is_ipv4(range.first);
    if (!is_ipv4 || range.bits < ALL_BITS) {
        int bits = is_ipv4 ? range.bits - (ALL_BITS - IPV4_BITS) : range.bits;
        text_append(text.text, sizeof text.text, "", short_text("/%d", bits).text);
    }
    return text;
}

// Returns what follows the address, or NULL if the text does not begin with one.
static const char *read_host(const char *text, Address *address)
{
    bool has_brackets = text[0] == '[';
    bool is_dotted = text[strspn(text, "0123456789")] == '.';
    text += has_brackets;
    int size = (int)strcspn(text, is_dotted ? ":/," : "]/,");
    AddressText host;
    snprintf(host.text, sizeof host.text, "%.*s", size, text);
    if (!address_host_from_text(host.text, address) || (has_brackets && text[size] != ']')) {
        return NULL;
    }
    return text + size + has_brackets;
}

// A line of the log may go on with a colon or a comma, which a double click takes too.
static bool is_port_or_nothing(const char *rest)
{
    rest += rest[0] == ':' ? 1 + strspn(rest + 1, "0123456789") : 0;
    return !rest[rest[0] == ':' || rest[0] == ','];
}

RangeResult address_range_read(const char *text, AddressRange *range, Error *error)
{
    Address address;
    const char *rest = read_host(text, &address);
    if (!rest) {
        return RANGE_NO_ADDRESS;
    }
    if (is_port_or_nothing(rest)) {
        *range = address_range_of(address);
        return RANGE_READ;
    }
    address = unaliased(address);
    int least = address_is_ipv4(address) ? WIDEST_IPV4 : WIDEST_IPV6;
    int most = address_is_ipv4(address) ? IPV4_BITS : ALL_BITS;
    int bits = 0;
    if (rest[0] != '/' || !text_to_int(rest + 1, least, most, &bits)) {
        error_set(error, "%.80s: expected a port, or a prefix length from /%d to /%d", text, least,
                  most);
        return RANGE_FAULTY;
    }
    *range = masked(address, bits + ALL_BITS - most);
    return RANGE_READ;
}
