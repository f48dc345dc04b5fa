// The Keeper: a voice that remarks on events, and the tools that its missions and lessons share.
#pragma once

#include "common/defs/keeper_lines.h"
#include "common/game/world/object.h"
#include "common/view/event.h"

typedef struct {
    uint64_t remarks_left;                  // A bit for each Line that it may still offer unasked.
    uint64_t hints_heard[ROOM_PLAYERS_MAX]; // By each player, in this game: a bit for each Line.
    int32_t quiet_until;
    int32_t hint_after[ROOM_PLAYERS_MAX];
    int32_t offer_again_at;
    ObjectId mission_goal;
} Keeper;

void keeper_say(World *world, Line line);
void keeper_say_to(World *world, int player, Line line);
// Tells a player who is on their feet, once a game. Any number is safe.
void keeper_hint(World *world, int player, Line line);

// From now on it makes each of its remarks once, and never two in quick succession.
void keeper_start_remarking(World *world);
void keeper_observe(World *world, const Event *event);
// Call each tick, for the remarks that no event prompts.
void keeper_watch(World *world);

// Moves the mark from the object in `goal` to `object`, which may be NULL.
void keeper_mark(World *world, ObjectId *goal, Object *object);
// If the event is any weapon's blow on a ghost raised in `role`, sends it off and returns true.
bool keeper_dismiss_beaten(World *world, const Event *event, GhostRole role);
