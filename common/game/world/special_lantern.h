// Lanterns that need care: twins, which light only together, and great lanterns, which need a flame
// carried from a lit one. In a mode that does not open them, they are ordinary.
#pragma once

#include "common/game/world/object.h"
#include "common/view/event.h"

// A team's first try. Each miss doubles it, and a player alone has time to walk.
enum { TWIN_WINDOW_TICKS = MS_TO_TICKS(1500) };

// Call once, after the level's objects are made.
void special_lanterns_open(World *world);
// What a player's touch or arrow does to any lantern. `by` may be NULL.
void lantern_touch(World *world, Object *lantern, const Object *by, bool is_by_hand);
// For a mode's `update_lantern`.
void twin_update(World *world, Object *lantern);

// A press of `use`: takes a flame from a lit lantern at hand if one is wanted, or lets it go.
void flame_use(World *world, const Object *player);
// Counts the great lanterns that want one. If none does, carriers let theirs go.
void flames_review(World *world);
void flame_observe(World *world, const Event *event);
