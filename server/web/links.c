#include "server/web/links.h"

#include <stdio.h>

#include "protocol/transport/address.h"

int links_own_addresses(Address bound, Address addresses[OWN_ADDRESSES_MAX])
{
    if (!address_is_any(bound)) {
        addresses[0] = bound;
        return 1;
    }
    Network networks[OWN_ADDRESSES_MAX - 1];
    int network_count = address_own_networks(networks, COUNT_OF(networks));
    int count = 0;
    for (int i = 0; i < network_count; i++) {
        Address own = networks[i].own;
        // A link-local address names an interface of this machine, which means nothing to another.
        if (!own.zone && (address_is_ipv4(own) || !address_is_ipv4(bound))) {
            addresses[count++] = address_at_port(own, bound.port);
        }
    }
    addresses[count++] = address_loopback(bound.port);
    return count;
}

WebLinks links_to_page(Address bound)
{
    Address addresses[OWN_ADDRESSES_MAX];
    WebLinks links = {.count = links_own_addresses(bound, addresses)};
    for (int i = 0; i < links.count; i++) {
        WebLink *link = &links.links[i];
        snprintf(link->text, sizeof link->text, "http://%s/", address_text(addresses[i]).text);
        link->is_local = address_is_loopback(addresses[i]);
    }
    return links;
}
