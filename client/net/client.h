// The client without a window: it connects, joins, sends commands, predicts its own player and
// interpolates the rest. The SDL2 client, gloam-bots and the tests all stand on it.
#pragma once

#include "common/base/error.h"
#include "common/base/machine.h"
#include "common/view/view.h"
#include "protocol/messages/level_card.h"
#include "protocol/messages/room.h"
#include "protocol/seal/player_key.h"
#include "protocol/transport/destination.h"

typedef struct Client Client;
typedef struct Results Results; // See protocol/messages/results.h.

typedef enum {
    CLIENT_CONNECTING,
    CLIENT_DOUBTING, // The server's key has changed: `client_trust_key`, or free the client.
    CLIENT_GREETING,
    CLIENT_BROWSING,
    CLIENT_JOINING,
    CLIENT_IN_ROOM,
    CLIENT_RECONNECTING, // The link dropped; the room and the last view are kept meanwhile.
    CLIENT_CLOSED,       // `client_problem` says why.
    CLIENT_STATE_COUNT,
} ClientState;

extern const MachineSpec CLIENT_MACHINE;

// Opens a new unsealed link to the server, from a new source port.
typedef Transport *Connector(void *context, const Destination *server, Error *error);

typedef struct {
    Destination server;
    char server_name[256]; // As typed: the name under which its key is remembered.
    char name[NAME_SIZE];
    char password[PASSWORD_SIZE];
    char initials[INITIALS_SIZE]; // For games left unsigned; empty to go by the name.
    const char *known_servers;    // The file of remembered keys; NULL to remember none.
    PlayerSecret secret;          // Left zero, the client makes one that lasts as long as it does.
    int seat;                     // Which of this machine's players it is, below SEATS_MAX.
    bool is_skimming;     // For load: it predicts and acknowledges, but its views are empty.
    Connector *connector; // NULL for ENet.
    void *connector_context;
} ClientOptions;

// Never fails: a problem shows as CLIENT_CLOSED.
Client *client_new(const ClientOptions *options, Micros now);
// What it was made with, its secret filled in: change the seat and the name for a second player.
ClientOptions client_options(const Client *client);
// Says goodbye, so that the server holds no place. NULL is allowed.
void client_free(Client *client);

// Call every frame, whatever is on screen, before anything below.
void client_update(Client *client, Micros now);
ClientState client_state(const Client *client);

typedef struct {
    Error error;         // Empty when there is none.
    bool is_restart;     // It is reconnecting because the server said that it would be back.
    bool is_outdated;    // The server speaks another protocol.
    bool wants_password; // Asking for one and trying again may help.
} Problem;

// Why the client closed, why it doubts the key, or why the last join fell back to browsing.
const Problem *client_problem(const Client *client);
void client_trust_key(Client *client);

// --- The server and its rooms

typedef struct {
    char name[NAME_SIZE];
    char motd[CHAT_SIZE];
    bool is_meeting_point;
    RoomSummary *rooms; // Filled in answer to `client_ask_rooms`.
    int room_count;
} ServerInfo;

const ServerInfo *client_server(const Client *client);
void client_ask_rooms(Client *client);
// May be called before the client is connected; it joins as soon as it can.
void client_join(Client *client, const JoinRequest *request);
void client_request(Client *client, RequestKind kind, int value);

// NULL outside a room.
const RoomInfo *client_room(const Client *client);
const Roster *client_roster(const Client *client);
// Counts down to the end of the room's present state; 0 if that has no timer.
Micros client_room_time_left(const Client *client);
// The present round's level: NULL until it has arrived, `client_level_percent` of the way.
Level *client_level(const Client *client);
int client_level_percent(const Client *client);

// NULL until the card comes. Call every frame that it is wanted: it asks as need be.
const LevelCard *client_card(Client *client, CardKey key);
// How the level or the game went; NULL until it is over.
const Results *client_results(const Client *client);

// In a room. Others may see it with a number added.
void client_rename(Client *client, const char *name);
void client_chat(Client *client, const char *text);
// Takes the oldest unread line.
bool client_next_chat(Client *client, ChatLine *line);

// --- Playing

// How many commands are due, usually 0 or 1. Give each to `client_command`.
int client_commands_due(const Client *client);
void client_command(Client *client, Command command);
// What the player is holding right now. Given every frame, it shows between commands too.
void client_intend(Client *client, Command command);
// What to draw now, with the events since the last call; NULL before the round's first snapshot.
// The view, and its level, are valid until the next `client_update`.
const View *client_view(Client *client);

// --- High scores

// Whether the game that just ended earned a place that still needs initials.
bool client_has_high_score(const Client *client);
// Signs that game, and the later ones that are left unsigned.
void client_send_initials(Client *client, const char *initials);
void client_ask_scores(Client *client, ScoreKey key);
// The answer to either of those; NULL until it comes. On failure it is empty, and
// `client_problem` says why.
const ScoreTable *client_scores(const Client *client);

// --- Measurements

typedef struct {
    bool is_relayed;
    int round_trip_ms;
    int interpolation_ms;
    uint64_t bytes_in, bytes_out;
    uint64_t snapshots, snapshots_lost;
    uint64_t corrections;
    int last_correction; // In world units.
    // Neither counts commands still in flight.
    uint64_t commands_sent, commands_applied;
} ClientStats;

ClientStats client_stats(const Client *client);
