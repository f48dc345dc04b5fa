// One stay on a server, from finding it, or starting our own, to leaving it.
#pragma once

#include "client/net/client.h"
#include "client/net/lookup.h"
#include "common/base/file.h"
#include "server/host/embedded.h"

typedef enum { VENUE_NONE, VENUE_SOLO, VENUE_HOSTED, VENUE_REMOTE } Venue;

typedef struct {
    Venue venue;
    char address[256]; // Of a remote server.
    char password[PASSWORD_SIZE];
    char player[NAME_SIZE];
    char initials[INITIALS_SIZE];
    bool is_browsing; // The player chooses from its rooms; otherwise `join` is asked at once.
    JoinRequest join;
    bool is_background; // It serves the screen that began it, and leads to no other.
} VisitPlan;

// Zeroed, there is no visit.
typedef struct {
    VisitPlan plan;
    Path data_folder;
    Dial *dial; // Stands in for the network in tests.
    void *dial_context;

    Embedded *embedded;
    Lookup *lookup;
    Client *client; // NULL while the server is being looked up, or if there was a `failure`.
    Problem failure;
    bool is_shown;        // The screens have caught up since it began, or last asked for a room.
    bool has_asked_pause; // Or to resume, and the room has not yet done so.
} Visit;

// Ends any earlier visit. A failure shows as CLIENT_CLOSED.
void visit_begin(Visit *visit, VisitPlan plan, Micros now);
void visit_end(Visit *visit);
void visit_update(Visit *visit, Micros now);

// Only during a visit.
ClientState visit_state(const Visit *visit);
const Problem *visit_problem(const Visit *visit);

// NULL outside a room.
const RoomInfo *visit_room(const Visit *visit);
bool visit_owns_room(const Visit *visit);
// Call every frame: pauses or resumes a room that the player owns, to match.
void visit_keep_paused(Visit *visit, bool is_paused);
