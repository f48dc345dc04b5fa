#include "protocol/enet/route_finder.h"

#include "protocol/meet/message.h"

#define REQUEST_INTERVAL (250 * MILLISECOND)
#define STAGGER (100 * MILLISECOND)
// Beyond two round trips. The relay then takes three more to answer, so a direct request that came
// before the punch can be sent again and still win.
#define RELAY_WAIT (100 * MILLISECOND)

RouteFinder route_finder_new(const Destination *destination, Outlet outlet, uint32_t token)
{
    return (RouteFinder){
        .destination = *destination, .outlet = outlet, .token = token, .failure = CLOSE_SILENT};
}

void route_finder_reset(RouteFinder *finder)
{
    bool is_relay_only = finder->is_relay_only;
    *finder = route_finder_new(&finder->destination, finder->outlet, finder->token);
    finder->is_relay_only = is_relay_only;
}

static bool is_by_meeting(const RouteFinder *finder)
{
    return finder->destination.invite.kind == INVITE_MEETING;
}

static Candidate *find(Candidate *candidates, int count, const PeerRoute *route)
{
    for (int i = 0; i < count; i++) {
        if (peer_route_equal(&candidates[i].route, route)) {
            return &candidates[i];
        }
    }
    return NULL;
}

// The last place is kept for the relay.
static void add_route(RouteFinder *finder, PeerRoute route, Micros due)
{
    if (finder->route_count < CANDIDATES_MAX - !route.channel &&
        !find(finder->routes, finder->route_count, &route)) {
        finder->routes[finder->route_count++] = (Candidate){.route = route, .due = due};
    }
}

static void start(RouteFinder *finder, Micros now)
{
    finder->is_started = true;
    for (int i = 0; i < finder->destination.count; i++) {
        Address address = finder->destination.addresses[i];
        // What is sent to 0.0.0.0 reaches this machine, and is answered from loopback.
        PeerRoute route = {.udp.remote =
                               address_is_any(address) ? address_loopback(address.port) : address};
        if (is_by_meeting(finder)) {
            finder->meeting_points[finder->meeting_point_count++] =
                (Candidate){.route = route, .due = now};
        } else {
            add_route(finder, route, now + i * STAGGER);
        }
    }
}

static bool take_turn(Candidate *candidate, Micros now)
{
    if (now < candidate->due) {
        return false;
    }
    candidate->due = now + REQUEST_INTERVAL;
    candidate->asked_at = now;
    return true;
}

// Each time, the host is told to punch again.
static void ask_meeting_points(RouteFinder *finder, Micros now)
{
    for (int i = 0; i < finder->meeting_point_count; i++) {
        Candidate *point = &finder->meeting_points[i];
        bool wants_relay = finder->is_relay_only || (finder->relay_at && now >= finder->relay_at);
        if (wants_relay && !finder->is_relay_only && point->asked_at < finder->relay_at) {
            point->due = now;
        }
        if (take_turn(point, now)) {
            meet_send(&finder->outlet, point->route.udp,
                      &(MeetMessage){MEET_ASK, finder->token, point->cookie,
                                     .host = finder->destination.invite.host,
                                     .wants_relay = wants_relay});
        }
    }
}

void route_finder_update(RouteFinder *finder, Micros now)
{
    if (!finder->is_started) {
        start(finder, now);
    }
    ask_meeting_points(finder, now);
    uint32_t tag = is_by_meeting(finder) ? oob_server_tag(finder->destination.invite.host) : 0;
    uint8_t request[COOKIE_REQUEST_SIZE];
    oob_write((OutOfBandPacket){OOB_REQUEST, PROTOCOL_VERSION, finder->token, .value = tag},
              request);
    for (Candidate *way = finder->routes; way < finder->routes + finder->route_count; way++) {
        if (take_turn(way, now)) {
            finder->outlet.send(finder->outlet.context, &way->route, request, sizeof request);
        }
    }
}

static void take_introduction(RouteFinder *finder, const Candidate *point,
                              const MeetMessage *message, Micros now)
{
    for (uint32_t i = 0; i < message->count; i++) {
        Address address = message->addresses[i];
        bool is_lan = address_is_private(address) && !address_is_loopback(address) &&
                      address_is_unicast(address);
        if (is_lan || meet_may_name(point->route.udp.remote, address)) {
            add_route(finder, (PeerRoute){.udp.remote = address}, now);
        }
    }
    if (message->channel) {
        add_route(
            finder,
            (PeerRoute){point->route.udp, (uint16_t)message->channel, .key = message->relay_key},
            now);
    }
    if (!finder->relay_at) {
        finder->failure = CLOSE_SILENT;
        finder->relay_at = now + RELAY_WAIT + 2 * (now - point->asked_at);
    }
}

// It may come from a port that the meeting point never saw, and says that the way is now open.
static void take_punch(RouteFinder *finder, const PeerRoute *from, Micros now)
{
    add_route(finder, *from, now);
    Candidate *way = find(finder->routes, finder->route_count, from);
    if (way) {
        way->due = now;
    }
}

static void take_message(RouteFinder *finder, const PeerRoute *from, const MeetMessage *message,
                         Micros now)
{
    Candidate *point = find(finder->meeting_points, finder->meeting_point_count, from);
    if (message->type == MEET_PUNCH && !from->channel) {
        take_punch(finder, from, now);
    } else if (point && message->type == MEET_CHALLENGE) {
        point->due = point->cookie ? point->due : now;
        point->cookie = message->cookie;
    } else if (point && message->type == MEET_INTRODUCTION) {
        take_introduction(finder, point, message, now);
    } else if (point && message->type == MEET_REFUSED) {
        finder->failure = message->reason == CLOSE_HOST_GONE ? CLOSE_HOST_GONE : CLOSE_RELAY_FULL;
    }
}

bool route_finder_take(RouteFinder *finder, const Arrival *arrival, Micros now,
                       OutOfBandPacket *answer)
{
    MeetMessage message;
    if (is_by_meeting(finder) && meet_read(arrival->bytes, arrival->size, &message) &&
        message.token == finder->token) {
        take_message(finder, &arrival->route, &message, now);
    }
    return oob_read(arrival->bytes, arrival->size, answer) && answer->token == finder->token &&
           (answer->kind == OOB_COOKIE || answer->kind == OOB_REFUSAL) &&
           find(finder->routes, finder->route_count, &arrival->route);
}

bool route_finder_is_relay(const RouteFinder *finder, Address from, uint32_t key)
{
    bool is_found = false;
    for (int i = 0; i < finder->route_count; i++) {
        const PeerRoute *route = &finder->routes[i].route;
        is_found |= route->channel && route->key == key && address_equal(route->udp.remote, from);
    }
    return is_found;
}
