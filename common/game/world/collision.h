// What happens when two things touch, by double dispatch on their types. Walls stop players in
// `avatar_step`, where a client can predict it; everything else is here.
#pragma once

#include "common/game/world/object.h"

typedef struct {
    World *world;
    Object *mover;
    Object *other;   // NULL for the map.
    bool is_arrival; // A player has only now reached this fixture.
} Contact;

// Finds all that a player, ghost or arrow touches, and acts on each.
void collide(World *world, Object *mover);
