// A world under test: players hold their commands, events are counted, and every capture is checked
// against the ranges that a snapshot can carry.
#pragma once

#include "common/defs/weapon.h"
#include "common/game/world/state.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

enum { RIGHT = 0, DOWN = ANGLE_STEPS / 4, LEFT = ANGLE_STEPS / 2, UP = 3 * ANGLE_STEPS / 4 };

typedef struct {
    World *world;
    View view;
    Command held[ROOM_PLAYERS_MAX];
    bool is_silent[ROOM_PLAYERS_MAX]; // Their commands do not arrive.
    int lag;                          // How far behind every player sees the others.
    int counts[EVENT_TYPE_COUNT];
    Event last[EVENT_TYPE_COUNT];
} TestRound;

// Takes over the level's reference.
TestRound *round_open_with(WorldSetup setup);
// `rows` are as sketch.h draws them.
TestRound *round_open(ModeId mode, const char *rows);
// Player 0 is in it, at the spawn and without the grace of a newcomer.
TestRound *round_solo(ModeId mode, const char *rows);
// In versus, player 0 of the Sun faces player 1 of the Moon, who stands `gap` to their right.
TestRound *round_duel(WeaponId sun, WeaponId moon, int gap);
void round_close(TestRound *round);

// Joins without grace.
void round_join(TestRound *round, int player, Team team);
void round_put(TestRound *round, int player, Vec at);
// Puts the player on an object, and runs a tick.
void round_visit(TestRound *round, int player, const Object *object);
// Takes every heart.
void round_fell(TestRound *round, int player);
// A ghost that has risen from its den, `offset` from player 0.
Object *round_ghost(TestRound *round, Vec offset);

void round_run(TestRound *round, int ticks);
// Holds the buttons for so many ticks, then lets go.
void round_press(TestRound *round, int player, int buttons, int ticks);
// Returns how many ticks it took for another such event to come. Fails after `ticks_max`.
int round_until(TestRound *round, EventType type, int ticks_max);

Player *round_player(const TestRound *round, int player);
const EntityState *round_entity(const TestRound *round, int slot);
// The fixture on a tile, which must be there.
Object *round_at(const TestRound *round, int x, int y, EntityType kind);
int round_count(const TestRound *round, EntityType kind);
// The one object that bears the Keeper's mark, or NULL.
Object *round_marked(const TestRound *round);

void assert_within_fields(const FieldTable *table, const void *record);
