// Looks up a server's name on a thread of its own, because the resolver may take many seconds.
#pragma once

#include "common/base/error.h"
#include "protocol/transport/transport.h"

typedef struct Lookup Lookup;

typedef enum { LOOKUP_WAITING, LOOKUP_FOUND, LOOKUP_FAILED } LookupStatus;

// `text` is HOST or HOST:PORT.
Lookup *lookup_start(const char *text);
// Sets `address` for LOOKUP_FOUND, and `error` for LOOKUP_FAILED.
LookupStatus lookup_poll(const Lookup *lookup, Address *address, Error *error);
// Does not wait for the answer. NULL is allowed.
void lookup_free(Lookup *lookup);
