#include "server/meet/meeting_point.h"

#include <sodium.h>
#include <stdlib.h>

#include "protocol/enet/cookie.h"
#include "protocol/transport/limiter.h"
#include "server/meet/relay.h"

// A host may miss two renewals.
#define REGISTRATION_LIFE (50 * SECOND)
#define PROOF_LIFE (120 * SECOND)

enum { HOSTS_PER_ORIGIN = 32, RECORDS_PER_PAGE = 4096 };

static const Rate REQUEST_RATE = {.burst = 256, .interval = 10 * MILLISECOND};
static const Rate CALL_RATE = {.burst = 128, .interval = 10 * MILLISECOND};
static const Rate NEWCOMER_RATE = {.burst = HOSTS_PER_ORIGIN, .interval = SECOND};
// Of all senders together, for what takes long: signatures, and walks over a table. The burst is
// what one tick can spare.
static const Rate SIGNATURE_RATE = {.burst = 24, .interval = MILLISECOND / 2};
static const Rate WALK_RATE = {.burst = 64, .interval = MILLISECOND / 2};

struct MeetingPoint {
    MeetingSetup setup;
    CookieSecret secret;
    Registry registry;
    MeetRelay relay;
    Limiter *requests, *newcomers;
    Bucket signatures, pages, relay_requests;
    Micros now, sweep_at;
    MeetingStats stats;
};

MeetingPoint *meeting_point_new(const MeetingSetup *setup)
{
    MeetingPoint *point = NEW(MeetingPoint);
    const MeetingLimits *limits = &setup->limits;
    uint8_t secret[sizeof point->registry.secret];
    setup->entropy(secret, sizeof secret);
    setup->entropy(&point->secret, sizeof point->secret);
    point->setup = *setup;
    point->registry = registry_new(limits->hosts_max, secret);
    meet_relay_init(&point->relay, setup->outlet, limits->relayed_max, limits->relay_kib * 1024);
    point->requests = limiter_new(REQUEST_RATE);
    point->newcomers = limiter_new(NEWCOMER_RATE);
    return point;
}

void meeting_point_free(MeetingPoint *point)
{
    if (point) {
        registry_free(&point->registry);
        meet_relay_free(&point->relay);
        limiter_free(point->requests);
        limiter_free(point->newcomers);
        free(point);
    }
}

static uint32_t random_number(const MeetingPoint *point)
{
    uint32_t number;
    point->setup.entropy(&number, sizeof number);
    return number | 1; // 0 means none.
}

static void refuse(MeetingPoint *point, UdpRoute to, uint32_t token, MeetRefusal refusal,
                   CloseReason reason)
{
    point->stats.refusals[refusal]++;
    meet_send(&point->setup.outlet, to, &(MeetMessage){MEET_REFUSED, token, .reason = reason});
}

static void challenge(const MeetingPoint *point, UdpRoute to, uint32_t token)
{
    meet_send(&point->setup.outlet, to,
              &(MeetMessage){MEET_CHALLENGE, token,
                             .cookie = cookie_make(&point->secret, to.remote, point->now)});
}

// Senders try again by themselves, so being too quick gets no answer.
static bool count_unless(MeetingPoint *point, bool is_allowed, MeetRefusal refusal)
{
    point->stats.refusals[refusal] += !is_allowed;
    return is_allowed;
}

static bool may_spend(MeetingPoint *point, Limiter *limiter, Address sender)
{
    return count_unless(point,
                        address_is_loopback(sender) ||
                            limiter_take(limiter, address_origin(sender), point->now),
                        MEET_REFUSAL_RATE);
}

static bool may_work(MeetingPoint *point, Bucket *bucket, Rate rate)
{
    return count_unless(point, bucket_take(bucket, rate, point->now), MEET_REFUSAL_RATE);
}

// --- Hosts

static void remove_host(MeetingPoint *point, HostRecord *host)
{
    meet_relay_close_host(&point->relay, host);
    registry_remove(&point->registry, host);
}

static bool is_from(const HostRecord *host, Address sender, uint32_t token)
{
    return host && host->token == token && address_equal(host->route.remote, sender);
}

// The signature covers the cookie, so a registration cannot be repeated from another address.
static bool is_signed(MeetingPoint *point, const Datagram *datagram, const MeetMessage *message)
{
    return may_spend(point, point->newcomers, datagram->route.remote) &&
           may_work(point, &point->signatures, SIGNATURE_RATE) &&
           count_unless(point,
                        crypto_sign_verify_detached(message->signature, datagram->bytes,
                                                    datagram->size - MEET_SIGNATURE_SIZE,
                                                    message->key.bytes) == 0,
                        MEET_REFUSAL_SIGNATURE);
}

static HostRecord *admit_host(MeetingPoint *point, const Datagram *datagram,
                              const MeetMessage *message)
{
    Address sender = datagram->route.remote;
    KeyHash key = key_hash(&message->key);
    HostRecord *host = registry_find(&point->registry, key, address_is_ipv4(sender));
    if (is_from(host, sender, message->token)) {
        return host;
    }
    if (!is_signed(point, datagram, message)) {
        return NULL;
    }
    if (host) {
        remove_host(point, host);
    }
    bool is_greedy =
        !address_is_loopback(sender) &&
        registry_count_from(&point->registry, address_origin(sender)) >= HOSTS_PER_ORIGIN;
    host = is_greedy ? NULL : registry_add(&point->registry, key, datagram->route);
    if (!host) {
        refuse(point, datagram->route, message->token, MEET_REFUSAL_HOSTS,
               is_greedy ? CLOSE_ADDRESS_LIMIT : CLOSE_FULL);
    }
    return host;
}

static bool is_reachable(const MeetingPoint *point, const HostRecord *host)
{
    return host->reachable_until > point->now;
}

static bool is_listed(const MeetingPoint *point, const HostRecord *host)
{
    return host && host->wants_listing && is_reachable(point, host);
}

// Each port has a nonce of its own, so that the echo tells which is open.
static uint32_t nonce_for(const HostRecord *host, uint16_t port)
{
    return port == host->port ? host->probe_nonce : host->probe_nonce ^ 2;
}

// A host counts as reachable only while it can echo what is sent from a port that it never called:
// to the port that it claims, or to the one that it is seen at.
static void confirm_port(MeetingPoint *point, HostRecord *host, const MeetMessage *message)
{
    if (host->port != message->port) {
        host->port = (uint16_t)message->port;
        host->reachable_until = host->probe_nonce = 0;
    }
    const uint16_t ports[] = {host->route.remote.port, host->port};
    int count = ports[0] == ports[1] ? 1 : 2;
    for (int i = 0; i < count && host->probe_nonce; i++) {
        if (message->nonce == nonce_for(host, ports[i])) {
            host->open_port = ports[i];
            host->reachable_until = point->now + PROOF_LIFE;
            host->probe_nonce = 0;
        }
    }
    for (int i = 0; i < count && host->reachable_until < point->now + PROOF_LIFE / 2; i++) {
        host->probe_nonce = host->probe_nonce ? host->probe_nonce : random_number(point);
        meet_send(&point->setup.probes,
                  (UdpRoute){.remote = address_at_port(host->route.remote, ports[i])},
                  &(MeetMessage){MEET_PROBE, host->token, .nonce = nonce_for(host, ports[i])});
    }
}

static void on_register(MeetingPoint *point, const Datagram *datagram, const MeetMessage *message)
{
    HostRecord *host = admit_host(point, datagram, message);
    if (!host) {
        return;
    }
    host->token = message->token;
    host->expires_at = point->now + REGISTRATION_LIFE;
    host->wants_listing = message->is_listed;
    host->local_count = (int)message->count;
    memcpy(host->locals, message->addresses, sizeof host->locals);
    confirm_port(point, host, message);
    meet_send(&point->setup.outlet, host->route,
              &(MeetMessage){MEET_REGISTERED, host->token,
                             cookie_make(&point->secret, host->route.remote, point->now),
                             .is_listed = is_listed(point, host),
                             .is_reachable = is_reachable(point, host), .count = 1,
                             .addresses = {host->route.remote}});
}

static void on_unregister(MeetingPoint *point, Address sender, const MeetMessage *message)
{
    HostRecord *host = registry_find(&point->registry, message->host, address_is_ipv4(sender));
    if (is_from(host, sender, message->token)) {
        remove_host(point, host);
    }
}

// --- Guests

// The host's own addresses are of use only behind its router, and are told to nobody else.
static void introduce(MeetingPoint *point, HostRecord *host, Address guest, MeetMessage *reply)
{
    Address seen = host->route.remote;
    for (int i = 0; i < host->local_count && address_origin(guest) == address_origin(seen); i++) {
        if (address_is_private(host->locals[i])) {
            reply->addresses[reply->count++] = host->locals[i];
        }
    }
    reply->addresses[reply->count++] = seen;
    if (host->port != seen.port) {
        reply->addresses[reply->count++] = address_at_port(seen, host->port);
    }
    if (may_work(point, &host->calls, CALL_RATE)) {
        point->stats.introductions++;
        meet_send(&point->setup.outlet, host->route,
                  &(MeetMessage){MEET_CALL, host->token, .nonce = reply->token, .count = 1,
                                 .addresses = {guest}});
    }
}

static void on_ask(MeetingPoint *point, UdpRoute guest, const MeetMessage *message)
{
    bool is_ipv4 = address_is_ipv4(guest.remote);
    HostRecord *alike = registry_find(&point->registry, message->host, is_ipv4);
    HostRecord *host = alike ? alike : registry_find(&point->registry, message->host, !is_ipv4);
    if (!host) {
        refuse(point, guest, message->token, MEET_REFUSAL_HOST_GONE, CLOSE_HOST_GONE);
        return;
    }
    MeetMessage reply = {MEET_INTRODUCTION, .token = message->token};
    if (alike && !is_bridged(&guest)) {
        introduce(point, host, guest.remote, &reply);
    }
    if (message->wants_relay && may_work(point, &point->relay_requests, WALK_RATE)) {
        const PeerRoute *route = meet_relay_open(&point->relay, host, guest, message->token,
                                                 random_number(point), point->now);
        if (!route) {
            refuse(point, guest, message->token, MEET_REFUSAL_RELAYED, CLOSE_RELAY_FULL);
            return;
        }
        reply.channel = route->channel;
        reply.relay_key = route->key;
    }
    meet_send(&point->setup.outlet, guest, &reply);
}

// A host with both kinds of address is listed once, by the kind that the asker has.
static void on_list(MeetingPoint *point, UdpRoute asker, const MeetMessage *message)
{
    const Registry *registry = &point->registry;
    bool is_ipv4 = address_is_ipv4(asker.remote);
    MeetMessage page = {MEET_PAGE, .token = message->token};
    uint32_t at = message->cursor;
    for (; at < (uint32_t)registry->used && at - message->cursor < RECORDS_PER_PAGE &&
           page.count < MEET_PAGE_MAX;
         at++) {
        const HostRecord *host = &registry->records[at];
        if (is_listed(point, host) &&
            (address_is_ipv4(host->route.remote) == is_ipv4 ||
             !is_listed(point, registry_find(registry, host->key, is_ipv4)))) {
            page.addresses[page.count++] = address_at_port(host->route.remote, host->open_port);
        }
    }
    page.cursor = at < (uint32_t)registry->used ? at : 0;
    meet_send(&point->setup.outlet, asker, &page);
}

// --- Datagrams

static void take_request(MeetingPoint *point, const Datagram *datagram, const MeetMessage *message)
{
    UdpRoute from = datagram->route;
    if (!cookie_is_good(&point->secret, from.remote, point->now, message->cookie)) {
        challenge(point, from, message->token);
    } else if (!may_spend(point, point->requests, from.remote)) {
        return;
    } else if (message->type == MEET_REGISTER) {
        on_register(point, datagram, message);
    } else if (message->type == MEET_ASK) {
        on_ask(point, from, message);
    } else if (may_work(point, &point->pages, WALK_RATE)) {
        on_list(point, from, message);
    }
}

bool meeting_point_take(MeetingPoint *point, Datagram *datagram, Micros now)
{
    point->now = now;
    BundleReader reader;
    if (bundle_open(datagram, BUNDLE_PLAIN, &reader)) {
        // After a restart, this has a host with relayed guests register again at once.
        if (!meet_relay_forward(&point->relay, reader, now) &&
            datagram->size >= MEET_CHALLENGE_SIZE) {
            challenge(point, datagram->route, reader.key);
        }
        return true;
    }
    MeetMessage message;
    if (!meet_read(datagram->bytes, datagram->size, &message)) {
        return false;
    }
    bool is_request =
        message.type == MEET_REGISTER || message.type == MEET_ASK || message.type == MEET_LIST;
    if (is_request) {
        take_request(point, datagram, &message);
    } else if (message.type == MEET_UNREGISTER) {
        on_unregister(point, datagram->route.remote, &message);
    }
    return is_request || message.type == MEET_UNREGISTER;
}

void meeting_point_update(MeetingPoint *point, Micros now)
{
    point->now = now;
    meet_relay_flush(&point->relay);
    if (now < point->sweep_at) {
        return;
    }
    point->sweep_at = now + SECOND;
    meet_relay_close_silent(&point->relay, now);
    point->stats.listed = 0;
    for (int i = 0; i < point->registry.used; i++) {
        HostRecord *host = &point->registry.records[i];
        if (host->expires_at && now >= host->expires_at) {
            remove_host(point, host);
        }
        point->stats.listed += is_listed(point, host);
    }
}

MeetingStats meeting_point_stats(const MeetingPoint *point)
{
    MeetingStats stats = point->stats;
    stats.hosts = point->registry.count;
    stats.relayed = point->relay.count;
    stats.relayed_bytes = point->relay.relayed_bytes;
    stats.dropped_bytes = point->relay.dropped_bytes;
    return stats;
}
