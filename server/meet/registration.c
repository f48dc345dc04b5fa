#include "server/meet/registration.h"

#include <sodium.h>

// Routers forget a quiet flow after 30 s, and a cookie may last only 16 s.
#define RENEWAL_INTERVAL (14 * SECOND)

enum { TRIES_PER_ADDRESS = 3 };

// A meeting point can make the host send, but only this often.
static const Rate PROMPT_RATE = {.burst = 4, .interval = 5 * SECOND};
static const Rate PUNCH_RATE = {.burst = 128, .interval = 10 * MILLISECOND};

void registration_aim(Registration *registration, const Destination *meeting_point, bool is_ipv4)
{
    Destination *own = &registration->meeting_point;
    own->count = 0;
    for (int i = 0; i < meeting_point->count; i++) {
        if (address_is_ipv4(meeting_point->addresses[i]) == is_ipv4) {
            own->addresses[own->count++] = meeting_point->addresses[i];
        }
    }
    registration->due = 0;
}

static UdpRoute route_of(const Registration *registration)
{
    return (UdpRoute){.remote = registration->meeting_point.addresses[0]};
}

static void send_registration(const Registration *registration)
{
    const HostClaims *claims = registration->claims;
    MeetMessage message = {MEET_REGISTER,
                           registration->token,
                           registration->cookie,
                           .key = claims->identity.key,
                           .port = claims->port,
                           .is_listed = claims->wants_listing,
                           .nonce = registration->probe_nonce,
                           .count = (uint32_t)claims->local_count};
    memcpy(message.addresses, claims->locals, sizeof claims->locals);
    uint8_t bytes[DATAGRAM_MAX];
    size_t size = meet_write(&message, bytes) - MEET_SIGNATURE_SIZE;
    crypto_sign_detached(message.signature, NULL, bytes, size, claims->identity.secret);
    meet_send(&registration->outlet, route_of(registration), &message);
}

static void note_silence(Registration *registration)
{
    Destination *point = &registration->meeting_point;
    Address first = point->addresses[0];
    memmove(point->addresses, point->addresses + 1, (size_t)(point->count - 1) * sizeof first);
    point->addresses[point->count - 1] = first;
    registration->is_registered = registration->is_listed = registration->is_reachable = false;
    registration->refusal = CLOSE_SILENT;
}

void registration_update(Registration *registration, Micros now)
{
    if (now < registration->due) {
        return;
    }
    // The token spreads out the hosts of a meeting point that has just come back.
    Micros retry = SECOND * (registration->unanswered < TRIES_PER_ADDRESS ? 1 : 3) +
                   registration->token % (SECOND / 4);
    registration->due = now + retry;
    if (registration->meeting_point.count == 0) {
        registration->due = now + RENEWAL_INTERVAL;
        return;
    }
    if (registration->unanswered > 0 && registration->unanswered % TRIES_PER_ADDRESS == 0) {
        note_silence(registration);
    }
    registration->unanswered++;
    send_registration(registration);
}

static void say_again(Registration *registration, Micros now)
{
    if (bucket_take(&registration->prompts, PROMPT_RATE, now)) {
        registration->due = now;
    }
}

static void take_verdict(Registration *registration, const MeetMessage *message, Micros now)
{
    // A probe may have overtaken this, and must still be answered.
    registration->due = registration->due == now ? now : now + RENEWAL_INTERVAL;
    registration->unanswered = 0;
    registration->is_registered = message->type == MEET_REGISTERED;
    registration->is_listed = message->is_listed;
    registration->is_reachable = message->is_reachable;
    registration->cookie = message->cookie;
    registration->seen_as = message->addresses[0];
    registration->refusal = close_reason_from_wire(message->reason);
}

static void punch(Registration *registration, const MeetMessage *call, const UdpRoute *called,
                  Micros now)
{
    UdpRoute guest = *called;
    guest.remote = call->addresses[0];
    if (meet_may_name(called->remote, guest.remote) &&
        bucket_take(&registration->punches, PUNCH_RATE, now)) {
        meet_send(&registration->outlet, guest, &(MeetMessage){MEET_PUNCH, .token = call->nonce});
    }
}

bool registration_take(Registration *registration, const Datagram *datagram, Micros now)
{
    MeetMessage message;
    if (registration->meeting_point.count == 0 ||
        !meet_read(datagram->bytes, datagram->size, &message) ||
        message.token != registration->token) {
        return false;
    }
    if (message.type == MEET_PROBE) {
        registration->probe_nonce = message.nonce;
        say_again(registration, now);
    } else if (!address_equal(datagram->route.remote, route_of(registration).remote)) {
        return false;
    } else if (message.type == MEET_CHALLENGE && message.cookie != registration->cookie) {
        registration->cookie = message.cookie;
        say_again(registration, now);
    } else if (message.type == MEET_REGISTERED || message.type == MEET_REFUSED) {
        take_verdict(registration, &message, now);
    } else if (message.type == MEET_CALL) {
        punch(registration, &message, &datagram->route, now);
    }
    return true;
}

bool registration_is_relay(const Registration *registration, Address from, uint32_t key)
{
    return registration->meeting_point.count > 0 && key == registration->token &&
           address_equal(from, route_of(registration).remote);
}

void registration_end(const Registration *registration)
{
    if (registration->is_registered) {
        meet_send(&registration->outlet, route_of(registration),
                  &(MeetMessage){MEET_UNREGISTER, registration->token,
                                 .host = key_hash(&registration->claims->identity.key)});
    }
}
