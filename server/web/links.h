// Where players can reach a server that listens at some address, and the links to its page.
#pragma once

#include "common/platform/network.h"

enum { OWN_ADDRESSES_MAX = 4 };

// Lists the addresses, best first and loopback last, with `bound`'s port. Returns how many.
int links_own_addresses(Address bound, Address addresses[OWN_ADDRESSES_MAX]);

typedef struct {
    char text[sizeof "http:///" + sizeof(AddressText)];
    bool is_local; // It works only on this machine.
} WebLink;

typedef struct {
    WebLink links[OWN_ADDRESSES_MAX]; // Best first.
    int count;
    Error why_not; // With no links: why the page is not served, unless it was switched off.
} WebLinks;

WebLinks links_to_page(Address bound);
