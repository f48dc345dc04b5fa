// What a ghost's states share: whom they work on, and the signals that they raise.
#pragma once

#include "common/game/world/state.h"

// The owner that the state machine passes to each handler.
struct Mind {
    World *world;
    Object *object;
    Ghost *ghost;
};

typedef enum {
    MIND_DONE, // The state has run its course.
    MIND_NOISE,
    MIND_QUARRY,
    MIND_IN_REACH,
    MIND_ACT,
    MIND_STUNNED,
    MIND_FRIGHTENED,
    MIND_SCATTERED,
    MIND_SIGNAL_COUNT,
} MindSignal;

enum { THINK_TICKS = 6 };

extern const State RESTING_STATE, PATROLLING_STATE, INVESTIGATING_STATE, CHASING_STATE,
    WARNING_STATE, LUNGING_STATE, ACTING_STATE, STUNNED_STATE, FLEEING_STATE, RETURNING_STATE;

static inline Mind mind_of(World *world, Object *object)
{
    return (Mind){world, object, &object->ghost};
}

static inline bool mind_signal(Ghost *ghost, MindSignal signal)
{
    return machine_signal(&ghost->machine, &GHOST_MACHINE, signal);
}

static inline const GhostRules *mind_rules(const Mind *mind)
{
    return ghost_rules(mind->ghost->kind);
}

// The update of a state that only lasts its `wait_ticks`.
void mind_wait(void *owner);

// True once in `period` ticks. Ghosts take turns, which spreads their thinking over the ticks.
static inline bool mind_is_due(const Mind *mind, int period)
{
    return (mind->world->tick + mind->object->slot) % period == 0;
}
