#include "protocol/transport/lookup.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "common/platform/thread.h"

struct Lookup {
    atomic_int holders; // The caller and the thread: the last to let go frees it.
    atomic_int status;
    Destination destination;
    Error error;
    char text[];
};

static void look_up(void *context)
{
    Lookup *lookup = context;
    bool is_found = destination_resolve(lookup->text, &lookup->destination, &lookup->error);
    lookup->status = is_found ? LOOKUP_FOUND : LOOKUP_FAILED;
    lookup_free(lookup);
}

Lookup *lookup_start(const char *text)
{
    size_t size = strlen(text) + 1;
    Lookup *lookup = memory_new(1, sizeof(Lookup) + size);
    memcpy(lookup->text, text, size);
    lookup->holders = 2;
    thread_detach(thread_start("gloam-lookup", look_up, lookup));
    return lookup;
}

LookupStatus lookup_poll(const Lookup *lookup, Destination *destination, Error *error)
{
    LookupStatus status = lookup->status;
    if (status == LOOKUP_FOUND) {
        *destination = lookup->destination;
    } else if (status == LOOKUP_FAILED) {
        *error = lookup->error;
    }
    return status;
}

void lookup_free(Lookup *lookup)
{
    if (lookup && atomic_fetch_sub(&lookup->holders, 1) == 1) {
        free(lookup);
    }
}
