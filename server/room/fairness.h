// What keeps a room fair among strangers: even sides, places and votes that no one address can
// hog, and nobody held up by the idle.
#pragma once

#include "server/room/room.h"

// A player who has given no input for so long is idle.
enum { IDLE_TICKS = 60 * TICK_RATE };

// Whether a person is in the round, and not idle.
static inline bool room_is_active(const Room *room, int player)
{
    return room->seats[player]->round.is_loaded && room->seats[player]->idle_ticks < IDLE_TICKS;
}

// Between rounds, moves people in a public room until the sides are as even as couches allow.
void room_even_sides(Room *room);
// Whether `session` can have a place to play in. A full public room makes one, by asking someone to
// watch, if their address holds more than half of them.
bool room_find_place(Room *room, const Session *session);

// Those of `among` who share an address with `like`.
uint64_t room_people_from(const Room *room, uint64_t among, const Session *like);
// Those who share a vote with `like`, and how many votes some people have between them.
uint64_t room_people_voting_as(const Room *room, uint64_t among, const Session *like);
int room_count_votes(const Room *room, uint64_t among);

static inline uint64_t room_voters(const Room *room)
{
    return room_audience(room) & ~room->spectators;
}

// Those who have a say in the room's settings, and in who stays.
static inline uint64_t room_choosers(const Room *room)
{
    return room->is_private ? player_bit(room->owner) : room_voters(room);
}

// Call once a second.
void room_review_idlers(Room *room);
