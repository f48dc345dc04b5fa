// A server and its clients in one thread, with no socket. Nothing is lost or late, and nothing
// times out. To each other they are on loopback.
//
// What one end sends may move the bytes of the other's last event, so finish with an event before
// using the other end.
#pragma once

#include "protocol/transport/transport.h"

Transport *memory_transport_listen(int peers_max);
// `server` is the transport made above, not a seal around it. Either end may be freed first.
Transport *memory_transport_connect(Transport *server);
