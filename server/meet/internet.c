#include "server/meet/internet.h"

#include <sodium.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/platform/entropy.h"
#include "common/platform/wakeup.h"
#include "protocol/enet/enet_transport.h"
#include "protocol/transport/lookup.h"
#include "server/meet/registration.h"

#define LOOKUP_INTERVAL (20 * SECOND)
#define LOOKUP_POLL (20 * MILLISECOND)
#define ROUTER_POLL (100 * MILLISECOND)
// A probe and its echo follow a registration, so the first word on the port is not the last.
#define PROBE_PATIENCE SECOND

enum { NETWORKS_MAX = 32, FAMILY_COUNT = 2 };

struct Internet {
    InternetOptions options;
    const Log *log;
    Transport *listener;
    Address address; // With the listener's port.
    uint64_t invites_revoked;
    MeetingPoint *point; // NULL unless it is one.
    Bridge *bridge;      // The same.
    int probe_socket;
    PortMapping *mapping; // NULL until asked for.
    HostClaims claims;
    Registration registrations[FAMILY_COUNT];
    Lookup *lookup;
    Micros refresh_at;
    bool serves_page, is_name_unknown;
    char last_news[256];
    ReachFacts facts;
    Micros probed_by; // 0 until registered with the present port.
    atomic_int revision;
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
            claims->locals[claims->local_count++] =
                address_at_port(networks[i].own, internet->address.port);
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
        internet->is_name_unknown = status == LOOKUP_FAILED;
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

static void stop_reaching_out(Internet *internet)
{
    for (int i = 0; i < FAMILY_COUNT; i++) {
        registration_end(&internet->registrations[i]);
    }
    lookup_free(internet->lookup);
    internet->lookup = NULL;
}

// --- Who can reach it

static MeetingState meeting_state(Internet *internet, Micros now)
{
    if (!internet->options.meet[0]) {
        return MEETING_NONE;
    }
    InternetStatus status = internet_status(internet);
    if (!status.is_registered) {
        internet->probed_by = 0;
        if (internet->is_name_unknown || status.refusal == CLOSE_SILENT) {
            return MEETING_SILENT;
        }
        return status.refusal == CLOSE_TIMEOUT ? MEETING_ASKING : MEETING_FULL;
    }
    internet->probed_by = internet->probed_by ? internet->probed_by : now + PROBE_PATIENCE;
    if (status.is_reachable) {
        return MEETING_PORT_OPEN;
    }
    return now < internet->probed_by ? MEETING_ASKING : MEETING_PORT_SHUT;
}

uint16_t internet_public_port(const Internet *internet)
{
    return internet->options.public_port ? (uint16_t)internet->options.public_port
                                         : internet->address.port;
}

uint16_t internet_port_for(const Internet *internet, Address asker)
{
    const MappingStatus *mapping = &internet->facts.mapping;
    return mapping->state == MAPPING_MADE && !address_is_private(asker)
               ? mapping->outside.port
               : internet_public_port(internet);
}

// Has the meeting point try the port afresh.
static void claim_mapped_port(Internet *internet, MappingStatus mapping)
{
    internet->claims.port =
        mapping.outside.port ? mapping.outside.port : internet_public_port(internet);
    internet->probed_by = 0;
    for (int i = 0; i < FAMILY_COUNT; i++) {
        internet->registrations[i].due = 0;
    }
}

static void follow_reach(Internet *internet, Micros now)
{
    ReachFacts *facts = &internet->facts;
    MappingStatus mapping =
        internet->mapping ? port_mapping_status(internet->mapping) : (MappingStatus){0};
    bool is_remapped = mapping.state != facts->mapping.state ||
                       !address_equal(mapping.outside, facts->mapping.outside);
    if (is_remapped && !address_equal(mapping.outside, facts->mapping.outside)) {
        claim_mapped_port(internet, mapping);
    }
    MeetingState meeting = meeting_state(internet, now);
    if (!is_remapped && meeting == facts->meeting) {
        return;
    }
    facts->mapping = mapping;
    facts->meeting = meeting;
    internet->revision++;
    Reach reach = reach_describe(facts);
    if (reach.audience != AUDIENCE_PENDING) {
        log_write(internet->log, reach.audience == AUDIENCE_LAN ? LOG_WARNING : LOG_INFO, "%s",
                  reach.words.text);
    }
}

void internet_reach_out(Internet *internet, const char *meet, bool maps_port)
{
    stop_reaching_out(internet);
    for (int i = 0; i < FAMILY_COUNT; i++) {
        Registration *registration = &internet->registrations[i];
        *registration = (Registration){.claims = &internet->claims,
                                       .outlet = enet_transport_outlet(internet->listener)};
        entropy_fill(&registration->token, sizeof registration->token);
    }
    TEXT_COPY(internet->options.meet, meet);
    internet->refresh_at = 0;
    internet->is_name_unknown = false;
    if (internet->mapping) {
        port_mapping_want(internet->mapping, maps_port);
    } else if (maps_port) {
        internet->mapping = port_mapping_start(
            &(MappingRequest){internet->address.port, internet->serves_page, {&NAT_PMP, &UPNP}});
    }
    follow_reach(internet, 0);
    internet->revision++;
}

void internet_start(Internet *internet, bool serves_page)
{
    InternetOptions options = internet->options;
    internet->serves_page = serves_page;
    internet_reach_out(internet, options.meet, options.maps_port);
}

int internet_revision(const Internet *internet)
{
    return internet->revision;
}

Reach internet_reach(const Internet *internet)
{
    return reach_describe(&internet->facts);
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
        bridge_update(internet->bridge, internet->point, now);
        meeting_point_update(internet->point, now);
    }
    if (internet->options.meet[0]) {
        keep_registered(internet, now);
    }
    follow_reach(internet, now);
}

static void send_probe(void *context, const PeerRoute *to, const uint8_t *bytes, size_t size)
{
    udp_send(((const Internet *)context)->probe_socket, to->udp.remote, bytes, size);
}

static void send_from_point(void *context, const PeerRoute *to, const uint8_t *bytes, size_t size)
{
    const Internet *internet = context;
    if (is_bridged(&to->udp)) {
        bridge_deliver(internet->bridge, to, bytes, size);
    } else {
        Outlet outlet = enet_transport_outlet(internet->listener);
        outlet.send(outlet.context, to, bytes, size);
    }
}

Internet *internet_open(Transport *listener, Address address, const InternetOptions *options,
                        const Identity *identity, const Log *log, Error *error)
{
    int probe_socket = options->is_meeting_point ? udp_open(address_at_port(address, 0), error) : 0;
    if (probe_socket < 0) {
        return NULL;
    }
    Internet *internet = NEW(Internet);
    uint16_t port = enet_transport_port(listener);
    *internet = (Internet){.options = *options,
                           .log = log,
                           .listener = listener,
                           .address = address_at_port(address, port),
                           .probe_socket = probe_socket,
                           .claims = {*identity, port, .wants_listing = options->is_listed},
                           .facts.port = port};
    if (options->is_meeting_point) {
        internet->point = meeting_point_new(&(MeetingSetup){
            options->limits, {send_from_point, internet}, {send_probe, internet}, entropy_fill});
        internet->bridge = bridge_new(options->limits.relayed_max);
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
    stop_reaching_out(internet);
    port_mapping_stop(internet->mapping);
    enet_transport_share(internet->listener, &(SocketSharer){0});
    if (internet->point) {
        udp_close(internet->probe_socket);
        bridge_free(internet->bridge);
    }
    meeting_point_free(internet->point);
    sodium_memzero(internet, sizeof *internet);
    free(internet);
}

Bridge *internet_bridge(const Internet *internet)
{
    return internet->bridge;
}

bool internet_is_relaying(const Internet *internet)
{
    return internet->point &&
           (meeting_point_stats(internet->point).relayed > 0 || !bridge_is_idle(internet->bridge));
}

int internet_sleep_ms(const Internet *internet, Micros now)
{
    if (!internet->options.meet[0] && internet->facts.mapping.state == MAPPING_OFF &&
        !(internet->point && meeting_point_stats(internet->point).hosts > 0)) {
        return WAIT_FOR_EVER;
    }
    Micros wait = internet->facts.mapping.state == MAPPING_ASKING ? ROUTER_POLL : SECOND;
    wait = internet->lookup ? LOOKUP_POLL : wait;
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
        // IPv4 has the last word, since every guest has it.
        if (registration->is_registered) {
            status.seen_as = registration->seen_as;
            status.is_reachable = registration->is_reachable;
        }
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
    const MappingStatus *mapping = &internet->facts.mapping;
    AddressText own =
        address_text(mapping->state == MAPPING_MADE
                         ? mapping->outside
                         : address_at_port(best_address(internet), internet_public_port(internet)));
    return invite_link(&invite, place ? place : own.text);
}

void internet_revoke_invite(Internet *internet)
{
    internet->invites_revoked++;
    internet->revision++;
}

// On a public IPv4 network the neighbours are other people's homes. This machine's own addresses
// are no better, since a tunnel here brings strangers from them.
static bool is_on_lan(Address address)
{
    Network networks[NETWORKS_MAX];
    bool is_near = false;
    for (int i = address_own_networks(networks, NETWORKS_MAX) - 1; i >= 0; i--) {
        if (address_same_host(address, networks[i].own)) {
            return false;
        }
        is_near |= address_is_on_network(address, &networks[i]);
    }
    return is_near && !address_is_loopback(address) &&
           (address_is_private(address) || !address_is_ipv4(address));
}

bool internet_admits(const Internet *internet, const PeerInfo *peer, const InviteSecret *secret)
{
    InviteSecret own = secret_of(internet);
    return !internet->options.is_invite_only ||
           (secret && sodium_memcmp(secret->bytes, own.bytes, sizeof own.bytes) == 0) ||
           (!peer->is_indirect && is_on_lan(peer->address));
}
