// Lighting lanterns and putting them out. `object->state` is a LanternState.
#pragma once

#include "common/game/world/object.h"

// Both keep the status's counts and emit the event, unless the lantern is already so. `by` may be
// NULL.
void lantern_light(World *world, Object *lantern, const Object *by, Team team);
void lantern_put_out(World *world, Object *lantern, const Object *by);
// Puts it out without an event, as when the scene is being set.
void lantern_reset(World *world, Object *lantern);

bool lantern_is_dark(const Object *lantern);
bool lantern_is_lit(const Object *lantern);
int lanterns_left_to_light(const World *world);
