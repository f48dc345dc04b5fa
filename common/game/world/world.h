// One round of the game, as its owner sees it: make it, feed it commands, step it, capture it.
// The same setup and commands give the same world under any compiler.
#pragma once

#include "common/defs/charm.h"
#include "common/view/tally.h"
#include "common/view/view.h"

typedef struct World World;

// What a team takes from one level to the next. Zeroed, it is a new game.
typedef struct {
    bool is_carried;
    int32_t score;
    int32_t lives;
    int32_t team_size; // For which the lives were dealt.
    int32_t player_scores[ROOM_PLAYERS_MAX];
    uint64_t hints_heard[ROOM_PLAYERS_MAX];
    // What each player has when they join, whether or not the rest `is_carried`.
    CharmSet charms[ROOM_PLAYERS_MAX];
    int32_t hearts_bought[ROOM_PLAYERS_MAX]; // Up to HEARTS_BOUGHT_MAX.
    int32_t weapons[ROOM_PLAYERS_MAX];       // In the Long Night only.
} Carry;

typedef struct {
    int mode;
    Level *level; // The world keeps a reference.
    uint64_t seed;
    uint64_t secret; // For what must not follow from a seed that players know.
    int stage;       // Levels completed before this one.
    int team_size;   // Players expected, for difficulty.
    int difficulty;
    Carry carry;
    NightStage night; // For MODE_NIGHT only.
} WorldSetup;

// Melee is judged against the positions that the attacker saw, up to this far back.
enum { REWIND_TICKS_MAX = MS_TO_TICKS(350) };

World *world_new(const WorldSetup *setup);
void world_free(World *world);
// No slot of this world will ever reach this number.
int world_slot_limit(const World *world);

// A newcomer takes over from whoever of their side left in the worst state, wounds and all, so that
// nobody heals or escapes by leaving and coming back.
void world_join(World *world, int player, Team team);
// Changes what a player will join with, as Carry has it.
void world_set_kit(World *world, int player, CharmSet charms, int hearts_bought, int weapon);
// Both are safe for a player who has not joined. One who steps out keeps their score.
void world_step_out(World *world, int player);
void world_leave(World *world, int player);
// Makes the rest of the round as hard as it would have been for so many. It never gets easier.
void world_grow_team(World *world, int team_size);
// An away player keeps their place and score but takes no part: no target, no lantern, no revival.
void world_set_away(World *world, int player, bool is_away);

// Both are safe before the player joins, and last until they leave.
void world_give_charm(World *world, int player, int charm);
CharmSet world_charms(const World *world, int player);

// Starts fetching what a tick will need into the processor's caches.
void world_prefetch(const World *world);
// Applies one command at once. A tick may hold none for a player, or several that came late.
// `seen_tick` is the tick at which the player saw the others; any value is safe.
void world_command(World *world, int player, Command command, int32_t seen_tick);
// Advances all that commands do not, by one tick. After the outcome only the aftermath moves.
void world_step(World *world);

int32_t world_tick(const World *world);
const Status *world_status(const World *world);
// NULL unless the player has joined.
const Avatar *world_avatar(const World *world, int player);
int32_t world_player_score(const World *world, int player);
// What the player has done in this round. `player` must be a player's number.
const Tally *world_tally(const World *world, int player);
Carry world_carry(const World *world);

// Fills `view` with the whole world, and hands over the events since the last call.
void world_capture(World *world, View *view);
// Covers everything that decides the future.
uint64_t world_hash(const World *world);
