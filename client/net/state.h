// The inside of the headless client, shared by its connection, its handlers and its interface.
#pragma once

#include "client/net/people.h"
#include "client/net/round_stream.h"
#include "protocol/messages/level_transfer.h"

typedef enum {
    WHEN_TRANSPORT_UP,
    WHEN_KEY_CHANGED,
    WHEN_KEY_TRUSTED,
    WHEN_WELCOMED,
    WHEN_JOIN_SENT,
    WHEN_SEATED,
    WHEN_UNSEATED,
    WHEN_CONNECTION_LOST,
    WHEN_FAILED,
    CLIENT_SIGNAL_COUNT,
} ClientSignal;

enum { CHAT_UNREAD_MAX = 32, ROOMS_KNOWN_MAX = 1000 };

struct Client {
    ClientOptions options;
    char *known_servers; // Our own copy of the option.
    Micros now, state_since;
    ClientStats stats;
    Machine machine;
    Problem problem;

    bool is_linked;
    bool has_key;
    ServerKey key;
    Token token;
    Transport *transport; // NULL between attempts.
    RoundStream *stream;  // NULL until the round's level has arrived.
    Micros reconnect_at;

    ServerInfo server;
    int role;
    People *people; // NULL until a moderator asks.
    JoinRequest join;
    bool wants_to_join;

    bool has_room;
    RoomInfo room;
    Roster roster;
    Micros room_state_ends_at;
    bool has_card, awaits_card;
    LevelCard card;
    Micros card_asked_at;
    bool has_results;
    Results results;
    bool has_run, has_saved;
    RunInfo run;
    SavedAnswer saved;
    Download download;

    bool has_high_score;
    bool has_scores;
    ScoreTable scores;
    int chat_first, chat_count;
    ChatLine chat[CHAT_UNREAD_MAX];
};

// connection.c
void client_signal(Client *client, ClientSignal signal);
void client_fail(Client *client, const char *format, ...) PRINTF_LIKE(2);
// Does nothing while there is no link.
void client_send(Client *client, const Message *message);
void client_send_hello(Client *client, bool is_returning);
void client_hang_up(Client *client, CloseReason reason);
// Hangs up, and goes on calling until the next server answers.
void client_await_restart(Client *client);
void client_poll_transport(Client *client);
void client_remember_key(Client *client);

// handlers.c
// Returns false for a malformed message. One that the present state does not expect is ignored.
bool client_receive(Client *client, const TransportEvent *event, Error *error);
void client_end_round(Client *client);

// people.c
void client_take_people(Client *client, const Message *message);
