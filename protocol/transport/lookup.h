// Looks up a server's name on a thread of its own, because the resolver may take many seconds.
#pragma once

#include "common/base/error.h"
#include "protocol/transport/destination.h"

typedef struct Lookup Lookup;

typedef enum { LOOKUP_WAITING, LOOKUP_FOUND, LOOKUP_FAILED } LookupStatus;

// `text` is whatever `address_split` reads.
Lookup *lookup_start(const char *text);
// Sets `destination` for LOOKUP_FOUND, and `error` for LOOKUP_FAILED.
LookupStatus lookup_poll(const Lookup *lookup, Destination *destination, Error *error);
// Does not wait for the answer. NULL is allowed.
void lookup_free(Lookup *lookup);
