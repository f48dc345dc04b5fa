// TCP sockets. None of these calls blocks, and no write waits for another to fill its segment.
#pragma once

#include "common/platform/network.h"

enum { TCP_NOBODY = -1, TCP_ENDED = -2 };

// Both return the socket, or a negative number. A connection that fails later shows as TCP_ENDED.
int tcp_listen(Address address, Error *error);
int tcp_connect(Address address, Error *error);
// Returns the socket; TCP_NOBODY if none waits; TCP_ENDED if the system has no room for one.
int tcp_accept(int listener, Address *from);
uint16_t tcp_port(int socket);

// Both return how many bytes were moved, which may be none, or TCP_ENDED.
int tcp_send(int socket, const void *bytes, size_t size);
int tcp_receive(int socket, void *bytes, size_t size);
// Whether the system holds bytes that it has taken and not yet put on the wire.
bool tcp_has_unsent(int socket);

// Tells the far end that nothing more will be sent. Unlike closing, it cannot lose what was.
void tcp_finish(int socket);
void tcp_close(int socket);
