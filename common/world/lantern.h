// Lighting lanterns and putting them out. `object->state` is a LanternState.
#pragma once

#include "common/world/object.h"

// Both keep the status's counts and emit the event. `by` may be NULL.
void lantern_light(World *world, Object *lantern, const Object *by, Team team);
void lantern_put_out(World *world, Object *lantern, const Object *by);

int lanterns_left_to_light(const World *world);
