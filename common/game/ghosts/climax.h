// The last lantern does not catch at once: the pack howls, and the team must hold the ring round
// it.
#pragma once

#include "common/game/world/state.h"

typedef struct {
    ObjectId lantern; // The last to be lit.
    int32_t held_ticks;
    int32_t is_directed;
} Climax;

// From now on lighting the last lantern begins nothing: only `climax_begin` does.
void climax_leave_to_goal(World *world);
void climax_begin(World *world, Object *lantern);
void climax_update(World *world);
void climax_observe(World *world, const Event *event);
// Whether the last lantern has caught. Always so on a level without a director.
bool climax_is_over(const World *world);
