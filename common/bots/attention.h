// A bot watches one thing of a sort at a time, and as a person does: it learns late what that thing
// is doing, and judges where it is from where it was going.
#pragma once

#include "common/base/rng.h"
#include "common/bots/skill.h"

enum { GLIMPSES_KEPT = 64 };

typedef struct {
    Vec at, velocity;
    int state;
} Glimpse;

typedef struct {
    int slot;  // NO_SLOT while there is nothing to watch.
    int ticks; // For which it has been watched.
    Glimpse glimpses[GLIMPSES_KEPT];
    // Drawn afresh twice a second.
    int delay;
    int aim_error, range_error;
    bool will_dash;
} Attention;

// Call once a tick, with the entity to watch or NULL. Once there has been time to notice it,
// returns true and fills `belief`.
bool attention_follow(Attention *attention, const EntityState *entity, const Skill *skill, Rng *rng,
                      EntityState *belief);
