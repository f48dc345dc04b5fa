// What the files of Haunt's rules share.
#pragma once

#include "common/game/modes/rules.h"
#include "common/view/haunter.h"

// Ticks, all of them.
typedef struct {
    int32_t snuff_wait, call_wait; // Left.
    int32_t snuffed;               // Spent on the lantern in `snuffing`.
    ObjectId snuffing;
    int32_t exposed_until;
} Haunter;

// What evens the sides, for so many lamplighters and haunters.
typedef struct {
    int32_t kindle_ticks; // For one lamplighter. Each friend beside them adds as much again.
    int32_t snuff_wait_ticks;
    int32_t banished_ticks;
    int32_t haunter_hearts, lamplighter_hearts;
    int32_t ghosts;
} Handicap;

typedef struct {
    Handicap handicap;
    Haunter haunters[ROOM_PLAYERS_MAX];
} Haunt;

static inline const Handicap *haunt_handicap(const World *world)
{
    return &((const Haunt *)world->mode_state)->handicap;
}

// Neither count need be above 0.
Handicap handicap_for(int lamplighters, int haunters);

// Makes a player who has just joined a haunter, somewhere in the dark.
void haunter_admit(World *world, Object *object);
// Each tick.
void haunter_update(World *world, Object *object);
void haunters_observe(World *world, const Event *event);

// Of a player, as `player_is_active` asks.
typedef bool (*PlayerTest)(const World *world, int player);
// The bits of those who pass the test, within `radius` of a point.
uint64_t players_within(const World *world, PlayerTest test, Vec point, int radius);
