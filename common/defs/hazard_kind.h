// The kinds of hazard: what a boss throws. Each is announced, harmlessly, before it strikes.
#pragma once

#include "common/base/limits.h"
#include "common/base/vec.h"

typedef enum {
    HAZARD_THORN,
    HAZARD_HAIL,
    HAZARD_GOB,
    HAZARD_ICICLE,
    HAZARD_BEAM,
    HAZARD_KIND_COUNT
} HazardKindId;
typedef enum { HAZARD_WARNING, HAZARD_STRIKING, HAZARD_STATE_COUNT } HazardState;

typedef enum {
    SHAPE_PATCH, // Strikes where it lies.
    SHAPE_BOLT,  // Flies along its aim, until a wall or a shield stops it.
    SHAPE_RAY,   // Reaches along its aim, to a wall or a lit lantern.
} HazardShape;

enum { RAY_LENGTH_MAX = 24 * TILE };

typedef struct {
    const char *name;
    HazardShape shape;
    int radius; // It hurts a player whose middle is this near.
    int warning_ticks, strike_ticks;
    int speed;
} HazardKind;

const HazardKind *hazard_kind_at(int kind);
const char *hazard_kind_name(int kind);
const char *hazard_state_name(int state);
