// A kind of ghost, as a strategy. A new one is one file that defines `NAME_GHOST`, and one row
// here.
#pragma once

#include "common/base/machine.h"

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

typedef struct {
    const char *name;
} GhostKind;

const GhostKind *ghost_kind_at(int kind);
// The GhostKindId for a name as people type it, or -1.
int ghost_kind_find(const char *name);
