// The part of a player that their own commands drive. It needs only the level, so the server and a
// predicting client run the very same step.
#pragma once

#include "common/avatar/command.h"
#include "common/avatar/stats.h"
#include "common/base/machine.h"
#include "common/defs/entity_type.h"
#include "common/defs/weapon.h"
#include "common/level/level.h"

enum {
    AVATAR_RADIUS = 90,
    WALK_SPEED = 21, // Units a tick: about five tiles a second.
    DASH_SPEED = 52,
    DASH_TICKS = 9,
    DASH_WAIT_TICKS = 66,
    PASS_WAIT_TICKS = 5 * TICK_RATE,  // In place of a dash's wait, after one through a wall.
    WISP_PACE = 45,                   // Per cent of walking speed.
    SHUTTER_CHARGE_TICKS = TICK_RATE, // Shut for so long, the lamp flashes as it opens.
    FLASH_TICKS = MS_TO_TICKS(300),   // For which a flash shines,
    FLASH_WAIT_TICKS = 4 * TICK_RATE, // and from then until the shutter can charge again.
};

typedef enum { MOVEMENT_WALK, MOVEMENT_ROLL, MOVEMENT_HAUNT, MOVEMENT_COUNT } MovementId;

// As field.h describes.
// clang-format off
#define AVATAR_ROWS(NUMBER, VECTOR, ACTION)                                                      \
    VECTOR(at, "at", 0, POSITION_MAX)                                                            \
    VECTOR(velocity, "velocity", -SPEED_MAX, SPEED_MAX) /* How far the last command moved it. */ \
    NUMBER(aim, "aim", 0, ANGLE_STEPS - 1, 0)                                                    \
    ACTION /* A machine whose state is an AvatarState. */                                        \
    NUMBER(dash_wait, "dash_wait", 0, PASS_WAIT_TICKS, 0) /* Ticks until the next dash. */       \
    /* Of a dash, a knock or a roll, in 1 / MOMENTUM_FINE units a tick. */                       \
    VECTOR(momentum, "momentum", -MOMENTUM_MAX, MOMENTUM_MAX)                                    \
    NUMBER(stagger_ticks, "stagger_ticks", 0, TIMER_MAX, 0) /* Of a stagger, or of a pass. */    \
    NUMBER(shutter, "shutter", 0, SHUTTER_CHARGE_TICKS, 0) /* Its charge; 0 while open. */       \
    NUMBER(flash_wait, "flash_wait", 0, FLASH_WAIT_TICKS, 0)                                     \
    NUMBER(weapon, "weapon", 0, WEAPON_COUNT - 1, 0)                                             \
    NUMBER(movement, "movement", 0, MOVEMENT_COUNT - 1, 0)                                       \
    NUMBER(has_flame, "has_flame", 0, 1, 0) /* Its hands are full, so it cannot attack. */       \
    NUMBER(is_wisp, "is_wisp", 0, 1, 0) /* It is down, but may drift. */
// clang-format on

typedef struct {
    AVATAR_ROWS(NUMBER_MEMBER, VECTOR_MEMBER, Machine action;)
    Stats stats;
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

// The avatar's share of its entity's flags: some of AVATAR_FLAGS.
enum {
    AVATAR_FLAGS =
        FLAG_ROLLING | FLAG_HAUNTER | FLAG_SHUTTERED | FLAG_CHARGED | FLAG_FLASHING | FLAG_FLAME
};
int avatar_flags(const Avatar *avatar);

static inline bool avatar_is_haunter(const Avatar *avatar)
{
    return avatar->movement == MOVEMENT_HAUNT;
}

// What it strikes with: a haunter's claws, or else the weapon that it carries.
const Weapon *avatar_weapon(const Avatar *avatar);

// How far the weapon is drawn, from 0 to PROGRESS_FULL.
int avatar_drawn(const Avatar *avatar);
