// The mediator between ghosts. They speak only to the pack: it remembers what any of them saw or
// heard, and gives each hunter its own way in.
#pragma once

#include "common/game/ghosts/ghost.h"
#include "common/level/level.h"
#include "common/view/event.h"

typedef struct Pack Pack;

// The most ghosts that one world, and one den, hold. Battles and lessons raise a few more.
enum { PACK_GHOSTS_MAX = 96, DEN_GHOSTS_MAX = 16 };

// `team_size` and `stage` set how quick the ghosts are, and how long they rest.
Pack *pack_new(const Level *level, int team_size, int stage);
void pack_free(Pack *pack);
// Starts fetching what every tick reads.
void pack_prefetch(const Pack *pack);
uint64_t pack_hash(const Pack *pack, uint64_t hash);
// From now on nothing passes between the ghosts. This is what the pack's worth is measured against.
void pack_silence(Pack *pack);

bool pack_has_boss(const Level *level);
// Raises the ghosts of every den in the level. Call once, after the level's objects are made.
void pack_populate(World *world);
// Raises the further ghosts that a team faces once it has grown.
void pack_grow(World *world, int size_before);
// Call once a tick, before the ghosts are updated.
void pack_update(World *world);
// False for a ghost that is surely touching nobody who stands. Ask after `pack_update`.
bool pack_may_touch_player(const World *world, const Object *ghost);
// The pack's ears. Call with every event: noises draw the ghosts that are near.
void pack_observe(World *world, const Event *event);
