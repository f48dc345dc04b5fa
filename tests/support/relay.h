// A UDP relay on loopback that delays, drops and duplicates by a seeded generator, for putting a
// bad link between real sockets. Clients connect to it in place of the server.
#pragma once

#include "common/base/error.h"
#include "protocol/transport/transport.h"
#include "tests/support/link_conditions.h"

typedef struct Relay Relay;

// Sees, and may alter, each datagram that reaches the relay, whether or not it is then lost.
typedef void RelayTap(void *context, bool is_to_server, uint8_t *bytes, size_t size);

// The relay reads `conditions` for as long as it lives.
Relay *relay_new(Address server, const LinkConditions *conditions, uint64_t seed, Error *error);
void relay_free(Relay *relay);
void relay_tap(Relay *relay, RelayTap *tap, void *context);

// The server sees each client's port as a different port of the relay's.
Address relay_address(const Relay *relay);

// Takes in what has arrived and sends on what is due. Never blocks.
void relay_pump(Relay *relay, Micros now);
