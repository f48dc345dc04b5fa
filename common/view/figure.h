// An object as the outside sees it. Snapshots, replays, bots and the screen all work on figures;
// only the rules know the objects behind them.
#pragma once

#include "common/base/bits.h"
#include "common/base/field.h"
#include "common/base/limits.h"
#include "common/base/vec.h"

typedef enum {
    KIND_PLAYER,  // variant: weapon. state: AvatarState. progress: bow draw, or revival if down.
    KIND_GHOST,   // variant: ghost kind. state: GhostState. progress: snuffing.
    KIND_ARROW,   // progress: how far the bow was drawn.
    KIND_LANTERN, // state: LanternState. team: owner. progress: turning; variant: towards whom.
    KIND_DEN,
    KIND_CHEST, // state: ChestState.
    KIND_KEY,
    KIND_KEEPER,
    KIND_FLARE,
    KIND_WEAPON, // variant: weapon.
    KIND_ARMOUR,
    KIND_COUNT,
} Kind;

typedef enum { LANTERN_DARK, LANTERN_LIT } LanternState;
typedef enum { CHEST_SHUT, CHEST_LOCKED, CHEST_OPEN } ChestState;

enum {
    FLAG_GRACE = 1 << 0, // Cannot be hurt: just hit, or just respawned.
    FLAG_ARMOUR = 1 << 1,
    FLAG_KEY = 1 << 2,
    FLAG_ROLLING = 1 << 3, // An orb, or a lantern that has come loose.
    FLAG_MARKED = 1 << 4,  // The goal of a mission or lesson: pointed at, and seen from anywhere.
    FLAG_AWAY = 1 << 5,    // A player whose link has dropped.
    FLAGS_ALL = (1 << 6) - 1,

    POSITION_MAX = LEVEL_SIDE_MAX * TILE - 1,
    SPEED_MAX = TILE - 1,
    STATES_MAX = 16,
    VARIANTS_MAX = 8,
    FIGURE_GENERATIONS = 16,
    PROGRESS_FULL = 15,
    HEARTS_FULL = 3,
    // Player number N is always in slot N. The rest leaves room for ghosts, arrows and drops.
    SLOTS_MAX = ROOM_PLAYERS_MAX + LEVEL_OBJECTS_MAX + 448,
    SLOT_WORDS = BIT_WORDS(SLOTS_MAX), // Of a set of slots.
    NO_SLOT = -1,
};

typedef struct {
    int32_t slot;
    int32_t generation; // Differs when the slot has been given to another object.
    int32_t kind;
    int32_t variant;
    int32_t state;
    int32_t team;
    Vec at;
    Vec velocity;
    int32_t aim;
    int32_t progress;
    int32_t hearts;
    int32_t flags;
} Figure;

// Every member but `slot`.
extern const FieldTable FIGURE_FIELDS;

const char *kind_name(int kind);
// The field table allows more than any one kind does, and tables are indexed by slot, variant and
// state, so a figure from outside must pass this.
bool figure_is_possible(const Figure *figure);

int kind_variant_count(int kind);
int kind_state_count(int kind);
// Names that stay the same when tables are reordered; "" where the kind has only numbers.
const char *kind_variant_name(int kind, int variant);
const char *kind_state_name(int kind, int state);
