// The transport by which this platform reaches a server: ENet or, in a browser, a WebSocket.
#pragma once

#include "protocol/transport/destination.h"
#include "protocol/transport/transport.h"

// Unsealed.
Transport *dial(const Destination *server, Error *error);
