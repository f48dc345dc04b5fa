#include "client/net/server_browser.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "common/platform/entropy.h"
#include "protocol/meet/public_list.h"
#include "protocol/transport/lookup.h"

#define ASK_INTERVAL (500 * MILLISECOND)

enum {
    ASKS_MAX = 6, // Of one server; and the intervals that a search of the LAN lasts.
    BROADCASTS = 3,
    NETWORKS_MAX = 32,
    DATAGRAMS_PER_UPDATE = 256,
};

typedef struct {
    Listing listing;
    Lookup *lookup;     // Until the address is known.
    Destination server; // Cut down to the first address that answers.
    uint32_t challenge;
    int asks;
    Micros asked_at;
} Entry;

struct ServerBrowser {
    int socket;
    int search_steps_left;
    Micros search_step_at;
    Lookup *list_lookup; // Until the meeting point's address is known.
    PublicList list;
    int count;
    Entry entries[BROWSER_SERVERS_MAX];
};

ServerBrowser *server_browser_new(Error *error)
{
    int socket = udp_open((Address){0}, error);
    if (socket < 0) {
        return NULL;
    }
    ServerBrowser *browser = NEW(ServerBrowser);
    browser->socket = socket;
    return browser;
}

void server_browser_free(ServerBrowser *browser)
{
    if (!browser) {
        return;
    }
    for (int i = 0; i < browser->count; i++) {
        lookup_free(browser->entries[i].lookup);
    }
    lookup_free(browser->list_lookup);
    udp_close(browser->socket);
    free(browser);
}

static Entry *append(ServerBrowser *browser, const char *address)
{
    if (browser->count == BROWSER_SERVERS_MAX) {
        return NULL;
    }
    Entry *entry = &browser->entries[browser->count++];
    TEXT_COPY(entry->listing.address, address);
    return entry;
}

static Entry *find(ServerBrowser *browser, const char *address)
{
    for (int i = 0; i < browser->count; i++) {
        if (text_same_name(browser->entries[i].listing.address, address)) {
            return &browser->entries[i];
        }
    }
    return NULL;
}

int server_browser_add(ServerBrowser *browser, const char *address)
{
    Entry *entry = find(browser, address);
    if (!entry) {
        entry = append(browser, address);
        if (!entry) {
            return -1;
        }
        HostAndPort parts;
        if (address_split(address, &parts, &(Error){0}) && parts.invite.kind == INVITE_MEETING) {
            entry->listing.status = LISTING_INVITE;
        } else {
            entry->lookup = lookup_start(address);
        }
    }
    return (int)(entry - browser->entries);
}

// --- Asking

static void send_request(const ServerBrowser *browser, Address to, uint32_t challenge)
{
    uint8_t request[A2S_REQUEST_MAX];
    udp_send(browser->socket, to, request, a2s_ask_info(challenge, request));
}

static void ask(const ServerBrowser *browser, Entry *entry, Micros now)
{
    entry->asks++;
    entry->asked_at = now;
    for (int i = 0; i < entry->server.count; i++) {
        send_request(browser, entry->server.addresses[i], entry->challenge);
    }
}

static void finish_lookup(Entry *entry)
{
    Error ignored;
    LookupStatus status = lookup_poll(entry->lookup, &entry->server, &ignored);
    if (status != LOOKUP_WAITING) {
        entry->listing.status = status == LOOKUP_FOUND ? LISTING_ASKING : LISTING_UNKNOWN_HOST;
        lookup_free(entry->lookup);
        entry->lookup = NULL;
    }
}

static void pursue(const ServerBrowser *browser, Entry *entry, Micros now)
{
    if (entry->lookup) {
        finish_lookup(entry);
    }
    bool is_due = entry->asks == 0 || now >= entry->asked_at + ASK_INTERVAL;
    if (entry->lookup || entry->listing.status != LISTING_ASKING || !is_due) {
        return;
    }
    if (entry->asks < ASKS_MAX) {
        ask(browser, entry, now);
    } else {
        entry->listing.status = LISTING_SILENT;
    }
}

// --- The LAN

void server_browser_search_lan(ServerBrowser *browser)
{
    udp_allow_broadcast(browser->socket);
    browser->search_steps_left = ASKS_MAX + 1;
    browser->search_step_at = 0;
}

// A link is searched by IPv6 only if it has no IPv4, so that no server is found twice.
static bool is_searched(const Network *networks, int index)
{
    const Network *network = &networks[index];
    bool is_covered = false;
    for (int i = 0; i < index && !address_is_ipv4(network->own); i++) {
        is_covered |= networks[i].link == network->link;
    }
    return network->can_broadcast && !is_covered;
}

// To each network's own broadcast address: 255.255.255.255 would leave by the default route only.
static void broadcast(const ServerBrowser *browser)
{
    Network networks[NETWORKS_MAX];
    int count = address_own_networks(networks, NETWORKS_MAX);
    // A broadcast reaches this machine's own servers too, but not with no network to send it on.
    if (count == 0) {
        networks[count++] = (Network){.can_broadcast = true, .broadcast = address_loopback(0)};
    }
    for (int n = 0; n < count; n++) {
        for (int i = 0; i < LAN_PORT_COUNT && is_searched(networks, n); i++) {
            uint16_t port = (uint16_t)(DEFAULT_PORT + i);
            send_request(browser, address_at_port(networks[n].broadcast, port), 0);
        }
    }
}

static void step_search(ServerBrowser *browser, Micros now)
{
    if (browser->search_steps_left > 0 && now >= browser->search_step_at) {
        browser->search_step_at = now + ASK_INTERVAL;
        if (--browser->search_steps_left > ASKS_MAX - BROADCASTS) {
            broadcast(browser);
        }
    }
}

// --- The public list

void server_browser_fetch_list(ServerBrowser *browser, const char *meeting_point)
{
    lookup_free(browser->list_lookup);
    browser->list_lookup = lookup_start(meeting_point);
    browser->list = (PublicList){0};
}

ListingStatus server_browser_list_status(const ServerBrowser *browser)
{
    const PublicList *list = &browser->list;
    if (browser->list_lookup || public_list_is_busy(list)) {
        return LISTING_ASKING;
    }
    if (list->meeting_point.count == 0) {
        return LISTING_UNKNOWN_HOST;
    }
    return list->is_complete ? LISTING_ANSWERED : LISTING_SILENT;
}

static void send_datagram(void *browser, const PeerRoute *to, const uint8_t *bytes, size_t size)
{
    udp_send(((const ServerBrowser *)browser)->socket, to->udp.remote, bytes, size);
}

static void pursue_list(ServerBrowser *browser, Micros now)
{
    Destination meeting_point;
    LookupStatus status = browser->list_lookup
                              ? lookup_poll(browser->list_lookup, &meeting_point, &(Error){0})
                              : LOOKUP_WAITING;
    if (status == LOOKUP_FOUND) {
        uint32_t token;
        entropy_fill(&token, sizeof token);
        browser->list = public_list_new(&meeting_point, token);
    }
    if (status != LOOKUP_WAITING) {
        lookup_free(browser->list_lookup);
        browser->list_lookup = NULL;
    }
    public_list_update(&browser->list, &(Outlet){send_datagram, browser}, now);
}

static void take_page(ServerBrowser *browser, const Datagram *datagram)
{
    Address servers[MEET_PAGE_MAX];
    int count = public_list_take(&browser->list, datagram, servers);
    for (int i = 0; i < count; i++) {
        AddressText text = address_text(servers[i]);
        Entry *entry = find(browser, text.text);
        entry = entry ? entry : append(browser, text.text);
        if (entry) {
            entry->server = destination_at(servers[i]);
            entry->listing.is_public = true;
        }
    }
}

// --- Answers

static void take_answer(const ServerBrowser *browser, Entry *entry, const Datagram *datagram,
                        Micros now)
{
    uint32_t challenge;
    A2sInfo info;
    entry->server = destination_at(datagram->route.remote);
    if (a2s_read_challenge(datagram->bytes, datagram->size, &challenge)) {
        if (challenge != entry->challenge && entry->asks < ASKS_MAX) {
            entry->challenge = challenge;
            ask(browser, entry, now);
        }
    } else if (a2s_read_info(datagram->bytes, datagram->size, &info)) {
        entry->listing.info = info;
        entry->listing.ping_ms = (int)((now - entry->asked_at) / MILLISECOND);
        entry->listing.status = LISTING_ANSWERED;
    }
}

static void take_datagram(ServerBrowser *browser, const Datagram *datagram, Micros now)
{
    // Two names may lead to one server.
    bool is_listed = false;
    for (Entry *entry = browser->entries; entry < browser->entries + browser->count; entry++) {
        if (!entry->lookup && destination_has(&entry->server, datagram->route.remote)) {
            is_listed = true;
            if (entry->listing.status == LISTING_ASKING) {
                take_answer(browser, entry, datagram, now);
            }
        }
    }
    uint32_t challenge;
    if (is_listed || browser->search_steps_left == 0 ||
        !a2s_read_challenge(datagram->bytes, datagram->size, &challenge)) {
        return;
    }
    Entry *found = append(browser, address_text(datagram->route.remote).text);
    if (found) {
        found->listing.is_on_lan = true;
        take_answer(browser, found, datagram, now);
    }
}

static bool is_answered_on_lan(const Entry *entry, bool is_ipv4)
{
    return entry->listing.is_on_lan && entry->listing.status == LISTING_ANSWERED &&
           address_is_ipv4(entry->server.addresses[0]) == is_ipv4;
}

// A server on two links may be found by IPv4 on one and by IPv6 on the other.
static void drop_ipv6_twins(ServerBrowser *browser)
{
    Entry *end = browser->entries + browser->count;
    for (Entry *six = browser->entries; six < end; six++) {
        for (Entry *four = browser->entries; four < end && is_answered_on_lan(six, false); four++) {
            six->listing.is_on_lan =
                !is_answered_on_lan(four, true) ||
                four->server.addresses[0].port != six->server.addresses[0].port ||
                strcmp(four->listing.info.name, six->listing.info.name) != 0;
        }
    }
}

void server_browser_update(ServerBrowser *browser, Micros now)
{
    Datagram datagram;
    for (int i = 0; i < DATAGRAMS_PER_UPDATE && udp_receive(browser->socket, &datagram); i++) {
        take_page(browser, &datagram);
        take_datagram(browser, &datagram, now);
    }
    for (int i = 0; i < browser->count; i++) {
        pursue(browser, &browser->entries[i], now);
    }
    drop_ipv6_twins(browser);
    step_search(browser, now);
    pursue_list(browser, now);
}

bool server_browser_is_busy(const ServerBrowser *browser)
{
    bool is_busy =
        browser->search_steps_left > 0 || server_browser_list_status(browser) == LISTING_ASKING;
    for (int i = 0; i < browser->count; i++) {
        is_busy |= browser->entries[i].listing.status == LISTING_ASKING;
    }
    return is_busy;
}

int server_browser_count(const ServerBrowser *browser)
{
    return browser->count;
}

const Listing *server_browser_listing(const ServerBrowser *browser, int index)
{
    return &browser->entries[index].listing;
}
