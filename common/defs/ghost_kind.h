// The kinds of ghost. A new one is an id here, its row in ghost_kind.c, and a file in
// common/game/ghosts/kinds that defines `NAME_RULES`.
#pragma once

#include "common/base/limits.h"
#include "common/base/vec.h"

// Replays store these numbers as causes, so a new kind goes at the end.
// clang-format off
#define GHOST_KINDS(ROW) \
    ROW(CHASER) ROW(AMBUSHER) ROW(FLANKER) ROW(SNUFFER) \
    ROW(CREEPER) ROW(MIMIC) ROW(SPLITTER) ROW(CAPTAIN) \
    ROW(THORNKING) ROW(RIMEWRAITH) ROW(GLUTTON) ROW(LOOKINGGLASS)
// clang-format on

#define GHOST_ENUM_ROW(id) GHOST_##id,
typedef enum { GHOST_KINDS(GHOST_ENUM_ROW) GHOST_KIND_COUNT } GhostKindId;

typedef enum {
    GHOST_RESTING, // In its den.
    GHOST_PATROLLING,
    GHOST_INVESTIGATING,
    GHOST_CHASING,
    GHOST_WARNING, // Announcing a lunge.
    GHOST_LUNGING,
    GHOST_ACTING, // At whatever its kind alone does.
    GHOST_STUNNED,
    GHOST_FLEEING,
    GHOST_RETURNING,
    GHOST_STATE_COUNT,
    GHOST_SNUFFING = GHOST_ACTING,

    // What they mean for a boss, whose entity's `hearts` are what is left of its ward.
    BOSS_ASLEEP = GHOST_RESTING,
    BOSS_ROARING = GHOST_INVESTIGATING,
    BOSS_GUARDING = GHOST_PATROLLING,
    BOSS_CASTING = GHOST_ACTING,
    BOSS_EXPOSED = GHOST_STUNNED,
    BOSS_RAGING = GHOST_CHASING,
    BOSS_FALLING = GHOST_RETURNING,
} GhostState;

enum {
    GHOST_RADIUS = 3 * TILE / 8, // Against walls, whatever its kind's.
    GHOST_WARNING_TICKS = MS_TO_TICKS(400),
    GHOST_LUNGE_TICKS = 18,
    GHOST_LUNGE_SPEED = 60,
    GHOST_SNUFF_TICKS = MS_TO_TICKS(4000),
    SNUFFING_REST_TICKS = MS_TO_TICKS(20000),
    HOLD_RADIUS = 3 * TILE, // Of the ring round the last lantern.
    BOSS_RADIUS = 7 * TILE / 8,
    BOSS_PHASES = 3,
    CROSSING_ANGLE = ANGLE_STEPS / 3, // Two lights cross on the Glutton from this far apart.
    BOSS_FALL_TICKS = MS_TO_TICKS(3000),
    CAUSE_MAX = 32, // A cause is 1 + the kind of ghost that did it, or 0.
};

// While a ghost rests or returns to its den, everything passes through it.
static inline bool ghost_state_is_solid(int state)
{
    return state != GHOST_RESTING && state != GHOST_RETURNING;
}

// Whether a boss's ward can be cracked just now.
static inline bool boss_state_is_warded(int state)
{
    return state == BOSS_GUARDING || state == BOSS_CASTING || state == GHOST_WARNING ||
           state == GHOST_LUNGING;
}

typedef struct {
    const char *name;
    const char *title;    // As in the middle of a sentence.
    const char *sentence; // Shown when it is first met.
    const char *hint;     // A boss's: what to do while it is warded.
    int speed;            // Units a tick in a chase; a lamplighter walks about 21.
    int lunge_speed;
    bool takes_detours; // The pack may send it round by a way that no other hunter covers.
    bool is_boss;
    int radius;     // Against players and weapons.
    int health;     // Above 1, every blow only wounds it, and the last scatters it.
    int den_weight; // Its share of the dens that name no ghosts.
} GhostKind;

const GhostKind *ghost_kind_at(int kind);
const char *ghost_kind_name(int kind);
// The GhostKindId for a name as people type it, or -1.
int ghost_kind_find(const char *name);
