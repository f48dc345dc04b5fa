// The half of a mode that only the world sees.
#pragma once

#include "common/game/world/collision.h"
#include "common/game/world/equipment.h"
#include "common/game/world/state.h"

struct ModeRules {
    int clock_seconds; // Unless the level says.
    MovementId movement;
    Scenario scenario;
    bool has_reviving;
    bool can_pick_weapon; // With `use`, while down.
    size_t state_size;    // Of `world->mode_state`, which holds only 32-bit numbers.

    // Once the level's objects are made, and before anyone joins.
    void (*begin)(World *world);
    // Each tick, after the objects.
    void (*step)(World *world);

    // The rest are optional.
    void (*touch_lantern)(const Contact *contact); // Each tick that a player touches one.
    // Once a player has joined and is equipped. One who takes over has the hearts that were left.
    void (*admit)(World *world, Object *player, bool is_taking_over);
    void (*update_lantern)(World *world, Object *lantern); // One that the mode woke.
    // Each tick that a player is down. A mode without it has nothing that hurts.
    void (*tend_fallen)(World *world, Object *player, int ticks_down);
    void (*grow_team)(World *world, int size_before);
    void (*observe)(World *world, const Event *event);
};

const ModeRules *mode_rules(int mode);
