#include "server/meet/internet.h"

#include <sodium.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/platform/entropy.h"
#include "common/platform/wakeup.h"
#include "protocol/enet/enet_transport.h"
#include "protocol/transport/lookup.h"
#include "server/meet/registration.h"

#define LOOKUP_INTERVAL (20 * SECOND)
#define LOOKUP_POLL (20 * MILLISECOND)

enum { NETWORKS_MAX = 32, FAMILY_COUNT = 2 };

struct Internet {
    InternetOptions options;
    const Log *log;
    Transport *listener;
    Address address;
    uint64_t invites_revoked;
    MeetingPoint *point; // NULL unless it is one.
    int probe_socket;
    HostClaims claims;
    Registration registrations[FAMILY_COUNT];
    Lookup *lookup;
    Micros refresh_at;
    char last_news[256];
};

// --- Registering

// Says each thing once, however often it is found to be so.
static void tell(Internet *internet, LogLevel level, const char *news)
{
    if (strncmp(news, internet->last_news, sizeof internet->last_news - 1) != 0) {
        TEXT_COPY(internet->last_news, news);
        log_write(internet->log, level, "meeting point %s: %s", internet->options.meet, news);
    }
}

static void tell_status(Internet *internet)
{
    InternetStatus status = internet_status(internet);
    if (status.is_listed) {
        tell(internet, LOG_INFO, "registered and listed");
    } else if (status.is_registered) {
        tell(internet, LOG_INFO,
             internet->options.is_listed
                 ? "registered; listed only once it can reach this port from outside"
                 : "registered");
    } else if (status.refusal == CLOSE_SILENT) {
        tell(internet, LOG_WARNING,
             "no answer; is it running with --meeting-point on? Still trying");
    } else if (status.refusal != CLOSE_TIMEOUT) {
        tell(internet, LOG_WARNING, "it has no room for this host. Still trying");
    }
}

static void find_local_addresses(Internet *internet)
{
    HostClaims *claims = &internet->claims;
    Network networks[NETWORKS_MAX];
    int count = address_own_networks(networks, NETWORKS_MAX);
    claims->local_count = 0;
    for (int i = 0; i < count && claims->local_count < MEET_LOCAL_MAX; i++) {
        if (address_is_private(networks[i].own) && !networks[i].own.zone) {
            claims->locals[claims->local_count++] = address_at_port(networks[i].own, claims->port);
        }
    }
}

static void finish_lookup(Internet *internet)
{
    Destination meeting_point;
    Error error;
    LookupStatus status = lookup_poll(internet->lookup, &meeting_point, &error);
    for (int i = 0; i < FAMILY_COUNT && status == LOOKUP_FOUND; i++) {
        registration_aim(&internet->registrations[i], &meeting_point, i == 0);
    }
    if (status == LOOKUP_FAILED) {
        tell(internet, LOG_WARNING, error.text);
    }
    if (status != LOOKUP_WAITING) {
        lookup_free(internet->lookup);
        internet->lookup = NULL;
    }
}

// A laptop changes networks, and a meeting point its address.
static void keep_registered(Internet *internet, Micros now)
{
    if (now >= internet->refresh_at) {
        internet->refresh_at = now + LOOKUP_INTERVAL;
        find_local_addresses(internet);
        if (!internet->lookup && !internet_status(internet).is_registered) {
            internet->lookup = lookup_start(internet->options.meet);
        }
    }
    if (internet->lookup) {
        finish_lookup(internet);
    }
    for (int i = 0; i < FAMILY_COUNT; i++) {
        registration_update(&internet->registrations[i], now);
    }
    tell_status(internet);
}

// --- Sharing the listener's socket

static bool take(void *context, Datagram *datagram, Micros now)
{
    Internet *internet = context;
    bool is_taken = internet->point && meeting_point_take(internet->point, datagram, now);
    for (int i = 0; i < FAMILY_COUNT && !is_taken; i++) {
        is_taken = registration_take(&internet->registrations[i], datagram, now);
    }
    return is_taken;
}

static bool is_relay(void *context, Address from, uint32_t key)
{
    const Registration *registrations = ((const Internet *)context)->registrations;
    return registration_is_relay(&registrations[0], from, key) ||
           registration_is_relay(&registrations[1], from, key);
}

static void update(void *context, Micros now)
{
    Internet *internet = context;
    if (internet->point) {
        meeting_point_update(internet->point, now);
    }
    if (internet->options.meet[0]) {
        keep_registered(internet, now);
    }
}

static void send_probe(void *context, const PeerRoute *to, const uint8_t *bytes, size_t size)
{
    udp_send(((const Internet *)context)->probe_socket, to->udp.remote, bytes, size);
}

Internet *internet_open(Transport *listener, Address address, const InternetOptions *options,
                        const Identity *identity, const Log *log, Error *error)
{
    int probe_socket = options->is_meeting_point ? udp_open(address_at_port(address, 0), error) : 0;
    if (probe_socket < 0) {
        return NULL;
    }
    Internet *internet = NEW(Internet);
    *internet = (Internet){
        .options = *options,
        .log = log,
        .listener = listener,
        .address = address,
        .probe_socket = probe_socket,
        .claims = {*identity, enet_transport_port(listener), .wants_listing = options->is_listed}};
    Outlet outlet = enet_transport_outlet(listener);
    if (options->is_meeting_point) {
        internet->point = meeting_point_new(
            &(MeetingSetup){options->limits, outlet, {send_probe, internet}, entropy_fill});
    }
    for (int i = 0; i < FAMILY_COUNT; i++) {
        Registration *registration = &internet->registrations[i];
        *registration = (Registration){.claims = &internet->claims, .outlet = outlet};
        entropy_fill(&registration->token, sizeof registration->token);
    }
    enet_transport_share(
        listener, &(SocketSharer){internet, key_hash(&identity->key), take, is_relay, update});
    return internet;
}

void internet_close(Internet *internet)
{
    if (!internet) {
        return;
    }
    for (int i = 0; i < FAMILY_COUNT; i++) {
        registration_end(&internet->registrations[i]);
    }
    enet_transport_share(internet->listener, &(SocketSharer){0});
    if (internet->point) {
        udp_close(internet->probe_socket);
    }
    meeting_point_free(internet->point);
    lookup_free(internet->lookup);
    sodium_memzero(internet, sizeof *internet);
    free(internet);
}

int internet_sleep_ms(const Internet *internet, Micros now)
{
    if (!internet->options.meet[0] &&
        !(internet->point && meeting_point_stats(internet->point).hosts > 0)) {
        return WAIT_FOR_EVER;
    }
    Micros wait = internet->lookup ? LOOKUP_POLL : SECOND;
    for (int i = 0; i < FAMILY_COUNT && internet->options.meet[0]; i++) {
        Micros left = internet->registrations[i].due - now;
        wait = left < wait ? left : wait;
    }
    return wait > 0 ? (int)(wait / MILLISECOND) + 1 : 0;
}

InternetStatus internet_status(const Internet *internet)
{
    InternetStatus status = {.is_meeting_point = internet->point};
    for (int i = FAMILY_COUNT - 1; i >= 0; i--) {
        const Registration *registration = &internet->registrations[i];
        status.is_registered |= registration->is_registered;
        status.is_listed |= registration->is_listed;
        status.seen_as = registration->is_registered ? registration->seen_as : status.seen_as;
        status.refusal = registration->refusal ? registration->refusal : status.refusal;
    }
    if (internet->point) {
        status.meeting = meeting_point_stats(internet->point);
    }
    return status;
}

// --- The invite

// It follows from the key, so a dedicated server's invite outlasts a restart.
static InviteSecret secret_of(const Internet *internet)
{
    const Identity *identity = &internet->claims.identity;
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)&internet->invites_revoked,
                       sizeof internet->invites_revoked, identity->secret, sizeof identity->secret);
    InviteSecret secret;
    memcpy(secret.bytes, hash, sizeof secret.bytes);
    return secret;
}

// A public IPv4 address works for everyone; failing that, the first is the one that the LAN knows.
static Address best_address(const Internet *internet)
{
    if (!address_is_any(internet->address)) {
        return internet->address;
    }
    Network networks[NETWORKS_MAX];
    Address best = address_loopback(0);
    for (int i = address_own_networks(networks, NETWORKS_MAX) - 1; i >= 0; i--) {
        Address own = networks[i].own;
        bool is_served = address_is_ipv4(own) || !address_is_ipv4(internet->address);
        if (is_served && !own.zone &&
            (!address_is_ipv4(best) || address_is_private(best) || !address_is_private(own))) {
            best = own;
        }
    }
    return best;
}

Link internet_invite(const Internet *internet, const char *place)
{
    Invite invite = {INVITE_DIRECT, key_hash(&internet->claims.identity.key), secret_of(internet)};
    HostAndPort parts;
    if (address_split(internet->options.meet, &parts, &(Error){0})) {
        invite.kind = INVITE_MEETING;
        return invite_link(&invite, host_and_port_text(&parts).text);
    }
    AddressText own = address_text(address_at_port(best_address(internet), internet->claims.port));
    return invite_link(&invite, place ? place : own.text);
}

void internet_revoke_invite(Internet *internet)
{
    internet->invites_revoked++;
}

// On a public IPv4 network the neighbours are other people's homes.
static bool is_on_lan(Address address)
{
    Network networks[NETWORKS_MAX];
    bool is_near = false;
    for (int i = address_own_networks(networks, NETWORKS_MAX) - 1; i >= 0; i--) {
        is_near |= address_is_on_network(address, &networks[i]);
    }
    return address_is_loopback(address) ||
           (is_near && (address_is_private(address) || !address_is_ipv4(address)));
}

bool internet_admits(const Internet *internet, const PeerInfo *peer, const InviteSecret *secret)
{
    InviteSecret own = secret_of(internet);
    return !internet->options.is_invite_only ||
           (secret && sodium_memcmp(secret->bytes, own.bytes, sizeof own.bytes) == 0) ||
           (!peer->is_relayed && is_on_lan(peer->address));
}
