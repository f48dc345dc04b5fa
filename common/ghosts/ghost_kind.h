// A kind of ghost, as a strategy. A new one is one file that defines `NAME_GHOST`, and one row
// here.
#pragma once

#include "common/base/machine.h"
#include "common/base/vec.h"

typedef struct World World;
typedef struct Object Object;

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
    GHOST_SNUFFING,
    GHOST_STUNNED,
    GHOST_FLEEING,
    GHOST_RETURNING,
    GHOST_STATE_COUNT,
} GhostState;

extern const MachineSpec GHOST_MACHINE;

// While a ghost rests or returns to its den, everything passes through it.
static inline bool ghost_state_is_solid(int state)
{
    return state != GHOST_RESTING && state != GHOST_RETURNING;
}

typedef struct {
    const char *name;
    int speed;          // Units a tick in a chase; a lamplighter walks about 21.
    bool takes_detours; // The pack may send it round by a way that no other hunter covers.
    bool snuffs;
    // The tile to make for while its quarry is still some way off; NULL for the quarry's own.
    Vec (*mark)(const World *world, const Object *object);
} GhostKind;

const GhostKind *ghost_kind_at(int kind);
const char *ghost_kind_name(int kind);
// The GhostKindId for a name as people type it, or -1.
int ghost_kind_find(const char *name);
