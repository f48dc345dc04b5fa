#include "common/ghosts/mind.h"

static const State *const STATES[GHOST_STATE_COUNT] = {
    [GHOST_RESTING] = &RESTING_STATE,
    [GHOST_PATROLLING] = &PATROLLING_STATE,
    [GHOST_INVESTIGATING] = &INVESTIGATING_STATE,
    [GHOST_CHASING] = &CHASING_STATE,
    [GHOST_WARNING] = &WARNING_STATE,
    [GHOST_LUNGING] = &LUNGING_STATE,
    [GHOST_SNUFFING] = &SNUFFING_STATE,
    [GHOST_STUNNED] = &STUNNED_STATE,
    [GHOST_FLEEING] = &FLEEING_STATE,
    [GHOST_RETURNING] = &RETURNING_STATE,
};

static const char *const SIGNAL_NAMES[MIND_SIGNAL_COUNT] = {
    [MIND_DONE] = "done",
    [MIND_NOISE] = "noise",
    [MIND_QUARRY] = "quarry",
    [MIND_IN_REACH] = "in reach",
    [MIND_AT_LANTERN] = "at lantern",
    [MIND_STUNNED] = "stunned",
    [MIND_FRIGHTENED] = "frightened",
    [MIND_SCATTERED] = "scattered",
};

static const Transition TRANSITIONS[] = {
    {.from = GHOST_RESTING, .signal = MIND_DONE, .to = GHOST_PATROLLING},
    {.from = GHOST_PATROLLING, .signal = MIND_NOISE, .to = GHOST_INVESTIGATING},
    {.from = GHOST_PATROLLING, .signal = MIND_QUARRY, .to = GHOST_CHASING},
    {.from = GHOST_PATROLLING, .signal = MIND_AT_LANTERN, .to = GHOST_SNUFFING},
    {.from = GHOST_INVESTIGATING, .signal = MIND_QUARRY, .to = GHOST_CHASING},
    {.from = GHOST_INVESTIGATING, .signal = MIND_DONE, .to = GHOST_PATROLLING},
    {.from = GHOST_CHASING, .signal = MIND_IN_REACH, .to = GHOST_WARNING},
    {.from = GHOST_CHASING, .signal = MIND_DONE, .to = GHOST_INVESTIGATING},
    {.from = GHOST_WARNING, .signal = MIND_DONE, .to = GHOST_LUNGING},
    {.from = GHOST_LUNGING, .signal = MIND_DONE, .to = GHOST_CHASING},
    {.from = GHOST_SNUFFING, .signal = MIND_DONE, .to = GHOST_PATROLLING},
    {.from = GHOST_STUNNED, .signal = MIND_DONE, .to = GHOST_INVESTIGATING},
    {.from = GHOST_FLEEING, .signal = MIND_DONE, .to = GHOST_PATROLLING},
    {.from = GHOST_RETURNING, .signal = MIND_DONE, .to = GHOST_RESTING},
    // Blows and flares, which reach only a solid ghost.
    {.from = ANY_STATE, .signal = MIND_STUNNED, .to = GHOST_STUNNED},
    {.from = ANY_STATE, .signal = MIND_FRIGHTENED, .to = GHOST_FLEEING},
    {.from = ANY_STATE, .signal = MIND_SCATTERED, .to = GHOST_RETURNING},
};

const MachineSpec GHOST_MACHINE = {
    .name = "ghost",
    .states = STATES,
    .state_count = GHOST_STATE_COUNT,
    .signal_names = SIGNAL_NAMES,
    .transitions = TRANSITIONS,
    .transition_count = COUNT_OF(TRANSITIONS),
};

void mind_wait(void *owner)
{
    const Mind *mind = owner;
    if (mind->ghost->machine.age >= mind->ghost->wait_ticks) {
        mind_signal(mind->ghost, MIND_DONE);
    }
}
