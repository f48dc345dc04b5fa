// Two of a server's transports as one, to go under the seal. Nest it for more.
#pragma once

#include "protocol/link/link.h"

// Takes ownership of both. The second's peers are numbered after the first's.
Link *multiplexer_new(Link *first, Link *second);
