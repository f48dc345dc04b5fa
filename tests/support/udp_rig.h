// A real listener on loopback, a real client, and a clock that the test moves. ENet's own timers
// follow that clock, so minutes of play take moments.
#pragma once

#include "common/platform/udp.h"
#include "protocol/enet/cookie.h"
#include "protocol/enet/enet_transport.h"
#include "tests/support/party.h"
#include "tests/support/relay.h"

#define RIG_TICK (SECOND / 60)

typedef struct {
    Party server, client;
    Address address; // The listener's.
    Relay *relay;    // May be NULL. The rig pumps and frees it.
    Micros now;
} UdpRig;

// Both ends are sealed. `options.address` is ignored unless it names a host.
UdpRig rig_listen(ListenOptions options);
// Replaces the client with a new one, which dials `address`.
void rig_connector(UdpRig *rig, Address address);
void rig_free(UdpRig *rig);

// Each tick pumps the client, if there is one, then the server.
void rig_run(UdpRig *rig, int ticks);
// Runs until the client has connected or closed, and one tick more. Returns the ticks in all.
int rig_settle(UdpRig *rig);

// --- A client made by hand, one datagram at a time

// A socket on `host`, to close.
int rig_socket(uint32_t host);
// Sends to the listener, runs a tick, and returns whether anything came back.
bool rig_ask(UdpRig *rig, int socket, const uint8_t *bytes, size_t size, Datagram *reply);
uint32_t rig_fetch_cookie(UdpRig *rig, int socket);

enum { CONNECT_SIZE = 52 };

// ENet's connect datagram. It asks for the largest datagrams that ENet allows.
void connect_write(uint32_t connect_id, uint32_t cookie, uint8_t bytes[CONNECT_SIZE]);
// Answers the listener's acceptance. Returns the first two bytes of the connection's datagrams.
uint16_t rig_acknowledge(const UdpRig *rig, int socket, const Datagram *acceptance);
// All three steps, which leave a connection that has not begun the seal.
uint16_t rig_connect_by_hand(UdpRig *rig, int socket);
