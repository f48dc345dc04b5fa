// How the director gets a ghost to a player. It makes no new ones: it sends one that is near, or
// has one that nobody can see rise from the dark ahead of them.
#pragma once

#include "common/game/world/state.h"

// Guards and bosses go their own way.
static inline bool muster_commands(const Ghost *ghost)
{
    return ghost->role == ROLE_HAUNT;
}

// While the director rests the team, the ghosts that it has not sent keep to their dens.
bool muster_withdraws(const World *world, const Object *object);
// How many ghosts are after any of these players, a bit each, or are on their way.
int muster_count(const World *world, uint64_t players);
// Returns whether there was a ghost to send. A relentless pack sends even the scattered.
bool muster_send(World *world, const Object *player, bool is_relentless);
