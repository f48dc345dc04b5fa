// The part of a player that their own commands drive. It needs only the level, so the server and a
// predicting client run the very same step.
#pragma once

#include "common/avatar/command.h"
#include "common/base/field.h"
#include "common/base/machine.h"
#include "common/level/level.h"
#include "common/view/figure.h"

typedef enum {
    AVATAR_READY,
    AVATAR_WIND_UP, // A sword is raised, a bow drawn, a shield held up.
    AVATAR_STRIKE,  // The sword's arc, the arrow's release, the shield's bash.
    AVATAR_RECOVER,
    AVATAR_DASH,
    AVATAR_STAGGER,
    AVATAR_DOWN,
    AVATAR_STATE_COUNT,
} AvatarState;

typedef struct {
    Vec at;
    Vec velocity; // Units a tick.
    int32_t aim;
    Machine action; // An AvatarState.
    int32_t weapon;
    int32_t movement;
    int32_t dash_wait; // Ticks until the next dash.
} Avatar;

// Every member that prediction needs. `at.x`, `at.y`, `velocity.x` and `velocity.y` come first.
extern const FieldTable AVATAR_FIELDS;
extern const MachineSpec AVATAR_MACHINE;

void avatar_step(Avatar *avatar, Command command, const Level *level);

// Writes what the avatar decides of a player's figure: place, motion, aim, state, weapon, progress.
void avatar_show(const Avatar *avatar, Figure *figure);
