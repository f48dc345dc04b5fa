#include "server/meet/relay.h"

#include <stdlib.h>

enum {
    CHANNELS_PER_HOST = 32,
    CHANNELS_PER_ORIGIN = 32,
    CHANNEL_BYTES_PER_SECOND = 64 * 1024,
    BURST_SECONDS = 2,
};

void meet_relay_init(MeetRelay *relay, Outlet outlet, int capacity, int bytes_per_second)
{
    *relay = (MeetRelay){.outlet = outlet,
                         .channels = NEW_ARRAY(RelayChannel, max_int(capacity, 1)),
                         .capacity = capacity,
                         .bytes_per_second = bytes_per_second};
}

void meet_relay_free(MeetRelay *relay)
{
    free(relay->channels);
}

// Numbers go round, so that a host's last words to one guest do not reach the next.
static RelayChannel *take_free(MeetRelay *relay)
{
    do {
        relay->last_opened = (relay->last_opened + 1) % relay->capacity;
    } while (relay->channels[relay->last_opened].host);
    relay->count++;
    return &relay->channels[relay->last_opened];
}

const PeerRoute *meet_relay_open(MeetRelay *relay, const HostRecord *host, UdpRoute guest,
                                 uint32_t token, uint32_t key, Micros now)
{
    RelayChannel *found = NULL;
    int of_host = 0;
    int of_origin = 0;
    int of_both = 0;
    for (RelayChannel *at = relay->channels; at < relay->channels + relay->capacity; at++) {
        if (at->host == host && at->guest_token == token) {
            found = at;
        } else if (at->host) {
            bool is_same_origin =
                address_origin(at->guest.udp.remote) == address_origin(guest.remote);
            of_host += at->host == host;
            of_origin += is_same_origin;
            of_both += is_same_origin && at->host == host;
        }
    }
    // An origin gets another of a host's channels only while it holds fewer than are free.
    bool is_greedy =
        of_origin >= CHANNELS_PER_ORIGIN || (!found && of_both >= CHANNELS_PER_HOST - of_host);
    if (of_host >= CHANNELS_PER_HOST || (is_greedy && !address_is_loopback(guest.remote)) ||
        (!found && relay->count == relay->capacity)) {
        return NULL;
    }
    if (!found) {
        found = take_free(relay);
        *found = (RelayChannel){host,
                                {.channel = (uint16_t)(found - relay->channels + 1), .key = key},
                                .guest_token = token};
    }
    found->guest.udp = guest;
    found->heard_at = now;
    return &found->guest;
}

static void close_channel(MeetRelay *relay, RelayChannel *channel)
{
    channel->host = NULL;
    relay->count--;
}

void meet_relay_close_host(MeetRelay *relay, const HostRecord *host)
{
    for (int i = 0; relay->count > 0 && i < relay->capacity; i++) {
        if (relay->channels[i].host == host) {
            close_channel(relay, &relay->channels[i]);
        }
    }
}

void meet_relay_close_silent(MeetRelay *relay, Micros now)
{
    for (int i = 0; relay->count > 0 && i < relay->capacity; i++) {
        if (relay->channels[i].host && now - relay->channels[i].heard_at > SILENCE_PATIENCE) {
            close_channel(relay, &relay->channels[i]);
        }
    }
}

static bool take_bytes(Bucket *bucket, size_t size, int per_second, Micros now)
{
    Micros cost = (Micros)size * SECOND / per_second + 1;
    return bucket_take(bucket, (Rate){(int)(BURST_SECONDS * SECOND / cost), cost}, now);
}

static void send_bundle(const MeetRelay *relay, Datagram *bundle)
{
    if (bundle->size > 0) {
        relay->outlet.send(relay->outlet.context, &(PeerRoute){.udp = bundle->route}, bundle->bytes,
                           bundle->size);
    }
    bundle->size = 0;
}

static void send_to_host(MeetRelay *relay, const RelayChannel *channel, const Arrival *arrival)
{
    const HostRecord *host = channel->host;
    PeerRoute to = {host->route, channel->guest.channel, host->token,
                    address_origin(channel->guest.udp.remote)};
    Datagram *bundle = &relay->to_hosts[host->token % RELAY_BUNDLES];
    uint8_t *place = bundle_add(bundle, BUNDLE_TO_HOST, &to, arrival->size);
    if (!place) {
        send_bundle(relay, bundle);
        place = bundle_add(bundle, BUNDLE_TO_HOST, &to, arrival->size);
    }
    memcpy(place, arrival->bytes, arrival->size);
}

static bool forward(MeetRelay *relay, const Arrival *arrival, Micros now)
{
    const PeerRoute *from = &arrival->route;
    RelayChannel *channel =
        from->channel <= relay->capacity ? &relay->channels[from->channel - 1] : NULL;
    if (!channel || !channel->host) {
        return false;
    }
    bool is_from_host = from->key == channel->host->token &&
                        address_equal(from->udp.remote, channel->host->route.remote);
    if (!is_from_host && !peer_route_equal(from, &channel->guest)) {
        return false;
    }
    size_t cost = arrival->size + RELAY_OVERHEAD;
    if (!take_bytes(&channel->bytes[is_from_host], cost, CHANNEL_BYTES_PER_SECOND, now) ||
        !take_bytes(&relay->bytes, cost, relay->bytes_per_second, now)) {
        relay->dropped_bytes += arrival->size;
        return true;
    }
    relay->relayed_bytes += arrival->size;
    if (is_from_host) {
        relay->outlet.send(relay->outlet.context, &channel->guest, arrival->bytes, arrival->size);
    } else {
        channel->heard_at = now;
        send_to_host(relay, channel, arrival);
    }
    return true;
}

bool meet_relay_forward(MeetRelay *relay, BundleReader reader, Micros now)
{
    bool is_known = false;
    for (Arrival arrival; bundle_next(&reader, &arrival);) {
        is_known |= forward(relay, &arrival, now);
    }
    return is_known;
}

void meet_relay_flush(MeetRelay *relay)
{
    for (int i = 0; i < RELAY_BUNDLES; i++) {
        send_bundle(relay, &relay->to_hosts[i]);
    }
}
