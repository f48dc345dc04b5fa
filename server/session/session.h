// One person's stay on the server. It outlives a dropped connection, so that they can come back to
// their place.
#pragma once

#include "common/base/bucket.h"
#include "common/base/machine.h"
#include "protocol/messages/message.h"
#include "server/core/state.h"

typedef enum {
    SESSION_HANDSHAKE,
    SESSION_BROWSING,
    SESSION_PLAYING,
    SESSION_SPECTATING,
    SESSION_DROPPED,
    SESSION_CLOSED,
    SESSION_STATE_COUNT,
} SessionState;

typedef enum {
    ON_WELCOMED,
    ON_PLAY,
    ON_WATCH,
    ON_LEFT_ROOM,
    ON_CONNECTION_LOST,
    ON_PATIENCE_OUT,
    ON_CLOSE,
    SESSION_SIGNAL_COUNT,
} SessionSignal;

enum { NO_PEER = -1, PLACE_HELD_SECONDS = 60 };

struct Session {
    Server *server;
    Session *next;
    SessionId id;
    Machine machine; // Stepped once a second.
    int peer;
    Address address;
    Micros connected_at;

    bool is_welcomed;
    bool is_restored; // From before a restart, and not yet back.
    PlayerKey key;    // With the seat, who they are. Proved by their hello.
    int seat;         // Which of their machine's players.
    char chosen_name[NAME_SIZE];
    char name[NAME_SIZE]; // As their last room showed it, which tells twins apart.
    Token token;
    Person *person; // From their hello until the session closes.
    Role told_role;
    char (*commands)[CHAT_SIZE]; // A moderator's, which wait for the host.
    int command_count;
    Bucket messages, joins, chat, command_tries;

    Room *room;
    int player;
    int stream;
    Micros active_at; // When they last did something of their own accord.

    char initials[INITIALS_SIZE]; // What their games are saved under; empty to go by the name.
    ScoreJob offer;               // A finished game that they may still sign, if it names one.
    bool is_offer_made;           // It is known to have earned a place.
};

#define FOR_EACH_SESSION(session, server) \
    for (Session * (session) = (server)->sessions; (session); (session) = (session)->next)

void session_open(Server *server, int peer);
Session *session_find(const Server *server, SessionId id);
// Equal for the sessions of one address, which share its limits. Loopback is
// shared by everyone on the host's own machine, so there each session is an origin of its own.
uint64_t session_origin(const Session *session);

// Whether two people play at one machine, and so see one screen.
static inline bool sessions_share_machine(const Session *a, const Session *b)
{
    return player_key_equal(&a->key, &b->key);
}

// Whether the server runs inside this person's own client. Loopback does not show that, since a
// tunnel brings strangers by it.
static inline bool session_is_host(const Session *session)
{
    const ServerSettings *settings = &session->server->settings;
    return settings->is_solo || player_key_equal(&session->key, &settings->host_key);
}

void session_disconnected(Session *session, CloseReason reason);

// Takes effect once the present message has been handled, or in `sessions_settle`.
void session_signal(Session *session, SessionSignal signal);
// Frees the place at once. The session itself lasts until `sessions_settle`.
void session_close_now(Session *session);
// Applies what has been signalled, and frees the sessions that have closed.
void sessions_settle(Server *server);
void sessions_step_second(Server *server);

// Spends one of the tries that joining, listing rooms and changing part share, if one is left. Each
// costs the server far more to answer than the client to ask.
bool session_may_move(Session *session);
// Spends one of the tries that everyone at its address shares, if one is left. Loopback is exempt.
bool session_address_may(const Session *session, Limiter *limiter);

// Does nothing while the connection is down.
void session_send(const Session *session, const Message *message);
// Tells the person why, and closes the session.
void session_dismiss(Session *session, const char *reason);
// The same, counted and logged as a refusal.
void session_refuse(Session *session, Refusal refusal, const char *reason);
// Ends the connection, if there is one, but not the session.
void session_hang_up(Session *session, CloseReason reason);

// A line from the server itself.
void session_notice(const Session *session, const char *text);
