// A host's side of a meeting point, by one kind of address: it stays registered, which also keeps
// its router's mapping alive, and punches towards guests. It has no socket and no clock.
#pragma once

#include "common/base/bucket.h"
#include "protocol/meet/message.h"
#include "protocol/seal/seal.h"
#include "protocol/transport/destination.h"

// What a host says of itself.
typedef struct {
    Identity identity;
    uint16_t port; // On the outside of its router, if that forwards one.
    bool wants_listing;
    int local_count;
    Address locals[MEET_LOCAL_MAX];
} HostClaims;

// Fill in the first three, and zero the rest.
typedef struct {
    const HostClaims *claims;
    Outlet outlet;
    uint32_t token; // Random.

    Destination meeting_point; // Only the first is called; silence moves it to the back.
    uint32_t cookie, probe_nonce;
    Micros due;
    int unanswered;
    Bucket prompts, punches;
    bool is_registered, is_listed, is_reachable;
    Address seen_as;     // Once registered.
    CloseReason refusal; // Why not, otherwise; CLOSE_TIMEOUT until that is known.
} Registration;

// Takes the meeting point's addresses of one kind.
void registration_aim(Registration *registration, const Destination *meeting_point, bool is_ipv4);
// Sends what is due by `now`; `due` is then when to call again.
void registration_update(Registration *registration, Micros now);
// Returns whether the datagram was for it.
bool registration_take(Registration *registration, const Datagram *datagram, Micros now);
bool registration_is_relay(const Registration *registration, Address from, uint32_t key);
void registration_end(const Registration *registration);
