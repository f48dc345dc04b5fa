// One ghost: what it remembers, and what the world may do to it.
#pragma once

#include "common/base/machine.h"
#include "common/game/ghosts/rules.h"
#include "common/path/route.h"
#include "common/view/entity_state.h"

extern const MachineSpec GHOST_MACHINE;

typedef enum {
    ROLE_HAUNT,  // Roams the level, and rises again after a rest in its den.
    ROLE_GUARD,  // Raised for a battle: stays near its home, and is gone once scattered or caught.
    ROLE_TARGET, // Raised for a lesson: as a guard, but slow, and its lunge does not hurt.
    ROLE_SPAWN,  // Split off or summoned: as a guard, but no part of a battle.
    ROLE_BOSS,
} GhostRole;

// Where a player was seen, or heard.
typedef struct {
    int32_t player; // NO_PLAYER while it has none.
    Vec at;
    Vec heading;
    int32_t tick;
} Lead;

// Plain numbers without padding, so that it can be hashed whole.
typedef struct {
    int32_t kind;
    int32_t role;
    Machine machine; // A GhostState.
    Vec home;
    Lead lead;
    int32_t wait_ticks; // How long the present state lasts, where it is timed.
    int32_t calm_until; // The tick before which it will not lunge again.

    Vec goal; // A tile.
    Route route;
    Vec waypoint;
    Vec course;           // Units a tick.
    int32_t jammed_ticks; // Rises while other ghosts stand in its way, and falls otherwise.

    // Until then it tracks this player, seen or not, and heeds no other.
    int32_t fixed_on, fixed_until;
    int32_t glare;
    int32_t wounds;
    int32_t spurred_until; // It is quicker until then.
    KindState own;
} Ghost;

// Makes a ghost whose home is `at`. NULL when the world is full.
Object *ghost_raise(World *world, Vec at, int kind, GhostRole role);
// Thinks and moves.
void ghost_update(World *world, Object *object);
// Writes the entity's variant, state and progress.
void ghost_show(const World *world, const Object *object, EntityState *entity);

bool ghost_is_solid(const Object *object);
// True only during a lunge that has not yet landed.
bool ghost_is_harmful(const Object *object);
bool ghost_is_fleeing(const Object *object);
// Late in the Long Night. It takes three blows or more, and no charm stops it before the last.
bool ghost_is_elder(const World *world, const Object *object);
bool ghost_has_errand(const World *world, const Object *object);

// Each of these returns whether it took effect. The caller emits the event and pays the reward.
bool ghost_scatter(World *world, Object *object); // By a sword, or caught while fleeing.
bool ghost_stun(World *world, Object *object, int ticks);
bool ghost_shove(World *world, Object *object, int angle); // Slides away, briefly stunned.
// Wounds an elder without stopping it. It takes effect when that is the last wound.
bool ghost_graze(World *world, Object *object);
// Light stuns without wounding.
bool ghost_dazzle(World *world, Object *object, int ticks);
// Sends it home, or ends it, whatever its kind would make of a blow. Not for a boss.
void ghost_disperse(World *world, Object *object);
// Has everyone near see and hear it do what its kind does.
void ghost_report_trick(World *world, const Object *object);
// Puts it straight into a state, which lasts `ticks` if it is timed.
void ghost_restart(World *world, Object *object, GhostState state, int ticks);
// Sinks into the ground, to rise a moment later at `at`.
void ghost_resurface(World *world, Object *object, Vec at);
// Its lunge hit someone, or met a shield: it recoils.
void ghost_recoil(World *world, Object *object);
