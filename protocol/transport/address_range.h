// A block of IPv4 or IPv6 addresses, as in CIDR notation.
#pragma once

#include "common/base/error.h"
#include "protocol/transport/address.h"

// Zeroed, it holds no address.
typedef struct {
    Address first;
    int bits; // Of the prefix, out of 128 for both kinds.
} AddressRange;

// The address's origin: itself, or its IPv6 /64.
AddressRange address_range_of(Address address);
bool address_range_has(AddressRange range, Address address);

static inline bool address_range_equal(AddressRange a, AddressRange b)
{
    return a.bits == b.bits && address_same_host(a.first, b.first);
}

// 192.0.2.1, 192.0.2.0/24 or 2001:db8::/48.
AddressText address_range_text(AddressRange range);

typedef enum { RANGE_READ, RANGE_FAULTY, RANGE_NO_ADDRESS } RangeResult;

// Reads those, or an address as the log prints it, which stands for its origin. The error is set
// for RANGE_FAULTY: an address with something wrong after it.
RangeResult address_range_read(const char *text, AddressRange *range, Error *error);
