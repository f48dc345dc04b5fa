// Plain UDP sockets, for what travels outside ENet. None of these calls blocks.
#pragma once

#include "common/base/error.h"
#include "protocol/link/link.h"

// Returns a descriptor to close, or -1. Port 0 takes a free one.
int udp_open(Address address, Error *error);
uint16_t udp_port(int descriptor);

bool udp_send(int descriptor, Address to, const uint8_t *bytes, size_t size);

typedef struct {
    Address address; // Whence it came, or where it goes.
    size_t size;
    uint8_t bytes[DATAGRAM_MAX]; // The rest of a longer one is lost.
} Datagram;

// False when none is waiting.
bool udp_receive(int descriptor, Datagram *datagram);
