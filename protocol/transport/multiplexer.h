// Two of a server's transports as one, to go under the seal. Nest it for more.
#pragma once

#include "protocol/transport/transport.h"

// Takes ownership of both. The second's peers are numbered after the first's.
Transport *multiplexer_new(Transport *first, Transport *second);
