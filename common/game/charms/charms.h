// Where the world meets the charms that its players hold. Only the Long Night has them; elsewhere
// these do nothing.
#pragma once

#include "common/defs/charm.h"
#include "common/game/world/object.h"
#include "common/view/event.h"

typedef struct Charms Charms;

// What sets a charm off.
typedef enum {
    // States, each tick that a player who stands is in them.
    ON_TICK = 1 << 0,
    ON_DASHING = 1 << 1,
    ON_GUARD = 1 << 2, // Their weapon is raised, and their lamp open.
    ON_SHUTTERED = 1 << 3,
    // Moments.
    ON_DASH = 1 << 4,
    ON_DASH_END = 1 << 5,
    ON_FLASH = 1 << 6,
    ON_STRIKE = 1 << 7,
    ON_HURT = 1 << 8,
    ON_LANTERN = 1 << 9, // Anyone has lit one near them.
    ON_REVIVE = 1 << 10, // They have helped a friend up.
    ON_ARROW_STOP = 1 << 11,
    // Moments that have a ghost as their target.
    ON_CUT = 1 << 12,
    ON_BLOCK = 1 << 13,
    ON_BASH = 1 << 14,
    ON_STUN = 1 << 15,
    ON_SCATTER = 1 << 16,
} Trigger;

Charms *charms_new(void);
uint64_t charms_hash(const Charms *charms, uint64_t hash);

// Gives a player who has just joined what they carry. Unless they take over from someone who left,
// they have all their hearts.
void charms_equip(World *world, const Object *player, bool is_taking_over);
// Call once a tick, after the ghosts have moved.
void charms_update(World *world);
void charms_observe(World *world, const Event *event);

// For a moment that no event tells of. The charms act later in the tick, so this is safe anywhere.
// `player` may be NULL.
void charms_trigger(World *world, Trigger trigger, const Object *player, const Object *target);
// Whether the player, who may be NULL, holds it and has the weapon for it.
bool charm_is_working(const World *world, const Object *player, CharmId charm);
// Lets everyone nearby see and hear that it has acted.
void charm_announce(World *world, int player, CharmId charm, Vec at);
