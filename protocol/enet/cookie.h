// What passes before a connection: a client asks for a cookie, and only a connect that returns it
// is given a slot. The layout of these out-of-band packets is the same in every version of the
// protocol, so that any two versions can tell that they differ.
#pragma once

#include "protocol/transport/invite.h"

enum {
    OOB_SIZE = 18,
    COOKIE_REQUEST_SIZE = 32, // Padded, so that the answer is always the smaller.
};

typedef enum {
    OOB_REQUEST = '?',
    OOB_COOKIE = '=',
    OOB_REFUSAL = '!',
    OOB_MOVE = '>', // A client with a connection asks to go on by the route that this came by.
    OOB_MOVED = '<',
} OutOfBandType;

typedef struct {
    OutOfBandType kind;
    uint16_t version;
    uint32_t token; // The client's choice, echoed; or the cookie of the connect that is meant.
    uint32_t value; // The cookie, the CloseReason, or in a request 0 or an `oob_server_tag`.
    uint16_t peer;  // In a move: the server's number for the connection.
} OutOfBandPacket;

// True for what starts FF FF FF FF, which ENet's datagrams never do: out-of-band packets and server
// queries.
bool is_connectionless(const uint8_t *bytes, size_t size);

// `bytes` has room for COOKIE_REQUEST_SIZE. Returns how many were written.
size_t oob_write(OutOfBandPacket oob, uint8_t *bytes);
bool oob_read(const uint8_t *bytes, size_t size, OutOfBandPacket *oob);

// Names the one server that should answer a request. Many homes have a 192.168.1.2.
uint32_t oob_server_tag(KeyHash server);

typedef struct {
    uint8_t bytes[16];
} CookieSecret;

// Never 0 or -1, which mean "none" to query tools. Good for 16 to 32 seconds.
uint32_t cookie_make(const CookieSecret *secret, Address address, Micros now);
bool cookie_is_good(const CookieSecret *secret, Address address, Micros now, uint32_t cookie);
