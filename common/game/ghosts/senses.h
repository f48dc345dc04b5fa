// What a ghost sees and hears: its only ways, bar the pack, of knowing where anyone is.
#pragma once

#include "common/game/ghosts/mind.h"
#include "common/level/sight.h"

// No further than a lamp reaches, so whoever is seen can see the ghost too.
enum { GHOST_SIGHT = LAMP_RADIUS };

// On their feet, with their lamp open.
bool senses_can_see(const World *world, const Object *player);
// The nearest player in sight, or NULL.
const Object *senses_nearest(const Mind *mind);
// The same, but they become its lead and the pack is told.
const Object *senses_look(const Mind *mind);
// Looks, if it is this ghost's turn, and returns whether it saw someone within `range`.
bool senses_spot(const Mind *mind, int range);
// Sends the patrolling ghosts within earshot to look into a noisy event.
void senses_hear(World *world, const Event *event);
