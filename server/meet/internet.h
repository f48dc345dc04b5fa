// A listener's dealings with the internet: its invite, its router, its registration at a meeting
// point, and the meeting point that it may be itself. All of it belongs to the thread that ticks
// the listener.
#pragma once

#include "protocol/seal/seal.h"
#include "server/log/log.h"
#include "server/meet/bridge.h"
#include "server/meet/options.h"
#include "server/meet/reach.h"

typedef struct Internet Internet;

// `listener` is the bare ENet transport, bound to `address`. It must outlast this.
Internet *internet_open(Transport *listener, Address address, const InternetOptions *options,
                        const Identity *identity, const Log *log, Error *error);
// Call before the first tick. `serves_page` says whether the TCP port of the same number is ours.
void internet_start(Internet *internet, bool serves_page);
// NULL is allowed.
void internet_close(Internet *internet);

// Starts again with these in place of the options. `meet` is empty for no meeting point.
void internet_reach_out(Internet *internet, const char *meet, bool maps_port);
// Grows when the invite or the reach may have changed. Any thread may ask.
int internet_revision(const Internet *internet);
Reach internet_reach(const Internet *internet);

// The port that players should use: the one that the host named, or else the listener's.
uint16_t internet_public_port(const Internet *internet);
// The same, but the router's for someone outside it.
uint16_t internet_port_for(const Internet *internet, Address asker);

// NULL unless it is a meeting point.
Bridge *internet_bridge(const Internet *internet);
bool internet_is_relaying(const Internet *internet);
// How long an idle server may sleep before its next `transport_receive`, or WAIT_FOR_EVER.
int internet_sleep_ms(const Internet *internet, Micros now);

// To the meeting point if there is one. Otherwise to `place` (HOST:PORT) or, for NULL, to the
// router's mapped port or the best address of this machine.
Link internet_invite(const Internet *internet, const char *place);
// The old invite admits nobody more. Those who are in the game stay.
void internet_revoke_invite(Internet *internet);
// `secret` is NULL if the peer showed none.
bool internet_admits(const Internet *internet, const PeerInfo *peer, const InviteSecret *secret);

typedef struct {
    bool is_registered, is_listed, is_reachable;
    Address seen_as;     // By the meeting point, once registered.
    CloseReason refusal; // Otherwise why not; CLOSE_TIMEOUT until that is known.
    bool is_meeting_point;
    MeetingStats meeting;
} InternetStatus;

InternetStatus internet_status(const Internet *internet);
