// A room: its people and bots, and the game that they are playing. This file is about who is in it;
// cycle.h moves it from lobby to game over, and round.h runs its world.
#pragma once

#include "common/base/bits.h"
#include "common/bots/bot.h"
#include "common/defs/mode.h"
#include "common/game/world/world.h"
#include "protocol/snapshot/writer.h"
#include "server/room/input_queue.h"
#include "server/room/night.h"
#include "server/room/ranking.h"
#include "server/room/snapshot_source.h"
#include "server/session/session.h"

typedef struct Round Round;

// A seat's part in one round. Zeroed, it has none.
typedef struct {
    bool is_loaded;
    SnapshotSource *source;
    SnapshotWriter *writer;
    // The newest snapshot that the client claims to hold. It waits here for the next one, so that
    // a datagram need not touch the writer.
    int32_t acknowledged;
    bool is_link_clean;
    Bot *bot;
    bool has_looked; // The bot was there for a snapshot, and can go by it.
    InputQueue input;
} SeatRound;

// A seat's history in Haunt. Deals count from 1, so 0 is never.
typedef struct {
    int dealt_in, haunted_in;
    int32_t score; // Of the rounds that were played out.
} HauntRecord;

// What a room keeps for one player number.
typedef struct {
    Session *session; // NULL for a bot.
    char bot_name[16];
    uint64_t skeleton; // Of the name.
    Team team;
    HauntRecord haunt;
    int colour;
    Outfit outfit;
    bool is_ready;
    bool reclaims_room;       // They owned it before a restart, and are not yet back.
    int votes[SETTING_COUNT]; // Each a value, or NO_VOTE.
    unsigned untold_votes;    // A bit for each that the room has not been told of.
    int32_t score, ping_ms;   // As last announced.
    int following;            // Whom a spectator watches.
    int idle_ticks;           // Of play since the last input, not counting time spent down.
    // When a latecomer entered the world, and with what score.
    int32_t entered_at, entry_score;
    SeatRound round;
    Tally game_tally; // Of the levels that have ended.
    Result result;    // As last declared.
} Seat;

// Votes to kick are against a key, so that leaving and coming back does not shake them off.
typedef struct {
    PlayerKey key;
    uint64_t voters;
} KickTally;

typedef struct {
    KickTally *items; // Oldest first.
    int count, capacity;
} KickTallies;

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
    int bot_quota; // Its share of the server's bots.
    int owner;
    Micros company_since; // When the owner was last the only one connected.

    Round *round; // NULL in the lobby, and while a level is being made.
    PendingLevel pending;
    int rounds_made;
    int stage, first_stage;
    int turn, mode_stages[MODE_COUNT]; // See rotation.h.
    Level *next_level;                 // A host's choice for the next round, or NULL.
    int difficulty;                    // For the next game,
    int game_difficulty;               // and for the one under way, which nothing changes.
    Carry carry;
    Ranking ranking;
    Night night;
    int deals; // See roles.h.
    bool has_roles;

    bool is_private;
    bool is_standing;
    bool is_retired; // A reload removed it: it takes nobody new.
    bool starts_at_once;
    int companions;          // Of whoever made it, for whom such a start waits a moment.
    bool is_between_games;   // Its lobby follows a game that was played out.
    bool has_extended_lobby; // For a vote, on this visit.
    RoomSettings settings;
    int size_wanted;   // As asked for, whatever the mode allows; 0 for the most.
    uint64_t skeleton; // Of its name.
    KickTallies kick_tallies;
    Sanctions voted_out;
    Bucket changes;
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

// People who take part, whether or not their connection is up.
static inline uint64_t room_people_playing(const Room *room)
{
    return room->people & ~room->spectators;
}

// People and bots who take part.
static inline uint64_t room_players(const Room *room)
{
    return room_people_playing(room) | room->bots;
}

// People whose connection is up. A room without any sleeps.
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

static inline bool room_is_watching(const Room *room, int player)
{
    return room->spectators & player_bit(player);
}

static inline const char *seat_name(const Seat *seat)
{
    return seat->session ? seat->session->name : seat->bot_name;
}

// A player as clients and replays are told of them.
Member room_member(const Room *room, int player);

bool room_has_space(const Room *room, bool is_spectator);
// Check for space first. A bot gives way if need be.
void room_add_person(Room *room, Session *session, bool is_spectator);
void room_remove_person(Room *room, int player);
// Removes a person who is staying on the server, and tells them why.
void room_send_away(Room *room, int player, const char *reason);
void room_dismiss_all(Room *room, const char *reason);
void room_set_spectating(Room *room, int player, bool is_spectator);

void room_hold_place(Room *room, int player);
void room_return_to_place(Room *room, int player);

// A name that someone else in the room has gains a number.
void room_rename(Room *room, int player);
// A colour that another person wears is refused, while any is free. A bot gives its up.
void room_set_colour(Room *room, int player, int colour);
// Fits the room's size and bots to its mode.
void room_fit_mode(Room *room);
// In the lobby: also deals the sides afresh. The people who are playing must fit the mode.
void room_set_mode(Room *room, int mode);

void room_add_bot(Room *room, const char *name);
void room_remove_bot(Room *room, int player);

// Those of `among` who play for `team`.
uint64_t room_side(const Room *room, uint64_t among, Team team);
// How many more of `among` play for the Sun than for the Moon.
int room_sun_lead(const Room *room, uint64_t among);
void room_set_team(Room *room, int player, Team team);
