// What the command line, or a page's link, asks for.
#pragma once

#include "client/net/ticket.h"
#include "common/base/error.h"

// Each is NULL when it was not given.
typedef struct {
    const char *host;
    const char *name;
    const char *room;
    const char *replay;
    const char *level;
    bool wants_to_host, wants_help, wants_version;

    const char *home; // The server that served the page, and the only one that it can reach.
    Ticket ticket;    // With `host`: the place that the page had before it was reloaded.
} Launch;

extern const char LAUNCH_USAGE[];

// `words` ends with NULL. The result points into its strings.
bool launch_parse(Launch *launch, const char **words, Error *error);
