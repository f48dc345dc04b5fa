// The things that a bot may go and do. A new one is a `Goal` in goals/, named here and listed in
// the strategies that want it.
#pragma once

#include "common/bots/brain.h"

enum {
    USUAL_PATIENCE = MS_TO_TICKS(5000),
    NEARBY_STEPS = 8,  // How far it goes out of its way.
    LANTERN_COST = 10, // So that what lies near the way comes first.
};

struct Goal {
    EntityType type; // Of what it goes to.
    // The cost of going to `entity`, which is `steps` away: at least `steps` and never less for
    // more, or UNREACHED to leave it be. An errand ends when its price at 0 steps is UNREACHED.
    int (*price)(const Turn *turn, const EntityState *entity, int steps);
    int range;        // It stops this far off; at 0 it goes all the way.
    int patience;     // Ticks that it waits there in vain; at 0, for ever.
    int buttons;      // That it presses there.
    bool is_repeated; // It steps off, and touches it again.
    bool is_urgent;   // It sets out without a pause.
};

extern const Goal REVIVE_GOAL, FOLLOW_GOAL, REGROUP_GOAL, PING_GOAL, SEEK_HELP_GOAL;
extern const Goal LIGHT_GOAL, TWIN_GOAL, FETCH_FLAME_GOAL, OFFER_FLAME_GOAL, BRING_FLAME_GOAL;
extern const Goal HOLD_GOAL, REFUGE_GOAL, CAPTURE_GOAL;
extern const Goal ARMOUR_GOAL, KEY_GOAL, CHEST_GOAL, FLARE_GOAL, CATCH_GOAL, WEAPON_GOAL;
extern const Goal LEVER_GOAL, MIRROR_GOAL, STATION_GOAL, WAYSIDE_GOAL, ESCORT_GOAL;
