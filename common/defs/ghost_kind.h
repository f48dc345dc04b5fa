// The kinds of ghost. A new one is an id here, its row in ghost_kind.c, and a file in
// common/game/ghosts/kinds that defines `NAME_RULES`.
#pragma once

#include "common/base/limits.h"
#include "common/base/vec.h"

#define GHOST_KINDS(ROW) ROW(CHASER) ROW(AMBUSHER) ROW(FLANKER) ROW(SNUFFER)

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
} GhostState;

enum {
    GHOST_RADIUS = 3 * TILE / 8, // Against walls, whatever its kind's.
    GHOST_WARNING_TICKS = MS_TO_TICKS(400),
    GHOST_LUNGE_TICKS = 18,
    GHOST_LUNGE_SPEED = 60,
    GHOST_SNUFF_TICKS = MS_TO_TICKS(4000),
    SNUFFING_REST_TICKS = MS_TO_TICKS(20000),
    HOLD_RADIUS = 3 * TILE, // Of the ring round the last lantern.
};

// While a ghost rests or returns to its den, everything passes through it.
static inline bool ghost_state_is_solid(int state)
{
    return state != GHOST_RESTING && state != GHOST_RETURNING;
}

typedef struct {
    const char *name;
    int speed;          // Units a tick in a chase; a lamplighter walks about 21.
    bool takes_detours; // The pack may send it round by a way that no other hunter covers.
    int radius;         // Against players and weapons.
    int health;         // Above 1, every blow only wounds it, and the last scatters it.
    int den_weight;     // Its share of the dens that name no ghosts. A boss has none.
} GhostKind;

const GhostKind *ghost_kind_at(int kind);
const char *ghost_kind_name(int kind);
// The GhostKindId for a name as people type it, or -1.
int ghost_kind_find(const char *name);
