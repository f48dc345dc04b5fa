// The part of a player that their own commands drive. It needs only the level, so the server and a
// predicting client run the very same step.
#pragma once

#include "common/avatar/command.h"
#include "common/base/field.h"
#include "common/base/machine.h"
#include "common/defs/entity_type.h"
#include "common/level/level.h"

enum {
    AVATAR_RADIUS = 90,
    WALK_SPEED = 21, // Units a tick: about five tiles a second.
    DASH_SPEED = 52,
    DASH_TICKS = 9,
    DASH_WAIT_TICKS = 66,
};

typedef enum { MOVEMENT_WALK, MOVEMENT_ROLL, MOVEMENT_COUNT } MovementId;

typedef struct {
    Vec at;
    Vec velocity; // How far the last command really moved it.
    int32_t aim;
    Machine action; // An AvatarState.
    int32_t weapon;
    int32_t movement;
    int32_t dash_wait;     // Ticks until the next dash.
    Vec momentum;          // Of a dash, a knock or a roll, in 1 / MOMENTUM_FINE units a tick.
    int32_t stagger_ticks; // How long the present stagger lasts.
} Avatar;

// Every member. `at.x`, `at.y`, `velocity.x` and `velocity.y` come first.
extern const FieldTable AVATAR_FIELDS;
extern const MachineSpec AVATAR_MACHINE;

// Safe for any command, and for any avatar within the ranges of AVATAR_FIELDS.
void avatar_step(Avatar *avatar, Command command, const Level *level);

// What the world does to an avatar. A client learns of these from the next snapshot.
void avatar_stagger(Avatar *avatar, Vec knock, int ticks);
void avatar_fall(Avatar *avatar);
void avatar_rise(Avatar *avatar);

// How far the weapon is drawn, from 0 to PROGRESS_FULL.
int avatar_drawn(const Avatar *avatar);
