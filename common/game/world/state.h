// What a world holds. For the rules only: its owner uses world.h.
#pragma once

#include "common/base/bits.h"
#include "common/base/rng.h"
#include "common/defs/mode.h"
#include "common/defs/omen.h"
#include "common/game/charms/charms.h"
#include "common/game/ghosts/pack.h"
#include "common/game/keeper/keeper.h"
#include "common/game/world/ground.h"
#include "common/game/world/object_pool.h"
#include "common/game/world/player.h"
#include "common/game/world/world.h"

typedef struct ModeRules ModeRules;

struct World {
    WorldSetup setup;
    const Level *level; // As the round has changed it.
    const Mode *mode;
    const Difficulty *difficulty;
    Twist twist;        // Of a stage of the Long Night,
    Difficulty twisted; // and the difficulty as that leaves it.
    const ModeRules *rules;
    void *mode_state; // The mode's own, of the size that its rules ask for.

    int32_t tick;
    int32_t clock_ticks; // Left.
    Rng rng;
    Status status;
    int32_t flare_ticks;                              // While above zero, ghosts flee.
    int32_t flare_catches;                            // Since it was lit.
    int32_t joins[TEAM_COUNT], spawnings[TEAM_COUNT]; // So that weapons and spawns take turns.

    ObjectPool pool;
    Ground ground;
    Player players[ROOM_PLAYERS_MAX];
    Tally tallies[ROOM_PLAYERS_MAX];
    Vacancy vacancies[ROOM_PLAYERS_MAX];
    int32_t keys_dropped; // By those who left, and not picked up again.
    Pack *pack;
    Charms *charms; // NULL outside the Long Night.
    Keeper keeper;

    Event *events; // Up to VIEW_EVENTS_MAX.
    int event_count, event_capacity;
};

// Tells every observer at once, and keeps the event for the next capture.
void world_emit(World *world, Event event);
// The usual event: it happens at `target`, or else at `actor`. Either may be NULL.
void world_report(World *world, EventType type, const Object *actor, const Object *target,
                  int value);

// In seconds, as the level or else the mode sets it.
int world_full_clock(const World *world);
void world_set_clock(World *world, int seconds);
// The first outcome stands.
void world_end(World *world, Outcome outcome, Team winner);

// Rounded up, as a countdown shows them.
static inline int whole_seconds(int ticks)
{
    return (ticks + TICK_RATE - 1) / TICK_RATE;
}
