// What hosts and guests say to a meeting point, and it to them. Each message is one datagram.
#pragma once

#include "protocol/meet/route.h"
#include "protocol/transport/invite.h"

enum {
    MEET_LOCAL_MAX = 3,
    MEET_ROUTES_MAX = MEET_LOCAL_MAX + 2,
    MEET_PAGE_MAX = 64,
    MEET_SIGNATURE_SIZE = 64,
    MEET_CHALLENGE_SIZE = 16,
};

// The numbers travel, and never change.
typedef enum {
    MEET_CHALLENGE, // To anyone whose cookie is not good: say it again with this one.
    MEET_REFUSED,
    MEET_REGISTER, // From a host, again and again.
    MEET_REGISTERED,
    MEET_UNREGISTER,
    MEET_PROBE, // To a host, from a port that it has never called.
    MEET_ASK,   // From a guest: where is this host?
    MEET_INTRODUCTION,
    MEET_CALL,  // To a host: this guest is coming.
    MEET_PUNCH, // From that host to that guest, to open the host's router.
    MEET_LIST,  // From anyone: who is listed?
    MEET_PAGE,
    MEET_TYPE_COUNT,
} MeetType;

typedef struct {
    MeetType type;
    uint32_t token; // Chosen by the host or the guest, and echoed in all that it is sent.
    uint32_t cookie;
    uint32_t reason; // A CloseReason.
    ServerKey key;
    KeyHash host;
    uint32_t port;         // One that a router may forward to the host.
    uint32_t is_listed;    // A wish, and then whether it has been granted.
    uint32_t is_reachable; // The host has echoed a probe of that port.
    uint32_t nonce;        // Of the last probe; or the guest's token, in a call.
    uint32_t wants_relay;
    uint32_t channel, relay_key;
    uint32_t cursor; // Where a page starts, and then where the next does; 0 after the last.
    uint32_t count;
    Address addresses[MEET_PAGE_MAX];
    uint8_t signature[MEET_SIGNATURE_SIZE]; // Ends a registration, and covers the rest of it.
} MeetMessage;

// Returns the size. A request is padded so that no answer to it is longer.
size_t meet_write(const MeetMessage *message, uint8_t bytes[DATAGRAM_MAX]);
bool meet_read(const uint8_t *bytes, size_t size, MeetMessage *message);
void meet_send(const Outlet *outlet, UdpRoute to, const MeetMessage *message);

// Whether to send to an address on a meeting point's word. One on the internet may not point
// anyone at their own machine or network.
bool meet_may_name(Address meeting_point, Address named);
