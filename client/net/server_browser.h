// Finds servers for the Server Browser: asks those that it is given how they are, and looks for
// more on the LAN when told to. Nothing here blocks, not even looking up a name.
#pragma once

#include "protocol/query/a2s.h"
#include "protocol/transport/destination.h"

enum { BROWSER_SERVERS_MAX = 128 };

typedef enum {
    LISTING_ASKING,
    LISTING_ANSWERED,
    LISTING_SILENT,       // For three seconds.
    LISTING_UNKNOWN_HOST, // Or not an address at all.
    LISTING_INVITE,       // Its address is a meeting point's, which cannot speak for it.
} ListingStatus;

typedef struct {
    char address[sizeof(HostAndPort) + sizeof ":65535"]; // As given, or as found; to connect to.
    bool is_on_lan;                                      // The search found it.
    bool is_public;                                      // A meeting point listed it.
    ListingStatus status;
    A2sInfo info; // These two once it has answered.
    int ping_ms;
} Listing;

typedef struct ServerBrowser ServerBrowser;

// To refresh a list, make a new browser.
ServerBrowser *server_browser_new(Error *error);
// NULL is allowed.
void server_browser_free(ServerBrowser *browser);

// Lists HOST or HOST:PORT unless it is listed. Returns its index, or -1 if the list is full.
int server_browser_add(ServerBrowser *browser, const char *address);
// Broadcasts on each network for a second. Those that answer within three join the list.
void server_browser_search_lan(ServerBrowser *browser);
// Adds the servers on a meeting point's public list, as its pages arrive. One list at a time.
void server_browser_fetch_list(ServerBrowser *browser, const char *meeting_point);
// LISTING_ANSWERED once the whole list has come.
ListingStatus server_browser_list_status(const ServerBrowser *browser);

// Call every frame.
void server_browser_update(ServerBrowser *browser, Micros now);
// Whether an answer is still awaited.
bool server_browser_is_busy(const ServerBrowser *browser);

// A listing keeps its index, and its place in memory, for as long as the browser lasts.
int server_browser_count(const ServerBrowser *browser);
const Listing *server_browser_listing(const ServerBrowser *browser, int index);
