// Finds servers for the Server Browser: asks those that it is given how they are, and looks for
// more on the LAN when told to. Nothing here blocks, not even looking up a name.
#pragma once

#include "protocol/link/address.h"
#include "protocol/query/a2s.h"

enum { BROWSER_SERVERS_MAX = 128 };

typedef enum {
    LISTING_ASKING,
    LISTING_ANSWERED,
    LISTING_SILENT,       // For three seconds.
    LISTING_UNKNOWN_HOST, // Or not an address at all.
} ListingStatus;

typedef struct {
    char address[sizeof(HostAndPort) + sizeof ":65535"]; // As given, or as found; to connect to.
    bool is_on_lan;                                      // The search found it.
    ListingStatus status;
    A2sInfo info; // These two once it has answered.
    int ping_ms;
} Listing;

typedef struct Browser Browser;

// To refresh a list, make a new browser.
Browser *browser_new(Error *error);
// NULL is allowed.
void browser_free(Browser *browser);

// Lists HOST or HOST:PORT unless it is listed. Returns its index, or -1 if the list is full.
int browser_add(Browser *browser, const char *address);
// Broadcasts on each network for a second. Those that answer within three join the list.
void browser_search_lan(Browser *browser);

// Call every frame.
void browser_update(Browser *browser, Micros now);
// Whether an answer is still awaited.
bool browser_is_busy(const Browser *browser);

// A listing keeps its index, and its place in memory, for as long as the browser lasts.
int browser_count(const Browser *browser);
const Listing *browser_listing(const Browser *browser, int index);
