// One stay on a server, from finding it, or starting our own, to leaving it.
#pragma once

#include "client/net/client.h"
#include "client/net/ticket.h"
#include "common/platform/file.h"
#include "protocol/transport/lookup.h"
#include "server/host/embedded.h"
#include "server/solo/solo.h"

typedef enum { VENUE_NONE, VENUE_SOLO, VENUE_HOSTED, VENUE_REMOTE } Venue;

typedef struct {
    Venue venue;
    char address[256]; // Of a remote server.
    char password[PASSWORD_SIZE];
    char player[NAME_SIZE];
    int seat; // Of the first player.
    char initials[INITIALS_SIZE];
    PlayerSecret secret;
    bool is_browsing; // The player chooses from its rooms; otherwise `join` is asked at once.
    JoinRequest join;
    Ticket ticket;      // A place to ask for first; if it is no longer held, the rest applies.
    bool is_background; // It serves the screen that began it, and leads to no other.
} SessionPlan;

// Zeroed, there is no session.
typedef struct {
    SessionPlan plan;
    Path data_folder;
    Connector *connector; // Stands in for the network in tests.
    void *connector_context;

    Solo *solo;
    Embedded *embedded;
    Lookup *lookup;
    Client *client; // NULL while the server is being looked up, or if there was a `failure`.
    Client *companions[SEATS_MAX]; // Of the other local players, by seat, while it is in a room.
    Problem failure;
    bool is_shown; // The screens have caught up since it began, or last asked for a room.
    bool has_offered_meeting_point;
    bool has_asked_pause; // Or to resume, and the room has not yet done so.
} ClientSession;

// Ends any earlier session. A failure shows as CLIENT_CLOSED.
void client_session_begin(ClientSession *session, SessionPlan plan, Micros now);
void client_session_end(ClientSession *session);
void client_session_update(ClientSession *session, Micros now);

// Only during a session.
ClientState client_session_state(const ClientSession *session);
const Problem *client_session_problem(const ClientSession *session);

// A seat's connection, or NULL.
Client *client_session_seat(const ClientSession *session, int seat);
// Only in a room, into which it follows.
void client_session_add_seat(ClientSession *session, int seat, const char *name, Micros now);
// If it is the first player's, `heir` becomes that.
void client_session_remove_seat(ClientSession *session, int seat, int heir);

// NULL outside a room.
const RoomInfo *client_session_room(const ClientSession *session);
bool client_session_owns_room(const ClientSession *session);
// Call every frame: pauses or resumes a room that the player owns, to match.
void client_session_keep_paused(ClientSession *session, bool is_paused);
