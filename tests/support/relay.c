#include "tests/support/relay.h"

#include <stdlib.h>
#include <unistd.h>

#include "common/platform/udp.h"
#include "protocol/transport/address.h"

// Past this many clients, a new one takes the place of the one heard from longest ago.
enum { ROUTES_MAX = 256, DATAGRAMS_PER_PUMP = 4096 };

typedef struct {
    Address client;
    int socket; // Faces the server.
    Micros used_at;
} Route;

typedef struct Held {
    struct Held *next;
    Micros due;
    int route;
    bool is_to_server;
    Datagram datagram;
} Held;

struct Relay {
    Address server;
    const LinkConditions *conditions;
    Rng rng;
    int socket; // Faces the clients.
    Route routes[ROUTES_MAX];
    int route_count;
    Held *held;     // Soonest first.
    Micros free_at; // Of a slow link.
    RelayTap *tap;
    void *tap_context;
};

Relay *relay_new(Address server, const LinkConditions *conditions, uint64_t seed, Error *error)
{
    int socket = udp_open(address_loopback(0), error);
    if (socket < 0) {
        return NULL;
    }
    Relay *relay = NEW(Relay);
    *relay = (Relay){.server = server, .conditions = conditions, .rng = {seed}, .socket = socket};
    return relay;
}

static void drop_first(Relay *relay)
{
    Held *first = relay->held;
    relay->held = first->next;
    free(first);
}

void relay_free(Relay *relay)
{
    while (relay->held) {
        drop_first(relay);
    }
    for (int i = 0; i < relay->route_count; i++) {
        close(relay->routes[i].socket);
    }
    close(relay->socket);
    free(relay);
}

void relay_tap(Relay *relay, RelayTap *tap, void *context)
{
    relay->tap = tap;
    relay->tap_context = context;
}

Address relay_address(const Relay *relay)
{
    return address_loopback(udp_port(relay->socket));
}

// Returns -1 if no socket is to be had, and the datagram is then lost.
static int route_for(Relay *relay, Address client)
{
    int stalest = 0;
    for (int i = 0; i < relay->route_count; i++) {
        if (address_equal(relay->routes[i].client, client)) {
            return i;
        }
        stalest = relay->routes[i].used_at < relay->routes[stalest].used_at ? i : stalest;
    }
    Error ignored;
    int socket = udp_open(address_loopback(0), &ignored);
    if (socket < 0) {
        return -1;
    }
    int route = stalest;
    if (relay->route_count < ROUTES_MAX) {
        route = relay->route_count++;
    } else {
        close(relay->routes[route].socket);
    }
    relay->routes[route] = (Route){.client = client, .socket = socket};
    return route;
}

static void hold(Relay *relay, int route, bool is_to_server, Datagram *datagram, Micros now)
{
    if (relay->tap) {
        relay->tap(relay->tap_context, is_to_server, datagram->bytes, datagram->size);
    }
    Micros wait = is_to_server
                      ? 0
                      : conditions_queue(relay->conditions, &relay->free_at, now, datagram->size);
    int copies = wait < 0 ? 0 : conditions_copies(relay->conditions, &relay->rng);
    for (; copies > 0; copies--) {
        Micros due = now + wait + conditions_delay(relay->conditions, &relay->rng);
        Held **at = &relay->held;
        while (*at && (*at)->due <= due) {
            at = &(*at)->next;
        }
        Held *held = NEW(Held);
        *held = (Held){*at, due, route, is_to_server, *datagram};
        *at = held;
    }
}

static void send_due(Relay *relay, Micros now)
{
    while (relay->held && relay->held->due <= now) {
        const Held *held = relay->held;
        const Route *route = &relay->routes[held->route];
        udp_send(held->is_to_server ? route->socket : relay->socket,
                 held->is_to_server ? relay->server : route->client, held->datagram.bytes,
                 held->datagram.size);
        drop_first(relay);
    }
}

void relay_pump(Relay *relay, Micros now)
{
    Datagram datagram;
    for (int i = 0; i < DATAGRAMS_PER_PUMP && udp_receive(relay->socket, &datagram); i++) {
        int route = route_for(relay, datagram.route.remote);
        if (route >= 0) {
            relay->routes[route].used_at = now;
            hold(relay, route, true, &datagram, now);
        }
    }
    for (int route = 0; route < relay->route_count; route++) {
        int socket = relay->routes[route].socket;
        for (int i = 0; i < DATAGRAMS_PER_PUMP && udp_receive(socket, &datagram); i++) {
            hold(relay, route, false, &datagram, now);
        }
    }
    send_due(relay, now);
}
