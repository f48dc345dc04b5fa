// Hazards in the world. `object->variant` is a HazardKindId, and `object->state` a HazardState.
#pragma once

#include "common/defs/hazard_kind.h"
#include "common/game/ghosts/mind.h"

enum { HAZARDS_MAX = 64 };

// One hazard from the mind's ghost, whose warning lasts `delay` ticks longer than usual. Nothing
// comes of it inside a wall, or while there are HAZARDS_MAX.
void hazard_place(const Mind *mind, HazardKindId kind, Vec at, int angle, int delay);
// `count` of them aimed away from the ghost, `gap` angle steps apart and centred on `angle`.
void hazard_fan(const Mind *mind, HazardKindId kind, int distance, int angle, int count, int gap);
void hazard_ring(const Mind *mind, HazardKindId kind, int distance, int angle, int count);
void hazards_clear(World *world);

void hazard_update(World *world, Object *hazard);
void hazard_show(const World *world, const Object *hazard, EntityState *entity);
