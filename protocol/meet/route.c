#include "protocol/meet/route.h"

#include "protocol/transport/big_endian.h"

enum { KEY_AT = 1, HEADER_SIZE = 5, TAG_SIZE = 3, SIZE_BITS = 11 };

Address peer_route_sender(const PeerRoute *route)
{
    if (!route->channel) {
        return route->udp.remote;
    }
    Address claimed = address_at_port(origin_address(route->origin), route->channel);
    bool is_believed = !address_is_private(claimed) && address_is_unicast(claimed);
    return is_believed ? claimed : address_unknown(route->channel);
}

static size_t entry_header_size(BundleKind kind)
{
    return TAG_SIZE + (kind == BUNDLE_TO_HOST ? sizeof(Origin) : 0);
}

uint8_t *bundle_add(Datagram *bundle, BundleKind kind, const PeerRoute *to, size_t size)
{
    if (bundle->size == 0) {
        bundle->route = to->udp;
        bundle->bytes[0] = (uint8_t)kind;
        big_endian_put(bundle->bytes + KEY_AT, 4, to->key);
        bundle->size = HEADER_SIZE;
    }
    if (bundle->bytes[0] != kind || big_endian_get(bundle->bytes + KEY_AT, 4) != to->key ||
        !address_equal(bundle->route.remote, to->udp.remote) ||
        bundle->size + entry_header_size(kind) + size > DATAGRAM_MAX) {
        return NULL;
    }
    uint8_t *entry = bundle->bytes + bundle->size;
    big_endian_put(entry, TAG_SIZE, (uint32_t)to->channel << SIZE_BITS | size);
    if (kind == BUNDLE_TO_HOST) {
        big_endian_put(entry + TAG_SIZE, sizeof(Origin), to->origin);
    }
    bundle->size += entry_header_size(kind) + size;
    return entry + entry_header_size(kind);
}

bool bundle_open(Datagram *datagram, BundleKind kind, BundleReader *reader)
{
    if (datagram->size < HEADER_SIZE || datagram->bytes[0] != kind) {
        return false;
    }
    *reader = (BundleReader){datagram, HEADER_SIZE, big_endian_get(datagram->bytes + KEY_AT, 4)};
    return true;
}

bool bundle_next(BundleReader *reader, Arrival *arrival)
{
    Datagram *bundle = reader->bundle;
    size_t header_size = bundle ? entry_header_size(bundle->bytes[0]) : 0;
    reader->bundle = NULL;
    if (!bundle || reader->at + header_size > bundle->size) {
        return false;
    }
    uint8_t *entry = bundle->bytes + reader->at;
    uint32_t tag = big_endian_get(entry, TAG_SIZE);
    *arrival = (Arrival){.route = {bundle->route, (uint16_t)(tag >> SIZE_BITS), reader->key, 0},
                         .bytes = entry + header_size,
                         .size = tag & ((1U << SIZE_BITS) - 1)};
    for (size_t i = TAG_SIZE; i < header_size; i++) {
        arrival->route.origin = arrival->route.origin << 8 | entry[i];
    }
    reader->at += header_size + arrival->size;
    if (!arrival->route.channel || arrival->size == 0 || arrival->size > RELAYED_MAX ||
        reader->at > bundle->size) {
        return false;
    }
    reader->bundle = bundle;
    return true;
}
