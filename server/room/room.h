// A room: its people and bots, and the game that they are playing. This file is about who is in it;
// cycle.h moves it from lobby to game over, and round.h runs its world.
#pragma once

#include "common/base/bits.h"
#include "common/bots/bot.h"
#include "common/modes/mode.h"
#include "common/world/world.h"
#include "protocol/snapshot/writer.h"
#include "server/room/feed.h"
#include "server/room/input_queue.h"
#include "server/session/session.h"

typedef struct Round Round;

// What a room keeps for one player number, beside its Member.
typedef struct {
    Session *session; // NULL for a bot.
    uint64_t votes_against;
    int following; // Whom a spectator watches.

    // The rest lasts for one round.
    bool is_loaded;
    Feed *feed;
    SnapshotWriter *writer;
    // The newest snapshot that the client claims to hold. It waits here for the next one, so that
    // a datagram need not touch the writer.
    int32_t acknowledged;
    Bot *bot;
    View bot_view;
    int idle_ticks;
    InputQueue input;
} Seat;

// One game: from a start to game over, through as many levels as the team completes.
typedef struct {
    Carry carry;
    int team_size; // The most that have played at once.
    bool had_bots;
    bool had_own_levels;
} Game;

struct Room {
    Server *server;
    Room *next;
    int number;
    Machine machine;
    int ticks_left; // Until the state's time is up; 0 without a timer.
    bool is_info_stale;

    // Sets of player numbers.
    uint64_t people, bots;
    uint64_t spectators, away; // Both within `people`.
    Seat *seats[ROOM_PLAYERS_MAX];
    int owner;

    Round *round; // NULL in the lobby.
    int rounds_made;
    int stage, first_stage;
    Level *next_level; // A host's choice for the next round, or NULL.
    Game game;

    bool is_private;
    bool is_standing;
    bool is_retired; // A reload removed it: it takes nobody new.
    bool starts_at_once;
    RoomSettings settings;
    Roster roster;
    Marks voted_out;
    Bucket upheavals;
};

#define FOR_EACH_PLAYER(player, set) FOR_EACH_BIT (player, &(uint64_t){set}, 1)

static inline uint64_t player_bit(int player)
{
    return (uint64_t)1 << player;
}

static inline int player_count(uint64_t set)
{
    return __builtin_popcountll(set);
}

// People who take part, whether or not their link is up.
static inline uint64_t room_people_playing(const Room *room)
{
    return room->people & ~room->spectators;
}

// People and bots who take part.
static inline uint64_t room_players(const Room *room)
{
    return room_people_playing(room) | room->bots;
}

// People whose link is up. A room without any sleeps.
static inline uint64_t room_audience(const Room *room)
{
    return room->people & ~room->away;
}

// Any other is about to be removed.
static inline bool room_is_in_use(const Room *room)
{
    return room->people || room->is_standing;
}

static inline const Mode *room_mode(const Room *room)
{
    return mode_at(room->settings.mode);
}

bool room_has_space(const Room *room, bool is_spectator);
// Check for space first. A bot gives way if need be.
void room_add_person(Room *room, Session *session, bool is_spectator);
void room_remove_person(Room *room, int player);
// Removes a person who is staying on the server, and tells them why.
void room_send_away(Room *room, int player, const char *reason);
void room_set_spectating(Room *room, int player, bool is_spectator);

void room_hold_place(Room *room, int player);
void room_return_to_place(Room *room, int player);

// Adds or removes bots until the room has its chosen size, in sides as even as can be.
void room_fill(Room *room);
int room_team_size(const Room *room, uint64_t among, Team team);
