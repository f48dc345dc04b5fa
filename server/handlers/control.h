// What a host can see of a running server and do to it, between ticks.
#pragma once

#include "server/core/refusal.h"
#include "server/handlers/server.h"

const char *refusal_name(Refusal refusal);

typedef struct {
    int people; // Connected, or with a place held.
    int bots;
    int rooms;
    int rooms_running;
    bool is_draining;
    uint64_t refusals[REFUSAL_COUNT];
} ServerStatus;

typedef struct {
    SessionId id; // 0 for a bot.
    PlayerKey key;
    char name[NAME_SIZE];
    char room[NAME_SIZE]; // Empty while browsing.
    const char *state;
    bool is_bot;
    bool is_muted;
    bool is_private; // In a private room, or one with a password.
    int score;
    int seconds_connected;
    PeerInfo peer; // Zero for a bot.
} PlayerReport;

typedef struct {
    RoomSummary summary;
    const char *state;
    const char *level; // Its name; empty before the first round.
} RoomReport;

// A visitor returns false to stop early, and must not change the server.
typedef bool PlayerVisitor(void *context, const PlayerReport *player);
typedef bool RoomVisitor(void *context, const RoomReport *room);

ServerStatus server_status(const Server *server);
void server_each_player(const Server *server, PlayerVisitor *visit, void *context);
void server_each_room(const Server *server, RoomVisitor *visit, void *context);

void server_say(Server *server, const char *text);
bool server_change_level(Server *server, const char *room, const char *level, Error *error);

// Games in progress go on. The old catalogue may be closed afterwards.
void server_reconfigure(Server *server, const ServerSettings *settings, const Catalogue *catalogue);
// Refuses newcomers, and lets each room finish its game before sending its people away. A game
// that has not ended after a quarter of an hour is cut short. If the server is then to restart,
// people wait in their rooms instead.
void server_drain(Server *server);
// Tells everyone why and closes their connections. Keep ticking until idle, to deliver that.
void server_shut_down(Server *server, const char *reason);
